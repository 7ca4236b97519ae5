//! Every pile worth telling apart, with what each card scores on it and how tempting each card is.

use std::collections::HashMap;
use std::sync::LazyLock;

use cribbage::{Pile, Rank};

/// Ranks, one bit each.
pub(super) type RankSet = u16;

/// A pile, as a row of [`PILES`]. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PileId(u32);

/// What can be done on one pile.
#[derive(Clone, Default)]
pub(super) struct Options {
    /// The ranks that keep the count within 31.
    pub fits: RankSet,
    /// What each of them scores.
    pub points: [u8; 13],
    /// The pile that each leaves, which is the empty one after 31.
    pub next: [PileId; 13],
    /// Rank indices, in the order that the imagined opponent would rather lay them.
    pub preferred: [u8; 13],
}

pub(super) struct Piles(Vec<Options>);

pub(super) static PILES: LazyLock<Piles> = LazyLock::new(Piles::new);

impl Piles {
    #[inline]
    pub fn options(&self, pile: PileId) -> &Options {
        &self.0[pile.0 as usize]
    }

    fn new() -> Self {
        let mut found = vec![(Pile::default(), Vec::new())];
        let mut ids = HashMap::new();
        let mut all = Vec::new();
        while let Some((pile, tail)) = found.get(all.len()).cloned() {
            let mut options = Options::default();
            for rank in Rank::ALL {
                let Some(larger) = pile.with(rank) else { break };
                options.fits |= 1 << rank.index();
                options.points[rank.index()] = larger.points();
                if larger.count() < Pile::LIMIT {
                    let tail = live_tail(&[&tail[..], &[rank]].concat(), larger.count()).to_vec();
                    let id = ids.entry((larger.count(), tail.clone())).or_insert_with(|| {
                        found.push((larger, tail));
                        PileId(found.len() as u32 - 1)
                    });
                    options.next[rank.index()] = *id;
                }
            }
            all.push(options);
        }
        let risks: Vec<f32> = all.iter().map(risk).collect();
        all.iter_mut().for_each(|options| options.preferred = preferred(options, &risks));
        Self(all)
    }
}

/// The latest cards, as far back as a later card could still pair them or make a run with them.
fn live_tail(ranks: &[Rank], count: u8) -> &[Rank] {
    let live = |tail: &&[Rank]| {
        let held = tail.iter().fold(0_u16, |held, rank| held | 1 << rank.index());
        let span = &Rank::ALL[held.trailing_zeros() as usize..=held.ilog2() as usize];
        let gaps: u8 = span.iter().filter(|rank| !tail.contains(rank)).map(|gap| gap.value()).sum();
        span.len() == 1 || held.count_ones() as usize == tail.len() && count + gaps <= Pile::LIMIT
    };
    (0..ranks.len()).map(|first| &ranks[first..]).find(live).unwrap_or_default()
}

/// Roughly what the next player will make of a pile, laying the best scoring rank that they hold.
fn risk(options: &Options) -> f32 {
    /// The chance of holding any one rank.
    const HELD: f32 = 0.2;
    let mut points = options.points;
    points.sort_unstable();
    points.iter().fold(0.0, |lesser, &points| HELD * f32::from(points) + (1.0 - HELD) * lesser)
}

/// A plain player takes points, gives few away, and keeps low cards for the end of the count.
fn preferred(options: &Options, risks: &[f32]) -> [u8; 13] {
    let merit = |rank: u8| {
        let at = usize::from(rank);
        f32::from(options.points[at]) - risks[options.next[at].0 as usize] + 0.02 * f32::from(rank)
    };
    let mut ranks = std::array::from_fn(|rank| rank as u8);
    ranks.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
    ranks
}
