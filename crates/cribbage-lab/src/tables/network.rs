//! Trains a network of the shape that `endgame.bin` holds.

use cribbage_advisor::lab::{Endgame, INPUTS, UNITS, WEIGHT_STEPS, fade, shifted};
use fastrand::Rng;

use crate::shuffle::shuffle;

/// A chance to correct, and what it should be.
pub(super) struct Example {
    /// Each input's row and amount.
    pub inputs: Vec<(u8, f32)>,
    pub fade: f32,
    pub before: f64,
    pub wanted: f64,
}

impl Example {
    /// The dealer's chance with this keep should be `wanted`.
    pub fn of_keep(endgame: &Endgame, wanted: f64) -> Self {
        let mut inputs = Vec::new();
        endgame.inputs(|input, amount| inputs.push((input as u8, amount)));
        Self { inputs, fade: fade(endgame.needs), before: endgame.dealer_wins, wanted }
    }
}

/// A row of weights for each input, and then the output weights.
#[derive(Clone)]
pub(super) struct Network([[f32; UNITS]; INPUTS + 1]);

impl Network {
    const ZERO: Self = Self([[0.0; UNITS]; INPUTS + 1]);

    /// A network that has learnt these examples from nothing.
    pub fn fit(examples: &[Example], rng: &mut Rng) -> Self {
        let mut network = Self::ZERO;
        network.0[..INPUTS].as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
        network.train(examples, 50, 0.008, rng)
    }

    /// This one, moved towards noisier examples gently enough to keep what it knows.
    pub fn adjusted(&self, examples: &[Example], rng: &mut Rng) -> Self {
        self.clone().train(examples, 20, 0.001, rng)
    }

    /// Minimises the cross-entropy of the corrected chances with the wanted ones, by Adam.
    fn train(mut self, examples: &[Example], passes: u8, first_step: f32, rng: &mut Rng) -> Self {
        const BATCH: usize = 128;
        const DECAY: f32 = 0.05;
        const MOST: f32 = 127.0 / WEIGHT_STEPS;

        let mut moments = vec![(0.0, 1.0); (INPUTS + 1) * UNITS];
        let mut order: Vec<&Example> = examples.iter().collect();
        for pass in 0..passes {
            let left = 1.0 - f32::from(pass) / f32::from(passes);
            let step = first_step * left * left;
            shuffle(&mut order, rng);
            for batch in order.chunks(BATCH) {
                // The slopes are those of the weights as they will be stored.
                let (stored, mut slopes) = (self.stored(), Self::ZERO);
                batch.iter().for_each(|example| stored.add_slopes(example, &mut slopes));
                let weights = self.0.as_flattened_mut().iter_mut();
                for ((weight, &slope), (mean, square)) in
                    weights.zip(slopes.0.as_flattened()).zip(&mut moments)
                {
                    // The small terms keep an idle weight's moments from becoming subnormal, and slow.
                    *mean += 0.1 * (slope - *mean) + 1e-20;
                    *square += 0.005 * (slope * slope - *square) + 1e-10;
                    *weight = (*weight + step * (*mean / f32::sqrt(*square) - DECAY * *weight))
                        .clamp(-MOST, MOST);
                }
            }
        }
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| (weight * WEIGHT_STEPS) as i8 as u8;
        self.stored().0.as_flattened().iter().map(byte).collect()
    }

    /// The example's chance, corrected.
    pub fn correct(&self, example: &Example) -> f64 {
        self.output(example, &self.units(example))
    }

    /// Each weight rounded as the table rounds it.
    pub fn stored(&self) -> Self {
        let nearest =
            |weight: f32| (weight * WEIGHT_STEPS + 0.5_f32.copysign(weight)) as i32 as f32;
        Self(self.0.map(|row| row.map(|weight| nearest(weight) / WEIGHT_STEPS)))
    }

    fn units(&self, example: &Example) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        for &(input, amount) in &example.inputs {
            add_scaled(&mut units, &self.0[usize::from(input)], amount);
        }
        units.map(|unit| unit.max(0.0))
    }

    fn output(&self, example: &Example, units: &[f32; UNITS]) -> f64 {
        let sum: f32 = units.iter().zip(&self.0[INPUTS]).map(|(unit, weight)| unit * weight).sum();
        shifted(example.before, example.fade * sum)
    }

    fn add_slopes(&self, example: &Example, slopes: &mut Self) {
        let units = self.units(example);
        let miss = example.fade * (example.wanted - self.output(example, &units)) as f32;
        add_scaled(&mut slopes.0[INPUTS], &units, miss);
        let through =
            std::array::from_fn(|at| if units[at] > 0.0 { self.0[INPUTS][at] } else { 0.0 });
        for &(input, amount) in &example.inputs {
            add_scaled(&mut slopes.0[usize::from(input)], &through, miss * amount);
        }
    }
}

fn add_scaled(sums: &mut [f32; UNITS], terms: &[f32; UNITS], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
