//! The joint odds of one throw's hand and crib, which share a starter.

use cribbage::{Card, CribFlush, Player, Rank, Suit};

use super::Cribs;
use crate::basic::one_suit;
use crate::rank_table::RANK_TABLE;
use crate::tables::SCORES;

/// The dealer's hand and crib together count less than this.
pub(super) const DEALER_SCORES: usize = 2 * SCORES;

/// The points I can foresee in the show: my hand and the crib, but not the opponent's hand.
///
/// Float sums are taken in an order that suits play no part in, so throws that differ only by a
/// swap of suits come out exactly equal.
pub(super) struct HandAndCrib {
    /// Those without heels come first.
    pub starters: Vec<Starters>,
    pub mean_crib: f64,
}

/// The starters that agree on his heels and on what pone is known to count.
pub(super) struct Starters {
    pub heels: bool,
    pub pone: usize,
    /// The chance of these starters together with each count known for the dealer.
    pub dealer: [f64; DEALER_SCORES],
    /// The chance of these starters.
    pub chance: f64,
}

impl HandAndCrib {
    /// Sums P(starter) × P(their throw | starter) by the counts that the two make. The starters are
    /// left out unless there is a `holder` to count the hand for.
    pub fn new(
        keep: &[Card],
        discard: &[Card],
        holder: Option<Player>,
        cribs: &Cribs,
        rule: CribFlush,
    ) -> Self {
        let (mut groups, mut mean_crib) = (Vec::new(), 0.0);
        let bonuses = Suit::ALL.map(|suit| flush_and_nobs(keep, suit));
        let keep = RANK_TABLE.bag(keep);
        let least = bonuses.into_iter().fold(u8::MAX, u8::min);
        for rank in Rank::ALL.into_iter().filter(|&rank| cribs.unseen.of_rank(rank) > 0) {
            let by_rank = cribs.by_rank(discard, rank);
            let scale = 1.0 / f64::from(cribs.unseen.count() * by_rank.ways.iter().sum::<u32>());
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
                if let Some(holder) = holder {
                    let hand = usize::from(RANK_TABLE.points(RANK_TABLE.with(keep, rank)) + bonus);
                    let (pone, dealer) = if holder == Player::Pone { (hand, 0) } else { (0, hand) };
                    let group = group(&mut groups, rank == Rank::Jack, pone);
                    group.chance += count as f64 / f64::from(cribs.unseen.count());
                    for (chance, weight) in group.dealer[dealer..].iter_mut().zip(ways) {
                        *chance += f64::from(weight as i32) * scale;
                    }
                }
            }
            mean_crib += f64::from(crib_points) * scale;
        }
        Self { starters: groups, mean_crib }
    }
}

/// The starters with these heels and this count for pone, added in order if they are the first.
fn group(groups: &mut Vec<Starters>, heels: bool, pone: usize) -> &mut Starters {
    let found = groups.binary_search_by_key(&(heels, pone), |group| (group.heels, group.pone));
    let place = found.unwrap_or_else(|place| {
        groups.insert(place, Starters { heels, pone, dealer: [0.0; DEALER_SCORES], chance: 0.0 });
        place
    });
    &mut groups[place]
}

/// What the keep's suits are worth with a starter of this suit.
fn flush_and_nobs(keep: &[Card], starter: Suit) -> u8 {
    let flush = one_suit(keep).map_or(0, |suit| 4 + u8::from(starter == suit));
    flush + u8::from(keep.contains(&Card::new(Rank::Jack, starter)))
}
