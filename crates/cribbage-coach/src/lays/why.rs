//! Why one card beats another in the play: which cards to compare, and what parts them most.

use cribbage::{Card, Player};
use cribbage_advisor::Lay;

use super::advised::{AdvisedTurn, LAY_PLACES};
use crate::endings::{Ending, EndingGap};
use crate::gap::Gap;
use crate::precision::Precision;
use crate::reason::Reason;
use crate::words::rounded_to;

/// A card that gives this many more points away is plainly the riskier.
const RISKIER: f64 = 0.4;

pub struct LayComparison<'a> {
    pub advised: &'a AdvisedTurn,
    pub best: &'a Lay,
    pub rival: &'a Lay,
}

#[derive(Clone, Copy, PartialEq)]
enum Factor {
    Now,
    Risk,
    Next,
    Later,
}

impl AdvisedTurn {
    /// The best card beside another.
    pub fn compare<'a>(&'a self, rival: &'a Lay) -> LayComparison<'a> {
        LayComparison { advised: self, best: self.best(), rival }
    }

    /// Why the best card beats the `chosen` one, or else the next. If that is too close to matter
    /// it says so, and why they beat the first card that is not.
    pub fn why(&self, chosen: Option<Card>) -> String {
        let chosen = chosen.and_then(|card| self.find(card));
        let best = chosen.filter(|lay| lay.rank == 1).unwrap_or(self.best());
        let (ahead, card) = (self.lookahead(), best.card.rank);
        if self.goes_out(best) {
            let (laying, makes) = (ahead.laying(card), ahead.after(card).makes());
            return Reason::new(format!("{laying} for {makes}"), "that wins the game").in_words();
        }
        let rival = chosen.filter(|&lay| lay != best).or(self.lays.iter().find(|&lay| lay != best));
        let beside = |rival| LayComparison { advised: self, best, rival };
        let Some(asked) = rival.map(beside) else { return ahead.forced(card) };
        if !asked.gap().is_close() {
            return asked.reason().in_words();
        }
        let gaps = [asked.gap(), beside(&self.lays[self.lays.len() - 1]).gap()];
        if let Some(reason) = Reason::foregone(&ahead.laying(card), gaps, self.outcomes()) {
            return reason.in_words();
        }
        let worse = self.lays.iter().map(beside).find(|it| !it.gap().is_close());
        let reason = worse.map_or(Reason::new(ahead.taking(card), ""), |it| it.reason());
        reason.beside(&format!("the {}", asked.rival.card.rank.name()), asked.rival.rank == 1)
    }

    /// "lay the 5".
    pub fn laying(&self, lay: &Lay) -> String {
        self.lookahead().laying(lay.card.rank)
    }
}

impl LayComparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            points: [self.best.points, self.rival.points],
            places: LAY_PLACES,
            chances: self.best.chances().zip(self.rival.chances()).map(Into::into),
            stakes: self.advised.turn.stakes,
            precision: Precision::at(self.advised.turn.board),
        }
    }

    fn reason(&self) -> Reason {
        let gap = self.gap();
        if let Some(ending) = self.deciding_ending(&gap) {
            return self.for_ending(ending).after(ending.purpose());
        }
        let factor = self.greatest(&[Factor::Later, Factor::Next, Factor::Risk, Factor::Now]);
        let Some(reason) = factor.map(|factor| self.in_cards(factor)) else {
            let rival = self.rival.card.rank.name();
            let because =
                format!("it pegs no more than the {rival}, but wins more often from here");
            return Reason::new(self.advised.lookahead().taking(self.best.card.rank), because)
                .aimed(&gap);
        };
        match gap.aim() {
            None if self.best.points < self.rival.points => reason.after("at this score,"),
            _ => reason.aimed(&gap),
        }
    }

    /// Who pegs out matters at any score. Who counts out is named only where the table shows it.
    fn deciding_ending(&self, gap: &Gap) -> Option<Ending> {
        let endings = EndingGap::new(self.best.endings, self.rival.endings, gap)?;
        let is_pone = self.advised.turn.player == Player::Pone;
        endings.pegging_out().or(self.advised.endings().and(endings.counting_out(is_pone)))
    }

    /// What the card does for my points, or against theirs.
    fn for_ending(&self, ending: Ending) -> Reason {
        let first =
            if ending.is_mine() { &[Factor::Next, Factor::Now][..] } else { &[Factor::Risk] };
        let telling = |factors| self.greatest(factors).filter(|&factor| self.gains(factor));
        match telling(first).or(telling(&[Factor::Later])) {
            Some(factor) => self.in_cards(factor),
            None => {
                let taking = self.advised.lookahead().taking(self.best.card.rank);
                Reason::new(format!("{taking}, not the {}", self.rival.card.rank.name()), "")
            }
        }
    }

    /// Whether the table shows the best card ahead in this.
    fn gains(&self, factor: Factor) -> bool {
        self.gain(factor).0 > 0.0
    }

    /// Of these, the one in which the best card gains most, or the last of equals.
    fn greatest(&self, factors: &[Factor]) -> Option<Factor> {
        let gaining = factors.iter().copied().filter(|&factor| self.gain(factor) > (0.0, 0.0));
        gaining.reduce(|most, next| if self.gain(next) >= self.gain(most) { next } else { most })
    }

    /// As the table shows it, and then exactly, to break a tie.
    fn gain(&self, factor: Factor) -> (f64, f64) {
        let [best, rival] = [self.best, self.rival].map(|lay| match factor {
            Factor::Now => lay.scores.into(),
            Factor::Risk => -lay.their_next,
            Factor::Next => lay.my_next,
            Factor::Later => lay.later(),
        });
        let shown = rounded_to(best, LAY_PLACES) - rounded_to(rival, LAY_PLACES);
        (rounded_to(shown, LAY_PLACES), best - rival)
    }

    fn in_cards(&self, factor: Factor) -> Reason {
        let (ahead, best, rival) =
            (self.advised.lookahead(), self.best.card.rank, self.rival.card.rank);
        match factor {
            Factor::Now => ahead.for_scoring(best, rival, self.gain(Factor::Risk).1 < -RISKIER),
            Factor::Risk => ahead.for_safety(best, rival),
            Factor::Next => ahead.for_my_next(best, rival),
            Factor::Later => ahead.for_later(best, rival),
        }
    }
}
