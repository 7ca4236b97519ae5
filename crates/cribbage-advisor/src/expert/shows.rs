//! The joint odds of one throw's hand and crib, which share a starter.

use cribbage::{Card, CribFlush, Player, Rank, Show, Suit};

use super::Cribs;
use crate::Throw;
use crate::tables::SCORES;

/// The dealer's hand and crib together count less than this.
pub(super) const DEALER_SCORES: usize = 2 * SCORES;

/// The weight that each starter shares among its cribs. It is so large that rounding to whole
/// numbers is lost in the twelfth place, and the sums do not depend on the order of the starters.
const STARTER: u64 = 1 << 57;

/// The points I can foresee in the show: my hand and the crib, but not the opponent's hand.
pub(super) struct Shows {
    me: Player,
    pub cases: Vec<Case>,
    crib: [u64; SCORES],
}

/// The starters that agree on his heels and on what pone is known to count.
pub(super) struct Case {
    pub heels: bool,
    pub pone: usize,
    /// The weight of each count known for the dealer.
    pub dealer: [u64; DEALER_SCORES],
}

impl Shows {
    pub fn new(me: Player) -> Self {
        Self { me, cases: Vec::new(), crib: [0; SCORES] }
    }

    /// Starts again with this throw.
    pub fn count(&mut self, throw: &Throw, cribs: &Cribs, rule: CribFlush) {
        self.cases.clear();
        self.crib = [0; SCORES];
        for rank in Rank::ALL.into_iter().filter(|&rank| cribs.unseen.of_rank(rank) > 0) {
            let by_rank = cribs.by_rank(&throw.discard, rank);
            let scale = STARTER / u64::from(by_rank.all.iter().sum::<u32>());
            for starter in Suit::ALL.map(|suit| Card::new(rank, suit)) {
                if !cribs.unseen.contains(starter) {
                    continue;
                }
                let hand = Show::hand(throw.keep, starter).map_or(0, |show| show.total().into());
                let (pone, dealer) = if self.me == Player::Pone { (hand, 0) } else { (0, hand) };
                let case = self.case(rank == Rank::Jack, pone);
                let tally = cribs.tally(&by_rank, &throw.discard, starter, rule);
                let together = &mut self.cases[case].dealer[dealer..][..SCORES];
                for points in 0..SCORES {
                    let weight = u64::from(tally[points]) * scale;
                    together[points] += weight;
                    self.crib[points] += weight;
                }
            }
        }
    }

    /// The weight of all the cases together.
    pub fn total(&self) -> f64 {
        self.crib.iter().sum::<u64>() as f64
    }

    pub fn mean_crib(&self) -> f64 {
        let points =
            (0_u8..).zip(&self.crib).map(|(points, &ways)| f64::from(points) * ways as f64);
        points.sum::<f64>() / self.total()
    }

    /// Cases are kept sorted: suits decide which is met first, and must not reorder a float sum.
    fn case(&mut self, heels: bool, pone: usize) -> usize {
        let place =
            self.cases.iter().filter(|case| (case.heels, case.pone) < (heels, pone)).count();
        if self.cases.get(place).is_none_or(|case| (case.heels, case.pone) != (heels, pone)) {
            self.cases.insert(place, Case { heels, pone, dealer: [0; DEALER_SCORES] });
        }
        place
    }
}
