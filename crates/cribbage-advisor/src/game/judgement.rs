//! What one decision cost.

use cribbage::{Card, Event, Hand};

use super::{Chosen, Decision, chance_after_the_show, seat, throw_view};

/// One decision beside the best that could have been made. The chances are the chooser's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The best throw or card, which is the one chosen if none is better. A miscount has none.
    pub best: Hand,
    /// The chance of winning with the best, or with the true count.
    pub with_best: f64,
    /// The chance of winning with what was chosen.
    pub with_chosen: f64,
}

impl Judgement {
    /// The chance of winning that was given up. A miscount that gains has a negative cost.
    pub fn cost(&self) -> f64 {
        self.with_best - self.with_chosen
    }
}

impl Decision {
    /// Judges a throw by [`Deal::expert`](crate::Deal::expert) and a card by
    /// [`Seat::lays`](crate::Seat::lays), from the chooser's own view. A miscount costs what it
    /// changes in [`win_chance`](crate::win_chance), with the rest of the show counted right.
    pub fn judge(&self) -> Judgement {
        let judgement = match self.chosen {
            Chosen::Throw { thrown, .. } => self.judge_throw(thrown),
            Chosen::Peg { card, .. } => self.judge_card(card),
            Chosen::Claim { claimed, .. } => self.judge_count(Event::Count(Some(claimed))),
            Chosen::Score { written } => self.judge_count(Event::Adjust(self.who, written)),
        };
        // A record holds only legal moves, so there is none only if a caller changed the fields.
        judgement.unwrap_or_default()
    }

    fn judge_throw(&self, thrown: Hand) -> Option<Judgement> {
        let (deal, board) = throw_view(&self.state, self.who)?;
        let throws = deal.expert(Some(board)).ok()?;
        let chosen = throws.iter().find(|throw| throw.discard.set() == thrown.set())?;
        let best = if chosen.rank == 1 { thrown } else { throws[0].discard };
        Some(Judgement { best, with_best: throws[0].win?, with_chosen: chosen.win? })
    }

    fn judge_card(&self, card: Card) -> Option<Judgement> {
        let lays = seat(&self.state.view()?).lays().ok()?;
        let chosen = lays.iter().find(|lay| lay.card.rank == card.rank)?;
        let best = Hand::new(&[if chosen.rank == 1 { card } else { lays[0].card }]).ok()?;
        Some(Judgement { best, with_best: lays[0].win?, with_chosen: chosen.win? })
    }

    fn judge_count(&self, miscount: Event) -> Option<Judgement> {
        let mut after = self.state.clone();
        after.apply(miscount).ok()?;
        Some(Judgement {
            best: Hand::default(),
            with_best: chance_after_the_show(self.state.clone(), self.who)?,
            with_chosen: chance_after_the_show(after, self.who)?,
        })
    }
}
