//! What one decision cost.

use cribbage::{Card, Event, Hand};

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
    /// changes in [`chances`](crate::chances), with the rest of the show counted right.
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
        self.compare(best, [&throws[0], chosen].map(|it| it.win.zip(it.value)))
    }

    fn judge_card(&self, card: Card) -> Option<Judgement> {
        let lays = Seat::from(&self.state.view()?).lays().ok()?;
        let chosen = lays.iter().find(|lay| lay.card.rank == card.rank)?;
        let best = Hand::new(&[if chosen.rank == 1 { card } else { lays[0].card }]).ok()?;
        self.compare(best, [&lays[0], chosen].map(|it| it.win.zip(it.value)))
    }

    fn judge_count(&self, miscount: Event) -> Option<Judgement> {
        let mut after = self.state.clone();
        after.apply(miscount).ok()?;
        let ends = [self.state.clone(), after].map(|state| after_the_show(state, self.who));
        self.compare(Hand::default(), ends.map(|end| end.map(|it| (it.win, it.value))))
    }

    /// From the chance of winning and the value, with the best and with what was chosen.
    fn compare(&self, best: Hand, both: [Option<(f64, f64)>; 2]) -> Option<Judgement> {
        let stakes = self.state.rules().stakes;
        let [with_best, with_chosen] = both.map(|it| it.map(|(win, value)| figure(stakes, win, value)));
        Some(Judgement { best, with_best: with_best?, with_chosen: with_chosen? })
    }
}
