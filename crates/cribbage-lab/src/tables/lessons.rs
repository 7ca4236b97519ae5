//! Fits the imagined opponent's weights to choices of card.

use cribbage::Rank;
use cribbage_advisor::lab::{APPEAL_STEPS, LAY_WEIGHTS, MEASURE_WEIGHTS};
use fastrand::Rng;

use crate::shuffle::shuffle;

/// Where only the costs are known, a card that costs this many points is taught as 1/e as likely as
/// the best. Teaching the best alone would make the model lurch when two close cards changed places.
const NEAR: f64 = 0.1;
/// How far a weight is expected to stray from zero, and its first step: a measure's, then a preference's.
const SPREADS_AND_STEPS: [(f32, f32); 2] = [(20.0, 2.0), (2.5, 0.7)];
const BATCH: usize = 4096;

/// The place of each weight in a card's appeal, and its amount.
type Terms = Vec<(u32, f32)>;

/// One choice of card.
pub(super) struct Lesson {
    pub options: Vec<Taught>,
    pub weight: f32,
}

/// One card that could be laid.
pub(super) struct Taught {
    pub terms: Terms,
    /// How likely the teachers are to lay it.
    share: f32,
    /// What the model is charged for laying it. By likeness alone, a blunder would be no worse than
    /// the wrong one of two equal cards.
    charge: f32,
}

impl Lesson {
    /// Each option is `taught` with a share and a charge.
    pub fn new(options: Vec<(Rank, Terms)>, taught: impl Iterator<Item = (f32, f64)>) -> Self {
        let option = |((_, terms), (share, charge)): ((Rank, Terms), (f32, f64))| Taught {
            terms,
            share,
            charge: charge as f32,
        };
        Self { options: options.into_iter().zip(taught).map(option).collect(), weight: 1.0 }
    }

    /// The places of the weights that it has a say in.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.options.iter().flat_map(|option| &option.terms).map(|&(at, _)| at as usize)
    }

    /// How likely a model with these weights is to lay each card.
    pub fn chances(&self, weights: &[f32]) -> [f32; 4] {
        let mut appeals = [f32::MIN; 4];
        for (appeal, Taught { terms, .. }) in appeals.iter_mut().zip(&self.options) {
            let sum: f32 = terms.iter().map(|&(at, amount)| weights[at as usize] * amount).sum();
            *appeal = sum / APPEAL_STEPS;
        }
        chances(appeals)
    }

    fn add_slopes(&self, weights: &[f32], slopes: &mut [f32]) {
        let options = self.options.iter().zip(self.chances(weights));
        let mean_charge: f32 = options.clone().map(|(it, chance)| chance * it.charge).sum();
        for (Taught { terms, share, charge }, chance) in options {
            let pull = share - chance + chance * (mean_charge - charge);
            for &(at, amount) in terms {
                slopes[at as usize] += self.weight * pull * amount / APPEAL_STEPS;
            }
        }
    }
}

/// The weights, before they are rounded. They maximise, by AdaGrad,
/// Σ weight × (log P(the teacher's card) − the mean charge) − Σ w² / (2 × spread²).
pub(super) struct Pupil {
    pub weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Pupil {
    pub fn new(bytes: &[u8]) -> Self {
        let weights = bytes.iter().map(|&byte| f32::from(byte as i8)).collect();
        Self { weights, squares: vec![0.1; LAY_WEIGHTS] }
    }

    /// Goes through the lessons once, and leaves the `settled` weights alone.
    pub fn study<'a>(
        &mut self,
        lessons: impl Iterator<Item = &'a Lesson>,
        settled: &[bool],
        rng: &mut Rng,
    ) {
        let (mut order, mut slopes) = (Vec::from_iter(lessons), vec![0.0; LAY_WEIGHTS]);
        shuffle(&mut order, rng);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|lesson| lesson.add_slopes(&self.weights, &mut slopes));
            let share = batch.len() as f32 / order.len() as f32;
            for (at, weight) in self.weights.iter_mut().enumerate().filter(|it| !settled[it.0]) {
                let (spread, step) = SPREADS_AND_STEPS[usize::from(at >= MEASURE_WEIGHTS)];
                let slope = std::mem::take(&mut slopes[at]) - share * *weight / (spread * spread);
                self.squares[at] += slope * slope;
                *weight = (*weight + step * slope / self.squares[at].sqrt()).clamp(-127.0, 127.0);
            }
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|weight| weight.round() as i8 as u8).collect()
    }
}

/// The share of each card, from what it costs in points.
pub(super) fn by_costs(costs: &[f64]) -> [f32; 4] {
    chances(std::array::from_fn(|at| costs.get(at).map_or(f32::MIN, |it| (-it / NEAR) as f32)))
}

/// One time in so many, any card at all, to learn how those that good players avoid are answered.
pub(super) fn astray(options: &[(Rank, f32)], one_in: u8, rng: &mut Rng) -> Option<(Rank, f32)> {
    (!options.is_empty() && rng.u8(..one_in) == 0)
        .then(|| options[usize::from(rng.u8(..options.len() as u8))])
}

fn chances(appeals: [f32; 4]) -> [f32; 4] {
    let most = appeals.into_iter().fold(f32::MIN, f32::max);
    let odds = appeals.map(|appeal| libm::expf((appeal - most).max(-30.0)));
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
