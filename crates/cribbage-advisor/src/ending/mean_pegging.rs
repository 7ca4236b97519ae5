//! How the play of one keep ends in one race, going only by what it pegs on average.

use super::outlook::Tail;
use crate::by_role::ByRole;
use crate::tables::{Pooled, SCORES, Spread};

/// Pegging that does not end the game is counted as one less than this at most, to save time.
pub(super) const PEGGED: usize = 14;

pub(super) struct MeanPegging {
    /// What each player needs after any heels.
    pub needs: ByRole<usize>,
    /// The chance that each pegs out.
    pub pegs_out: ByRole<f64>,
    pub nobody_out: f64,
    /// What each pegs if nobody does.
    pub short: ByRole<[f64; PEGGED]>,
    pub short_tails: ByRole<Tail>,
}

impl MeanPegging {
    pub fn new(pooled: &Pooled, means: ByRole<u8>, needs: ByRole<usize>) -> Self {
        let spreads = ByRole::from_fn(|it| pooled.pegging(it, means[it]));
        let enough = ByRole::from_fn(|it| spreads[it].iter().skip(needs[it]).sum::<f64>().min(1.0));
        let dealer_first = pooled.dealer_first(needs);
        let short = ByRole::from_fn(|it| short_of(spreads[it], needs[it]));
        Self {
            needs,
            pegs_out: ByRole::new(
                enough.pone * (1.0 - enough.dealer * dealer_first),
                enough.dealer * (1.0 - enough.pone * (1.0 - dealer_first)),
            ),
            nobody_out: (1.0 - enough.pone) * (1.0 - enough.dealer),
            short_tails: short.map(|short| Tail::of(&short)),
            short,
        }
    }
}

/// A player's pegging, given that it falls short of their need.
fn short_of(pegging: &Spread, need: usize) -> [f64; PEGGED] {
    let possible = &pegging[..need.min(SCORES)];
    let total = possible.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    let mut short = [0.0; PEGGED];
    for (points, chance) in possible.iter().enumerate() {
        short[points.min(PEGGED - 1)] += chance / total;
    }
    short
}
