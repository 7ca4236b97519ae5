//! The dealer's chance at every pair of scores, by dynamic programming over sampled deals.

use std::collections::BTreeMap;

use cribbage::{Peg, Player};
use cribbage_advisor::lab::{HOLES, LOG_ODDS_STEP, power};

/// By what pone needs, less one, and then by what the dealer needs, less one.
type Grid<T> = Vec<[T; HOLES]>;

/// Odds are stored up to about 70,000 to one. Beyond that the samples have little to say.
const MOST_LEVELS: i32 = 720;

/// The dealer's chances, if every deal is like one of these. Each is put through `correct`, with
/// what pone and the dealer need, before any other is worked out from it.
pub(super) fn solve(deals: &[Vec<Peg>], correct: impl Fn([usize; 2], f64) -> f64) -> Grid<f64> {
    let mut totals = BTreeMap::<[usize; 2], f64>::new();
    // How many deals put the dealer out before pone, at first marked only at pone's least such need.
    let mut outs: Grid<f64> = vec![[0.0; HOLES]; HOLES];
    for pegs in deals {
        let mut scored = [0; 2];
        for peg in pegs {
            let points = usize::from(peg.points);
            if peg.player == Player::Dealer {
                outs[scored[0]][scored[1]..][..points].iter_mut().for_each(|outs| *outs += 1.0);
            }
            scored[peg.player as usize] += points;
        }
        *totals.entry(scored).or_default() += 1.0;
    }
    for pone in 1..HOLES {
        outs[pone] = std::array::from_fn(|dealer| outs[pone][dealer] + outs[pone - 1][dealer]);
    }

    // The dealer always pegs one, so each deal leads to a position with less needed in all.
    let mut chances: Grid<f64> = vec![[0.0; HOLES]; HOLES];
    for both in 0..2 * HOLES - 1 {
        for pone in both.saturating_sub(HOLES - 1)..HOLES.min(both + 1) {
            let dealer = both - pone;
            let later = totals.iter().filter_map(|(scored, count)| {
                let (pone, dealer) = (pone.checked_sub(scored[0])?, dealer.checked_sub(scored[1])?);
                Some(count * (1.0 - chances[dealer][pone]))
            });
            let chance = (outs[pone][dealer] + later.sum::<f64>()) / deals.len() as f64;
            // A point more never hurts.
            let least = pone.checked_sub(1).map_or(0.0, |pone| chances[pone][dealer]);
            let most = dealer.checked_sub(1).map_or(1.0, |dealer| chances[pone][dealer]);
            chances[pone][dealer] = correct([pone + 1, dealer + 1], chance).max(least).min(most);
        }
    }
    chances
}

/// The inverse of [`BoardChances::unpack`](cribbage_advisor::lab::BoardChances::unpack).
pub(super) fn pack(chances: &Grid<f64>) -> Vec<u8> {
    let halfway = |level| power(LOG_ODDS_STEP, level) * LOG_ODDS_STEP.sqrt();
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
