//! The sentences about which card to lay, read against their table and against the rules.

use std::collections::BTreeSet;

use cribbage::{Card, Move, Pile, Play, Player};
use fastrand::Rng;
use fifteen_two_link::{Keyword, compact, compact_moves};
use regex::Regex;
use serde_json::Value;

use crate::page::{list, open, shuffled, text};

/// A random play, stopped at a turn with a choice.
fn position(hands: [&[Card]; 2], stop: usize) -> Option<(Play, Vec<Move>, Player)> {
    let (mut play, mut moves) = (Play::default(), Vec::new());
    loop {
        let player = play.turn()?;
        let fits = |card: &&Card| {
            !play.laid(player).contains(**card) && play.pile().with(card.rank).is_some()
        };
        let fitting: Vec<&Card> = hands[player as usize].iter().filter(fits).collect();
        if moves.len() >= stop && fitting.iter().any(|card| card.rank != fitting[0].rank) {
            return Some((play, moves, player));
        }
        moves.push(fitting.first().map_or(Move::Go, |&&card| Move::Lay(card)));
        play.make(*moves.last()?).unwrap();
    }
}

#[test]
fn no_note_plays_on_after_the_game_is_won() {
    let note = |query: &str, rank: char| {
        let table = open(query).tab()["view"]["next"]["view"].take();
        let row = list(&table["rows"]).iter().find(|row| text(&row["card"]).starts_with(rank));
        text(&row.unwrap()["note"]).to_owned()
    };
    let winning = note("?peg=9H&keep=6D9CJCQS&seat=dealer&start=120-108", '6');
    assert_eq!(winning, "Makes 15 and scores 2, which wins the game.");

    // Their pair can be answered with a pair royal, unless the pair takes them out.
    let lead = |score| note(&format!("?peg=&keep=9C9DKHKS&seat=pone&start={score}"), 'K');
    assert!(lead("100-118").contains("On their King, your King scores 6"));
    assert!(!lead("100-119").contains("On their King"));
}

