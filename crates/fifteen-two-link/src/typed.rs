//! Whether typed cards are to be counted or thrown from.

use cribbage::{Card, Hand, Variant, Written};

use crate::{CountedAs, TabName, Table};

/// What typed text asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    /// A hand or a crib, whole or not, and perhaps its starter.
    Show(Hand, Option<Card>),
    /// A deal, whole or not.
    Deal(Hand),
    /// A score with no cards.
    Score,
}

/// The text has too many cards for the game, or none.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TypedError {
    #[error("There are no cards in that. Try 4C 5D 5H 6S 9C, or 456TTJ.")]
    NoCards,
    #[error("A hand is 4 cards and the starter, not {0} and the starter.")]
    HandSize(usize),
    #[error("This game deals {expected} cards, not {found}.")]
    DealSize { expected: usize, found: usize },
}

impl Typed {
    /// Six cards are a deal. Fewer stay on Throw if typed there, except five in the six-card game,
    /// which are a hand and its starter.
    pub fn new(
        written: &Written,
        table: Table,
        tab: TabName,
        counted_as: CountedAs,
    ) -> Result<Self, TypedError> {
        let (cards, found, expected) = (written.cards, written.cards.len(), table.variant.dealt());
        let stays = tab == TabName::Throw && (found != 5 || table.variant != Variant::TwoPlayer);
        match written.starter {
            Some(_) if found > 4 => Err(TypedError::HandSize(found)),
            Some(starter) => Ok(Self::Show(cards, Some(starter))),
            None if found == 0 => written.score.map(|_| Self::Score).ok_or(TypedError::NoCards),
            None if found > expected => Err(TypedError::DealSize { expected, found }),
            None if found == 6 || stays => Ok(Self::Deal(cards)),
            None if found > table.hand_size(counted_as) => {
                let starter = cards[found - 1];
                Ok(Self::Show(cards.filter(|card| card != starter), Some(starter)))
            }
            None => Ok(Self::Show(cards, None)),
        }
    }
}
