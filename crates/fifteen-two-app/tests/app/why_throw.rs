//! The sentence under the best throw, read against the table beside it.

use std::collections::BTreeSet;

use cribbage::{Board, Card, CardSet, Hand, Show, Stakes, Target, Variant, rank_points};
use cribbage_advisor::{Crib, Deal};
use fastrand::Rng;
use fifteen_two_link::{Keyword, compact};
use regex::Regex;
use serde_json::Value;

use crate::page::{assert_has, list, open, shuffled, text};

fn ranking(query: &str) -> Value {
    open(query).tab()["stage"]["view"]["ranking"].take()
}

#[test]
fn each_reason_is_the_one_that_accounts_for_the_gap() {
    for (query, words) in [
        (
            "4C5D6STHTCJD&crib=mine",
            "Keep the pair. The hand averages 10.67, against 9.96 for throwing 10-10. That gains 0.33 points in all.",
        ),
        (
            "2H7H7S8H9H9S&crib=theirs&pick=2H7S",
            "Keep the double run that makes more fifteens: throw 2♥ 9♠.",
        ),
        ("2C3D7H8S9CKD&crib=mine&pick=2CKD", "Feed your crib touching cards: throw 2-3."),
        ("2C3D7H8S9CKD&crib=theirs&pick=2C3D", "Do not give their crib touching cards"),
        ("4H5S6H9SKCKD&crib=theirs&pick=9SKD", "Throwing 9♠ K♣ is exactly as good."),
        ("4C5D6STHTCJD&crib=mine&advice=expert&pick=4C6S", "Keep low cards for the play"),
        (
            "2D3H5S8C9D9C&crib=theirs&advice=expert&score=110-103&pick=8C9D",
            "You count first and need 11, and it makes",
        ),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=110-20", "all but won either way"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=120-40", "is won either way"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=40-118", "all but lost either way"),
    ] {
        assert_has(text(&ranking(&format!("?throw={query}"))["why"]), words);
    }
}

fn cards(codes: &Value) -> Hand {
    Hand::new(&list(codes).iter().map(|code| text(code).parse().unwrap()).collect::<Vec<Card>>())
        .unwrap()
}

/// The one row whose `part` these words name.
fn named<'a>(rows: &'a [Value], part: &str, words: &str) -> &'a Value {
    let is_named = |row: &&Value| {
        let sorted: Vec<Card> = cards(&row[part]).set().iter().collect();
        let ranks: Vec<_> = sorted.iter().map(|card| card.rank.corner()).collect();
        let pips: Vec<_> = sorted
            .iter()
            .map(|card| {
                format!("{}{}", card.rank.corner(), ["♣", "♦", "♥", "♠"][card.suit as usize])
            })
            .collect();
        words == ranks.join("-") || words == pips.join(" ")
    };
    let [row] = rows.iter().filter(is_named).collect::<Vec<_>>()[..] else {
        panic!("“{words}” is not one row")
    };
    row
}

