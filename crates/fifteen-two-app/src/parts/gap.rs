//! How far apart two choices are, and whether that matters.

use crate::words::{in_hundred, percent, rounded, two_places};

/// A smaller gap in points is not worth a player's thought.
const CLOSE_IN_POINTS: f64 = 0.1;
/// The same, as a chance of winning.
pub const CLOSE_IN_GAMES: f64 = 0.002;
/// Averages nearer than this look alike in the table, so they cannot stand as a reason.
pub const PLAIN_TO_SEE: f64 = 0.025;

/// How far the best choice is ahead of another. Each pair has the best first.
pub struct Gap {
    pub points: [f64; 2],
    pub wins: Option<[f64; 2]>,
}

impl Gap {
    /// What the other gives up: points, or with a score the chance of winning.
    pub fn cost(&self) -> f64 {
        let [best, rival] = self.wins.unwrap_or(self.points);
        best - rival
    }

    pub fn is_close(&self) -> bool {
        self.cost() < if self.wins.is_some() { CLOSE_IN_GAMES } else { CLOSE_IN_POINTS }
    }

    /// "won" or "lost", if the game is as good as over either way.
    pub fn all_but(&self) -> Option<&'static str> {
        let [best, rival] = self.wins?;
        (best < CLOSE_IN_GAMES)
            .then_some("lost")
            .or((rival > 1.0 - CLOSE_IN_GAMES).then_some("won"))
    }

    pub fn cost_in_words(&self) -> String {
        match (self.wins, rounded(self.points[0]) - rounded(self.points[1])) {
            (Some(_), _) => format!("{} games in 100", in_hundred(self.cost())),
            (None, ..0.005) => "less than 0.01 points".into(),
            (None, points) => format!("{} points", two_places(points)),
        }
    }

    /// A sentence that starts with `best`.
    pub fn margin(&self, best: &str) -> String {
        match self.wins.map(|wins| wins.map(percent)) {
            Some([ours, theirs]) => format!("{best} wins {ours} against {theirs}."),
            None => format!("{best} gains {} in all.", self.cost_in_words()),
        }
    }
}
