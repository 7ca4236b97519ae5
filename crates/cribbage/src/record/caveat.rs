//! What a record leaves unknown, and where it differs from its cards.

use alloc::vec::Vec;

use crate::{Awaited, Event, GameState, Record, Side, Stage, Who};

/// Suits add less than this for his nobs alone.
const LEAST_FLUSH: u8 = 3;

/// Something to bear in mind about one deal of a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// Some cards have no suit.
    NoSuits,
    /// This side scored a flush, in cards whose suits are not known.
    Flush(Side),
    /// Some of the cards that were dealt were not seen.
    UnseenCards,
    /// The starter was not seen.
    UnseenStarter,
    /// It stops short, and the points for the rest are known only from the next score.
    Unrecorded,
    /// A hand or the crib was claimed for more or less than it holds.
    #[allow(missing_docs)]
    Claim { who: Who, stage: Stage, claimed: u8, total: u8 },
    /// The score that was written after it is not the one that its cards come to.
    #[allow(missing_docs)]
    Score { who: Who, written: u8, counted: u8 },
}

impl Caveat {
    /// What this event shows, in a deal that has or has not been passed.
    fn of(state: &GameState, event: Event, is_passed: bool) -> Option<Self> {
        let variant = state.rules().variant;
        match (event, state.awaited()) {
            (Event::Deal { suitless, .. }, _) => (suitless.count() > 0).then_some(Self::NoSuits),
            (Event::Throw(..), _) => {
                let is_whole = |&who: &Who| state.dealt(who).len() == variant.dealt();
                let is_seen = variant.seats().iter().all(is_whole)
                    && state.to_crib().iter().count() == variant.dealt_to_crib();
                (!is_seen).then_some(Self::UnseenCards)
            }
            (Event::UnseenStarter, _) => Some(Self::UnseenStarter),
            (Event::Peg(who, points), _) if !is_passed && state.suitless().count() > 0 => {
                (points >= LEAST_FLUSH).then_some(Self::Flush(variant.side(who)))
            }
            (Event::Peg(..) | Event::Pass, _) => Some(Self::Unrecorded),
            (Event::Count(Some(claimed)) | Event::Excused(claimed), Awaited::Count(who, stage)) => {
                match state.total(claimed)? {
                    total if total != claimed => Some(Self::Claim { who, stage, claimed, total }),
                    total => (total >= state.show()?.total() + LEAST_FLUSH)
                        .then_some(Self::Flush(variant.side(who))),
                }
            }
            (Event::Adjust(who, written), _) => {
                Some(Self::Score { who, written, counted: state.score(who) })
            }
            _ => None,
        }
    }
}

impl Record {
    /// Every caveat in order, with the number of its deal.
    ///
    /// ```
    /// use cribbage::{Caveat, Record, Rules};
    ///
    /// let record = Record::read_under("0-0* | 2 3 9 K (5 5)", Rules::default())?;
    /// assert_eq!(record.caveats(), [(1, Caveat::NoSuits), (1, Caveat::UnseenCards)]);
    /// # Ok::<(), cribbage::RecordError>(())
    /// ```
    pub fn caveats(&self) -> Vec<(u32, Caveat)> {
        let (mut caveats, mut is_passed) = (Vec::new(), false);
        for (state, event) in self.replay() {
            let is_deal = matches!(event, Event::Deal { .. });
            let deal = state.deal_number() + u32::from(is_deal);
            let caveat = Caveat::of(&state, event, is_passed).map(|caveat| (deal, caveat));
            caveats.extend(caveat.filter(|caveat| !caveats.contains(caveat)));
            is_passed = event == Event::Pass || (is_passed && !is_deal);
        }
        caveats
    }

    /// The numbers of the deals that have a choice or a count which cannot be judged.
    pub fn deals_with_gaps(&self) -> Vec<u32> {
        let is_a_gap = |(_, caveat): &(u32, Caveat)| {
            !matches!(caveat, Caveat::NoSuits | Caveat::Claim { .. } | Caveat::Score { .. })
        };
        let mut deals: Vec<u32> =
            self.caveats().into_iter().filter(is_a_gap).map(|it| it.0).collect();
        deals.dedup();
        deals
    }

    /// Whether every card that was dealt has been seen, and every point accounted for.
    pub fn is_fully_known(&self) -> bool {
        self.deals_with_gaps().is_empty()
    }
}
