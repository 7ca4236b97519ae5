//! Cards as people write them.
//!
//! Text is made [`plain`], any [`score`] is lifted out, the rest is cut into [`tokens`], those are
//! gathered into [`entries`], and cards written without a suit are given [`suits`].

mod entries;
mod error;
mod plain;
mod score;
mod suits;
mod tokens;

use alloc::vec::Vec;
use core::str::FromStr;

pub use error::{Cause, NotationError};
pub use score::WrittenScore;

use crate::{Card, Hand, Move};
use entries::Entries;
use plain::Plain;

/// The most characters that are read. Longer text is refused at once.
pub const LONGEST_TEXT: usize = 1000;

/// A hand or a deal, read from text.
///
/// ```
/// let written: cribbage::Written = "TJQQ with K cut".parse()?;
/// assert_eq!(written.cards.len(), 4);
/// assert_eq!(written.starter.map(|card| card.rank), Some(cribbage::Rank::King));
/// assert!(written.suits_assumed);
/// # Ok::<(), cribbage::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The cards in the order written, without a starter that was set apart.
    pub cards: Hand,
    /// The starter, if the text set one apart.
    pub starter: Option<Card>,
    /// Whether any suit was chosen for the writer. The choice makes no flush, and no nobs with the
    /// starter or else the last card, unless all four Jacks are held.
    pub suits_assumed: bool,
    /// The scores, if the text gave them.
    pub score: Option<WrittenScore>,
}

/// The moves of a play, read from text such as `K Q 5 go 4`. They may not be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenPlay {
    /// The cards and gos, in order.
    pub moves: Vec<Move>,
    /// Whether any suit was chosen for the writer.
    pub suits_assumed: bool,
}

impl FromStr for Written {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut plain = Plain::new(text)?;
        let score = score::take(&mut plain);
        let entries = Entries::read(&plain)?;
        entries.check_held(&plain)?;
        let starter_place = entries.starter(&plain)?;
        let mut cards = suits::complete(&entries.cards, starter_place, &plain)?;
        let starter = starter_place.map(|place| cards.remove(place));
        let suits_assumed = entries.lacking_suit().is_some();
        Ok(Self { cards: Hand::of_distinct(cards), starter, suits_assumed, score })
    }
}

impl FromStr for WrittenPlay {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = Plain::new(text)?;
        let entries = Entries::read(&plain)?;
        if let Some((_, span)) = entries.starter_words.first() {
            return Err(plain.error(Cause::UnknownWord, span.clone()));
        }
        let cards = suits::complete(&entries.cards, None, &plain)?;
        let mut moves: Vec<Move> = cards.into_iter().map(Move::Lay).collect();
        for &(place, _) in entries.gos.iter().rev() {
            moves.insert(place, Move::Go);
        }
        Ok(Self { moves, suits_assumed: entries.lacking_suit().is_some() })
    }
}

/// Reads cards in any notation, provided that each has its suit. A starter is a card like the rest.
impl FromStr for Hand {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let plain = Plain::new(text)?;
        let entries = Entries::read(&plain)?;
        if let Some(entry) = entries.lacking_suit() {
            return Err(plain.error(Cause::NoSuit, entry.span.clone()));
        }
        entries.check_held(&plain)?;
        suits::complete(&entries.cards, None, &plain).map(Hand::of_distinct)
    }
}
