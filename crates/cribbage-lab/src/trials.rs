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
        let stream = self.stream();
        (0..count)
            .into_par_iter()
            .progress_with(progress(self.name, count))
            .map(|number| trial(number, &mut Rng::with_seed(scramble(stream ^ u64::from(number)))))
            .collect()
    }

    /// A generator for whatever follows the trials.
    pub fn rng(self) -> Rng {
        Rng::with_seed(self.stream())
    }

    fn stream(self) -> u64 {
        scramble(u64::from(crc32fast::hash(self.name.as_bytes())) << 32 | u64::from(self.seed))
    }
}

/// A bar on the terminal, for so many pieces of work.
pub fn progress(name: &str, count: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {percent:>3}% {eta:>4}");
    ProgressBar::new(count.into())
        .with_style(style.expect("the template is valid"))
        .with_message(name.to_owned())
}

fn scramble(seed: u64) -> u64 {
    Rng::with_seed(seed).u64(..)
}

#[cfg(test)]
mod tests {
    use super::Trials;
    use crate::shuffle::Cards;

    /// Every table and every measured figure rests on these shuffles, so a change to them, here or
    /// in a dependency, must not pass unseen.
    #[test]
    fn the_shuffle_is_pinned() {
        let cards = Trials { name: "arena", seed: 1 }.run(2, |_, rng| Cards::new(rng))[1];
        let [pone, dealer] = cards.hands.into();
        assert_eq!(
            format!("{pone} | {dealer} | {}", cards.starter),
            "JD TS 9S 4S 9D 3C | 3S 2H 5C 6S 2D KH | TH"
        );
    }
}
