//! How long a reason may be, and what it may say.

use cribbage::{Card, Rank, Variant};
use cribbage_advisor::Endings;
use fastrand::Rng;
use fifteen_two_link::{Keyword, compact};
use regex::{Captures, Regex};
use serde_json::Value;

use crate::page::{list, open, shuffled, text};

/// The ranks that a reason names with these words, as in "an Ace, 4 or ten-card".
pub fn ranks_named(words: &str) -> Vec<Rank> {
    let words: Vec<&str> = words.split([' ', ',', '-']).collect();
    let is_named =
        |rank: &Rank| words.contains(&rank.name()) || rank.value() == 10 && words.contains(&"ten");
    Rank::ALL.into_iter().filter(is_named).collect()
}

/// The words with which a reason may begin, to name the ending that decides.
pub const PURPOSE: &str = "To (?<stop>stop them )?(?<way>peg|count)(?:g?ing)? out";

/// A row's figure in the column with this title, if the table has one. "<1%" is taken as 0.
pub fn figure(table: &Value, row: &Value, title: &str) -> Option<f64> {
    let is_it = |column: &Value| text(&column["title"]).replace('\u{a0}', " ") == title;
    let words = text(&row["figures"][list(&table["columns"]).iter().position(is_it)?]);
    let number: f64 = words.trim_matches(['<', '>', '%']).parse().unwrap();
    Some(if words.starts_with('<') { 0.0 } else { number })
}

/// The ending that a reason names is half of the gap between two choices or more, and the table
/// does not gainsay it.
#[track_caller]
pub fn assert_decides(
    reason: &Captures,
    [best, rival]: [(Endings, f64); 2],
    shown: impl Fn(&str) -> Option<[f64; 2]>,
) {
    let (is_theirs, way) = (reason.name("stop").is_some(), &reason["way"]);
    let gain = |it: Endings| match (is_theirs, way) {
        (false, "peg") => it.i_peg_out,
        (false, _) => it.i_count_out,
        (true, "peg") => -it.they_peg_out,
        (true, _) => -it.they_count_out,
    };
    assert!(gain(best.0) - gain(rival.0) >= (best.1 - rival.1) / 2.0, "{}", &reason[0]);
    match shown(&format!("{} {way} out", if is_theirs { "They" } else { "You" })) {
        Some([best, rival]) => {
            assert!(best == rival || (best < rival) == is_theirs, "{}", &reason[0])
        }
        None => assert!(way == "peg" && best.0.goes_on >= 0.5, "{}", &reason[0]),
    }
}

/// Each is one or two sentences that fit three lines of a phone, name a card and quote no average.
/// Most fit two lines.
#[track_caller]
pub fn assert_are_short(reasons: &[String]) {
    let names_a_card =
        Regex::new(r"(?i)\b(keep|throw|lay|lead) (the |an? )?([2-9AJQK]|10)").unwrap();
    let sentence = Regex::new(r"^([A-Z][^.%]+\.)( [A-Z][^.%]+\.)?$").unwrap();
    for why in reasons {
        assert!(why.chars().count() <= 120, "{why}");
        assert!(sentence.is_match(why) && names_a_card.is_match(why), "{why}");
    }
    let long = reasons.iter().filter(|why| why.chars().count() > 90).count();
    assert!(long * 6 < reasons.len(), "{long} of {}", reasons.len());
}

#[test]
fn at_every_table_a_reason_is_short_and_names_no_suit_that_was_not_given() {
    let suit = Regex::new("[♣♦♥♠]|clubs|diamonds|hearts|spades|flush").unwrap();
    let (mut random, mut reasons) = (Rng::with_seed(4), Vec::new());
    for round in 0..1200 {
        let (variant, game) = Variant::WORDS[round % Variant::WORDS.len()];
        let (deck, has_suits) = (shuffled(&mut random), random.bool());
        let write = |cards: &[Card]| match has_suits {
            true => compact(cards),
            false => cards.iter().map(|card| card.rank.letter()).collect(),
        };
        let mut query = format!("?throw={}&game={game}", write(&deck[..variant.dealt()]));
        query += ["&crib=mine", "&crib=theirs"][random.usize(..2)];
        query += &format!("&pick={}", write(&deck[..variant.thrown() * random.usize(..2)]));
        if random.bool() {
            query += &format!("&advice=expert&score={}-{}", random.u8(95..121), random.u8(95..121));
        }
        let why = text(&open(&query).tab()["stage"]["view"]["ranking"]["why"]).to_owned();
        assert!(has_suits || !suit.is_match(&why), "{query}: {why}");
        reasons.push(why);
    }
    assert_are_short(&reasons);
}
