//! The joint odds of one throw's hand and crib, which share a starter.

use cribbage::{Card, CribFlush, Rank, Suit};

use super::cribs::Cribs;
use crate::basic::one_suit;
use crate::rank_table::RANK_TABLE;
use crate::tables::Spread;

/// The points I can foresee in the show: my hand and the crib, but not the opponent's hand.
///
/// Float sums are taken in an order that suits play no part in, so throws that differ only by a
/// swap of suits come out exactly equal.
pub(crate) struct HandAndCrib {
    pub starters: Vec<Starters>,
    pub mean_crib: f64,
}

/// The starters of one rank that agree on what my hand counts.
pub(crate) struct Starters {
    pub rank: Rank,
    pub hand: usize,
    /// Whether the dealer has still to take two for his heels.
    pub heels: bool,
    /// What the crib counts with one of them.
    pub crib: Spread,
    /// The chance that one of them is cut.
    pub chance: f64,
}

impl HandAndCrib {
    /// Sums P(starter) × P(their throw | starter) by the counts that the two make.
    pub fn new(keep: &[Card], discard: &[Card], cribs: &Cribs, rule: CribFlush) -> Self {
        let (mut starters, mut mean_crib) = (Vec::with_capacity(26), 0.0);
        let bonuses = Suit::ALL.map(|suit| flush_and_nobs(keep, suit));
        let counts = RANK_TABLE.with_each_starter(RANK_TABLE.bag(keep));
        let least = bonuses.into_iter().fold(u8::MAX, u8::min);
        let unseen = f64::from(cribs.unseen.count());
        for rank in Rank::ALL.into_iter().filter(|&rank| cribs.unseen.of_rank(rank) > 0) {
            let by_rank = cribs.by_rank(discard, rank);
            let throws = f64::from(by_rank.ways.iter().sum::<u32>());
            let mut crib_points = 0;
            // The starter's suit adds one for a flush, or one for his nobs, or both.
            for bonus in least..least + 3 {
                let (mut suits, mut count) = (Suit::ALL, 0);
                for suit in Suit::ALL {
                    suits[count] = suit;
                    let unseen = cribs.unseen.contains(Card::new(rank, suit));
                    count += usize::from(unseen && bonuses[suit as usize] == bonus);
                }
                if count == 0 {
                    continue;
                }
                let ways = by_rank.with_suits(&suits[..count], rule);
                crib_points += (0..).zip(ways).map(|(points, weight)| points * weight).sum::<u32>();
                let scale = 1.0 / (count as f64 * throws);
                starters.push(Starters {
                    rank,
                    hand: (counts[rank.index()] + bonus).into(),
                    heels: rank == Rank::Jack,
                    crib: ways.map(|weight| f64::from(weight as i32) * scale),
                    chance: count as f64 / unseen,
                });
            }
            mean_crib += f64::from(crib_points) / (unseen * throws);
        }
        Self { starters, mean_crib }
    }
}

/// What the keep's suits are worth with a starter of this suit.
fn flush_and_nobs(keep: &[Card], starter: Suit) -> u8 {
    let flush = one_suit(keep).map_or(0, |suit| 4 + u8::from(starter == suit));
    flush + u8::from(keep.contains(&Card::new(Rank::Jack, starter)))
}
