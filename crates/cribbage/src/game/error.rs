//! Why a game refuses something.

use crate::{Card, Hand, PlayError};

/// Why a game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game is waiting for something else, or is over.
    #[error("It is not the time for that.")]
    OutOfTurn,
    /// A hand or a throw has the wrong number of cards.
    #[error("That takes {expected} cards, not {found}.")]
    Size {
        /// What the rules ask for.
        expected: usize,
        /// What was given.
        found: usize,
    },
    /// The card cannot be dealt or cut, because a player has it.
    #[error("The {} has been dealt already.", .0.name())]
    AlreadyDealt(Card),
    /// The player threw or laid a card that is not in their hand.
    #[error("The {} is not in that player's hand.", .0.name())]
    NotHeld(Card),
    /// The event is for a seat that this game does not have.
    #[error("This game has no such seat.")]
    NoSuchSeat,
    /// The player said go, but this card fits.
    #[error("The {} fits, and a player who can play must.", .0.name())]
    MustPlay(Card),
    /// The move breaks a rule that anyone at the table can check.
    #[error(transparent)]
    Play(#[from] PlayError),
}

pub(super) fn require_size(cards: Hand, expected: usize) -> Result<(), GameError> {
    let found = cards.len();
    if found == expected { Ok(()) } else { Err(GameError::Size { expected, found }) }
}
