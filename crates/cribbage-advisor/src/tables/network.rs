//! A neural network with two hidden layers of rectified linear units, and six outputs.

/// The units in each hidden layer.
pub const UNITS: usize = 80;

/// A number for each unit.
pub type Layer = [f32; UNITS];

/// Its weights: a row for each input, then one for each unit of the first layer, the second layer's
/// biases, and a row for each output.
#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

impl Network {
    /// A stored weight is in these parts of one.
    pub const STEPS: f32 = 64.0;
    /// How many rows follow those of the inputs.
    pub const LATER_ROWS: usize = UNITS + 1 + 6;

    /// Reads a byte for each weight.
    pub fn unpack(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; UNITS]| bytes.map(|byte| f32::from(byte as i8) / Self::STEPS);
        Self(bytes.as_chunks().0.iter().map(row).collect())
    }

    /// The first layer's sums, once the inputs that a function visits are added to these.
    #[inline]
    pub fn sums(&self, mut sums: Layer, inputs: impl FnOnce(&mut dyn FnMut(usize, f32))) -> Layer {
        inputs(&mut |input, amount| self.add(&mut sums, input, amount));
        sums
    }

    /// Adds so much of one input to them.
    #[inline]
    pub fn add(&self, sums: &mut Layer, input: usize, amount: f32) {
        if amount != 0.0 {
            sums.iter_mut().zip(&self.0[input]).for_each(|(sum, weight)| *sum += amount * weight);
        }
    }

    /// The second layer's units, from the first layer's sums.
    #[inline]
    pub fn second_layer(&self, first: &Layer) -> Layer {
        let rows = &self.0[self.0.len() - Self::LATER_ROWS..];
        let (mut active, mut count) = ([0; UNITS], 0);
        for (unit, &sum) in first.iter().enumerate() {
            active[count] = unit;
            count += usize::from(sum > 0.0);
        }
        // Four rows at a time save loading and storing each sum, which is slow without SIMD.
        let ((fours, rest), mut sums) = (active[..count].as_chunks::<4>(), rows[UNITS]);
        for four in fours {
            let [a, b, c, d] = four.map(|unit| (first[unit], &rows[unit]));
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum = *sum + a.0 * a.1[at] + b.0 * b.1[at] + c.0 * c.1[at] + d.0 * d.1[at];
            }
        }
        rest.iter()
            .for_each(|&unit| self.add(&mut sums, self.0.len() - rows.len() + unit, first[unit]));
        sums.map(|sum| sum.max(0.0))
    }

    /// The outputs, from the second layer's units.
    #[inline]
    pub fn outputs(&self, second: &Layer) -> [f32; 6] {
        std::array::from_fn(|output| Self::dot(&self.0[self.0.len() - 6 + output], second))
    }

    /// Σ one × other, in eight running sums so that none waits long for another.
    #[inline]
    pub fn dot(one: &Layer, other: &Layer) -> f32 {
        let mut sums = [0.0; 8];
        for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
            (0..8).for_each(|at| sums[at] += one[at] * other[at]);
        }
        sums.iter().sum()
    }
}