#[test]
fn points_past_the_last_hole_are_explained_only_where_there_can_be_some() {
    let explains = |score| {
        let tab = open(&format!("?peg=&keep=9C9DKHKS&seat=pone&start={score}")).tab();
        text(&tab["view"]["next"]["view"]["basis"]).contains("past the last hole")
    };
    assert_eq!(["118-100", "100-118", "40-40"].map(explains), [true, true, false]);
}

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = Regex::new(r"^The (\w+) beats the (\w+) because (.+?)(, which at this score .*)?\. It (?:gains (.+) points in all|wins (.+)% against (.+)%)\.$").unwrap();
    let against = Regex::new(
        r"(-?[\d.]+)(?: now| points| unseen cards?|% of the time)? against (-?[\d.]+)%?$",
    )
    .unwrap();
    let threats = Regex::new(r": (\d+) unseen cards?\.").unwrap();
    let answer = Regex::new(r"On their (\w+), your (\w+) scores (\d+)").unwrap();
    let (mut random, mut kinds) = (Rng::with_seed(10), BTreeSet::new());
    for round in 0..1500 {
        let deck = shuffled(&mut random);
        let hands = [&deck[..4], &deck[4..8]];
        let Some((play, moves, me)) =
            position(hands, if round % 20 == 0 { 0 } else { random.usize(1..6) })
        else {
            continue;
        };
        let mut query = format!(
            "?peg={}&keep={}&seat={}",
            compact_moves(&moves),
            compact(hands[me as usize]),
            me.word()
        );
        if round % 2 == 0 {
            query += &format!("&start={}-{}", random.u8(95..119), random.u8(95..119));
        }
        let table = open(&query).tab()["view"]["next"]["view"].take();
        let (why, rows) = (text(&table["why"]), list(&table["rows"]));
        let card = |row: &Value| text(&row["card"]).parse::<Card>().unwrap();
        let scorers = |row: &Value| {
            let (pile, them) = (play.pile().with(card(row).rank).unwrap(), me.other());
            let is_unseen =
                |it: &&Card| !hands[me as usize].contains(it) && !play.laid(them).contains(**it);
            let is_possible = |it: &&Card| {
                play.laid(them).count() < 4
                    && play.lowest_go(them).is_none_or(|go| go + it.rank.value() > Pile::LIMIT)
            };
            deck.iter()
                .filter(is_unseen)
                .filter(is_possible)
                .filter(|it| pile.with(it.rank).is_some_and(|pile| pile.points() > 0))
                .count()
        };
        for row in rows {
            let note = text(&row["note"]);
            if note.ends_with("which wins the game.") {
                assert_eq!(list(&row["figures"])[1..], ["–", "–", "–", "–", "100.0"], "{query}");
                continue;
            }
            assert_eq!(
                threats.captures(note).map_or(0, |it| it[1].parse().unwrap()),
                scorers(row),
                "{query}: {note}"
            );
            if let Some(claim) = answer.captures(note) {
                let rank = |name: &str| {
                    cribbage::Rank::ALL.into_iter().find(|rank| rank.name() == name).unwrap()
                };
                let pile = [card(row).rank, rank(&claim[1]), rank(&claim[2])]
                    .into_iter()
                    .try_fold(play.pile(), Pile::with);
                assert_eq!(pile.unwrap().points().to_string(), claim[3], "{query}: {note}");
            }
        }
        let Some(parts) = shape.captures(why) else {
            let is_plain = ["too close", "exactly as good", "all but", "wins the game"]
                .iter()
                .any(|it| why.contains(it));
            assert!(is_plain || rows.is_empty(), "{query}: {why}");
            continue;
        };
        let [best, rival] =
            [1, 2].map(|at| rows.iter().find(|row| card(row).rank.name() == &parts[at]).unwrap());
        let figures = |column: usize| {
            [best, rival].map(|row| {
                text(&row["figures"][column]).trim_matches(['<', '>']).parse::<f64>().unwrap()
            })
        };
        let lead = |column| {
            (figures(column)[0] - figures(column)[1]) * if column == 1 { -1.0 } else { 1.0 }
        };
        assert_eq!(best["rank"], 1);
        match parts.get(5) {
            Some(gain) => assert!(
                (gain.as_str().parse::<f64>().unwrap() - lead(4)).abs() < 1e-9,
                "{query}: {why}"
            ),
            None => assert_eq!(
                [&parts[6], &parts[7]],
                [best, rival].map(|row| text(&row["figures"][5]))
            ),
        }
        let reasons = [
            "it scores",
            "their next card",
            "sets up",
            "the gos",
            "gives points to",
            "peg out",
            "when this score",
        ];
        let kind = reasons.iter().position(|it| parts[3].contains(it)).unwrap();
        let quoted =
            against.captures(&parts[3]).map(|it| [1, 2].map(|at| it[at].parse::<f64>().unwrap()));
        let column = if kind == 4 { 1 } else { kind };
        match kind {
            ..4 => assert_eq!(quoted.unwrap(), figures(kind), "{query}: {why}"),
            4 => assert_eq!(
                quoted.unwrap(),
                [rival, best].map(|row| scorers(row) as f64),
                "{query}: {why}"
            ),
            5 => assert!(
                quoted.is_none_or(|[ours, theirs]| (ours > theirs) == parts[3].starts_with("you")
                    || ours == theirs),
                "{query}: {why}"
            ),
            _ => assert!((0..4).all(|column| lead(column) < 0.04), "{query}: {why}"),
        }
        if column < 4 {
            assert!(
                lead(column) > 0.0 && (0..4).all(|other| lead(other) < lead(column) + 0.025),
                "{query}: {why}"
            );
            assert!(parts.get(4).is_some() == (lead(4) < 0.0) || lead(4) == 0.0, "{query}: {why}");
        }
        kinds.insert(kind);
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}
