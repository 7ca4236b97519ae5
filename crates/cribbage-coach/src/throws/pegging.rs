//! Why one keep pegs better than another on average.

use cribbage::{Card, Hand, Rank};

use super::advised::Comparison;
use crate::reason::Reason;
use crate::words::ranks;

pub(super) fn low_cards(keep: Hand) -> usize {
    keep.iter().filter(|card| card.rank < Rank::Five).count()
}

impl Comparison<'_> {
    pub(super) fn pegging_gain(&self) -> f64 {
        self.best.pegging.zip(self.rival.pegging).map_or(0.0, |(best, rival)| best - rival)
    }

    pub(super) fn for_the_pegging(&self) -> Reason {
        let (best, rival) = (self.best.keep, self.rival.keep);
        let is_a_new_pair =
            |card: &&Card| best.set().of_rank(card.rank) > 1 && rival.set().of_rank(card.rank) < 2;
        let because = match best.iter().find(is_a_new_pair) {
            _ if low_cards(best) > low_cards(rival) => "low cards pick up gos and 31s".into(),
            Some(card) => {
                format!("if they pair one of your {}s, the other scores 6", card.rank.name())
            }
            None => {
                let [ours, theirs] = self.swapped();
                format!("you will peg better with {ours} than with {theirs}")
            }
        };
        Reason::new(self.keeping() + " for the pegging", because)
    }

    /// The cards that each keep has and the other lacks, as in "the 3" or "3-4".
    pub(super) fn swapped(&self) -> [String; 2] {
        let only_in = |one: Hand, other: Hand| {
            let is_spare = |card: Card| {
                let before = one.iter().filter(|it| it.rank == card.rank && it.suit < card.suit);
                before.count() as u32 >= other.set().of_rank(card.rank)
            };
            match one.filter(is_spare)[..] {
                [card] => format!("the {}", card.rank.name()),
                ref cards => ranks(cards),
            }
        };
        [only_in(self.best.keep, self.rival.keep), only_in(self.rival.keep, self.best.keep)]
    }
}
