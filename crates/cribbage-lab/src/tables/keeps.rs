//! How the score changes what Expert keeps.

use std::collections::BTreeMap;

use cribbage::Player;
use cribbage_advisor::lab::{
    Evaluator, KEEP_BANDS, KEEP_RANKS, KEEPS, LATE_KEEP_BYTES, TRAIT_STEP, TRAITS, late_keep_row,
    place, power, traits, ways_to_hold,
};

use super::Files;
use crate::players::{self, PLAYERS};
use crate::shuffle::Deck;
use crate::trials::Trials;

impl Files {
    pub(super) fn learn_late_keeps(&mut self, trials: Trials, deals: u32) {
        let evaluator = Evaluator::quick(self.tables());
        let last = KEEP_BANDS.len();
        let kept = trials.run(deals, |_, rng| {
            let needs = [(); 2].map(|()| {
                let band = usize::from(rng.u8(..=last as u8));
                let least = band.checked_sub(1).map_or(0, |below| KEEP_BANDS[below]) + 1;
                usize::from(rng.u8(least as u8..=*KEEP_BANDS.get(band).unwrap_or(&30) as u8))
            });
            let (game, cards) = (players::game_at(needs), Deck::new(rng).hand::<6>());
            PLAYERS.map(|holder| {
                let best = evaluator.throws(&players::deal(cards, holder), game.board(holder))[0];
                (late_keep_row(holder, needs), (needs[holder as usize], place(&best.keep)))
            })
        });

        let mut rows = vec![Vec::new(); LATE_KEEP_BYTES / TRAITS];
        kept.into_iter().flatten().for_each(|(row, kept)| rows[row].push(kept));
        // Far from the end the usual weights stand.
        let far = PLAYERS.map(|holder| late_keep_row(holder, [usize::MAX; 2]));
        let row = |(row, kept): (usize, &Vec<_>)| {
            let holder = if row <= far[0] { Player::Pone } else { Player::Dealer };
            let usual = &self.keeps[holder as usize * KEEPS..][..KEEPS];
            if far.contains(&row) { [0; TRAITS] } else { fit(kept, usual) }
        };
        self.late_keeps = rows.iter().enumerate().flat_map(row).collect();
    }
}

/// Finds the levels under which each trait is expected as often as it was kept, by iterative scaling.
/// `kept` has the need of each holder, and the place of their keep.
fn fit(kept: &[(usize, usize)], usual: &[u8]) -> [u8; TRAITS] {
    /// Imagined keeps with each trait, which hold a rare one's level near zero.
    const PRIOR: f64 = 3.0;
    let (mut seen, mut holders) = ([PRIOR; TRAITS], BTreeMap::<usize, f64>::new());
    for &(need, keep) in kept {
        traits(keep, usual[keep], need).iter().for_each(|&at| seen[at] += 1.0);
        *holders.entry(need).or_default() += 1.0;
    }
    let on_offer = |(need, holders): (usize, f64)| {
        let keep = |(keep, &usually): (usize, &u8)| {
            let weight = f64::from(ways_to_hold(KEEP_RANKS[keep])) * f64::from(usually);
            (weight, traits(keep, usually, need))
        };
        (holders, usual.iter().enumerate().map(keep).collect::<Vec<_>>())
    };
    let by_need: Vec<_> = holders.into_iter().map(on_offer).collect();

    let mut factors = [1.0; TRAITS];
    for _ in 0..80 {
        let mut expected = factors.map(|factor| PRIOR * factor);
        for (holders, keeps) in &by_need {
            let (mut sums, mut total) = ([0.0; TRAITS], 0.0);
            for (weight, traits) in keeps {
                let weight = traits.iter().fold(*weight, |weight, &at| weight * factors[at]);
                traits.iter().for_each(|&at| sums[at] += weight);
                total += weight;
            }
            expected.iter_mut().zip(sums).for_each(|(it, sum)| *it += holders * sum / total);
        }
        for (at, factor) in factors.iter_mut().enumerate() {
            // Eight factors move at once for each keep, so each goes only part of the way.
            *factor *= (seen[at] / expected[at]).sqrt().sqrt();
        }
    }
    let level = |factor: f64| {
        (i8::MIN..i8::MAX)
            .find(|&level| power(TRAIT_STEP, level.into()) * TRAIT_STEP.sqrt() > factor)
    };
    factors.map(|factor| level(factor).unwrap_or(i8::MAX) as u8)
}
