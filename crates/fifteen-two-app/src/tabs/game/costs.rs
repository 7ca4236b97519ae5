//! What a choice cost, how much that matters, and how to say it.

use std::cell::RefCell;

use cribbage_advisor::{Decision, Judgement, Measure};
use cribbage_coach::Precision;

use crate::words::{one_place, two_places};

/// Enough for all my choices in a game, so that the review need not judge them again.
const REMEMBERED: usize = 64;

thread_local!(static JUDGED: RefCell<Vec<(Decision, Judgement)>> = RefCell::default());

/// What [`judged`] gives, if it needs no search.
pub fn remembered(decision: &Decision) -> Option<Judgement> {
    JUDGED.with_borrow(|known| Some(known.iter().find(|(other, _)| other == decision)?.1))
}

/// [`Decision::judge`], which is a search, done once.
pub fn judged(decision: &Decision) -> Judgement {
    remembered(decision).unwrap_or_else(|| {
        let judgement = decision.judge();
        if decision.who == cribbage::Who::Me {
            JUDGED.with_borrow_mut(|known| {
                known.truncate(REMEMBERED - 1);
                known.insert(0, (decision.clone(), judgement));
            });
        }
        judgement
    })
}

/// What one choice gave up.
pub fn in_words(decision: &Decision, cost: f64) -> String {
    match Measure::of(decision.state().rules()) {
        Measure::Chance => Precision::at(Some(decision.board)).percent(cost),
        Measure::GamePoints(_) => format!("{} game points", two_places(cost)),
        Measure::Points => format!("{} points", one_place(cost)),
    }
}

/// What a sum of costs is in. It can come to more than a whole game, so it is no percentage.
pub fn unit(measure: Measure) -> &'static str {
    match measure {
        Measure::Chance => "wins",
        Measure::GamePoints(_) => "game points",
        Measure::Points => "points",
    }
}

/// Such a sum, without its unit.
pub fn sum(costs: f64, measure: Measure) -> String {
    if measure == Measure::Points { one_place(costs) } else { two_places(costs) }
}
