//! The play from one seat.

use crate::{Board, ByPlayer, Card, Hand, Move, Play, Player, Rules};

/// All that the player on turn may know, from [`Game::view`](crate::Game::view). The others'
/// hands and throws are not in it, so whatever chooses a move from a view cannot peek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View<'a> {
    /// Whose view it is.
    pub player: Player,
    /// The cards I kept, laid or not.
    pub keep: Hand,
    /// Those I threw.
    pub discard: Hand,
    /// The starter, unless a record has it as unseen.
    pub starter: Option<Card>,
    /// My score at this moment, and the best of the other sides'.
    pub board: Board,
    /// The score of each player's side.
    pub scores: ByPlayer<u8>,
    /// The table's rules.
    pub rules: Rules,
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
