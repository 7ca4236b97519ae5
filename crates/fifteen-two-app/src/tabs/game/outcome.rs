//! How one player did against the computer, as a challenge tells it.

use cribbage::{BySide, Rules, Side};
use fifteen_two_link::{Reader, Writer};

use super::fields;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub scores: BySide<u8>,
    pub accuracy: Option<u8>,
    /// What earlier releases sent in place of an accuracy. It is kept, and not shown.
    pub errors: Option<u32>,
    pub helped: bool,
    pub is_replay: bool,
}

impl Outcome {
    pub fn read(keys: &mut Reader) -> Option<Self> {
        Some(Self {
            scores: keys.value("friend", fields::scores)?,
            accuracy: keys.value("rated", fields::accuracy),
            errors: keys.value("erred", |text| text.parse().ok()),
            helped: keys.word("aided"),
            is_replay: keys.word("replayed"),
        })
    }

    pub fn write(self, rules: Rules, keys: &mut Writer) {
        keys.text("friend", &words::score(rules.variant, self.scores));
        self.accuracy.iter().for_each(|it| _ = keys.text("rated", &it.to_string()));
        self.errors.iter().for_each(|it| _ = keys.text("erred", &it.to_string()));
        keys.word("aided", self.helped).word("replayed", self.is_replay);
    }

    /// "Won 121-98, with help".
    pub fn in_words(self, rules: Rules) -> String {
        let has_won = self.scores[Side::First] >= rules.target.points();
        format!(
            "{} {}{}{}",
            if has_won { "Won" } else { "Lost" },
            words::score(rules.variant, self.scores),
            if self.is_replay { " in a replay" } else { "" },
            if self.helped { ", with help" } else { "" },
        )
    }
}
