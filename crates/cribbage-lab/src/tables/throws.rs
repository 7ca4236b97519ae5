//! What a sensible player throws and keeps: one round of best response to the tables so far.

use cribbage::{CribFlush, Player, Rank, Show, rank_points};
use cribbage_advisor::Throw;
use cribbage_advisor::lab::{ByRole, Evaluator, KEEPS, THROWS, half, place};

use super::files::{Files, share};
use crate::players::{self, ROLES};
use crate::shuffle::{self, Cards};
use crate::trials::Trials;

/// One of a player's fifteen throws in one deal.
struct Offer {
    throw: u8,
    keep: u16,
    /// What the crib would have counted, less what the tables so far predict.
    surprise: f32,
}

impl Files {
    pub(super) fn learn_throws(&mut self, trials: Trials, deals: u32) {
        let evaluator = Evaluator::quick(self.tables());
        let deals = trials.run(deals, |_, rng| offers(&evaluator, Cards::new(rng)));
        let (mut throws, mut keeps) = (Vec::new(), Vec::new());
        for player in ROLES {
            let rankings = |player: Player| deals.iter().map(move |both| &both[player][..]);
            let kept = readiness(rankings(player), KEEPS, |offer| offer.keep.into());
            let thrown = readiness(rankings(player), THROWS, |offer| offer.throw.into());
            let before = half(&self.throws, player);
            throws.extend(fit(&thrown, before, &mean_surprises(rankings(player.other()))));
            keeps.extend(kept);
        }
        (self.throws, self.keeps) = (throws, keeps);
    }

    /// The keeps again, now that players can allow for pegging. The throws stay as most people make them.
    pub(super) fn learn_keeps(&mut self, trials: Trials, deals: u32) {
        let throws = self.throws.clone();
        self.learn_throws(trials, deals);
        self.throws = throws;
    }
}

/// Each player's throws, best first.
fn offers(evaluator: &Evaluator, cards: Cards) -> ByRole<Vec<Offer>> {
    let rankings = ByRole::from_fn(|player| {
        evaluator.throws(&players::deal(cards.hands[player], player), None)
    });
    ByRole::from_fn(|player| {
        let theirs = rankings[player.other()][0].discard;
        let offer = |throw: &Throw| {
            let crib = shuffle::hand(&[&*throw.discard, &*theirs].concat());
            let crib = Show::crib(crib, cards.starter, CribFlush::default()).expect("four cards");
            let surprise = (f64::from(crib.total()) - throw.crib) as f32;
            Offer { throw: place(&throw.discard) as u8, keep: place(&throw.keep) as u16, surprise }
        };
        rankings[player].iter().map(offer).collect()
    })
}

/// How often each throw or keep is chosen when it is on offer, out of 255. It is never zero,
/// because a real opponent may do anything.
fn readiness<'a>(
    rankings: impl Iterator<Item = &'a [Offer]>,
    size: usize,
    place: fn(&Offer) -> usize,
) -> Vec<u8> {
    let mut counts = vec![(0, 0); size];
    for ranking in rankings {
        counts[place(&ranking[0])].0 += 1;
        ranking.iter().for_each(|offer| counts[place(offer)].1 += 1);
    }
    counts.iter().map(|&(chosen, offered)| share(chosen, offered, 255).max(1) as u8).collect()
}

fn mean_surprises<'a>(rankings: impl Iterator<Item = &'a [Offer]>) -> [f64; THROWS] {
    let mut sums = [(0.0, 0.0); THROWS];
    for offer in rankings.flatten() {
        let (sum, count) = &mut sums[usize::from(offer.throw)];
        *sum += f64::from(offer.surprise);
        *count += 1.0;
    }
    sums.map(|(sum, count)| sum / f64::max(count, 1.0))
}

/// Plain readiness makes cribs too poor, by up to a fifth of a point. It misses that a player who
/// throws 6-7 seldom holds an 8, which leaves more of them for my throw and the cut. So it is nudged
/// until each of my throws gets the crib that the `before` weights gave it, plus its surprise.
fn fit(readiness: &[u8], before: &[u8], surprises: &[f64; THROWS]) -> Vec<u8> {
    let throws: Vec<[Rank; 2]> = Rank::ALL
        .iter()
        .flat_map(|&low| Rank::ALL[low.index()..].iter().map(move |&high| [low, high]))
        .collect();
    let crib = |[a, b]: [Rank; 2], [c, d]: [Rank; 2]| {
        Rank::ALL.iter().map(|&cut| f64::from(rank_points([a, b, c, d, cut]))).sum::<f64>() / 13.0
    };
    let cribs: Vec<Vec<f64>> = throws
        .iter()
        .map(|&mine| throws.iter().map(|&theirs| crib(mine, theirs)).collect())
        .collect();
    let means = |weights: &[f64]| -> Vec<f64> {
        let ways = throws
            .iter()
            .zip(weights)
            .map(|([low, high], weight)| weight * if low == high { 6.0 } else { 16.0 });
        let mean = |cribs: &Vec<f64>| {
            ways.clone().zip(cribs).map(|(ways, crib)| ways * crib).sum::<f64>()
                / ways.clone().sum::<f64>()
        };
        cribs.iter().map(mean).collect()
    };
    let floats = |bytes: &[u8]| bytes.iter().map(|&byte| f64::from(byte)).collect::<Vec<_>>();

    let (predicted, mut weights) = (means(&floats(before)), floats(readiness));
    // Stopping early keeps the weights near to how people throw, and sampling noise out of them.
    for _ in 0..60 {
        let now = means(&weights);
        for (theirs, weight) in weights.iter_mut().enumerate() {
            let pull = |mine: usize| {
                (predicted[mine] + surprises[mine] - now[mine]) * (cribs[mine][theirs] - now[mine])
            };
            *weight *= 1.0 + ((0..THROWS).map(pull).sum::<f64>() / THROWS as f64).clamp(-0.2, 0.2);
        }
    }
    weights.iter().map(|weight| (weight.round() as u8).max(1)).collect()
}
