//! Why one throw does better than another at a score.

use cribbage::{Board, Hand};

use crate::deal::{AdviceError, Deal};
use crate::ending::{BeforeThePlay, HandAndCrib};
use crate::evaluator::EVALUATOR;

/// The parts of one throw's [`value`](crate::Throw::value) less another's, which add up to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ThrowGap {
    /// What the keep's count accounts for.
    pub hand: f64,
    /// What the throw's crib accounts for.
    pub crib: f64,
    /// What the keep's pegging accounts for, with the chances of pegging out.
    pub pegging: f64,
}

impl Deal {
    /// Splits the gap between two throws by turning the `rival` into the `best` one ingredient at
    /// a time, and averaging each one's gain over the six orders (its Shapley value).
    pub fn gap(&self, board: Board, best: Hand, rival: Hand) -> Result<ThrowGap, AdviceError> {
        self.require_two_players()?;
        let (discards, keeps) = ([rival, best], [self.keep(rival)?, self.keep(best)?]);
        let cribs = EVALUATOR.cribs(self);
        let at_score =
            BeforeThePlay::new(&EVALUATOR, self.player(), self.unseen(), board, self.stakes);

        // Each ingredient is a bit, set when it is the best throw's.
        let values: [f64; 8] = std::array::from_fn(|mix| {
            let [hand, crib, pegging] = [0, 1, 2].map(|ingredient| mix >> ingredient & 1);
            let counts = HandAndCrib::new(&keeps[hand], &discards[crib], &cribs, self.flush);
            at_score.chances(keeps[pegging], &counts.starters).0.value
        });
        let [hand, crib, pegging] = [1, 2, 4].map(|ingredient| {
            let gain = |before: usize| {
                let orders = if before.count_ones() == 1 { 1.0 } else { 2.0 };
                (values[before | ingredient] - values[before]) * orders / 6.0
            };
            (0..8).filter(|before| before & ingredient == 0).map(gain).sum()
        });
        Ok(ThrowGap { hand, crib, pegging })
    }
}
