//! Basic advice: the exact means against a crib filled at random, without visiting the cribs.
//!
//! The [`RankTable`] knows the points summed over every five cards that hold some given ranks. The
//! cribs that a throw can meet hold the throw and none of the keep, so inclusion and exclusion over
//! the keep gives their sum in 16 look-ups at most. Flushes and nobs are counted directly.

use cribbage::{Card, CardSet, CribFlush, Rank, Suit};

use crate::rank_table::{Bag, RANK_TABLE, RankTable};
use crate::throw::{self, Throw};
use crate::{Crib, Deal};

impl Deal {
    /// Every throw with its exact Basic figures, best first.
    pub fn basic(&self) -> Vec<Throw> {
        let sums = Sums::new(self);
        let starters = sums.unseen.count();
        let fills = choose(starters - 1, sums.to_fill);
        let mean = |sum: i32| f64::from(sum) / f64::from(starters * fills);

        let mut throws = Vec::with_capacity(15);
        throws.extend(self.throws().map(|places| {
            let (discard, keep) = (self.cards.select(places), self.cards.select(!places));
            // Whole numbers over one divisor, so equal throws come out exactly equal.
            let hand = (sums.hand(&keep) * fills) as i32;
            let crib = sums.crib(&discard, places) as i32;
            let net = if self.crib == Crib::Mine { hand + crib } else { hand - crib };
            let (hand, crib, net) = (mean(hand), mean(crib), mean(net));
            let (pegging, win, skunk, skunked, value, endings, rank) = Default::default();
            Throw {
                discard,
                keep,
                hand,
                crib,
                pegging,
                net,
                win,
                skunk,
                skunked,
                value,
                endings,
                rank,
            }
        }));
        throw::rank(&mut throws);
        throws
    }
}

/// What the throws of one deal have in common.
struct Sums {
    table: &'static RankTable,
    unseen: CardSet,
    flush: CribFlush,
    /// How many crib cards come from the other players or the deck.
    to_fill: u32,
    /// The places of all the cards dealt.
    dealt: u8,
    /// [`RankTable::completions`] for each set of places in the deal.
    completions: [u32; 64],
}

impl Sums {
    fn new(deal: &Deal) -> Self {
        let table = &*RANK_TABLE;
        let dealt = (1 << deal.cards.len()) - 1;
        let mut bags = [Bag::default(); 64];
        let mut completions = [0; 64];
        for places in (1..=usize::from(dealt)).filter(|places| places.count_ones() <= 5) {
            let first = deal.cards[places.trailing_zeros() as usize];
            bags[places] = table.with(bags[places & (places - 1)], first.rank);
            completions[places] = table.completions(bags[places]);
        }
        let to_fill = 4 - deal.variant.thrown() as u32;
        Self { table, unseen: deal.unseen(), flush: deal.flush, to_fill, dealt, completions }
    }

    /// The keep's count, summed over every starter.
    fn hand(&self, keep: &[Card]) -> u32 {
        let bag = self.table.bag(keep);
        let with = |&rank: &Rank| {
            self.unseen.of_rank(rank) * u32::from(self.table.points(self.table.with(bag, rank)))
        };
        let flush = one_suit(keep)
            .map_or(0, |suit| keep.len() as u32 * self.unseen.count() + self.unseen.of_suit(suit));
        Rank::ALL.iter().map(with).sum::<u32>() + flush + self.nobs_starters(keep)
    }

    /// The crib's count, summed over every fill and starter.
    fn crib(&self, discard: &[Card], places: u8) -> u32 {
        // Any of the unseen cards in a set of five may be the starter.
        self.crib_ranks(places) * (self.to_fill + 1)
            + self.crib_flush(discard)
            + self.crib_nobs(discard)
    }

    fn crib_ranks(&self, thrown: u8) -> u32 {
        let kept = self.dealt & !thrown;
        let subsets = std::iter::successors(Some(kept), |&some| Some(some.checked_sub(1)? & kept));
        let signed = subsets.map(|some| {
            let sum = self.completions[usize::from(thrown | some)] as i32;
            if some.count_ones() % 2 == 0 { sum } else { -sum }
        });
        signed.sum::<i32>() as u32
    }

    fn crib_flush(&self, discard: &[Card]) -> u32 {
        let Some(suit) = one_suit(discard) else { return 0 };
        let suited = self.unseen.of_suit(suit);
        let off_suit = match self.flush {
            CribFlush::FiveCards => 0,
            CribFlush::FourCards => 4 * (self.unseen.count() - suited),
        };
        choose(suited, self.to_fill) * (5 * (suited - self.to_fill) + off_suit)
    }

    fn crib_nobs(&self, discard: &[Card]) -> u32 {
        let others = self.unseen.count() - 1;
        let jacks = Suit::ALL.map(|suit| Card::new(Rank::Jack, suit));
        let unseen_jacks = jacks.iter().filter(|&&jack| self.unseen.contains(jack));
        let starters: u32 = unseen_jacks.map(|jack| self.unseen.of_suit(jack.suit) - 1).sum();
        self.nobs_starters(discard) * choose(others, self.to_fill)
            + starters * choose(others - 1, self.to_fill - 1)
    }

    /// How many starters give these cards his nobs.
    fn nobs_starters(&self, cards: &[Card]) -> u32 {
        let jacks = cards.iter().filter(|card| card.rank == Rank::Jack);
        jacks.map(|jack| self.unseen.of_suit(jack.suit)).sum()
    }
}

/// The suit that these cards all have, if there is one.
pub(crate) fn one_suit(cards: &[Card]) -> Option<Suit> {
    Some(cards[0].suit).filter(|&suit| cards.iter().all(|card| card.suit == suit))
}

/// The ways to choose `k` things from `n`.
fn choose(n: u32, k: u32) -> u32 {
    (0..k).fold(1, |ways, chosen| ways * (n - chosen) / (chosen + 1))
}
