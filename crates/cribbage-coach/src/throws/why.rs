//! Why one throw beats another: which throws to compare, and the factor that parts them most.

use cribbage::Hand;
use cribbage_advisor::{Crib, Throw};

use super::advised::{Advised, Comparison};
use crate::gap::{CLOSE_IN_POINTS, Gap};
use crate::precision::Precision;
use crate::reason::Reason;
use crate::words::ranks;

impl Advised {
    /// "throw 4-6".
    pub fn throwing(&self, throw: &Throw) -> String {
        format!("throw {}", self.name(throw.discard))
    }

    /// Why the best throw beats `pick`, or else the next of other ranks. If that is too close to
    /// matter it says so, and why they beat the first throw that is not.
    pub fn why(&self, pick: Hand) -> String {
        let pick = self.find(pick);
        let best = pick.filter(|throw| throw.rank == 1).unwrap_or(self.best());
        let differs = |throw: &&Throw| ranks(&throw.discard) != ranks(&best.discard);
        let rival = pick.filter(|throw| throw.rank > 1).or(self.throws.iter().find(differs));
        let beside = |rival| Comparison { advised: self, best, rival };
        let asked = beside(rival.unwrap_or(best));
        if !asked.gap().is_close() {
            return (self.reason)(&asked).in_words();
        }
        let gaps = [asked.gap(), beside(&self.throws[self.throws.len() - 1]).gap()];
        if let Some(reason) = Reason::foregone(&asked.throwing(), gaps, self.outcomes()) {
            return reason.in_words();
        }
        let worse = self.throws.iter().map(beside).find(|it| !it.gap().is_close());
        let reason = worse.map_or(Reason::new(asked.throwing(), ""), |it| (self.reason)(&it));
        reason.beside(&format!("throwing {}", asked.name(asked.rival)), asked.rival.rank == 1)
    }
}

impl Comparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            places: 2,
            points: [self.best.net, self.rival.net],
            chances: self.best.chances().zip(self.rival.chances()).map(Into::into),
            stakes: self.advised.stakes,
            precision: Precision::at(self.advised.board),
        }
    }

    /// "4-6" or "the 5", with suits only where they matter.
    pub(super) fn name(&self, throw: &Throw) -> String {
        let by_rank = ranks(&throw.discard);
        let is_unlike = |other: &Throw| {
            ranks(&other.discard) == by_rank && (other.net - throw.net).abs() >= CLOSE_IN_POINTS
        };
        let needs_suits = ranks(&self.best.discard) == ranks(&self.rival.discard)
            || self.advised.throws.iter().any(is_unlike);
        match throw.discard[..] {
            [_] if needs_suits => format!("the {}", self.advised.name(throw.discard)),
            [card] => format!("the {}", card.rank.name()),
            _ if needs_suits => self.advised.name(throw.discard),
            _ => by_rank,
        }
    }

    /// "throw 4-6".
    pub(super) fn throwing(&self) -> String {
        format!("throw {}", self.name(self.best))
    }

    /// "keep 5-10-10-J".
    pub(super) fn keeping(&self) -> String {
        format!("keep {}", ranks(&self.best.keep))
    }

    /// The points that the best throw gains on the rival in the hand.
    pub(super) fn hand_gain(&self) -> f64 {
        self.best.hand - self.rival.hand
    }

    /// And in the crib, whoever owns it.
    pub(super) fn crib_gain(&self) -> f64 {
        let more = self.best.crib - self.rival.crib;
        if self.advised.crib == Crib::Mine { more } else { -more }
    }
}
