//! The play from one seat.

use crate::{Board, Card, CribFlush, Hand, Move, Play, Player};

/// All that the player on turn may know, from [`Game::view`](crate::Game::view). The opponent's
/// hand and throw are not in it, so whatever chooses a move from a view cannot peek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View<'a> {
    /// Whose view it is.
    pub player: Player,
    /// The four cards I kept, laid or not.
    pub keep: Hand,
    /// The two I threw.
    pub discard: Hand,
    /// The starter.
    pub starter: Card,
    /// The scores at this moment.
    pub board: Board,
    /// The table's rule for a flush in the crib.
    pub crib_flush: CribFlush,
    /// What lies face up.
    pub play: &'a Play,
    /// Every move of this play so far, and who made it.
    pub moves: &'a [(Player, Move)],
}

impl View<'_> {
    /// The cards I have not laid yet.
    pub fn held(&self) -> Hand {
        self.keep.filter(|card| !self.play.laid(self.player).contains(card))
    }

    /// The cards I may lay. With none, I must say go.
    pub fn playable(&self) -> Hand {
        self.held().filter(|card| self.play.pile().with(card.rank).is_some())
    }
}
