//! The sentence under the best throw, read against the table beside it.

use std::collections::BTreeSet;

use cribbage::{Board, Card, Hand, Show, Target, Variant};
use cribbage_advisor::{Crib, Deal, lab};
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
            "4-6 beats 10-10 because 5-10-10-J is the better hand: 10.67 against 9.96. It gains 0.33 points in all.",
        ),
        ("2C3D7H8S9CKD&crib=mine&pick=2CKD", "it gives your crib more"),
        ("2C3D7H8S9CKD&crib=theirs&pick=2C3D", "it gives their crib less"),
        ("4H5S6H9SKCKD&crib=theirs&pick=9SKD", "is exactly as good as"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&pick=4C6S", "4-5-6-J pegs better"),
        (
            "2D3H5S8C9D9C&crib=theirs&advice=expert&score=110-103",
            "2-3-5-8 is the better hand: 5.70 against 4.96",
        ),
        (
            "2D3H5S8C9D9C&crib=theirs&advice=expert&score=110-103&pick=8C9D",
            "you count first and need 11, and 2-3-5-8 counts",
        ),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=119-70", "all but won"),
        ("4C5D6STHTCJD&crib=mine&advice=expert&score=60-118", "all but lost"),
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

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = Regex::new(r"^(?:(.+) beats (.+) because (.+)\. It|(.+) and (.+) are too close to matter\. .+) (?:gains (.+) points in all|wins (.+)% against (.+)%)\.$").unwrap();
    let average = Regex::new(r"^(?:(.+) (is the better hand|pegs better)|it (gives your crib more|gives their crib less)): (\S+) against ([^ ,]+)(, and pegs better too)?$").unwrap();
    let by_cuts = Regex::new(r"^(?:you count first and need (\d+), and )?(.+) counts (\d+) or more on (\d+) of 46 cuts, against (\d+)").unwrap();
    let (mut random, mut kinds) = (Rng::with_seed(8), BTreeSet::new());
    for round in 0..4000 {
        let (deck, crib) =
            (shuffled(&mut random), if random.bool() { Crib::Mine } else { Crib::Theirs });
        let (deal, from) = (Hand::new(&deck[..6]).unwrap(), [0, 90, 108][round % 3]);
        let board = Board::new(random.u32(from..121), random.u32(from..121), Target::Long)
            .ok()
            .filter(|_| round % 5 > 1);
        let mut query = format!("?throw={}&crib={}", compact(&deal), crib.word());
        query += if round % 5 > 0 { "&advice=expert" } else { "" };
        query += &board
            .map_or(String::new(), |board| format!("&score={}-{}", board.mine(), board.theirs()));
        query += &format!("&pick={}", compact(&deal[..round % 4 / 3 * 2]));
        let ranking = ranking(&query);
        let (why, rows) = (text(&ranking["why"]), list(&ranking["rows"]));
        let Some(parts) = shape.captures(why) else {
            assert!(why.contains("exactly as good") || why.contains("all but"), "{query}: {why}");
            continue;
        };
        let part = |at: usize| parts.get(at).map(|it| it.as_str());
        let [best, rival] =
            [1, 2].map(|at| named(rows, "discard", part(at).or(part(at + 3)).unwrap()));
        let shown = |column: usize| [best, rival].map(|row| text(&row["figures"][column]));
        let figures = |column| {
            shown(column).map(|figure| figure.trim_matches(['<', '>']).parse::<f64>().unwrap())
        };
        let last = list(&best["figures"]).len() - 1;
        assert_eq!(best["rank"], 1, "{query}");
        match part(6) {
            Some(gain) => {
                let [ours, theirs] = figures(last);
                assert!(
                    (gain.parse().unwrap_or(0.0) - (ours - theirs)).abs() < 1e-9,
                    "{query}: {why}"
                );
                assert!(
                    if part(3).is_some() { ours - theirs > 0.085 } else { ours - theirs < 0.115 },
                    "{query}: {why}"
                );
            }
            None => assert_eq!([7, 8].map(|at| part(at).unwrap()), shown(last), "{query}"),
        }
        let Some(reason) = part(3) else { continue };

        let lead = |column| figures(column)[0] - figures(column)[1];
        let gains = [
            lead(0),
            if crib == Crib::Mine { lead(1) } else { -lead(1) },
            if last > 2 { lead(2) } else { 0.0 },
        ];
        let column = if let Some(claim) = average.captures(reason) {
            let words = claim.get(2).or(claim.get(3)).unwrap().as_str();
            let column = ["hand", "crib", "pegs"].iter().position(|it| words.contains(it)).unwrap();
            assert!(
                claim.get(1).is_none_or(|keep| named(rows, "keep", keep.as_str()) == best),
                "{query}"
            );
            assert!(column != 1 || words.contains("your") == (crib == Crib::Mine), "{query}");
            assert_eq!([&claim[4], &claim[5]], shown(column), "{query}");
            assert!(gains[column] > 0.0, "{query}: {why}");
            kinds.insert(words.to_owned());
            let pegs_too = claim.get(6).is_some();
            assert!(!pegs_too || column == 0 && gains[2] > 0.0, "{query}: {why}");
            if pegs_too { 2 } else { column }
        } else if let Some(claim) = by_cuts.captures(reason) {
            let cuts = |row: &Value| {
                let totals = deck[6..]
                    .iter()
                    .map(|&starter| Show::hand(cards(&row["keep"]), starter).unwrap().total());
                totals.filter(|&total| total >= claim[3].parse().unwrap()).count()
            };
            assert_eq!(
                [cuts(best), cuts(rival)].map(|cuts| cuts.to_string()),
                [&claim[4], &claim[5]],
                "{query}"
            );
            assert!(cuts(best) > cuts(rival) && named(rows, "keep", &claim[2]) == best, "{query}");
            assert!(
                claim.get(1).is_none_or(|need| crib == Crib::Theirs
                    && need.as_str() == board.unwrap().i_need().to_string())
            );
            kinds.insert(format!("cuts {}", claim.get(1).is_some()));
            let pegs_too = reason.ends_with("pegs better too");
            assert!(!pegs_too || gains[2] > 0.0, "{query}: {why}");
            if pegs_too { 2 } else { 0 }
        } else {
            let board = board.unwrap();
            assert_has(
                reason,
                &format!("you need {} and they need {}, ", board.i_need(), board.they_need()),
            );
            let column = ["good cuts", "its crib", "pegs better"]
                .iter()
                .position(|it| reason.contains(it))
                .unwrap();
            assert!(gains[column] < 0.04, "{query}: {why}");
            kinds.insert(format!("score {column}"));
            column
        };
        let shares = board.map_or(gains, |board| {
            let deal = Deal::new(deal, crib, Variant::TwoPlayer).unwrap();
            let gap = lab::win_gap(&deal, board, cards(&best["discard"]), cards(&rival["discard"]));
            [gap.hand, gap.crib, gap.pegging].map(|share| share * 1e6)
        });
        assert!(shares.iter().all(|&share| share < shares[column] + 0.025), "{query}: {why}");
    }
    assert!(kinds.len() >= 7, "{kinds:?}");
}
