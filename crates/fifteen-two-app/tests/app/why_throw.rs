//! The sentence under the best throw, read against the table beside it.

use std::collections::BTreeSet;

use cribbage::{Board, Card, Hand, Rank, Show, Stakes, Target, rank_points};
use cribbage_advisor::{Crib, Throw};
use cribbage_coach::Advised;
use fastrand::Rng;
use fifteen_two_link::{Advice, Keyword, TableRules, compact};
use regex::{Captures, Regex};
use serde_json::Value;

use crate::page::{assert_has, list, open, shuffled, text};
use crate::why_words::{assert_are_short, ranks_named};

fn ranking(query: &str) -> Value {
    open(query).tab()["stage"]["view"]["ranking"].take()
}

#[test]
fn each_reason_is_the_one_that_accounts_for_the_gap() {
    for (query, words) in [
        (
            "4C5D6STHTCJD&crib=mine",
            "Keep 5-10-10-J for the pair of 10s. You hold 8 points before the cut.",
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
            "You need 11 and count first, so keep",
        ),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=110-20", "all but won, whichever you choose"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=120-40", "is won, whichever you choose"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=40-118", "all but lost, whichever you choose"),
    ] {
        assert_has(text(&ranking(&format!("?throw={query}"))["why"]), words);
    }
}

const HAND: usize = 0;
const CRIB: usize = 1;
const PEGGING: usize = 2;

/// The two throws that a reason compares, the better first.
struct Two<'a> {
    advised: &'a Advised,
    keeps: [Hand; 2],
    throws: [Hand; 2],
    /// What the better gains in each column of the table.
    gains: [f64; 3],
}

fn ranks(cards: Hand) -> Vec<Rank> {
    cards.set().iter().map(|card| card.rank).collect()
}

/// Whether these words name those cards, by rank or with their suits.
fn names(words: &str, cards: Hand) -> bool {
    let pip =
        |card: Card| format!("{}{}", card.rank.corner(), ["♣", "♦", "♥", "♠"][card.suit as usize]);
    words == ranks(cards).iter().map(|rank| rank.corner()).collect::<Vec<_>>().join("-")
        || words == cards.set().iter().map(pip).collect::<Vec<_>>().join(" ")
}

fn of(cards: Hand, rank: Rank) -> u8 {
    cards.set().of_rank(rank) as u8
}

fn pairs(cards: Hand) -> u8 {
    Rank::ALL.map(|rank| of(cards, rank) * of(cards, rank).saturating_sub(1) / 2).iter().sum()
}

fn sum(cards: Hand) -> u8 {
    cards.iter().map(|card| card.rank.value()).sum()
}

fn fifteens(cards: Hand) -> u8 {
    (0..1 << cards.len()).filter(|&places| sum(cards.select(places)) == 15).count() as u8
}

fn runs(cards: Hand) -> u8 {
    rank_points(ranks(cards)) - 2 * pairs(cards) - 2 * fifteens(cards)
}

fn flush(cards: Hand) -> u8 {
    4 * u8::from(cards.set().of_suit(cards[0].suit) == 4)
}

fn apart(two: Hand) -> usize {
    two[0].rank.index().abs_diff(two[1].rank.index())
}

fn rank(words: &str) -> Rank {
    ranks_named(words)[0]
}

fn number(claim: &Captures, place: usize) -> u8 {
    claim[place].parse().unwrap()
}

