//! Pegging over all keeps, and one keep's pegging rebuilt from its mean.

use cribbage::Player;

use super::layout::{PEGGING_STEPS, half};
use crate::by_role::ByRole;

/// Room for any hand, crib or pegging.
pub const SCORES: usize = 32;
/// Who pegs out first is stored for needs up to this, and greater needs are treated alike.
pub const RACE: usize = 12;

/// Means are rebuilt up to ten points, which no keep comes near.
const MEANS: usize = 10 * PEGGING_STEPS as usize;

/// The chance of each number of points.
pub type Spread = [f64; SCORES];

/// What the play is like when nothing is known of the cards.
pub struct Pooled<'a> {
    /// For each player, the pegging that has each stored mean.
    pegging: Vec<Spread>,
    race: &'a [u8],
}

impl<'a> Pooled<'a> {
    /// Reads two spreads of pegging, in 16-bit shares, and then the race.
    pub fn unpack(bytes: &'a [u8]) -> Self {
        let spread = |which: usize| {
            let shares = &bytes.as_chunks().0[which * SCORES..];
            tilted(&std::array::from_fn(|points| u16::from_le_bytes(shares[points]).into()), 1.0)
        };
        let mut pegging = Vec::with_capacity(2 * MEANS);
        for pooled in [spread(0), spread(1)] {
            pegging.extend(
                (0..MEANS as u8).map(|mean| with_mean(&pooled, f64::from(mean) / PEGGING_STEPS)),
            );
        }
        Self { pegging, race: &bytes[2 * 2 * SCORES..] }
    }

    /// What this player pegs, given its mean as the pegging table stores it.
    pub fn pegging(&self, player: Player, mean: u8) -> &Spread {
        &half(&self.pegging, player)[usize::from(mean).min(MEANS - 1)]
    }

    /// The chance that the dealer gets there first, in a play where both would peg what they need.
    pub fn dealer_first(&self, needs: ByRole<usize>) -> f64 {
        let ByRole { pone, dealer } = needs.map(|need| need.min(RACE) - 1);
        f64::from(self.race[pone * RACE + dealer]) / 255.0
    }
}

/// The spread nearest to `pooled` that has this mean. What never happens stays impossible: the
/// dealer always pegs one.
fn with_mean(pooled: &Spread, mean: f64) -> Spread {
    let (mut ratio, mut step) = (1.0, 0.5);
    for _ in 0..12 {
        // From the highest score down, by Horner's rule: positive if the tilted mean is too high.
        let excess = (0..SCORES as u8).rev().fold(0.0, |excess, points| {
            excess * ratio + pooled[usize::from(points)] * (f64::from(points) - mean)
        });
        ratio += if excess > 0.0 { -step } else { step };
        step /= 2.0;
    }
    tilted(pooled, ratio)
}

/// Makes each further point `ratio` times as likely as it was, and the whole add up to one.
fn tilted(spread: &Spread, ratio: f64) -> Spread {
    let (mut tilted, mut factor) = (*spread, 1.0);
    for chance in &mut tilted {
        *chance *= factor;
        factor *= ratio;
    }
    as_chances(tilted)
}

/// Weights, scaled to add up to one.
pub(crate) fn as_chances(weights: Spread) -> Spread {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}
