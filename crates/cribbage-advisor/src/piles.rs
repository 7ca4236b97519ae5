//! Every pile worth telling apart, with what each card scores on it.

use std::sync::{LazyLock, Mutex, PoisonError};

use cribbage::{Pile, Rank};
use rustc_hash::FxHashMap;

use crate::held::RankSet;

/// A pile, as a row of [`PILES`]. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PileId(u16);

/// What can be done on one pile. Arrays of 13 go by rank.
#[derive(Clone, Default)]
pub struct PileFacts {
    pub count: u8,
    /// The ranks that keep the count within 31.
    pub fits: RankSet,
    /// Those of them that score.
    pub scoring: RankSet,
    /// What each of them scores.
    pub points: [u8; 13],
    /// The pile that each leaves, which is the empty one after 31.
    pub next: [PileId; 13],
}

pub struct Piles(Vec<PileFacts>);

/// Built on first use.
pub static PILES: LazyLock<Piles> = LazyLock::new(|| {
    while prepare_pegger() {}
    let mut listing = LISTING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut piles = std::mem::take(&mut *listing).piles;
    piles.shrink_to_fit();
    Piles(piles)
});

static LISTING: LazyLock<Mutex<Listing>> = LazyLock::new(|| {
    let found = vec![(Pile::default(), InPlay::default())];
    Mutex::new(Listing { found, ..Listing::default() })
});

/// The piles that have been found, of which the first have been worked out.
#[derive(Default)]
struct Listing {
    found: Vec<(Pile, InPlay)>,
    ids: FxHashMap<InPlay, PileId>,
    piles: Vec<PileFacts>,
}

const PILES_A_STEP: usize = 500;

impl std::ops::Index<PileId> for Piles {
    type Output = PileFacts;

    #[inline]
    fn index(&self, pile: PileId) -> &PileFacts {
        &self.0[usize::from(pile.0)]
    }
}

/// Builds a little of the pegger's largest table, and returns whether any is left. The first advice
/// builds whatever is, so this is only for a program that must not pause for long.
pub fn prepare_pegger() -> bool {
    let mut listing = LISTING.lock().unwrap_or_else(PoisonError::into_inner);
    let Listing { found, ids, piles } = &mut *listing;
    for _ in 0..PILES_A_STEP {
        let Some(&(pile, in_play)) = found.get(piles.len()) else { return false };
        piles.push(PileFacts::new(pile, |rank, larger| {
            let in_play = in_play.with(rank);
            *ids.entry(in_play).or_insert_with(|| {
                found.push((larger, in_play));
                PileId(found.len() as u16 - 1)
            })
        }));
    }
    true
}

impl PileFacts {
    /// `id` names the larger pile that a rank makes.
    fn new(pile: Pile, mut id: impl FnMut(Rank, Pile) -> PileId) -> Self {
        let mut facts = Self { count: pile.count(), ..Self::default() };
        for rank in Rank::ALL {
            let Some(larger) = pile.with(rank) else { break };
            let points = larger.points();
            facts.fits = facts.fits.with(rank);
            facts.points[rank.index()] = points;
            if points > 0 {
                facts.scoring = facts.scoring.with(rank);
            }
            if larger.count() < Pile::LIMIT {
                facts.next[rank.index()] = id(rank, larger);
            }
        }
        facts
    }
}

/// All that a later card can score with. Piles that agree in this share a row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct InPlay {
    count: u8,
    /// The latest rank and how many of it end the pile, while there is room for one more.
    alike: Option<(Rank, u8)>,
    /// The ranks of the latest card, of the latest two and so on, where there is still room to make
    /// them into a longer run. No run is longer than seven.
    stretches: [RankSet; 6],
}

impl InPlay {
    fn with(self, rank: Rank) -> Self {
        let count = self.count + rank.value();
        let room = Pile::LIMIT - count;
        let alike = self.alike.filter(|&(latest, _)| latest == rank).map_or(0, |(_, cards)| cards);

        let mut stretches = [RankSet::default(); 6];
        for (cards, stretch) in stretches.iter_mut().enumerate() {
            let before = if cards == 0 { RankSet::default() } else { self.stretches[cards - 1] };
            let grows = cards == 0 || !before.is_empty() && !before.contains(rank);
            if grows && to_make_a_run(before.with(rank)) <= room {
                *stretch = before.with(rank);
            }
        }
        Self { count, alike: (rank.value() <= room).then_some((rank, alike + 1)), stretches }
    }
}

/// The least that more cards must add to the count to fill a stretch's gaps, or else to lengthen it.
fn to_make_a_run(stretch: RankSet) -> u8 {
    let cheapest_beside = || stretch.beside().next().map_or(0, Rank::value);
    match stretch.gaps() {
        gaps if gaps.is_empty() => cheapest_beside(),
        gaps => gaps.map(Rank::value).sum(),
    }
}
