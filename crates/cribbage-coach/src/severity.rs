//! How much the cost of one choice matters.

use cribbage_advisor::{Decision, Measure};

use crate::{CLOSE_IN_GAMES, Precision};

/// From the least. `docs/play.md` has what each leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Negligible,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    /// Negligible, if the figures at its score are too rough to tell it from the best.
    pub fn of_choice(decision: &Decision, cost: f64) -> Self {
        let measure = Measure::of(decision.state().rules());
        let least = Precision::at(Some(decision.board)).least_gap() * measure.win().unwrap_or(0.0);
        if cost < least { Self::Negligible } else { Self::of(cost, measure) }
    }

    pub fn of(cost: f64, measure: Measure) -> Self {
        let least = match measure.win() {
            Some(win) => [CLOSE_IN_GAMES, 0.005, 0.015].map(|share| share * win),
            None => [0.3, 0.6, 1.5],
        };
        let reached = least.iter().filter(|&&least| cost >= least).count();
        [Self::Negligible, Self::Inaccuracy, Self::Mistake, Self::Blunder][reached]
    }
}
