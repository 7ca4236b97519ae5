//! How much the cost of one choice matters.

use cribbage_advisor::{Decision, Judgement, Measure};

use crate::gap::FOREGONE;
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

    /// Whether the chooser wins, if they passed over the best in a game that was as good as over.
    /// Any choice then costs little, so that does not make this one good.
    pub fn foregone(decision: &Decision, judgement: &Judgement) -> Option<bool> {
        let is_best = decision.chosen.cards().iter().all(|card| judgement.best.contains(card));
        let is_won = judgement.with_chosen > 1.0 - FOREGONE;
        let is_over = is_won || judgement.with_best < FOREGONE;
        (Measure::of(decision.state().rules()) == Measure::Chance && is_over && !is_best)
            .then_some(is_won)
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
