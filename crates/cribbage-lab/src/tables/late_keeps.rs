//! How the score changes what is kept, fitted to the keeps of the solved last deals.

use std::collections::BTreeMap;

use cribbage_advisor::lab::{
    ByRole, KEEP_RANKS, LATE_KEEP_BYTES, ROLES, TRAIT_STEP, TRAITS, half, late_keep_row, traits,
    ways_to_hold,
};
use rayon::prelude::*;

use super::files::Files;
use crate::last_deal::Solution;

impl Files {
    /// Far from the end the usual weights stand.
    pub(super) fn learn_late_keeps(&mut self, solutions: &[Solution]) {
        let mut rows = vec![Vec::new(); LATE_KEEP_BYTES / TRAITS];
        for (solution, holder) in solutions.iter().flat_map(|it| ROLES.map(|holder| (it, holder))) {
            let (needs, far) = (solution.needs(), ByRole::both(usize::MAX));
            if late_keep_row(holder, needs) != late_keep_row(holder, far) {
                let kept = solution.deals.iter().map(|deal| (needs[holder], deal.keep(holder)));
                rows[late_keep_row(holder, needs)].extend(kept);
            }
        }
        let levels = |holder| -> Vec<u8> {
            let usual = half(&self.keeps, holder);
            half(&rows, holder).par_iter().flat_map_iter(|kept| fit(kept, usual)).collect()
        };
        self.late_keeps = ROLES.map(levels).concat();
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
            .find(|&level| libm::pow(TRAIT_STEP, level.into()) * TRAIT_STEP.sqrt() > factor)
    };
    factors.map(|factor| level(factor).unwrap_or(i8::MAX) as u8)
}
