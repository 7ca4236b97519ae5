//! What a crib counts when the opponent throws as a sensible player does.
//!
//! This is the fast path for what [`Fill`](crate::fill::Fill) defines. It works in whole numbers,
//! so throws that differ only by a swap of suits come out exactly equal.

use cribbage::{Card, CardSet, CribFlush, Rank, Suit};

use crate::rank_table::{Bag, RANK_TABLE};
use crate::tables::{SCORES, THROWS};

/// The weight of the cribs that count each number of points.
pub(crate) type Tally = [u32; SCORES];

/// The throws that the opponent may have made.
pub(crate) struct Cribs<'a> {
    pub unseen: CardSet,
    weights: &'a [u8],
    /// For each rank of starter, each throw's weight times the ways to make it from what is left.
    ways: [[u32; THROWS]; 13],
}

/// The cribs of one throw of mine with a starter of one rank, before suits are looked at.
pub(crate) struct ByRank {
    bag: Bag,
    pub all: Tally,
    /// The part of `all` that holds any one of the unseen Jacks.
    with_jack: Tally,
}

impl<'a> Cribs<'a> {
    /// `weights` says how readily the opponent throws each two ranks.
    pub fn new(unseen: CardSet, weights: &'a [u8]) -> Self {
        let mut ways = [[0; THROWS]; 13];
        for (starter, ways) in ways.iter_mut().enumerate() {
            let mut left = Rank::ALL.map(|rank| unseen.of_rank(rank));
            left[starter] = left[starter].saturating_sub(1);
            let mut place = 0;
            for low in 0..13 {
                for high in low..13 {
                    let pairs = left[low] * left[low].saturating_sub(1) / 2;
                    let throws = if low == high { pairs } else { left[low] * left[high] };
                    ways[place] = throws * u32::from(weights[place]);
                    place += 1;
                }
            }
        }
        Self { unseen, weights, ways }
    }

    /// Fifteens, pairs and runs. A starter of this rank must be among the unseen cards.
    pub fn by_rank(&self, discard: &[Card], starter: Rank) -> ByRank {
        let table = &*RANK_TABLE;
        let bag = table.with(table.bag(discard), starter);
        let (mut all, mut with_jack) = ([0; SCORES], [0; SCORES]);
        let mut ways = self.ways[starter.index()].iter();
        for low in Rank::ALL {
            let four = table.with(bag, low);
            for (&high, ways) in Rank::ALL[low.index()..].iter().zip(&mut ways) {
                all[usize::from(table.points(table.with(four, high))) % SCORES] += ways;
            }
            let gone = u32::from(low == starter) + u32::from(low == Rank::Jack);
            let partners = self.unseen.of_rank(low).saturating_sub(gone);
            let points = table.points(table.with(four, Rank::Jack));
            with_jack[usize::from(points)] += partners * self.weight(low, Rank::Jack);
        }
        ByRank { bag, all, with_jack }
    }

    /// The whole count with this starter: `ranks`, with his nobs and flushes added.
    pub fn tally(&self, ranks: &ByRank, discard: &[Card], starter: Card, rule: CribFlush) -> Tally {
        let jack = Card::new(Rank::Jack, starter.suit);
        let unseen = self.unseen.without(starter);
        let mut tally = ranks.all;
        let with_nobs = match (discard.contains(&jack), unseen.contains(jack)) {
            (true, _) => &ranks.all,
            (_, true) => &ranks.with_jack,
            _ => &[0; SCORES],
        };
        for points in 1..SCORES {
            tally[points] = tally[points] + with_nobs[points - 1] - with_nobs[points];
        }
        tally[0] -= with_nobs[0];

        let suit = discard[0].suit;
        let five = starter.suit == suit;
        if discard[1].suit == suit && (five || rule == CribFlush::FourCards) {
            for (low, high) in suited_throws(unseen, suit) {
                let bag = RANK_TABLE.with(RANK_TABLE.with(ranks.bag, low), high);
                let nobs =
                    five && [low, high, discard[0].rank, discard[1].rank].contains(&jack.rank);
                let points = usize::from(RANK_TABLE.points(bag)) + usize::from(nobs);
                tally[points] -= self.weight(low, high);
                tally[points + 4 + usize::from(five)] += self.weight(low, high);
            }
        }
        tally
    }

    fn weight(&self, one: Rank, other: Rank) -> u32 {
        let bag = RANK_TABLE.with(RANK_TABLE.with(Bag::default(), one), other);
        self.weights[bag.row() - Bag::FIRST[2]].into()
    }
}

fn suited_throws(unseen: CardSet, suit: Suit) -> impl Iterator<Item = (Rank, Rank)> {
    let from = move |first: usize| {
        Rank::ALL[first..]
            .iter()
            .copied()
            .filter(move |&rank| unseen.contains(Card::new(rank, suit)))
    };
    from(0).flat_map(move |low| from(low.index() + 1).map(move |high| (low, high)))
}
