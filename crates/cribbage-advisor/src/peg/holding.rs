//! One keep that the opponent may have, and the kind of player who holds it.

use crate::held::Held;
use crate::rank_table::Bag;

/// How a player chooses a card. Each goes out if they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Much as the solutions do.
    Good,
    /// By a club player's [maxims](super::maxims), whatever the score.
    Club,
    /// Takes the most points in sight, and otherwise lays anything.
    Casual,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    /// The cards not yet laid.
    pub held: Held,
    /// All four.
    pub keep: Bag,
    /// Their fifteens, pairs and runs, with the starter if it is known.
    pub hand: u8,
    pub style: Style,
    pub weight: f32,
}

impl Holding {
    pub fn total(holdings: &[Self]) -> f32 {
        holdings.iter().map(|holding| holding.weight).sum()
    }
}
