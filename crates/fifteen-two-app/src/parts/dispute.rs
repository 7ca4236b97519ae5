//! What passes between the board and the tabs that settle its disputes.

use cribbage::{ByPlayer, Card, Player};

/// What Count or Peg makes of its cards, in the order that it would be pegged.
#[derive(Default)]
pub struct Scored {
    /// The hand on the felt, or the last card laid. A lone hand does not say whose it is.
    pub latest: Vec<(Option<Player>, u8)>,
    /// Every hand of the deal, or the whole play.
    pub all: Vec<(Player, u8)>,
    pub starter: Option<Starter>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Starter {
    pub card: Card,
    pub is_guessed: bool,
}

/// What the players of a deal are called, when it is one on the board.
#[derive(Default)]
pub struct Names(pub ByPlayer<Option<String>>);

impl Names {
    pub fn given(&self, player: Player) -> Option<&str> {
        self.0[player].as_deref()
    }

    /// "Ann", or else "Pone".
    pub fn of(&self, player: Player) -> &str {
        self.given(player).unwrap_or(player.name())
    }
}
