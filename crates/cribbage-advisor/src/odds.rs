//! How often each score comes up.

/// The chance of each number of points.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Indexed by points. Under Basic advice they are whole numbers, so nothing is rounded.
    ways: [f64; Self::SCORES],
}

impl Odds {
    /// Room for a hand and a crib together.
    const SCORES: usize = 2 * 29 + 1;

    pub(crate) const NONE: Self = Self { ways: [0.0; Self::SCORES] };

    pub(crate) fn add(&mut self, points: u8, ways: f64) {
        self.ways[usize::from(points)] += ways;
    }

    /// Adds all of `other`, each score raised by `points` and each weight times `scale`.
    pub(crate) fn add_all(&mut self, other: &Self, points: u8, scale: f64) {
        other.scores().for_each(|(score, ways)| self.add(score + points, ways * scale));
    }

    pub(crate) fn ways(&self) -> f64 {
        self.ways.iter().sum()
    }

    /// The chance of exactly these points.
    pub fn exactly(&self, points: u8) -> f64 {
        self.ways.get(usize::from(points)).map_or(0.0, |ways| ways / self.ways())
    }

    /// The chance of these points or more.
    pub fn at_least(&self, points: u8) -> f64 {
        self.ways.iter().skip(points.into()).fold(0.0, |sum, ways| sum + ways) / self.ways()
    }

    /// The lowest score that can come up.
    pub fn lowest(&self) -> u8 {
        self.scores().next().map_or(0, |(points, _)| points)
    }

    /// The highest score that can come up.
    pub fn highest(&self) -> u8 {
        self.scores().last().map_or(0, |(points, _)| points)
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.scores().map(|(points, ways)| f64::from(points) * ways).sum::<f64>() / self.ways()
    }

    fn scores(&self) -> impl Iterator<Item = (u8, f64)> {
        (0..).zip(self.ways.iter().copied()).filter(|&(_, ways)| ways > 0.0)
    }
}