impl Two<'_> {
    fn more(&self, count: impl Fn(Hand) -> u8) -> bool {
        count(self.keeps[0]) > count(self.keeps[1])
    }

    fn holds(&self) -> [u8; 2] {
        self.keeps.map(|keep| rank_points(ranks(keep)) + flush(keep))
    }

    /// The throw that makes the better crib, and then the other.
    fn by_crib(&self) -> [Hand; 2] {
        let [best, rival] = self.throws;
        if self.is_pone() { [rival, best] } else { [best, rival] }
    }

    fn only_the_richer(&self, has: impl Fn(Hand) -> bool) -> bool {
        self.by_crib().map(has) == [true, false]
    }

    fn counts(&self, keep: usize, is_cut: impl Fn(Rank) -> bool) -> Vec<u8> {
        let starters = self.advised.cards.set().rest().iter().filter(|card| is_cut(card.rank));
        starters.map(|cut| Show::hand(self.keeps[keep], cut).unwrap().total()).collect()
    }

    fn cuts(&self, count: u8) -> [u8; 2] {
        [0, 1].map(|it| self.counts(it, |_| true).iter().filter(|&&it| it >= count).count() as u8)
    }

    fn is_pone(&self) -> bool {
        self.advised.crib == Crib::Theirs
    }

    fn needs(&self) -> [u8; 2] {
        self.advised.board.map(|board| [board.i_need(), board.they_need()]).unwrap()
    }

    fn swaps(&self, ours: &str, theirs: &str) -> bool {
        let has_more = |words: &str, one, other| {
            let named = |rank: &Rank| {
                words.split([' ', '-']).any(|it| it == rank.name() || it == rank.corner())
            };
            Rank::ALL.iter().all(|rank| named(rank) == (of(one, *rank) > of(other, *rank)))
        };
        has_more(ours, self.keeps[0], self.keeps[1])
            && has_more(theirs, self.keeps[1], self.keeps[0])
    }
}

/// The column that a claim credits, if any. It shows the gain, or else it is the score that makes one.
#[derive(Clone, Copy, PartialEq)]
enum Credits {
    Average(usize),
    Score(usize),
    Nothing,
}

