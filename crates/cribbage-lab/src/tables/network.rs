//! Trains a network of the shape that `endgame.bin` and `knacks.bin` hold.

use cribbage_advisor::lab::{
    Endgame, INPUTS, KEEPS, KNACK_STEPS, KNACKS, UNITS, WEIGHT_STEPS, fade, place, shifted,
};
use fastrand::Rng;

use crate::shuffle::shuffle;

/// A chance to start from, and what it should be.
pub(super) struct Example {
    /// Each input's row and amount.
    pub inputs: Vec<(u8, f32)>,
    /// The place of the keep whose knacks are inputs too.
    pub keep: Option<usize>,
    pub fade: f32,
    pub before: f64,
    pub wanted: f64,
}

impl Example {
    /// The dealer's chance with this keep should be `wanted`.
    pub fn of_keep(endgame: &Endgame, wanted: f64) -> Self {
        let mut inputs = Vec::new();
        endgame.inputs(|input, amount| inputs.push((input as u8, amount)));
        let keep = Some(place(&endgame.keep));
        Self { inputs, keep, fade: fade(endgame.needs), before: endgame.by_means, wanted }
    }
}

/// A row of weights for each input, and then the output weights.
type Weights = [[f32; UNITS]; INPUTS + 1];

pub(super) struct Network {
    weights: Weights,
    knacks: Vec<[f32; KNACKS]>,
}

const PASSES: u8 = 60;
const BATCH: usize = 128;
const FIRST_STEP: f32 = 0.008;
/// Each step draws a weight towards zero by this much of itself.
const DECAY: f32 = 0.05;
/// A keep's knacks are seen too seldom for Adam, and take plain steps this many times as long.
const KNACK_STEP: f32 = 300.0;
/// How hard all a keep's examples together draw its knacks towards zero.
const KNACK_PRIOR: f32 = 0.05;

impl Network {
    /// Minimises the cross-entropy of the network's chances with the wanted ones, by Adam.
    pub fn fit(examples: &[Example], rng: &mut Rng) -> Self {
        let mut weights = [[0.0; UNITS]; INPUTS + 1];
        weights[..INPUTS].as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
        let mut network = Self { weights, knacks: vec![[0.0; KNACKS]; KEEPS] };
        let mut moments = vec![(0.0, 1.0); (INPUTS + 1) * UNITS];
        let mut order: Vec<&Example> = examples.iter().collect();
        for pass in 0..PASSES {
            let left = 1.0 - f32::from(pass) / f32::from(PASSES);
            let step = FIRST_STEP * left * left;
            shuffle(&mut order, rng);
            for batch in order.chunks(BATCH) {
                // The slopes are those of the weights as they will be stored.
                network.weights = weights.map(|row| row.map(|it| nearest(it, WEIGHT_STEPS)));
                let mut slopes = [[0.0; UNITS]; INPUTS + 1];
                batch.iter().for_each(|example| network.learn(example, step, &mut slopes));
                adam(&mut weights, &slopes, &mut moments, step);
            }
            let shrink = 1.0 - KNACK_STEP * step * KNACK_PRIOR;
            network.knacks.as_flattened_mut().iter_mut().for_each(|knack| *knack *= shrink);
        }
        network
    }

    pub fn weight_bytes(&self) -> Vec<u8> {
        self.weights.as_flattened().iter().map(|it| (it * WEIGHT_STEPS) as i8 as u8).collect()
    }

    pub fn knack_bytes(&self) -> Vec<u8> {
        let byte = |knack: f32| (nearest(knack, KNACK_STEPS) * KNACK_STEPS) as i8 as u8;
        (0..KNACKS).flat_map(|input| self.knacks.iter().map(move |it| byte(it[input]))).collect()
    }

    /// The network's chance for an example.
    pub fn chance(&self, example: &Example) -> f64 {
        self.output(example, &self.units(example))
    }

    fn inputs(&self, example: &Example) -> impl Iterator<Item = (usize, f32)> {
        let knacks = example.keep.into_iter().flat_map(|keep| self.knacks[keep]);
        let others = example.inputs.iter().map(|&(input, amount)| (input.into(), amount));
        knacks.map(|knack| nearest(knack, KNACK_STEPS)).enumerate().chain(others)
    }

    fn units(&self, example: &Example) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        self.inputs(example)
            .for_each(|(input, amount)| add_scaled(&mut units, &self.weights[input], amount));
        units.map(|unit| unit.max(0.0))
    }

    fn output(&self, example: &Example, units: &[f32; UNITS]) -> f64 {
        shifted(example.before, example.fade * dot(units, &self.weights[INPUTS]))
    }

    /// Adds one example's slopes, and moves its keep's knacks.
    fn learn(&mut self, example: &Example, step: f32, slopes: &mut Weights) {
        let units = self.units(example);
        let miss = example.fade * (example.wanted - self.output(example, &units)) as f32;
        add_scaled(&mut slopes[INPUTS], &units, miss);
        let through =
            std::array::from_fn(|at| if units[at] > 0.0 { self.weights[INPUTS][at] } else { 0.0 });
        self.inputs(example)
            .for_each(|(input, amount)| add_scaled(&mut slopes[input], &through, miss * amount));
        if let Some(keep) = example.keep {
            for (knack, weights) in self.knacks[keep].iter_mut().zip(&self.weights) {
                *knack += KNACK_STEP * step * miss * dot(weights, &through);
            }
        }
    }
}

fn adam(weights: &mut Weights, slopes: &Weights, moments: &mut [(f32, f32)], step: f32) {
    const MOST: f32 = 127.0 / WEIGHT_STEPS;
    let weights = weights.as_flattened_mut().iter_mut();
    for ((weight, &slope), (mean, square)) in weights.zip(slopes.as_flattened()).zip(moments) {
        // The small terms keep an idle weight's moments from becoming subnormal, and slow.
        *mean += 0.1 * (slope - *mean) + 1e-20;
        *square += 0.005 * (slope * slope - *square) + 1e-10;
        *weight = (*weight + step * (*mean / square.sqrt() - DECAY * *weight)).clamp(-MOST, MOST);
    }
}

/// A number rounded as a table with these steps rounds it.
fn nearest(number: f32, steps: f32) -> f32 {
    (number * steps + 0.5_f32.copysign(number)) as i32 as f32 / steps
}

fn dot(one: &[f32; UNITS], other: &[f32; UNITS]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add_scaled(sums: &mut [f32; UNITS], terms: &[f32; UNITS], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
