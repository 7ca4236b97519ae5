//! The ranks in one hand, in a form that a search can copy freely.

use cribbage::{Card, Rank};

/// Ranks, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RankSet(u16);

impl RankSet {
    pub fn with(self, rank: Rank) -> Self {
        Self(self.0 | 1 << rank.index())
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, rank: Rank) -> bool {
        self.0 >> rank.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The ranks missing between the lowest and the highest. There must be one at least.
    pub fn gaps(self) -> Self {
        Self(((2 << self.0.ilog2()) - (1 << self.0.trailing_zeros())) & !self.0)
    }

    /// The other ranks that are next to one of these.
    pub fn beside(self) -> Self {
        Self((self.0 << 1 | self.0 >> 1) & !self.0 & 0x1FFF)
    }

    /// Whether there are two ranks or more.
    pub fn is_a_choice(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

impl FromIterator<Rank> for RankSet {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::default(), Self::with)
    }
}

/// Lowest first.
impl Iterator for RankSet {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        let lowest = *Rank::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// Up to four cards: sixteen bits for the ranks held, sixteen for those held twice, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held(u64);

impl Held {
    /// The four bits that count aces.
    const ACES: u64 = 0x0001_0001_0001_0001;

    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |held, card| held.with(card.rank))
    }

    pub fn with(self, rank: Rank) -> Self {
        Self(self.0 | self.copies(rank) << 16 | 1 << rank.index())
    }

    pub fn without(self, rank: Rank) -> Self {
        let copies = self.copies(rank);
        Self(self.0 ^ copies ^ copies >> 16)
    }

    pub fn ranks(self) -> RankSet {
        RankSet(self.0 as u16)
    }

    /// The rank of each card.
    pub fn cards(mut self) -> impl Iterator<Item = Rank> {
        std::iter::from_fn(move || {
            let rank = *Rank::ALL.get(self.0.trailing_zeros() as usize)?;
            self = self.without(rank);
            Some(rank)
        })
    }

    pub fn count(self, rank: Rank) -> u32 {
        self.copies(rank).count_ones()
    }

    pub fn has_a_pair(self) -> bool {
        self.0 >> 16 != 0
    }

    fn copies(self, rank: Rank) -> u64 {
        self.0 & Self::ACES << rank.index()
    }
}
