//! What a crib counts when the opponent throws as a sensible player does.
//!
//! This is the fast path for what [`Fill`](crate::fill::Fill) defines. It works in whole numbers,
//! so throws that differ only by a swap of suits come out exactly equal.

use std::sync::LazyLock;

use cribbage::{Card, CardSet, CribFlush, Rank, Suit};

use crate::rank_table::{Bag, RANK_TABLE};
use crate::tables::{SCORES, THROWS, throw_place};

/// The weight of the cribs that count each number of points.
pub(crate) type WaysToCount = [u32; SCORES];

/// The fifteens, pairs and runs that each three ranks make with each throw.
static POINTS: LazyLock<Vec<[u8; THROWS]>> = LazyLock::new(|| {
    let mut points = vec![[0; THROWS]; Bag::FIRST[4] - Bag::FIRST[3]];
    for (three, points) in Bag::of_size(3).zip(&mut points) {
        for_each_throw(|place, low, high| {
            points[place] = RANK_TABLE.points(RANK_TABLE.with(RANK_TABLE.with(three, low), high));
        });
    }
    points
});

/// The throws that the opponent may have made.
pub(crate) struct Cribs<'a> {
    pub unseen: CardSet,
    weights: &'a [u8],
    /// For each rank of starter, each throw's weight times the ways to make it from what is left.
    ways: [[u32; THROWS]; 13],
    /// The same for the throws that hold one given Jack, by their other card.
    ways_with_jack: [[u32; 13]; 13],
}

/// The cribs of one throw of mine with a starter of one rank, before suits are looked at.
pub(crate) struct ByRank<'a> {
    cribs: &'a Cribs<'a>,
    discard: &'a [Card],
    starter: Rank,
    points: &'static [u8; THROWS],
    pub ways: WaysToCount,
}

impl<'a> Cribs<'a> {
    /// `weights` says how readily the opponent throws each two ranks.
    pub fn new(unseen: CardSet, weights: &'a [u8]) -> Self {
        let (mut ways, mut ways_with_jack) = ([[0; THROWS]; 13], [[0; 13]; 13]);
        let copies = Rank::ALL.map(|rank| unseen.of_rank(rank));
        for starter in 0..13 {
            let mut left = copies;
            left[starter] = left[starter].saturating_sub(1);
            let partners =
                |one: Rank, other: Rank| left[other.index()].saturating_sub((one == other).into());
            for_each_throw(|place, low, high| {
                let throws =
                    left[low.index()] * partners(low, high) / if low == high { 2 } else { 1 };
                ways[starter][place] = throws * u32::from(weights[place]);
            });
            ways_with_jack[starter] = Rank::ALL.map(|other| {
                partners(Rank::Jack, other) * u32::from(weights[throw_place(Rank::Jack, other)])
            });
        }
        Self { unseen, weights, ways, ways_with_jack }
    }

    /// Fifteens, pairs and runs. A starter of this rank must be among the unseen cards.
    pub fn by_rank(&'a self, discard: &'a [Card], starter: Rank) -> ByRank<'a> {
        let three = RANK_TABLE.with(RANK_TABLE.bag(discard), starter);
        let points = &POINTS[three.row() - Bag::FIRST[3]];
        let mut counts = [0; SCORES];
        for (&points, ways) in points.iter().zip(&self.ways[starter.index()]) {
            counts[usize::from(points) % SCORES] += ways;
        }
        ByRank { cribs: self, discard, starter, points, ways: counts }
    }
}

impl ByRank<'_> {
    /// The whole count, with his nobs and flushes, summed over unseen starters of these suits.
    pub fn with_suits(&self, suits: &[Suit], rule: CribFlush) -> WaysToCount {
        let (mut my_nobs, mut their_nobs) = (0, 0);
        for &suit in suits {
            let jack = Card::new(Rank::Jack, suit);
            my_nobs += u32::from(self.discard.contains(&jack));
            their_nobs += u32::from(self.starter != Rank::Jack && self.cribs.unseen.contains(jack));
        }
        let mut counts = self.ways.map(|weight| weight * (suits.len() as u32 - my_nobs));
        if my_nobs > 0 {
            counts[1..]
                .iter_mut()
                .zip(self.ways)
                .for_each(|(sum, weight)| *sum += weight * my_nobs);
        }
        for (other, ways) in
            Rank::ALL.into_iter().zip(self.cribs.ways_with_jack[self.starter.index()])
        {
            let points = usize::from(self.points[throw_place(Rank::Jack, other)]);
            raise(&mut counts, points, 1, ways * their_nobs);
        }
        let suit = self.discard[0].suit;
        for &cut in suits.iter().filter(|_| self.discard[1].suit == suit) {
            if cut == suit || rule == CribFlush::FourCards {
                self.add_flushes(&mut counts, Card::new(self.starter, cut));
            }
        }
        counts
    }

    fn add_flushes(&self, counts: &mut WaysToCount, starter: Card) {
        let suit = self.discard[0].suit;
        let five = starter.suit == suit;
        let my_jack = self.discard.iter().any(|card| card.rank == Rank::Jack);
        let unseen = self.cribs.unseen.without(starter);
        let suited = Rank::ALL.map(|rank| unseen.contains(Card::new(rank, suit)));
        for_each_throw(|place, low, high| {
            if low != high && suited[low.index()] && suited[high.index()] {
                let nobs = five && (my_jack || low == Rank::Jack || high == Rank::Jack);
                let points = usize::from(self.points[place]) + usize::from(nobs);
                raise(counts, points, 4 + usize::from(five), self.cribs.weights[place].into());
            }
        });
    }
}

/// Moves some of the cribs that count `points` up by a bonus.
fn raise(counts: &mut WaysToCount, points: usize, bonus: usize, weight: u32) {
    counts[points] -= weight;
    counts[points + bonus] += weight;
}

/// Visits each two ranks, with their place in the tables.
fn for_each_throw(mut visit: impl FnMut(usize, Rank, Rank)) {
    let mut place = 0;
    for low in Rank::ALL {
        for &high in &Rank::ALL[low.index()..] {
            visit(place, low, high);
            place += 1;
        }
    }
}
