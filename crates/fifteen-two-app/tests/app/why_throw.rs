//! The sentence under the best throw, read against the table beside it.

use std::collections::BTreeSet;

use cribbage::{Board, Card, Hand, Stakes, Target};
use cribbage_advisor::{Crib, Throw};
use cribbage_coach::Advised;
use fastrand::Rng;
use fifteen_two_link::{Advice, Keyword, TableRules, compact};
use regex::Regex;
use serde_json::Value;

use crate::page::{assert_has, list, open, shuffled, text};
use crate::why_throw_claims::{CLAIMS, Credits, HAND, PEGGING, Two, names, ranks};
use crate::why_words::{PURPOSE, assert_are_short, assert_decides, figure};

fn ranking(query: &str) -> Value {
    open(query).tab()["stage"]["view"]["ranking"].take()
}

#[test]
fn each_reason_is_the_one_that_accounts_for_the_gap() {
    for (query, words) in [
        (
            "4C5D6STHTCJD&crib=mine",
            "Keep 5-10-10-J for the pair of 10s. That is 8 points before the cut.",
        ),
        ("2H7H7S8H9H9S&crib=theirs&pick=2H7S", "Keep 7-7-8-9 for the run and the two fifteens."),
        ("2C3D7H8S9CKD&crib=mine&pick=2CKD", "Throw 2-3 to your crib. They add up to five"),
        ("2C3D7H8S9CKD&crib=theirs&pick=2C3D", ", not 2-3. Those add up to five"),
        (
            "4H5S6H9SKCKD&crib=theirs&pick=9SKD",
            "Throw 9-K, not K-K. Do not give their crib a pair.",
        ),
        (
            "4C5D6STHTCJD&crib=mine&advice=expert&pick=4C6S",
            "Keep 4-5-6-J for the pegging. Low cards",
        ),
        (
            "2D3H5S8C9D9C&crib=theirs&advice=expert&score=110-103&pick=8C9D",
            "To count out first, keep",
        ),
        ("AS4H5C6DJSKH&crib=mine&advice=expert&score=117-118", "To peg out, keep A-4-5-6"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=110-20", "all but won, whichever you choose"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=120-40", "is won, whichever you choose"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=40-118", "all but lost, whichever you choose"),
    ] {
        assert_has(text(&ranking(&format!("?throw={query}"))["why"]), words);
    }
}

#[test]
fn a_deal_that_will_end_the_game_shows_the_likely_ways_out() {
    let shown = |query: &str| {
        let ranking = ranking(&format!("?throw=AS4H5C6DJSKH&advice=expert&{query}"));
        let columns = list(&ranking["columns"]).iter().filter(|it| it["folded"] == false);
        columns.map(|it| text(&it["title"]).replace('\u{a0}', " ")).collect::<Vec<_>>()
    };
    assert_eq!(
        shown("crib=mine&score=117-118"),
        ["You peg out", "They peg out", "They count out", "Win %"]
    );
    assert_eq!(
        shown("crib=theirs&score=117-118"),
        ["You peg out", "You count out", "They peg out", "Win %"]
    );
    assert_eq!(shown("crib=mine&score=90-90"), ["Hand", "Crib", "Peg", "Net", "Win %"]);
}

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = [
        &format!("^(?:(?<aim>To skunk them|To escape the skunk), |{PURPOSE}, )?"),
        r"(?<advice>[^.:]+)[.:](?: (?<because>[^.]+)\.)??",
        r"(?: Throwing (?<near>[^.]+) is (?<how>just|almost) as good\.)?$",
    ];
    let shape = Regex::new(&shape.concat()).unwrap();
    let subject = Regex::new(r"(?i)(keep|throw) (\S+-\w+|\S+ \S+[♣♦♥♠])").unwrap();
    let claims: Vec<_> = CLAIMS
        .iter()
        .map(|claim| (Regex::new(&format!("(?i){}", claim.0)).unwrap(), claim))
        .collect();
    let (mut random, mut kinds, mut reasons) = (Rng::with_seed(8), BTreeSet::new(), Vec::new());
    let mut last_deals = Vec::new();
    for round in 0..4000 {
        let (deck, crib) =
            (shuffled(&mut random), if random.bool() { Crib::Mine } else { Crib::Theirs });
        let (deal, from) = (Hand::new(&deck[..6]).unwrap(), [0, 70, 108][round % 3]);
        let board = Board::new(random.u32(from..121), random.u32(from..121), Target::Long)
            .ok()
            .filter(|_| round % 5 > 1);
        let stakes = [Stakes::Win, Stakes::Win, Stakes::Club, Stakes::Home][random.usize(..4)];
        let advice = if round % 5 > 0 { Advice::Expert } else { Advice::Basic };
        let pick = Hand::new(&deal[..round % 4 / 3 * 2]).unwrap();
        let mut query = format!("?throw={}&crib={}", compact(&deal), crib.word());
        query +=
            &format!("&stakes={}&advice={}&pick={}", stakes.word(), advice.word(), compact(&pick));
        query += &board.map_or(String::new(), |at| format!("&score={}-{}", at.mine(), at.theirs()));
        let ranking = ranking(&query);
        let (why, rows) = (text(&ranking["why"]), list(&ranking["rows"]));
        let (at, parts) = (format!("{query}: {why}"), shape.captures(why).expect(why));
        let part = |name| parts.name(name).map(|it| it.as_str());
        reasons.push(why.to_owned());

        let table = TableRules { stakes, ..TableRules::default() };
        let advised = Advised::new(deal, crib, advice, board, table).unwrap();
        let shown = |both: [&Throw; 2], title: &str| {
            let [best, rival] = both.map(|throw| {
                let has = |row: &Value, card: &Card| {
                    list(&row["discard"]).contains(&card.to_string().into())
                };
                let row = rows.iter().find(|row| throw.discard.iter().all(|card| has(row, card)));
                figure(&ranking, row.unwrap(), title)
            });
            Some([best?, rival?])
        };
        let lead = |both, title| shown(both, title).map(|[best, rival]| best - rival);
        let is_close = |throw: &Throw| advised.compare(throw).gap().is_close();
        let pick = advised.find(pick);
        let best = pick.filter(|it| it.rank == 1).unwrap_or(advised.best());
        let next = advised.throws.iter().find(|it| ranks(it.discard) != ranks(best.discard));
        let asked = pick.filter(|it| it.rank > 1).or(next).unwrap();
        let named = subject.captures(&parts["advice"]).expect(why);
        let cards = if named[1].ends_with("eep") { best.keep } else { best.discard };
        assert!(names(&named[2], cards), "{at}");

        if why.contains("The game is") {
            let end = f64::from(why.contains("won"));
            let off = |it: &Throw| (it.win.unwrap() - end).abs();
            let most = if why.contains("all but") { 0.01 } else { 0.0 };
            let all = if why.ends_with("choose.") {
                advised.throws.iter().collect()
            } else {
                vec![best, asked]
            };
            assert!(all.iter().all(|it| is_close(it) && off(it) <= most), "{at}");
            continue;
        }
        assert_eq!(part("near").is_some(), is_close(asked), "{at}");
        assert!(part("near").is_none_or(|it| names(it, asked.discard)), "{at}");
        assert_eq!(part("how") == Some("just"), asked.rank == 1, "{at}");
        if board.is_none() {
            let net = lead([best, asked], "Net").unwrap();
            assert!(if is_close(asked) { net < 0.115 } else { net > 0.085 }, "{at}");
        }
        let Some(rival) = [asked].into_iter().chain(&advised.throws).find(|it| !is_close(it))
        else {
            assert!(parts["advice"].starts_with("Throw") && part("because").is_none(), "{at}");
            continue;
        };

        let both = [best, rival];
        // Where the endings have the table, the averages are in an open row.
        let gains = [
            lead(both, "Hand").unwrap_or(best.hand - rival.hand),
            lead(both, "Crib").unwrap_or(best.crib - rival.crib)
                * if crib == Crib::Mine { 1.0 } else { -1.0 },
            lead(both, "Peg")
                .or(best.pegging.zip(rival.pegging).map(|it| it.0 - it.1))
                .unwrap_or(0.0),
        ];
        let ends = best.endings.is_some_and(|it| it.goes_on < 0.5);
        assert_eq!(lead(both, "Hand").is_none(), ends, "{at}");
        if part("way").is_some() {
            let endings = both.map(|it| (it.endings.unwrap(), it.win.unwrap()));
            assert_decides(&parts, endings, |title| shown(both, title));
        }
        if ends {
            last_deals.push(why.contains(" out") || part("aim").is_some());
        }
        let (keeps, throws) = (both.map(|it| it.keep), both.map(|it| it.discard));
        let two = Two { advised: &advised, keeps, throws, gains };
        let shares = board.map_or(gains, |board| {
            let gap = advised.deal.gap(board, throws[0], throws[1]).unwrap();
            [gap.hand, gap.crib, gap.pegging].map(|share| share * 1e6)
        });
        let is_largest = |column: usize| shares.iter().all(|&share| share < shares[column] + 0.025);
        for words in [part("advice"), part("because")].into_iter().flatten() {
            let found =
                claims.iter().find_map(|(pattern, claim)| Some((pattern.captures(words)?, claim)));
            let (claim, (kind, credits, is_true)) = found.expect(&at);
            assert!(is_true(&two, &claim), "{at}");
            assert!(
                match *credits {
                    Credits::Average(column) => gains[column] > 0.0 && is_largest(column),
                    // Counting out takes the pegging too.
                    Credits::Score(HAND) if is_largest(PEGGING) =>
                        shares[HAND] > shares[PEGGING] / 2.0,
                    Credits::Score(column) => is_largest(column),
                    Credits::Nothing => true,
                },
                "{at}"
            );
            kinds.insert(*kind);
        }
        if let Some(aim) = part("aim") {
            let gains = if aim.contains("escape") {
                best.skunked < rival.skunked
            } else {
                best.skunk > rival.skunk
            };
            assert!(gains && stakes != Stakes::Win && !why.contains("out first"), "{at}");
        }
    }
    assert!(kinds.len() >= CLAIMS.len() - 2, "{kinds:?}");
    // In the rest it is a later deal that decides, or no one ending.
    let unnamed = last_deals.iter().filter(|&&named| !named).count();
    assert!(unnamed * 10 < last_deals.len(), "{unnamed} of {}", last_deals.len());
    assert_are_short(&reasons);
}
