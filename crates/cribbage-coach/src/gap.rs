//! How far apart two choices are, and whether that matters.

use cribbage::Stakes;
use cribbage_advisor::Chances;

use super::outcomes::Aim;
use super::precision::Precision;
use crate::words::{rounded_to, to_places};

/// A smaller gap in points is not worth a player's thought.
pub const CLOSE_IN_POINTS: f64 = 0.1;
/// A game is as good as over when one player has less of a chance than this.
pub(crate) const FOREGONE: f64 = 0.01;

/// How far the best choice is ahead of another. Each pair has the best first.
pub struct Gap {
    pub points: [f64; 2],
    /// The decimal places to which their table shows those.
    pub places: usize,
    /// With a score only.
    pub chances: Option<[Chances; 2]>,
    pub stakes: Stakes,
    pub precision: Precision,
}

/// What the choices rank by.
enum Figures {
    Points([f64; 2]),
    Wins([f64; 2]),
    GamePoints([f64; 2]),
}

impl Gap {
    /// What the other gives up: points, or with a score the chance of winning, or game points at
    /// stakes that pay for a skunk.
    pub fn cost(&self) -> f64 {
        let (Figures::Points(both) | Figures::Wins(both) | Figures::GamePoints(both)) =
            self.figures();
        both[0] - both[1]
    }

    pub fn is_close(&self) -> bool {
        match self.chances {
            Some(_) => self.cost_in_games() < self.precision.least_gap(),
            None => self.cost() < CLOSE_IN_POINTS,
        }
    }

    /// Whether I win, if the game is as good as over either way and nothing else parts the two.
    pub fn foregone(&self) -> Option<bool> {
        let [best, rival] = self.chances.filter(|_| self.is_close())?.map(|it| it.win);
        let is_won = best.min(rival) > 1.0 - FOREGONE;
        (is_won || best.max(rival) < FOREGONE).then_some(is_won)
    }

    /// The skunk, given or escaped, that accounts for at least half of the gap.
    pub fn aim(&self) -> Option<Aim> {
        let [best, rival] = self.chances?;
        let gain = |aim: Aim| aim.pays(self.stakes) * (aim.chance(best) - aim.chance(rival));
        [Aim::Skunk, Aim::Escape].into_iter().find(|&aim| gain(aim) >= self.cost() / 2.0)
    }

    /// "0.33 points", or at a score "2.1%" of the chance of winning. At stakes, it is the chance
    /// that is worth as much.
    pub fn cost_in_words(&self) -> String {
        let places = self.places;
        match self.figures() {
            Figures::Points(both) => {
                let [best, rival] = both.map(|points| rounded_to(points, places));
                format!("{} points", to_places(best - rival, places))
            }
            _ => self.precision.percent(self.cost_in_games()),
        }
    }

    /// With a score only.
    pub(crate) fn cost_in_games(&self) -> f64 {
        match self.figures() {
            Figures::GamePoints(_) => self.cost() / Aim::Win.pays(self.stakes),
            _ => self.cost(),
        }
    }

    fn figures(&self) -> Figures {
        match (self.chances, self.stakes) {
            (None, _) => Figures::Points(self.points),
            (Some(both), Stakes::Win) => Figures::Wins(both.map(|it| it.win)),
            (Some(both), _) => Figures::GamePoints(both.map(|it| it.value)),
        }
    }
}
