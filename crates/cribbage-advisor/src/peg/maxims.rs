//! The club player, who takes points and otherwise goes by the rules of thumb that everyone is taught.

use cribbage::{Pile, Rank};

use crate::held::{Held, RankSet};
use crate::piles::{PileId, Piles};

/// What a club player thinks of each card on one pile.
pub(super) struct Maxims {
    /// By rank, for a card that is alone in the hand and for one of a pair.
    merits: [[i16; 2]; 13],
}

impl Maxims {
    pub fn new(piles: &Piles, pile: PileId) -> Self {
        let (pile, mut merits) = (&piles[pile], [[0; 2]; 13]);
        for rank in pile.fits {
            let (count, left) = (pile.count + rank.value(), &piles[pile.next[rank.index()]]);
            let mut replies = left.scoring.filter(|&reply| reply != rank);
            let maxims = [
                // Never leave a ten-card its fifteen or its thirty-one.
                (matches!(count, 5 | 21), -8),
                // Do not offer a run.
                (replies.any(|reply| left.points[reply.index()] >= 3), -5),
                // Lead below five, where no fifteen can be made.
                (pile.count == 0 && count < 5, 3),
                // Take the count past fifteen.
                (count > 15, 2),
            ];
            let advice: i16 = maxims.iter().filter(|(applies, _)| *applies).map(|it| it.1).sum();
            let merit = 10 * i16::from(pile.points[rank.index()]) + advice;
            // Play from a pair, to answer a pair with a pair royal.
            let room_for_three = count + 2 * rank.value() <= Pile::LIMIT;
            merits[rank.index()] = [merit, merit + if room_for_three { 4 } else { 0 }];
        }
        Self { merits }
    }

    /// Which of these options is laid from this hand. The highest rank breaks a tie.
    #[inline]
    pub fn choice(&self, options: RankSet, held: Held) -> Option<Rank> {
        options.max_by_key(|&rank| self.merits[rank.index()][usize::from(held.count(rank) > 1)])
    }
}
