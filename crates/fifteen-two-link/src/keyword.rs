//! The word for each choice, shared by links, the page's controls and the API's options.

use cribbage::{Combination, CribFlush, Player, Skunk, Target, Variant, Wording};
use cribbage_advisor::{Crib, Level};

/// A choice among a few named values.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Each value with its word.
    const WORDS: &[(Self, &'static str)];

    /// This value's word.
    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    /// The value with this word, in either case.
    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(text))
            .map(|&(value, _)| value)
    }
}

/// A tab of the page. Its word is the link key that opens it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub enum TabName {
    #[default]
    Count,
    Throw,
    Peg,
    Practice,
    Play,
}

impl Keyword for TabName {
    const WORDS: &[(Self, &str)] = &[
        (Self::Count, "count"),
        (Self::Throw, "throw"),
        (Self::Peg, "peg"),
        (Self::Practice, "practice"),
        (Self::Play, "play"),
    ];
}

/// Whether cards are counted as a hand or as the crib.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub enum CountedAs {
    #[default]
    Hand,
    Crib,
}

impl Keyword for CountedAs {
    const WORDS: &[(Self, &str)] = &[(Self::Hand, "hand"), (Self::Crib, "crib")];
}

/// How throws are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Advice {
    /// Exactly, by hand and a crib filled at random.
    #[default]
    Basic,
    /// With pegging, a realistic opponent and any score.
    Expert,
}

impl Keyword for Advice {
    const WORDS: &[(Self, &str)] = &[(Self::Basic, "basic"), (Self::Expert, "expert")];
}

impl Keyword for Variant {
    const WORDS: &[(Self, &str)] = &[
        (Self::TwoPlayer, "two"),
        (Self::ThreePlayer, "three"),
        (Self::FourPlayer, "four"),
        (Self::FiveCard, "five-card"),
    ];
}

impl Keyword for CribFlush {
    const WORDS: &[(Self, &str)] = &[(Self::FiveCards, "five"), (Self::FourCards, "four")];
}

impl Keyword for Wording {
    const WORDS: &[(Self, &str)] = &[(Self::Full, "full"), (Self::Club, "club")];
}

impl Keyword for Crib {
    const WORDS: &[(Self, &str)] = &[(Self::Mine, "mine"), (Self::Theirs, "theirs")];
}

impl Keyword for Target {
    const WORDS: &[(Self, &str)] = &[(Self::Long, "121"), (Self::Short, "61")];
}

impl Keyword for Level {
    const WORDS: &[(Self, &str)] = &[
        (Self::Beginner, "beginner"),
        (Self::Intermediate, "intermediate"),
        (Self::Expert, "expert"),
    ];
}

impl Keyword for Skunk {
    const WORDS: &[(Self, &str)] = &[(Self::Single, "single"), (Self::Double, "double")];
}

impl Keyword for bool {
    const WORDS: &[(Self, &str)] = &[(false, "no"), (true, "yes")];
}

impl Keyword for Player {
    const WORDS: &[(Self, &str)] = &[(Self::Pone, "pone"), (Self::Dealer, "dealer")];
}

/// Which of the five headings of a count this comes under.
pub fn heading(combination: Combination) -> &'static str {
    match combination {
        Combination::Fifteen => "fifteen",
        Combination::Pair | Combination::PairRoyal | Combination::DoublePairRoyal => "pair",
        Combination::Flush => "flush",
        Combination::Nobs => "nobs",
        _ => "run",
    }
}
