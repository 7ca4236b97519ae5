//! What passes between the board and the tabs that settle its disputes.

use cribbage::{ByPlayer, PartialCard, Player};
use fifteen_two_link::{CountedAs, keywords};

keywords! {
    /// One of a deal's counts. Each word is also the link key for its cards. `crib` is taken, so
    /// the crib has its other name.
    pub enum Whose {
        Pone = "pone",
        Second = "second",
        Third = "third",
        Dealer = "dealer",
        Crib = "box",
    }
}

impl Whose {
    pub fn hand_of(player: Player) -> Self {
        match player {
            Player::Pone => Self::Pone,
            Player::Second => Self::Second,
            Player::Third => Self::Third,
            Player::Dealer => Self::Dealer,
        }
    }

    pub fn player(self) -> Player {
        match self {
            Self::Pone => Player::Pone,
            Self::Second => Player::Second,
            Self::Third => Player::Third,
            Self::Dealer | Self::Crib => Player::Dealer,
        }
    }

    pub fn counted_as(self) -> CountedAs {
        if self == Self::Crib { CountedAs::Crib } else { CountedAs::Hand }
    }
}

/// What Peg and Count make of their cards, in the order that it would be pegged.
#[derive(Default)]
pub struct Scored {
    /// Each call of the play.
    pub play: Vec<(Player, u8)>,
    pub is_play_over: bool,
    /// Each hand that has been counted.
    pub hands: Vec<(Whose, u8)>,
    pub starter: Option<PartialCard>,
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
