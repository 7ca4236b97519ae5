//! Many seeded trials on every core, with results that do not depend on how many cores there are.

use fastrand::Rng;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rayon::prelude::*;

/// A source of shuffles. Its name is part of every seed, so the runs that make the tables and the
/// runs that judge them never share one.
#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub name: &'a str,
    pub seed: u32,
}

impl Trials<'_> {
    /// Runs each trial with a generator of its own. The results come in order.
    pub fn run<T: Send>(self, count: u32, trial: impl Fn(u32, &mut Rng) -> T + Sync) -> Vec<T> {
        let stream =
            scramble(u64::from(crc32fast::hash(self.name.as_bytes())) << 32 | u64::from(self.seed));
        let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent:>3}% {eta:>4}");
        let bar = ProgressBar::new(count.into())
            .with_style(style.expect("the template is valid"))
            .with_message(self.name.to_owned());
        (0..count)
            .into_par_iter()
            .progress_with(bar)
            .map(|number| trial(number, &mut Rng::with_seed(scramble(stream ^ u64::from(number)))))
            .collect()
    }
}

fn scramble(seed: u64) -> u64 {
    Rng::with_seed(seed).u64(..)
}