/// Whether an idea is true of the cards, the best row's first.
fn is_true(idea: &str, keeps: [Hand; 2], throws: [Hand; 2]) -> bool {
    let ranks = |cards: Hand| cards.set().iter().map(|card| card.rank.index()).collect::<Vec<_>>();
    let pairs = |cards: Hand| {
        ranks(cards).chunk_by(|a, b| a == b).map(|it| it.len() * (it.len() - 1) / 2).sum::<usize>()
    };
    let fifteens = |cards: Hand| {
        let sum = |places: u8| cards.select(places).iter().map(|it| it.rank.value()).sum::<u8>();
        (0..1 << cards.len()).filter(|&places| sum(places) == 15).count()
    };
    let in_hand = |cards: Hand| usize::from(rank_points(cards.iter().map(|card| card.rank)));
    let runs = |cards| in_hand(cards) - 2 * pairs(cards) - 2 * fifteens(cards);
    let flush = |cards: Hand| 4 * usize::from(cards.set().of_suit(cards[0].suit) == 4);
    let more = |count: &dyn Fn(Hand) -> usize| count(keeps[0]) > count(keeps[1]);
    let starters =
        [keeps[0], throws[0]].iter().flat_map(|it| it.to_vec()).collect::<CardSet>().rest();
    let with_the_cut = |count: &dyn Fn(Hand) -> usize| {
        let cut =
            |keep: Hand, starter| count(Hand::new(&[&keep[..], &[starter]].concat()).unwrap());
        more(&|keep| starters.iter().map(|starter| cut(keep, starter)).sum())
    };
    let has = |what: &str, cards: Hand| match what {
        "a pair" => pairs(cards) == 1,
        "a fifteen" => fifteens(cards) == 1,
        "a five" => ranks(cards).contains(&4),
        _ => what == "touching cards" && ranks(cards)[1] - ranks(cards)[0] == 1,
    };
    match idea {
        "Keep the double run" => runs(keeps[0]) == 6 && more(&runs),
        "Keep the double run that makes more fifteens" => runs(keeps[0]) == 6 && more(&fifteens),
        "Keep the run of four" => runs(keeps[0]) == 4 && more(&runs),
        "Keep the run" => runs(keeps[0]) == 3 && more(&runs),
        "Keep the pair" => pairs(keeps[0]) == 1 && more(&pairs),
        "Keep both pairs" => pairs(keeps[0]) == 2 && more(&pairs),
        "Keep the three of a kind" => pairs(keeps[0]) == 3 && more(&pairs),
        "Keep the four of a kind" => pairs(keeps[0]) == 6,
        "Keep the fifteen" | "Keep the fifteens" | "Keep more fifteens" => more(&fifteens),
        "Keep the run and the fifteens" => more(&runs) && more(&fifteens),
        "Keep the cards that make more fifteens with the cut" => with_the_cut(&fifteens),
        "Keep the cards that make more runs with the cut" => with_the_cut(&runs),
        "Keep the Jack, for his nobs" => {
            more(&|it| ranks(it).iter().filter(|&&at| at == 10).count())
        }
        "Keep the flush" => more(&flush),
        "Keep the cards that the cut helps more" => !more(&|cards| in_hand(cards) + flush(cards)),
        "Keep low cards for the play" => more(&|it| ranks(it).iter().filter(|&&at| at < 4).count()),
        _ if let Some(what) = idea.strip_prefix("Feed your crib ") => {
            has(what, throws[0]) && !has(what, throws[1])
        }
        _ if let Some(what) = idea.strip_prefix("Do not give their crib ") => {
            has(what, throws[1]) && !has(what, throws[0])
        }
        _ => ["Feed your crib", "Starve their crib", "Keep the better cards for the play"]
            .contains(&idea),
    }
}

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = Regex::new(concat!(
        r"^(?:(?<aim>Play for the skunk|Play to get past the skunk line)\. )?",
        r"(?<idea>[^.:]+?)(?<too>, which pegs better too)?(?:: throw (?<best>[^.]+))?\. ",
        r"(?<evidence>.+?)(?:, against (?<against>\S+) for (?<rival>[^.]+))?\. That (?<margin>.+)\.$",
    ))
    .unwrap();
    let close = Regex::new(
        r"^(?:Throw (?<best>[^.]+)\. )?It is too close to matter: the best (?<margin>.+)\.$",
    )
    .unwrap();
    let margin = Regex::new(r"^(?:gains (?<gain>.+?) (?:game )?points|wins (\S+)% against (\S+)%)(?: in all| (?:on|for) (?<rival>.+))?$").unwrap();
    let average =
        Regex::new(r"^(The hand averages|(?:Your|Their) crib averages|The pegging nets) (\S+)$")
            .unwrap();
    let by_cuts = Regex::new(r"^(?:You count first and need (\d+), and it|The hand) makes (\d+) or more on (\d+) of 46 cuts$").unwrap();
    let (mut random, mut ideas) = (Rng::with_seed(8), BTreeSet::new());
    for round in 0..4000 {
        let (deck, crib) =
            (shuffled(&mut random), if random.bool() { Crib::Mine } else { Crib::Theirs });
        let (deal, from) = (Hand::new(&deck[..6]).unwrap(), [0, 70, 108][round % 3]);
        let board = Board::new(random.u32(from..121), random.u32(from..121), Target::Long)
            .ok()
            .filter(|_| round % 5 > 1);
        let stakes = [Stakes::Win, Stakes::Win, Stakes::Club, Stakes::Home][random.usize(..4)];
        let mut query =
            format!("?throw={}&crib={}&stakes={}", compact(&deal), crib.word(), stakes.word());
        query += if round % 5 > 0 { "&advice=expert" } else { "" };
        query += &board
            .map_or(String::new(), |board| format!("&score={}-{}", board.mine(), board.theirs()));
        query += &format!("&pick={}", compact(&deal[..round % 4 / 3 * 2]));
        let ranking = ranking(&query);
        let (why, rows) = (text(&ranking["why"]), list(&ranking["rows"]));
        if why.contains("exactly as good") || why.contains("The game is") {
            continue;
        }
        let parts = close.captures(why).or_else(|| shape.captures(why)).expect(why);
        let part = |name| parts.name(name).map(|it| it.as_str());
        let gap = margin.captures(&parts["margin"]).expect(why);
        let (best, rival) = (&rows[0], part("rival").or(gap.name("rival").map(|it| it.as_str())));
        let rival = match rival.expect(why).strip_prefix("throwing ") {
            Some(name) => named(rows, "discard", name),
            None => rows.iter().find(|row| row["chosen"] == true).unwrap(),
        };
        // Of the two throws, it names the one that the player has not just been told of.
        assert_eq!(
            part("best").map(|it| named(rows, "discard", it)),
            (rival["chosen"] == true).then_some(best),
            "{query}: {why}"
        );
        let shown = |column: usize| [best, rival].map(|row| text(&row["figures"][column]));
        let figures = |column| {
            shown(column).map(|figure| figure.trim_matches(['<', '>']).parse::<f64>().unwrap())
        };
        let lead = |column| figures(column)[0] - figures(column)[1];
        let last = list(&best["figures"]).len() - 1;
        match gap.name("gain") {
            Some(gain) => {
                assert!(
                    (gain.as_str().parse().unwrap_or(0.0) - lead(last)).abs() < 1e-9,
                    "{query}: {why}"
                );
                let is_plain =
                    if part("idea").is_some() { lead(last) > 0.085 } else { lead(last) < 0.115 };
                assert!(is_plain || board.is_some(), "{query}: {why}");
            }
            None => assert_eq!([&gap[2], &gap[3]], shown(last), "{query}"),
        }
        let (Some(idea), Some(evidence)) = (part("idea"), part("evidence")) else { continue };

        let gains = [
            lead(0),
            if crib == Crib::Mine { lead(1) } else { -lead(1) },
            if last > 2 { lead(2) } else { 0.0 },
        ];
        let [keeps, throws] =
            ["keep", "discard"].map(|it| [best, rival].map(|row| cards(&row[it])));
        let column = if let Some(claim) = average.captures(evidence) {
            let column =
                ["hand", "crib", "peg"].iter().position(|it| claim[1].contains(it)).unwrap();
            assert!(column != 1 || evidence.starts_with("Your") == (crib == Crib::Mine), "{query}");
            assert_eq!([&claim[2], &parts["against"]], shown(column), "{query}");
            assert!(gains[column] > 0.0 && is_true(idea, keeps, throws), "{query}: {why}");
            assert_eq!([idea.contains("crib"), idea.contains("play")], [column == 1, column == 2]);
            column
        } else if let Some(claim) = by_cuts.captures(evidence) {
            let cuts = keeps.map(|keep| {
                let totals = deck[6..].iter().map(|&cut| Show::hand(keep, cut).unwrap().total());
                totals.filter(|&total| total >= claim[2].parse().unwrap()).count()
            });
            assert_eq!(
                cuts.map(|cuts| cuts.to_string()),
                [&claim[3], &parts["against"]],
                "{query}"
            );
            assert!(cuts[0] > cuts[1], "{query}");
            assert!(
                claim.get(1).is_none_or(|need| crib == Crib::Theirs
                    && need.as_str() == board.unwrap().i_need().to_string())
            );
            0
        } else {
            let board = board.unwrap();
            assert_has(
                evidence,
                &format!("You need {} and they need {}, ", board.i_need(), board.they_need()),
            );
            let column = ["good cuts", "the crib", "peg better"]
                .iter()
                .position(|it| evidence.contains(it))
                .unwrap();
            assert!(gains[column] < 0.04, "{query}: {why}");
            column
        };
        assert!(part("too").is_none() || column == 0 && gains[2] > 0.0, "{query}: {why}");
        let column = part("too").map_or(column, |_| 2);
        let deal = Deal::new(deal, crib, Variant::TwoPlayer).unwrap().with_stakes(stakes);
        let shares = board.map_or(gains, |board| {
            let gap = deal.gap(board, throws[0], throws[1]).unwrap();
            [gap.hand, gap.crib, gap.pegging].map(|share| share * 1e6)
        });
        assert!(shares.iter().all(|&share| share < shares[column] + 0.025), "{query}: {why}");
        if let Some(aim) = part("aim") {
            let all = deal.expert(board).unwrap();
            let [best, rival] = throws.map(|it| all.iter().find(|row| row.discard == it).unwrap());
            let gains = if aim.ends_with("line") {
                best.skunked < rival.skunked
            } else {
                best.skunk > rival.skunk
            };
            assert!(gains && stakes != Stakes::Win, "{query}: {why}");
        }
        ideas.extend([Some(idea), part("aim")].into_iter().flatten().map(str::to_owned));
    }
    assert!(ideas.len() >= 24, "{ideas:?}");
}
