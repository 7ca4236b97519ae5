//! How the score changes what Expert keeps.

use cribbage::Player;
use cribbage_advisor::lab::{
    Expert, KEEP_BANDS, KEEP_RANKS, KEEPS, LATE_KEEP_BYTES, TRAIT_STEP, TRAITS, late_keep_row,
    place, power, traits, ways_to_hold,
};

use super::Files;
use crate::players::{self, PLAYERS};
use crate::shuffle::Deck;
use crate::trials::Trials;

impl Files {
    pub(super) fn learn_late_keeps(&mut self, trials: Trials, deals: u32) {
        let expert = Expert::quick(self.tables());
        let last = KEEP_BANDS.len();
        let kept = trials.run(deals, |_, rng| {
            let needs = [(); 2].map(|()| {
                let band = usize::from(rng.u8(..=last as u8));
                let least = band.checked_sub(1).map_or(0, |below| KEEP_BANDS[below]) + 1;
                usize::from(rng.u8(least as u8..=*KEEP_BANDS.get(band).unwrap_or(&30) as u8))
            });
            let (game, cards) = (players::game_at(needs), Deck::new(rng).hand::<6>());
            PLAYERS.map(|holder| {
                let best = expert.throws(&players::deal(cards, holder), game.board(holder))[0];
                (late_keep_row(holder, needs), place(&best.keep))
            })
        });

        let mut counts = vec![[0.0; KEEPS]; LATE_KEEP_BYTES / TRAITS];
        kept.into_iter().flatten().for_each(|(row, keep)| counts[row][keep] += 1.0);
        // Far from the end the usual weights stand.
        let far = PLAYERS.map(|holder| late_keep_row(holder, [usize::MAX; 2]));
        let row = |(row, counts): (usize, &[f64; KEEPS])| {
            let holder = if row <= far[0] { Player::Pone } else { Player::Dealer };
            let usual = &self.keeps[holder as usize * KEEPS..][..KEEPS];
            if far.contains(&row) { [0; TRAITS] } else { fit(counts, usual) }
        };
        self.late_keeps = counts.iter().enumerate().flat_map(row).collect();
    }
}

/// Finds the levels under which each trait is expected as often as it was kept, by iterative scaling.
fn fit(counts: &[f64; KEEPS], usual: &[u8]) -> [u8; TRAITS] {
    /// Imagined keeps with each trait, which hold a rare one's level near zero.
    const PRIOR: f64 = 3.0;
    let keeps = || {
        KEEP_RANKS
            .iter()
            .zip(usual)
            .map(|(&ranks, &usually)| (ranks, usually, traits(ranks, usually)))
    };
    let mut seen = [PRIOR; TRAITS];
    for ((.., traits), count) in keeps().zip(counts) {
        traits.iter().for_each(|&at| seen[at] += count);
    }
    let deals: f64 = counts.iter().sum();

    let mut factors = [1.0; TRAITS];
    for _ in 0..60 {
        let (mut expected, mut total) = ([0.0; TRAITS], 0.0);
        for (ranks, usually, traits) in keeps() {
            let weight = traits
                .iter()
                .fold(f64::from(ways_to_hold(ranks)) * f64::from(usually), |weight, &at| {
                    weight * factors[at]
                });
            traits.iter().for_each(|&at| expected[at] += weight);
            total += weight;
        }
        for (at, factor) in factors.iter_mut().enumerate() {
            // Seven factors move at once for each keep, so each goes only part of the way.
            *factor *= (seen[at] / (deals * expected[at] / total + PRIOR * *factor)).sqrt().sqrt();
        }
    }
    let level = |factor: f64| {
        (i8::MIN..i8::MAX)
            .find(|&level| power(TRAIT_STEP, level.into()) * TRAIT_STEP.sqrt() > factor)
    };
    factors.map(|factor| level(factor).unwrap_or(i8::MAX) as u8)
}
