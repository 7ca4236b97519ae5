//! Fifteens, pairs and runs for every bag of five ranks or fewer, worked out on first use.

use std::sync::LazyLock;

use cribbage::{Card, Rank, rank_points};

/// Up to five ranks in no order, as a row of the [`RankTable`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bag(u16);

impl Bag {
    /// The row of the first bag of each size.
    pub const FIRST: [usize; FULL + 1] = [0, 1, 14, 105, 560, 2380];

    /// Its row. Smaller bags come first, and those of one size run A-A, A-2, … A-K, 2-2, … K-K.
    pub fn row(self) -> usize {
        self.0.into()
    }

    /// The keep at this place in the tables.
    pub fn of_keep(place: usize) -> Self {
        Self((Self::FIRST[4] + place) as u16)
    }

    /// Every bag of this many ranks, short of full.
    pub fn of_size(size: usize) -> impl Iterator<Item = Self> {
        (Self::FIRST[size]..Self::FIRST[size + 1]).map(|row| Self(row as u16))
    }
}

pub(crate) struct RankTable {
    /// The bag that each rank leads to. Full bags come last and have no entry.
    with: Vec<[Bag; 13]>,
    points: Vec<u8>,
    completions: Vec<u32>,
    most: Vec<u8>,
    /// The points of each keep with each starter.
    hands: Vec<[u8; 13]>,
}

pub(crate) static RANK_TABLE: LazyLock<RankTable> = LazyLock::new(RankTable::new);

const FULL: usize = 5;

impl RankTable {
    /// The bag with one more rank. It must have room.
    #[inline]
    pub fn with(&self, bag: Bag, rank: Rank) -> Bag {
        self.with[usize::from(bag.0)][rank.index()]
    }

    pub fn bag(&self, cards: &[Card]) -> Bag {
        cards.iter().fold(Bag::default(), |bag, card| self.with(bag, card.rank))
    }

    /// The bag's own fifteens, pairs and runs.
    #[inline]
    pub fn points(&self, bag: Bag) -> u8 {
        self.points[usize::from(bag.0)]
    }

    /// Those points summed over every way to make the bag up to five cards from the deck.
    #[inline]
    pub fn completions(&self, bag: Bag) -> u32 {
        self.completions[usize::from(bag.0)]
    }

    /// The most that the bag can count when it is made up to five cards.
    pub fn most(&self, bag: Bag) -> u8 {
        self.most[bag.row()]
    }

    /// The points of four ranks with a starter of each rank.
    #[inline]
    pub fn with_each_starter(&self, keep: Bag) -> &[u8; 13] {
        &self.hands[keep.row() - Bag::FIRST[4]]
    }

    fn new() -> Self {
        // Each bag is listed once, as a smaller bag and a rank no lower than any in it.
        let mut bags = vec![Listed { ranks: [Rank::Ace; FULL], len: 0, smaller: 0 }];
        let mut with: Vec<[Bag; 13]> = Vec::new();
        while bags[with.len()].len < FULL {
            let (row, bag) = (with.len(), bags[with.len()]);
            with.push(Rank::ALL.map(|rank| match bag.ranks().last() {
                Some(&top) if rank < top => {
                    with[usize::from(with[bag.smaller][rank.index()].0)][top.index()]
                }
                _ => {
                    let mut larger = Listed { len: bag.len + 1, smaller: row, ..bag };
                    larger.ranks[bag.len] = rank;
                    bags.push(larger);
                    Bag(bags.len() as u16 - 1)
                }
            }));
        }

        let points: Vec<u8> =
            bags.iter().map(|bag| rank_points(bag.ranks().iter().copied())).collect();
        let mut completions: Vec<u32> = points.iter().map(|&points| points.into()).collect();
        let mut most = points.clone();
        for (row, larger) in with.iter().enumerate().rev() {
            let (bag, mut sum) = (bags[row], 0);
            for (rank, larger) in Rank::ALL.into_iter().zip(larger) {
                let left = 4 - bag.ranks().iter().filter(|&&held| held == rank).count() as u32;
                if left > 0 {
                    sum += left * completions[larger.row()];
                    most[row] = most[row].max(most[larger.row()]);
                }
            }
            // A completion is reached once through each card that it adds.
            completions[row] = sum / (FULL - bag.len) as u32;
        }
        let hands = with[Bag::FIRST[4]..].iter().map(|full| full.map(|bag| points[bag.row()]));
        Self { hands: hands.collect(), with, points, completions, most }
    }
}

#[derive(Clone, Copy)]
struct Listed {
    ranks: [Rank; FULL],
    len: usize,
    smaller: usize,
}

impl Listed {
    fn ranks(&self) -> &[Rank] {
        &self.ranks[..self.len]
    }
}
