//! The cards laid since the count last stood at zero.

use crate::Rank;

/// The ranks laid in the current count. It is small and `Copy`, for searching ahead.
///
/// ```
/// use cribbage::{Pile, Rank::*};
///
/// let pile = [Four, Six, Five].into_iter().try_fold(Pile::default(), Pile::with).unwrap();
/// assert_eq!((pile.count(), pile.points()), (15, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    /// Four bits a card, the latest lowest. A rank is its index plus one, so zero ends the pile.
    ranks: u64,
    count: u8,
}

impl Pile {
    /// The count may not pass this.
    pub const LIMIT: u8 = 31;

    /// The running count.
    pub const fn count(self) -> u8 {
        self.count
    }

    /// The pile with one more card, unless that would pass 31.
    #[inline]
    pub const fn with(self, rank: Rank) -> Option<Self> {
        let count = self.count + rank.value();
        let ranks = self.ranks << 4 | (rank as u64 + 1);
        if count <= Self::LIMIT { Some(Self { ranks, count }) } else { None }
    }

    /// What the latest card scored, leaving out any point for a go or the last card.
    #[inline]
    pub fn points(self) -> u8 {
        let alike = self.alike();
        let pairs_or_run = if alike > 1 { alike * (alike - 1) } else { self.run() };
        pairs_or_run + if matches!(self.count, 15 | Self::LIMIT) { 2 } else { 0 }
    }

    /// How many of the latest cards share a rank.
    pub(crate) fn alike(self) -> u8 {
        self.latest_first().take_while(|&rank| rank == self.ranks & 0xF).count() as u8
    }

    /// The length of the longest run that the latest cards make, or zero.
    pub(crate) fn run(self) -> u8 {
        let (mut seen, mut longest) = (0_u32, 0);
        for (length, rank) in (1..).zip(self.latest_first()) {
            if seen >> rank & 1 == 1 {
                break;
            }
            seen |= 1 << rank;
            if length >= 3 && seen >> seen.trailing_zeros() == (1 << length) - 1 {
                longest = length;
            }
        }
        longest
    }

    fn latest_first(self) -> impl Iterator<Item = u64> {
        (0..16).map(move |back| self.ranks >> (4 * back) & 0xF).take_while(|&rank| rank != 0)
    }
}