type Claim = (&'static str, Credits, fn(&Two, &Captures) -> bool);

/// Every part of a reason, in lower case, and what makes it true.
#[rustfmt::skip]
const CLAIMS: &[Claim] = {
    use Credits::*;
    &[
        (r"^keep \S+ for the double run", Average(HAND), |two, _| runs(two.keeps[0]) == 6 && two.more(runs)),
        (r"^keep \S+ for the run of four", Average(HAND), |two, _| runs(two.keeps[0]) == 4 && two.more(runs)),
        (r"^keep \S+ for the run$", Average(HAND), |two, _| runs(two.keeps[0]) == 3 && two.more(runs)),
        (r"^keep \S+ for the (pair of|three|four) (\w+)s$", Average(HAND), |two, it| {
            let copies = ["", "", "pair of", "three", "four"].iter().position(|word| *word == &it[1]);
            &it[2] == "fifteen" && Some(fifteens(two.keeps[0]).into()) == copies && two.more(fifteens)
                || Some(of(two.keeps[0], rank(&it[2])).into()) == copies && two.more(pairs)
        }),
        (r"^keep \S+ for the two pairs", Average(HAND), |two, _| pairs(two.keeps[0]) == 2 && two.more(pairs)),
        (r"^keep \S+ for (the run and )?the (|two |three |four )fifteens?$", Average(HAND), |two, it| {
            let claimed = ["", "two ", "three ", "four "][usize::from(fifteens(two.keeps[0])) - 1];
            &it[2] == claimed && two.more(fifteens) && it.get(1).is_some() == (runs(two.keeps[0]) > 0)
        }),
        (r"^keep \S+ of (\w+) for the flush", Average(HAND), |two, it| two.more(flush) && two.keeps[0][0].suit.name() == &it[1]),
        (r"^you hold (\d+) points before the cut", Average(HAND), |two, it| two.holds()[0] == number(it, 1) && two.holds()[1] < number(it, 1)),
        (r"^it is worth giving their crib (.+)", Average(HAND), |two, it| {
            let thrown = two.throws[0];
            two.is_pone() && two.gains[CRIB] < 0.0 && match &it[1] {
                "a pair" => pairs(thrown) == 1,
                "a fifteen" => sum(thrown) == 15,
                "a 5" => of(thrown, Rank::Five) > 0,
                what => what == "touching cards" && apart(thrown) == 1,
            }
        }),
        (r"^cut (.+) and you have (at least )?(\d+)", Average(HAND), |two, it| {
            let [ours, theirs] = [0, 1].map(|keep| two.counts(keep, |rank| ranks_named(&it[1]).contains(&rank)));
            let is_as_said = |&count: &u8| count == number(it, 3) || it.get(2).is_some() && count > number(it, 3);
            ours.iter().all(is_as_said) && theirs.iter().min() < Some(&number(it, 3)) && two.holds()[0] <= two.holds()[1]
        }),
        (r"^keep \S+$", Nothing, |_, _| true),
        (r"^throw [^,]+$", Nothing, |two, it| !(it[0].ends_with("your crib") && two.is_pone())),
        (r"^throw .+, not (.+)", Nothing, |two, it| names(&it[1], two.throws[1])),
        (r"^the pair still|crib a pair$", Average(CRIB), |two, _| two.only_the_richer(|it| pairs(it) == 1)),
        (r"^the fifteen still|crib a fifteen$", Average(CRIB), |two, _| two.only_the_richer(|it| sum(it) == 15)),
        (r"fifteen with the 5$|^a 5 in their crib", Average(CRIB), |two, _| two.only_the_richer(|it| of(it, Rank::Five) > 0)),
        (r"add up to five", Average(CRIB), |two, _| two.only_the_richer(|it| sum(it) == 5)),
        (r"^touching cards", Average(CRIB), |two, _| two.only_the_richer(|it| apart(it) == 1)),
        (r"^(.+) would (make them|turn those into) a run", Average(CRIB), |two, it| {
            let with = ranks(two.by_crib()[0]).iter().map(|it| it.index()).sum::<usize>();
            two.only_the_richer(|it| apart(it) == 2) && with == 2 * rank(&it[1]).index()
        }),
        (r"^(.+) would make fifteen with", Average(CRIB), |two, it| two.only_the_richer(|cards| sum(cards) + rank(&it[1]).value() == 15)),
        (r"^a Jack could give their crib", Average(CRIB), |two, _| two.only_the_richer(|it| of(it, Rank::Jack) > 0)),
        (r"^the Jack has a chance of his nobs", Nothing, |two, _| {
            two.more(|keep| of(keep, Rank::Jack)) && two.gains[HAND] > 0.0
                || !two.is_pone() && two.only_the_richer(|it| of(it, Rank::Jack) > 0) && two.gains[CRIB] > 0.0
        }),
        (r"^(.+) (would do|does) little", Average(CRIB), |two, it| of(two.by_crib()[1], rank(&it[1])) > of(two.by_crib()[0], rank(&it[1]))),
        (r"(?:with that than with|to their crib than) (.+)", Average(CRIB), |two, it| names(&it[1], two.throws[1])),
        (r"^keep \S+ for the pegging", Score(PEGGING), |_, _| true),
        (r"^low cards pick up", Average(PEGGING), |two, _| two.more(|it| it.iter().filter(|it| it.rank < Rank::Five).count() as u8)),
        (r"^if they pair one of your (\w+)s, the other scores 6", Average(PEGGING), |two, it| two.keeps.map(|keep| of(keep, rank(&it[1])) > 1) == [true, false]),
        (r"^you will peg better with (.+) than with (.+)", Average(PEGGING), |two, it| two.swaps(&it[1], &it[2])),
        (r"^with them needing (\d+), (.+) will serve better than (.+)", Score(PEGGING), |two, it| {
            two.needs()[1] == number(it, 1) && two.swaps(&it[2], &it[3]) && two.gains[PEGGING] < 0.04
        }),
        (r"^you need (\d+), and must stop them pegging (\d+)", Score(PEGGING), |two, it| two.needs() == [number(it, 1), number(it, 2)]),
        (r"^you need (\d+), and (may have to peg|want to peg out before)", Score(PEGGING), |two, it| two.needs()[0] == number(it, 1) && two.is_pone() == it[2].starts_with("may")),
        (r"^you must stop them pegging the (\d+)", Score(PEGGING), |two, it| two.needs()[1] == number(it, 1)),
        (r"^the dealer is sure to peg 1, so you must peg (\d+)", Score(PEGGING), |two, it| two.is_pone() && two.needs() == [number(it, 1), 1]),
        (r"^it will count you out, so just stop them pegging (\d+)", Score(PEGGING), |two, it| {
            two.is_pone() && two.cuts(two.needs()[0])[0] == 46 && two.needs()[1] == number(it, 1)
        }),
        (r"^you need (\d+) and count first, so keep", Score(HAND), |two, it| two.is_pone() && two.needs()[0] == number(it, 1)),
        (r"^play safe and keep|and hope for a big hand$", Score(HAND), |two, _| two.gains[HAND] < 0.04),
        (r"^it makes (\d+) or more on (\d+) of the 46 cuts", Score(HAND), |two, it| two.cuts(number(it, 1))[0] == number(it, 2) && two.cuts(number(it, 1))[1] < number(it, 2)),
        (r"^it is worth at least (\d+) whatever is cut", Score(HAND), |two, it| two.cuts(number(it, 1))[0] == 46 && two.cuts(number(it, 1))[1] < 46),
        (r"^its good cuts", Score(HAND), |two, _| (1..=29).all(|count| two.cuts(count)[0] <= two.cuts(count)[1])),
        (r"^(your|their) crib is then (more|less) likely to reach (\d+)", Score(CRIB), |two, it| {
            let chance = |thrown| two.advised.deal.explain_expert(thrown).unwrap().crib.at_least(number(it, 3));
            let [richer, poorer] = two.by_crib().map(chance);
            richer > poorer && two.is_pone() == (&it[1] == "their") && two.is_pone() == (&it[2] == "less")
        }),
    ]
};

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = Regex::new(concat!(
        r"^(?:(?<aim>To skunk them|To escape the skunk), )?(?<advice>[^.:]+)[.:](?: (?<because>[^.]+)\.)??",
        r"(?: Throwing (?<near>[^.]+) is (?<how>just|almost) as good\.)?$",
    ))
    .unwrap();
    let subject = Regex::new(r"(?i)(keep|throw) (\S+-\w+|\S+ \S+[♣♦♥♠])").unwrap();
    let claims: Vec<_> = CLAIMS
        .iter()
        .map(|claim| (Regex::new(&format!("(?i){}", claim.0)).unwrap(), claim))
        .collect();
    let (mut random, mut kinds, mut reasons) = (Rng::with_seed(8), BTreeSet::new(), Vec::new());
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
        let lead = |[best, rival]: [&Throw; 2], column: usize| {
            let figure = |throw: &Throw| {
                let is_its = |row: &&Value| {
                    throw
                        .discard
                        .iter()
                        .all(|card| list(&row["discard"]).contains(&card.to_string().into()))
                };
                text(&rows.iter().find(is_its).unwrap()["figures"][column]).parse::<f64>().unwrap()
            };
            figure(best) - figure(rival)
        };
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
            let net = lead([best, asked], list(&rows[0]["figures"]).len() - 1);
            assert!(if is_close(asked) { net < 0.115 } else { net > 0.085 }, "{at}");
        }
        let Some(rival) = [asked].into_iter().chain(&advised.throws).find(|it| !is_close(it))
        else {
            assert!(parts["advice"].starts_with("Throw") && part("because").is_none(), "{at}");
            continue;
        };

        let both = [best, rival];
        let gains = [
            lead(both, HAND),
            lead(both, CRIB) * if crib == Crib::Mine { 1.0 } else { -1.0 },
            if advice == Advice::Expert { lead(both, PEGGING) } else { 0.0 },
        ];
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
            assert!(gains && stakes != Stakes::Win, "{at}");
        }
    }
    assert!(kinds.len() >= CLAIMS.len() - 2, "{kinds:?}");
    assert_are_short(&reasons);
}
