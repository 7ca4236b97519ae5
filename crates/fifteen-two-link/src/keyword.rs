//! The word for each choice, shared by links, the page's controls and the API's options.

use cribbage::{
    Combination, CribFlush, Format, Player, Skunk, Stakes, Target, Variant, Who, Wording,
};
use cribbage_advisor::{Crib, Level};

/// A choice among a few named values.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Each value with its word.
    const WORDS: &[(Self, &'static str)];

    /// This value's word.
    fn word(self) -> &'static str;

    /// The value with this word, in either case.
    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(text))
            .map(|&(value, _)| value)
    }
}

/// Gives each of an enum's values its word, and fails to compile if one is left out. Given a whole
/// `enum`, it declares that too.
#[macro_export]
macro_rules! keywords {
    ($(#[$about:meta])* $shown:vis enum $name:ident { $($(#[$each:meta])* $value:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $shown enum $name { $($(#[$each])* $value),+ }

        $crate::keywords!($name { $($value = $word),+ });
    };
    ($name:ty { $($value:ident = $word:literal),+ $(,)? }) => {
        impl $crate::Keyword for $name {
            const WORDS: &[(Self, &str)] = &[$((Self::$value, $word)),+];

            fn word(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }
    };
}

keywords! {
    /// A tab of the page. Its word is the link key that opens it.
    #[derive(Default)]
    #[allow(missing_docs)]
    pub enum TabName {
        #[default]
        Count = "count",
        Throw = "throw",
        Peg = "peg",
        Practice = "practice",
        Play = "play",
        Board = "board",
    }
}

keywords! {
    /// Whether cards are counted as a hand or as the crib.
    #[derive(Default)]
    #[allow(missing_docs)]
    pub enum CountedAs {
        #[default]
        Hand = "hand",
        Crib = "crib",
    }
}

keywords! {
    /// How throws are ranked.
    #[derive(Default)]
    pub enum Advice {
        /// Exactly, by hand and a crib filled at random.
        #[default]
        Basic = "basic",
        /// With pegging, a realistic opponent and any score.
        Expert = "expert",
    }
}

keywords!(Variant {
    TwoPlayer = "two",
    ThreePlayer = "three",
    FourPlayer = "four",
    FiveCard = "five-card",
});
keywords!(CribFlush { FiveCards = "five", FourCards = "four" });
keywords!(Wording { Full = "full", Club = "club" });
keywords!(Crib { Mine = "mine", Theirs = "theirs" });
keywords!(Target { Long = "121", Short = "61" });
keywords!(Level { Beginner = "beginner", Intermediate = "intermediate", Expert = "expert" });
keywords!(Skunk { Single = "single", Double = "double" });
keywords!(Stakes { Win = "win", Club = "club", Home = "home" });
keywords!(Who { Me = "me", Them = "them", Left = "left", Partner = "partner", Right = "right" });
keywords!(Format {
    Open = "open",
    BestOfThree = "best-of-3",
    BestOfFive = "best-of-5",
    HomeToSeven = "home",
    ClubCard = "club",
});

impl Keyword for bool {
    const WORDS: &[(Self, &str)] = &[(false, "no"), (true, "yes")];

    fn word(self) -> &'static str {
        Self::WORDS[usize::from(self)].1
    }
}

keywords!(Player { Pone = "pone", Dealer = "dealer", Second = "second", Third = "third" });

keywords! {
    /// One of the five headings of a count.
    #[allow(missing_docs)]
    pub enum Heading {
        Fifteen = "fifteen",
        Pair = "pair",
        Run = "run",
        Flush = "flush",
        Nobs = "nobs",
    }
}

impl From<Combination> for Heading {
    fn from(combination: Combination) -> Self {
        match combination {
            Combination::Fifteen => Self::Fifteen,
            Combination::Pair | Combination::PairRoyal | Combination::DoublePairRoyal => Self::Pair,
            Combination::Flush => Self::Flush,
            Combination::Nobs => Self::Nobs,
            _ => Self::Run,
        }
    }
}
