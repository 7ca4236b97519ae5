//! Every pile worth telling apart, with what each card scores on it.

use std::collections::HashMap;
use std::sync::LazyLock;

use cribbage::{Pile, Rank};

use super::held::RankSet;

/// A pile, as a row of [`PILES`]. The default is the empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PileId(u16);

/// What can be done on one pile. Arrays of 13 go by rank.
#[derive(Clone, Default)]
pub(super) struct PileFacts {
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

pub(super) struct Piles(Vec<PileFacts>);

pub(super) static PILES: LazyLock<Piles> = LazyLock::new(Piles::new);

impl std::ops::Index<PileId> for Piles {
    type Output = PileFacts;

    #[inline]
    fn index(&self, pile: PileId) -> &PileFacts {
        &self.0[usize::from(pile.0)]
    }
}

impl Piles {
    fn new() -> Self {
        let mut found = vec![(Pile::default(), Latest::default())];
        let mut ids = HashMap::new();
        let mut piles = Self(Vec::new());
        while let Some(&(pile, latest)) = found.get(piles.0.len()) {
            let mut facts = PileFacts { count: pile.count(), ..PileFacts::default() };
            for rank in Rank::ALL {
                let Some(larger) = pile.with(rank) else { break };
                facts.fits = facts.fits.with(rank);
                facts.points[rank.index()] = larger.points();
                if larger.points() > 0 {
                    facts.scoring = facts.scoring.with(rank);
                }
                if larger.count() < Pile::LIMIT {
                    let latest = latest.with(rank);
                    let id = ids.entry(latest.still_in_play(larger.count())).or_insert_with(|| {
                        found.push((larger, latest));
                        PileId(found.len() as u16 - 1)
                    });
                    facts.next[rank.index()] = *id;
                }
            }
            piles.0.push(facts);
        }
        piles.0.shrink_to_fit();
        piles
    }
}

/// The last seven cards of a pile, latest first. No run is longer.
#[derive(Clone, Copy, Default)]
struct Latest([Option<Rank>; 7]);

impl Latest {
    fn with(mut self, rank: Rank) -> Self {
        self.0.rotate_right(1);
        self.0[0] = Some(rank);
        self
    }

    /// All that a later card can score with: the count, how many of the latest cards are alike,
    /// and each stretch of latest cards that there is still room to pair or to make into a run.
    fn still_in_play(self, count: u8) -> (u8, usize, [u16; 7]) {
        let ranks = self.0.into_iter().flatten();
        let room = Pile::LIMIT - count;
        let pairable = |rank: &Rank| Some(*rank) == self.0[0] && rank.value() <= room;
        let alike = ranks.clone().take_while(pairable).count();

        let (mut stretches, mut stretch) = ([0; 7], 0_u16);
        for (rank, kept) in ranks.zip(&mut stretches) {
            if stretch >> rank.index() & 1 == 1 {
                break;
            }
            stretch |= 1 << rank.index();
            let (low, high) = (stretch.trailing_zeros() as usize, stretch.ilog2() as usize);
            let gaps = (low..high).filter(|rank| stretch >> rank & 1 == 0);
            let cheapest = match gaps.map(|gap| Rank::ALL[gap].value()).sum() {
                0 => Rank::ALL[low.checked_sub(1).unwrap_or(high + 1)].value(),
                gaps => gaps,
            };
            *kept = if cheapest <= room { stretch } else { 0 };
        }
        (count, alike, stretches)
    }
}
