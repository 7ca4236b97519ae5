//! Whether typed cards are to be counted or thrown from.

use cribbage::{Card, Hand, Variant, Written};

use crate::{CountedAs, TabName, TableRules};

/// What typed text asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    /// A hand or a crib, whole or not, and perhaps its starter.
    Show(Hand, Option<Card>, CountedAs),
    /// A deal, whole or not, and any of it that was set apart as the throw.
    Deal(Hand, Hand),
    /// A score or whose crib it is, with no cards.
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
    #[error("This game keeps {expected} cards, not {found}.")]
    KeepSize { expected: usize, found: usize },
}

impl Typed {
    /// Six cards are a deal. Fewer stay on Throw if typed there, unless they are called a crib, or
    /// are five in the six-card game: a hand and its starter.
    pub fn new(
        written: &Written,
        table: TableRules,
        tab: TabName,
        counted_as: CountedAs,
    ) -> Result<Self, TypedError> {
        let (cards, found, expected) = (written.cards, written.cards.len(), table.variant.dealt());
        let counted_as = match (written.crib, written.hand) {
            (true, _) => CountedAs::Crib,
            (_, true) => CountedAs::Hand,
            _ => counted_as,
        };
        // "My crib" beside a whole deal says only whose it is.
        let is_crib = written.crib && !(written.i_deal.is_some() && found == expected);
        let stays = tab == TabName::Throw
            && !is_crib
            && (found != 5 || table.variant != Variant::TwoPlayer);
        let show = |hand: Hand, starter| {
            // In five-card cribbage only the crib has four cards.
            let is_crib = hand.len() > table.hand_size(counted_as);
            Ok(Self::Show(hand, starter, if is_crib { CountedAs::Crib } else { counted_as }))
        };
        match written.starter {
            _ if !written.thrown.is_empty() => {
                Self::keep_and_throw(cards, written.thrown, table.variant)
            }
            Some(_) if found > 4 => Err(TypedError::HandSize(found)),
            Some(starter) => show(cards, Some(starter)),
            None if found == 0 && written.score.is_none() && written.i_deal.is_none() => {
                Err(TypedError::NoCards)
            }
            None if found == 0 => Ok(Self::Score),
            None if found > expected => Err(TypedError::DealSize { expected, found }),
            None if found == 6 || stays => Ok(Self::Deal(cards, Hand::default())),
            None if found > table.hand_size(counted_as) => {
                let starter = cards[found - 1];
                show(cards.filter(|card| card != starter), Some(starter))
            }
            None => show(cards, None),
        }
    }

    fn keep_and_throw(cards: Hand, thrown: Hand, variant: Variant) -> Result<Self, TypedError> {
        match (cards.len(), cards.len() - thrown.len()) {
            (found, _) if found != variant.dealt() => {
                Err(TypedError::DealSize { expected: variant.dealt(), found })
            }
            (_, found) if found != variant.kept() => {
                Err(TypedError::KeepSize { expected: variant.kept(), found })
            }
            _ => Ok(Self::Deal(cards, thrown)),
        }
    }
}
