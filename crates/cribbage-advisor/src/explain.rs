//! One throw in detail: what each starter gives, and the odds of each score.

use cribbage::{Card, Hand, Rank, Show, rank_points};

use crate::basic::one_suit;
use crate::fill::Fill;
use crate::{AdviceError, Deal, Odds};

/// What one starter makes of a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cut {
    /// The starter.
    pub card: Card,
    /// The keep's count with it.
    pub hand: u8,
    /// The crib's mean count with it.
    pub crib: f64,
}

/// One throw in detail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cards that stay.
    pub keep: Hand,
    /// What they are worth before any starter.
    pub in_hand: u8,
    /// Each possible starter, lowest first.
    pub cuts: Vec<Cut>,
    /// The odds of each count in hand.
    pub hand: Odds,
    /// The odds of each count in the crib.
    pub crib: Odds,
    /// The odds of the two counts added, which share a starter and so are not independent.
    pub together: Odds,
}

impl Deal {
    /// The exact detail behind one throw's Basic figures.
    pub fn explain(&self, discard: Hand) -> Result<Explanation, AdviceError> {
        self.explain_against(discard, &|_| 1.0)
    }

    /// Every starter is equally likely. The rest of the crib is then drawn from what is left, each
    /// fill in proportion to the `weight` of its ranks.
    pub(crate) fn explain_against(
        &self,
        discard: Hand,
        weight: &dyn Fn(&[Rank]) -> f64,
    ) -> Result<Explanation, AdviceError> {
        let keep = self.keep(discard)?;
        let flush = one_suit(&keep).map_or(0, |_| keep.len() as u8);
        let mut all = Explanation {
            keep,
            in_hand: rank_points(keep.iter().map(|card| card.rank)) + flush,
            cuts: Vec::new(),
            hand: Odds::NONE,
            crib: Odds::NONE,
            together: Odds::NONE,
        };
        let mut first_ways = None;
        for starter in self.unseen().iter() {
            let hand = Show::hand(keep, starter).map_or(0, |show| show.total());
            let unseen = self.unseen().without(starter);
            let crib =
                Fill { known: &discard, starter, size: 4, unseen, flush: self.flush, weight }
                    .odds();
            let scale = *first_ways.get_or_insert(crib.ways()) / crib.ways();
            all.cuts.push(Cut { card: starter, hand, crib: crib.mean() });
            all.hand.add(hand, 1.0);
            all.crib.add_all(&crib, 0, scale);
            all.together.add_all(&crib, hand, scale);
        }
        Ok(all)
    }
}
