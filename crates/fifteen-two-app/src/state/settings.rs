//! Every either-or choice on the page. A control's name and value are its link key and word.

use cribbage::{Board, Card, CribFlush, Hand, Show, ShowError, Target, Variant, Wording};
use cribbage_advisor::{AdviceError, Crib, Deal, Explanation, Throw};

use super::Tab;
use fifteen_two_link::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub variant: Variant,
    pub flush: CribFlush,
    pub wording: Wording,
    pub counted_as: CountedAs,
    pub crib: Crib,
    pub advice: Advice,
    pub target: Target,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CountedAs {
    #[default]
    Hand,
    Crib,
}

impl Keyword for CountedAs {
    const WORDS: &[(Self, &str)] = &[(Self::Hand, "hand"), (Self::Crib, "crib")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    Basic,
    Expert,
}

impl Keyword for Advice {
    const WORDS: &[(Self, &str)] = &[(Self::Basic, "basic"), (Self::Expert, "expert")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sort {
    #[default]
    Rank,
    Hand,
    Crib,
}

impl Keyword for Sort {
    const WORDS: &[(Self, &str)] =
        &[(Self::Rank, "rank"), (Self::Hand, "hand"), (Self::Crib, "crib")];
}

/// One field of [`Settings`], whatever its type.
pub trait Choice {
    fn chosen(&self) -> &'static str;
    fn is_default(&self) -> bool;
    /// Returns whether the word was one of the choices.
    fn choose(&mut self, word: &str) -> bool;
}

impl<K: Keyword + Default> Choice for K {
    fn chosen(&self) -> &'static str {
        self.word()
    }

    fn is_default(&self) -> bool {
        *self == K::default()
    }

    fn choose(&mut self, word: &str) -> bool {
        K::from_word(word).map(|value| *self = value).is_some()
    }
}

pub struct Setting<'a> {
    pub key: &'static str,
    /// The one tab it belongs to, or `None` for a rule of the whole table.
    pub tab: Option<Tab>,
    pub choice: &'a mut dyn Choice,
}

impl Settings {
    pub fn each(&mut self) -> [Setting<'_>; 8] {
        let (count, throw) = (Some(Tab::Count), Some(Tab::Throw));
        [
            Setting { key: "as", tab: count, choice: &mut self.counted_as },
            Setting { key: "crib", tab: throw, choice: &mut self.crib },
            Setting { key: "advice", tab: throw, choice: &mut self.advice },
            Setting { key: "to", tab: throw, choice: &mut self.target },
            Setting { key: "sort", tab: throw, choice: &mut self.sort },
            Setting { key: "game", tab: None, choice: &mut self.variant },
            Setting { key: "flush", tab: None, choice: &mut self.flush },
            Setting { key: "wording", tab: None, choice: &mut self.wording },
        ]
    }

    pub fn set(&mut self, key: &str, word: &str) {
        for setting in self.each().into_iter().filter(|setting| setting.key == key) {
            setting.choice.choose(word);
        }
    }

    /// How many cards Count takes before the starter.
    pub fn hand_size(&self) -> usize {
        match self.counted_as {
            CountedAs::Hand => self.variant.kept(),
            CountedAs::Crib => 4,
        }
    }

    pub fn show(&self, cards: Hand, starter: Card) -> Result<Show, ShowError> {
        match self.counted_as {
            CountedAs::Hand => Show::hand(cards, starter),
            CountedAs::Crib => Show::crib(cards, starter, self.flush),
        }
    }

    pub fn deal(&self, cards: Hand) -> Result<Deal, AdviceError> {
        Ok(Deal::new(cards, self.crib, self.variant)?.with_crib_flush(self.flush))
    }

    /// The throws, best first. Basic advice takes no notice of the board.
    pub fn throws(&self, cards: Hand, board: Option<Board>) -> Result<Vec<Throw>, AdviceError> {
        match self.advice {
            Advice::Basic => Ok(self.deal(cards)?.basic()),
            Advice::Expert => self.deal(cards)?.expert(board),
        }
    }

    pub fn explain(&self, cards: Hand, discard: Hand) -> Result<Explanation, AdviceError> {
        match self.advice {
            Advice::Basic => self.deal(cards)?.explain(discard),
            Advice::Expert => self.deal(cards)?.explain_expert(discard),
        }
    }
}
