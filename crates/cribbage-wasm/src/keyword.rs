//! The word for each choice, shared by links, the page's controls and the API's options.

use cribbage::{CribFlush, Player, Target, Variant, Wording};
use cribbage_advisor::Crib;

/// A choice among a few named values.
pub trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &'static str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, word)| word.eq_ignore_ascii_case(text))
            .map(|&(value, _)| value)
    }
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

impl Keyword for Player {
    const WORDS: &[(Self, &str)] = &[(Self::Pone, "pone"), (Self::Dealer, "dealer")];
}
