//! The dealer's chance at every pair of scores, by dynamic programming over sampled deals.

use std::collections::BTreeMap;

use cribbage::{Peg, Player};
use cribbage_advisor::lab::{HOLES, LOG_ODDS_STEP};
use serde::{Deserialize, Serialize};

/// By what pone needs, less one, and then by what the dealer needs, less one.
type Grid<T> = Vec<[T; HOLES]>;

/// Odds are stored up to about 70,000 to one. Beyond that the samples have little to say.
const MOST_LEVELS: i32 = 720;

/// All that the board goes by, of many deals' points in order.
#[derive(Serialize, Deserialize)]
pub(super) struct Deals {
    /// How many deals gave pone and the dealer each two totals.
    totals: BTreeMap<[usize; 2], f64>,
    /// How many put the dealer out before pone, laid out as a [`Grid`] is.
    dealer_outs: Vec<Vec<f64>>,
}

impl Deals {
    pub fn new(deals: &[Vec<Peg>]) -> Self {
        let (mut totals, mut outs) = (BTreeMap::new(), vec![vec![0.0; HOLES]; HOLES]);
        for pegs in deals {
            let (mut pone, mut dealer) = (0, 0);
            for peg in pegs {
                let points = usize::from(peg.points);
                if peg.player == Player::Dealer {
                    // For now it is marked only at the least need that pone has not met.
                    outs[pone][dealer..][..points].iter_mut().for_each(|outs| *outs += 1.0);
                    dealer += points;
                } else {
                    pone += points;
                }
            }
            *totals.entry([pone, dealer]).or_default() += 1.0;
        }
        for pone in 1..HOLES {
            outs[pone] = outs[pone].iter().zip(&outs[pone - 1]).map(|(a, b)| a + b).collect();
        }
        Self { totals, dealer_outs: outs }
    }

    /// The dealer's chances, if every deal is like one of these. Each is put through `correct`,
    /// with what pone and the dealer need, before any other is worked out from it.
    pub fn chances(&self, correct: impl Fn([usize; 2], f64) -> f64) -> Grid<f64> {
        let deals: f64 = self.totals.values().sum();
        // The dealer always pegs one, so each deal leads to a position with less needed in all.
        let mut chances: Grid<f64> = vec![[0.0; HOLES]; HOLES];
        for both in 0..2 * HOLES - 1 {
            for pone in both.saturating_sub(HOLES - 1)..HOLES.min(both + 1) {
                let dealer = both - pone;
                let later = self.totals.iter().filter_map(|(scored, count)| {
                    let left = (pone.checked_sub(scored[0])?, dealer.checked_sub(scored[1])?);
                    Some(count * (1.0 - chances[left.1][left.0]))
                });
                let chance = (self.dealer_outs[pone][dealer] + later.sum::<f64>()) / deals;
                // A point more never hurts.
                let least = pone.checked_sub(1).map_or(0.0, |pone| chances[pone][dealer]);
                let most = dealer.checked_sub(1).map_or(1.0, |dealer| chances[pone][dealer]);
                chances[pone][dealer] =
                    correct([pone + 1, dealer + 1], chance).max(least).min(most);
            }
        }
        chances
    }
}

/// The inverse of [`BoardChances::unpack`](cribbage_advisor::lab::BoardChances::unpack).
pub(super) fn pack(chances: &Grid<f64>) -> Vec<u8> {
    let halfway = |level: i32| libm::pow(LOG_ODDS_STEP, f64::from(level) + 0.5);
    let bounds: Vec<f64> =
        (-MOST_LEVELS..MOST_LEVELS).map(halfway).map(|odds| odds / (1.0 + odds)).collect();
    let mut bytes = Vec::new();
    let mut levels = [0; HOLES];
    for row in chances {
        let mut rise = 0;
        for (level, &chance) in levels.iter_mut().zip(row) {
            let wanted = bounds.partition_point(|&bound| bound < chance) as i32 - MOST_LEVELS;
            let miss = wanted - *level - rise;
            // Letting a miss of one stand saves a quarter of the file. At the limit it would be all
            // that told throws apart, and there they should tie and go by points.
            let near_enough = miss.abs() == 1 && wanted.abs() < MOST_LEVELS;
            // A step too steep for a byte is made up in the next cells.
            let step = if near_enough { 0 } else { miss.clamp(i8::MIN.into(), i8::MAX.into()) };
            bytes.push(step as u8);
            rise += step;
            *level += rise;
        }
    }
    bytes
}
