//! The sentences about which card to lay, read against their table and against the rules.

use std::collections::BTreeSet;

use cribbage::{Card, Hand, Move, Pile, Play, Player, Rank};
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
        let table = open(query).tab()["view"]["next"]["view"]["table"].take();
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
        text(&tab["view"]["next"]["view"]["table"]["basis"]).contains("past the last hole")
    };
    assert_eq!(["118-100", "100-118", "40-40"].map(explains), [true, true, false]);
}

#[test]
fn every_sentence_is_true_of_its_table() {
    let shape = Regex::new(concat!(
        r"^(?:Play for the skunk\. |Play to get past the skunk line\. )?",
        r"(?<idea>[^.:]+?)(?<despite>, which at this score [^:]+)?: lay the (?<best>\w+)\. ",
        r"(?<evidence>.+?)(?:, against (?<against>\S+) for the (?<rival>\w+))?\. That ",
        r"(?:gains (?<gain>.+?) (?:game )?points|wins (?<ours>\S+)% against (?<theirs>\S+)%)",
        r"(?: in all| (?:on|for) the (?<other>\w+))?\.$",
    ))
    .unwrap();
    let last_figure = Regex::new(r"(-?[\d.]+)(?: now| unseen cards?|% of the time)?$").unwrap();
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
            query += &format!("&start={}-{}", random.u8(80..119), random.u8(95..119));
            query += if round % 8 == 0 { "&stakes=club" } else { "" };
        }
        let table = open(&query).tab()["view"]["next"]["view"]["table"].take();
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
                assert_eq!(list(&row["figures"])[1..5], ["–"; 4], "{query}");
                assert!(
                    text(&row["figures"][5]).starts_with("100")
                        || text(&row["chances"]).starts_with("Win 100")
                );
                continue;
            }
            assert_eq!(
                threats.captures(note).map_or(0, |it| it[1].parse().unwrap()),
                scorers(row),
                "{query}: {note}"
            );
            if let Some(claim) = answer.captures(note) {
                let rank =
                    |name: &str| Rank::ALL.into_iter().find(|rank| rank.name() == name).unwrap();
                let pile = [card(row).rank, rank(&claim[1]), rank(&claim[2])]
                    .into_iter()
                    .try_fold(play.pile(), Pile::with);
                assert_eq!(pile.unwrap().points().to_string(), claim[3], "{query}: {note}");
            }
        }
        let Some(parts) = shape.captures(why) else {
            let is_plain = ["too close", "exactly as good", "The game is", "wins the game"]
                .iter()
                .any(|it| why.contains(it));
            assert!(is_plain || rows.is_empty(), "{query}: {why}");
            continue;
        };
        let part = |name| parts.name(name).map(|it| it.as_str());
        let [best, rival] = [part("best"), part("rival").or(part("other"))]
            .map(|name| rows.iter().find(|row| Some(card(row).rank.name()) == name).unwrap());
        let figures = |column: usize| {
            [best, rival].map(|row| {
                text(&row["figures"][column]).trim_matches(['<', '>']).parse::<f64>().unwrap()
            })
        };
        let lead = |column| {
            (figures(column)[0] - figures(column)[1]) * if column == 1 { -1.0 } else { 1.0 }
        };
        assert_eq!(best["rank"], 1);
        let last = list(&best["figures"]).len() - 1;
        match part("gain") {
            Some(gain) => {
                assert!((gain.parse().unwrap_or(0.0) - lead(last)).abs() < 1e-9, "{query}: {why}")
            }
            None => assert_eq!(
                [&parts["ours"], &parts["theirs"]],
                [best, rival].map(|row| text(&row["figures"][5]))
            ),
        }
        let (idea, evidence) = (&parts["idea"], &parts["evidence"]);
        let reasons = [
            "It scores",
            "Their next",
            "Your next",
            "The gos",
            "They can score",
            "get there",
            "when they are needed",
            "It nets",
        ];
        let kind = reasons.iter().position(|it| evidence.contains(it)).unwrap();
        let quoted = last_figure.captures(evidence).zip(part("against")).map(|(ours, theirs)| {
            [&ours[1], theirs].map(|it| it.trim_matches(['<', '>', '%']).parse::<f64>().unwrap())
        });
        let column = if kind == 4 { 1 } else { kind };
        match kind {
            ..4 => assert_eq!(quoted.unwrap(), figures(kind), "{query}: {why}"),
            4 => assert_eq!(
                quoted.unwrap(),
                [best, rival].map(|row| scorers(row) as f64),
                "{query}: {why}"
            ),
            5 => {
                let [ours, theirs] = quoted.unwrap();
                assert!(
                    (ours > theirs) == evidence.starts_with("You") || ours == theirs,
                    "{query}: {why}"
                );
            }
            6 => assert!((0..5).all(|column| lead(column) <= 0.0), "{query}: {why}"),
            _ => assert!(quoted == Some(figures(4)) && lead(4) > 0.0, "{query}: {why}"),
        }
        if column < 4 {
            assert!(
                lead(column) > 0.0 && (0..4).all(|other| lead(other) < lead(column) + 0.025),
                "{query}: {why}"
            );
            assert!(
                part("despite").is_some() == (lead(4) < 0.0) || lead(4) == 0.0,
                "{query}: {why}"
            );
        }
        let [ours, theirs] = [best, rival].map(|row| play.pile().with(card(row).rank).unwrap());
        let latest = moves.iter().rev().find_map(|action| action.card()).map(|it| it.rank);
        let (is_paired, is_a_lead) = (latest == Some(card(best).rank), play.pile().count() == 0);
        let is_true = match idea {
            "Take the fifteen" => ours.count() == 15,
            "Make thirty-one" => ours.count() == 31,
            "Take the pair" => is_paired && ours.points() == 2,
            "Take the pair royal" => is_paired && ours.points() == 6,
            "Take the run" => !is_paired && ours.points() >= 3,
            "Do not lead a five" => is_a_lead && theirs.count() == 5,
            "Keep the count off five" => theirs.count() == 5,
            "Keep the count off twenty-one" => theirs.count() == 21,
            "Leave them nothing to score" => scorers(best) == 0,
            "Do not offer a run" => Rank::ALL.into_iter().any(|it| {
                it != card(rival).rank && theirs.with(it).is_some_and(|pile| pile.points() >= 3)
            }),
            "Lead low, where no fifteen can be made" => is_a_lead && ours.count() < 5,
            "Take the count past fifteen" => ours.count() > 15 && theirs.count() < 15,
            "Play from your pair" => {
                Hand::new(hands[me as usize]).unwrap().set().of_rank(card(best).rank) > 1
            }
            _ => true,
        };
        assert!(is_true, "{query}: {why}");
        kinds.insert(idea.to_owned());
    }
    assert!(kinds.len() >= 14, "{kinds:?}");
}
