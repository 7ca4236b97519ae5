//! What the figures of a game's review are in.

use cribbage::{Rules, Stakes, Variant};

/// What a choice is judged by, under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The chance of winning, from 0 to 1.
    Chance,
    /// The game points that the chooser can expect, less the opponent's, at stakes that pay for a
    /// skunk.
    GamePoints(Stakes),
    /// Points on the board. No chance is known for three, four or five-card.
    Points,
}

impl Measure {
    /// The truest that there is for these rules.
    pub fn of(rules: Rules) -> Self {
        match (rules.variant, rules.stakes) {
            (Variant::TwoPlayer, Stakes::Win) => Self::Chance,
            (Variant::TwoPlayer, stakes) => Self::GamePoints(stakes),
            _ => Self::Points,
        }
    }

    /// How far a plain win is above a plain loss, unless the figures are points.
    pub fn win(self) -> Option<f64> {
        match self {
            Self::Chance => Some(1.0),
            Self::GamePoints(stakes) => Some(2.0 * f64::from(stakes.points(None))),
            Self::Points => None,
        }
    }
}
