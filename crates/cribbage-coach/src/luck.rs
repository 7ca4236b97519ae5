//! How kind the cards were, beside those of other games.

use cribbage::{Record, Side, Who};
use cribbage_advisor::{Chosen, Decision, Judgement, Review};

use crate::accuracy::points_lost;

/// Three games in ten have less luck than the first, either way, and eight in ten less than the
/// second. The `accuracy` example measures them.
const SCALE: [f64; 2] = [2.7, 9.8];

/// The points by which the cards favoured me, over the square root of the number of deals, so that
/// one scale serves a game of any length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck(pub f64);

impl Luck {
    /// The lead that I would have gained had neither of us erred. Only a finished game for two has
    /// one, and only if every card is known. The review must hold both players' decisions.
    pub fn of(record: &Record, review: &Review) -> Option<Self> {
        let state = record.state();
        state.winner().and(review.luck).filter(|_| record.is_fully_known())?;
        let [start, end] = [record.setup().scores, state.scores()]
            .map(|scores| f64::from(scores[Side::First]) - f64::from(scores[Side::Second]));
        let given_up = review.decisions.iter().map(|(decision, judgement)| {
            lead_lost(decision, judgement) * if decision.who == Who::Me { 1.0 } else { -1.0 }
        });
        Some(Self((end - start + given_up.sum::<f64>()) / f64::from(state.deal_number()).sqrt()))
    }

    pub fn in_words(self) -> &'static str {
        match (SCALE.iter().filter(|&&step| self.0.abs() >= step).count(), self.0 > 0.0) {
            (0, _) => "Even cards",
            (1, true) => "A little lucky",
            (1, false) => "A little unlucky",
            (_, true) => "Very lucky",
            (_, false) => "Very unlucky",
        }
    }
}

fn lead_lost(decision: &Decision, judgement: &Judgement) -> f64 {
    match decision.chosen {
        Chosen::Claim { total, claimed } => {
            let taken = u8::from(decision.state().rules().house.muggins) * total.abs_diff(claimed);
            f64::from(total.saturating_sub(claimed)) + f64::from(taken)
        }
        Chosen::Score { written } => f64::from(decision.board.mine()) - f64::from(written),
        Chosen::Throw { .. } | Chosen::Peg { .. } => points_lost(decision, judgement),
    }
}
