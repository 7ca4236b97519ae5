//! How well a game was played, as one figure. `docs/game.md` has the formula.

use std::f64::consts::LN_2;

use cribbage::Who;
use cribbage_advisor::{Chosen, Decision, Judgement, Measure};

use crate::Severity;

/// Giving up this many points at every choice halves the accuracy.
const HALVING: f64 = 0.75;
/// About what a point is worth in an even game, as a share of a win.
const POINT: f64 = 0.025;
/// No one choice counts for more points, so that the last holes do not outweigh the game.
const MOST_POINTS: f64 = 6.0;
/// A game that is as good as over still counts for this much.
const LEAST_WEIGHT: f64 = 0.1;

/// One player's throws and cards in a game. Counting is left out, since not everyone does their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    /// From 0 to 100, which is Expert's.
    pub score: u8,
    /// The throws that were the best, or too close to it to matter in a game that was still open.
    pub best_throws: usize,
    pub throws: usize,
}

impl Accuracy {
    /// `None` if they made no choice among these decisions.
    pub fn of(who: Who, decisions: &[(Decision, Judgement)]) -> Option<Self> {
        let (mut lost, mut weights, mut best_throws, mut throws) = (0.0, 0.0, 0, 0);
        let is_choice = |it: &Decision| it.who == who && !it.chosen.cards().is_empty();
        for (decision, judgement) in decisions.iter().filter(|(it, _)| is_choice(it)) {
            let weight = weight(decision, judgement);
            lost += weight * points_lost(decision, judgement);
            weights += weight;
            if let Chosen::Throw { .. } = decision.chosen {
                let severity = Severity::of_choice(decision, judgement.cost());
                let is_foregone = Severity::foregone(decision, judgement).is_some();
                best_throws += usize::from(severity == Severity::Negligible && !is_foregone);
                throws += 1;
            }
        }
        // `exp2` would bring a table of 4 KB to the page.
        let score = (100.0 * (-LN_2 * lost / weights / HALVING).exp()).round() as u8;
        (weights > 0.0).then_some(Self { score, best_throws, throws })
    }
}

/// What a throw or a card gave up, in points, whatever the game is measured in.
pub(crate) fn points_lost(decision: &Decision, judgement: &Judgement) -> f64 {
    let point = Measure::of(decision.state().rules()).win().map_or(1.0, |win| win * POINT);
    (judgement.cost() / point / weight(decision, judgement)).clamp(0.0, MOST_POINTS)
}

/// How open the game was: 1 when it is even, and less as a point comes to matter less.
fn weight(decision: &Decision, judgement: &Judgement) -> f64 {
    let figure = f64::midpoint(judgement.with_best, judgement.with_chosen);
    let chance = match Measure::of(decision.state().rules()) {
        Measure::Chance => figure,
        stakes => stakes.win().map_or(0.5, |win| 0.5 + figure / win),
    };
    (4.0 * chance * (1.0 - chance)).max(LEAST_WEIGHT)
}
