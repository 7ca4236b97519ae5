//! Which throw to make at any table, when a player's own count may take their side out.

use cribbage::Board;

use super::plain_lays::GOING_OUT;
use crate::deal::{Crib, Deal};
use crate::throw::Throw;

/// The most that a hand or a crib can count.
const MOST: u8 = 29;

impl Deal {
    /// The best of these throws, which Basic has ranked. Points matter only if the count falls short,
    /// so a keep that is sure to go out comes before any other.
    pub(super) fn best_to_go_out(&self, throws: &[Throw], board: Board) -> Throw {
        let (need, counts) = (board.i_need(), if self.crib == Crib::Mine { 2 } else { 1 });
        if need > counts * MOST {
            return throws[0];
        }
        let merit = |throw: &Throw| {
            let odds = self.explain(throw.discard).expect("it is one of this deal's throws");
            let out =
                if self.crib == Crib::Mine { odds.together } else { odds.hand }.at_least(need);
            out * GOING_OUT + (1.0 - out) * (throw.net - throws[0].net)
        };
        let merits = throws.iter().map(|throw| (merit(throw), *throw));
        merits.reduce(|best, it| if it.0 > best.0 { it } else { best }).expect("there are throws").1
    }
}
