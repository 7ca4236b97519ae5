//! Chances beside what came of them, sorted by the chance so that errors cannot cancel.

use std::fmt;

/// Slices of the range from 0 to 1.
#[derive(Clone, Debug)]
pub struct Bins(Vec<Sums>);

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    cases: f64,
    shown: f64,
    happened: f64,
    squared_misses: f64,
}

/// The chances in one slice.
#[derive(Clone, Copy, Debug)]
pub struct Bin {
    /// How many there were.
    pub cases: f64,
    /// Their mean.
    pub shown: f64,
    /// How often the thing happened.
    pub happened: f64,
    /// Half the width of the 95% interval of the gap between the two.
    pub margin: f64,
}

impl Bins {
    /// Sorts each chance, with what happened, into one of ten equal slices. The cases come in games,
    /// whose luck they share.
    pub fn by_tenths(games: impl IntoIterator<Item = Vec<[f64; 2]>>) -> Self {
        Self::between(&[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], games)
    }

    /// The same for the slices that these edges part.
    pub fn between(edges: &[f64], games: impl IntoIterator<Item = Vec<[f64; 2]>>) -> Self {
        let mut bins = vec![Sums::default(); edges.len() + 1];
        for game in games {
            let mut misses = vec![0.0; bins.len()];
            for [shown, happened] in game {
                let slice = edges.partition_point(|&edge| edge <= shown);
                bins[slice].cases += 1.0;
                bins[slice].shown += shown;
                bins[slice].happened += happened;
                misses[slice] += shown - happened;
            }
            bins.iter_mut().zip(misses).for_each(|(sums, miss)| sums.squared_misses += miss * miss);
        }
        Self(bins)
    }

    /// The slices that have any cases, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = Bin> {
        self.0.iter().filter(|sums| sums.cases > 0.0).map(|sums| Bin {
            cases: sums.cases,
            shown: sums.shown / sums.cases,
            happened: sums.happened / sums.cases,
            margin: 1.96 * sums.squared_misses.sqrt() / sums.cases,
        })
    }
}

impl fmt::Display for Bins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|bin| {
            let [shown, happened, margin] =
                [bin.shown, bin.happened, bin.margin].map(|it| 100.0 * it);
            write!(
                f,
                "\n{:>8} shown {shown:5.1}%, happened {happened:5.1}% ± {margin:.1}",
                bin.cases
            )
        })
    }
}
