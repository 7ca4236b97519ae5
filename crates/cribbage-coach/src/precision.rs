//! How finely the chances at a score can be trusted, and so how they are shown and compared.

use cribbage::Board;

use crate::words;

/// A smaller gap in the chance of winning is not worth a player's thought.
pub const CLOSE_IN_GAMES: f64 = 0.002;
/// When both need no more than this, the game may turn on one card that the opponent lays.
const LAST_HOLES: u8 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    Tenths,
    /// Whole percents. `docs/strength.md` has the errors that call for it.
    Rough,
}

impl Precision {
    pub fn at(board: Option<Board>) -> Self {
        match board {
            Some(board) if board.i_need().max(board.they_need()) <= LAST_HOLES => Self::Rough,
            _ => Self::Tenths,
        }
    }

    /// The smallest gap in the chance of winning that matters here.
    pub fn least_gap(self) -> f64 {
        if self == Self::Rough { 0.01 } else { CLOSE_IN_GAMES }
    }

    /// A chance in percent, without the sign. Only a certainty is rounded to 0 or 100.
    pub fn in_hundred(self, chance: f64) -> String {
        match chance * 100.0 {
            _ if self == Self::Tenths => words::in_hundred(chance),
            games if games > 0.0 && games < 0.5 => "<1".into(),
            games if (99.5..100.0).contains(&games) => ">99".into(),
            games => (games.round() as u8).to_string(),
        }
    }

    pub fn percent(self, chance: f64) -> String {
        self.in_hundred(chance) + "%"
    }
}
