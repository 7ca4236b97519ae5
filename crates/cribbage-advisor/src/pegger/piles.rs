//! Every pile worth telling apart, with what each card scores on it and how tempting each card is.

use alloc::borrow::ToOwned;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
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
    pub liking: [u8; 13],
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
        for options in &mut all {
            let merit = |rank: u8| {
                let at = usize::from(rank);
                let risk = if options.next[at] == PileId::default() {
                    0.0
                } else {
                    risks[options.next[at].0 as usize]
                };
                f32::from(options.points[at]) - tune("RISK", 1.0) * risk
                    + tune("HIGH", 0.02) * f32::from(rank)
            };
            let mut liking = std::array::from_fn(|rank| rank as u8);
            liking.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
            options.liking = liking;
        }
        Self(all)
    }
}

pub(super) fn tune(name: &str, default: f32) -> f32 {
    static VARS: LazyLock<Vec<(String, f32)>> = LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("T_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    VARS.iter().find(|(k, _)| k == name).map_or(default, |v| v.1)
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

/// Roughly what the next player will make of a pile: each scoring rank by the chance of holding it.
fn risk(options: &Options) -> f32 {
    let mut points = options.points;
    points.sort_unstable();
    let held = tune("HELD", 0.2);
    let fit = options.fits.count_ones() as f32 / 13.0;
    let go = (1.0 - fit) * (1.0 - fit);
    points.iter().fold(0.0, |lesser, &points| held * f32::from(points) + (1.0 - held) * lesser)
        - tune("GO", 1.0) * go
}
