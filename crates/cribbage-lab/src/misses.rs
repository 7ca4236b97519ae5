//! How far some chances were from what they should have been.

use std::fmt;

/// Each chance less what it should have been, the nearest first.
#[derive(Debug)]
pub struct Misses(Vec<f64>);

impl Misses {
    /// There must be one at least.
    pub fn new(mut misses: Vec<f64>) -> Self {
        misses.sort_by(|one, other| one.abs().total_cmp(&other.abs()));
        Self(misses)
    }

    /// Their mean size.
    pub fn mean(&self) -> f64 {
        self.0.iter().map(|miss| miss.abs()).sum::<f64>() / self.0.len() as f64
    }

    /// The size that so many in a hundred are within.
    pub fn within(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100].abs()
    }
}

impl fmt::Display for Misses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, lean) = (self.0.len(), self.0.iter().sum::<f64>() / self.0.len() as f64);
        let [mean, lean, most, worst] =
            [self.mean(), lean, self.within(95), self.within(100)].map(|miss| 100.0 * miss);
        write!(f, "{count} differ by {mean:.2} on average, leaning {lean:+.2}. ")?;
        write!(f, "95% are within {most:.2}, and the worst is {worst:.2}")
    }
}
