//! What one decision cost.

use cribbage::{Card, Event, Hand, Stakes};

use super::{Chosen, Decision, after_the_show, figure, throw_view};
use crate::Seat;

/// One decision beside the best that could have been made. The figures are the chooser's chance of
/// winning or, at stakes that pay for a skunk, the game points that they can expect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The best throw or card, which is the one chosen if none is better. A miscount has none.
    pub best: Hand,
    /// The figure with the best, or with the true count.
    pub with_best: f64,
    /// The figure with what was chosen.
    pub with_chosen: f64,
}

impl Judgement {
    /// What was given up. A miscount that gains has a negative cost.
    pub fn cost(&self) -> f64 {
        self.with_best - self.with_chosen
    }
}

impl Decision {
    /// Judges a throw by [`Deal::expert`](crate::Deal::expert) and a card by
    /// [`Seat::lays`](crate::Seat::lays), from the chooser's own view. A miscount costs what it
    /// changes in [`win_chance`](crate::win_chance), with the rest of the show counted right.
    pub fn judge(&self) -> Judgement {
        self.judge_for(Stakes::Win)
    }

    /// The same in a game for these stakes.
    pub fn judge_for(&self, stakes: Stakes) -> Judgement {
        let judgement = match self.chosen {
            Chosen::Throw { thrown, .. } => self.judge_throw(stakes, thrown),
            Chosen::Peg { card, .. } => self.judge_card(stakes, card),
            Chosen::Claim { claimed, .. } => self.judge_count(stakes, Event::Count(Some(claimed))),
            Chosen::Score { written } => self.judge_count(stakes, Event::Adjust(self.who, written)),
        };
        // A record holds only legal moves, so there is none only if a caller changed the fields.
        judgement.unwrap_or_default()
    }

    fn judge_throw(&self, stakes: Stakes, thrown: Hand) -> Option<Judgement> {
        let (deal, board) = throw_view(&self.state, self.who, stakes)?;
        let throws = deal.expert(Some(board)).ok()?;
        let chosen = throws.iter().find(|throw| throw.discard.set() == thrown.set())?;
        let best = if chosen.rank == 1 { thrown } else { throws[0].discard };
        let [with_best, with_chosen] = [&throws[0], chosen].map(|it| figure(stakes, it.win, it.value));
Some(Judgement { best, with_best: with_best?, with_chosen: with_chosen? })
    }

    fn judge_card(&self, stakes: Stakes, card: Card) -> Option<Judgement> {
        let lays = Seat::from(&self.state.view()?).with_stakes(stakes).lays().ok()?;
        let chosen = lays.iter().find(|lay| lay.card.rank == card.rank)?;
        let best = Hand::new(&[if chosen.rank == 1 { card } else { lays[0].card }]).ok()?;
        let [with_best, with_chosen] = [&lays[0], chosen].map(|it| figure(stakes, it.win, it.value));
Some(Judgement { best, with_best: with_best?, with_chosen: with_chosen? })
    }

    fn judge_count(&self, stakes: Stakes, miscount: Event) -> Option<Judgement> {
        let mut after = self.state.clone();
        after.apply(miscount).ok()?;
        let [with_best, with_chosen] = [self.state.clone(), after].map(|state| {
            after_the_show(state, self.who, stakes).map(|it| figure(stakes, it.win, it.value))
        });
        Some(Judgement { best: Hand::default(), with_best: with_best?, with_chosen: with_chosen? })
    }
}
