//! What one decision cost.

use cribbage::{Card, GameState, Hand, Side};

use super::decision::{Chosen, Decision};
use super::measure::Measure;
use super::plain_lays::PlainLay;
use super::state::{after_the_show, counted_out, figure, throw_view};
use super::suits::Suits;
use crate::{Deal, Throw};

/// One decision beside the best that could have been made. The figures are the chooser's, in the
/// game's [`Measure`].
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
    ///
    /// With three, four or five-card it goes by [`Deal::basic`](crate::Deal::basic), [`PlainLay`]
    /// and the points that a miscount moves.
    pub fn judge(&self) -> Judgement {
        let in_points = Measure::of(self.state.rules()) == Measure::Points;
        let judgement = match self.chosen {
            Chosen::Throw { thrown, .. } => self.judge_throw(thrown, in_points),
            Chosen::Peg { card, .. } if in_points => self.judge_plain_card(card),
            Chosen::Peg { card, .. } => self.judge_card(card),
            Chosen::Claim { .. } | Chosen::Score { .. } => self.judge_count(in_points),
        };
        // A record holds only legal moves, so there is none only if a caller changed the fields.
        judgement.unwrap_or_default()
    }

    fn judge_throw(&self, thrown: Hand, in_points: bool) -> Option<Judgement> {
        let (deal, board) = throw_view(&self.state, self.who)?;
        let suits = Suits::new(&self.state, Hand::default(), None, &deal.cards)?;
        let deal = Deal { cards: suits.hand(deal.cards)?, ..deal };
        let mut throws = if in_points { deal.basic() } else { deal.expert(Some(board)).ok()? };
        Throw::forget_suits(&mut throws, suits.suitless);
        let discard = suits.hand(thrown)?.set();
        let chosen = throws.iter().find(|throw| throw.discard.set() == discard)?;
        if in_points {
            // The best throw may give up points to go out, and then no other is blamed.
            let best = deal.best_to_go_out(&throws, board);
            let (best, with_best) = match best.net > chosen.net {
                true => (suits.in_record(&best.discard)?, best.net),
                false => (thrown, chosen.net),
            };
            return Some(Judgement { best, with_best, with_chosen: chosen.net });
        }
        let best = if chosen.rank == 1 { thrown } else { suits.in_record(&throws[0].discard)? };
        self.compare(best, [&throws[0], chosen].map(|it| it.win.zip(it.value)))
    }

    fn judge_card(&self, card: Card) -> Option<Judgement> {
        let view = self.state.view()?;
        let theirs = view.play.laid(view.player.other());
        let others: Vec<Card> = view.discard.iter().copied().chain(theirs.iter()).collect();
        let suits = Suits::new(&self.state, view.keep, view.starter, &others)?;
        let lays = suits.seat(&view)?.lays().ok()?;
        let chosen = lays.iter().find(|lay| lay.card.rank == card.rank)?;
        let best = match chosen.rank {
            1 => Hand::new(&[card]).ok()?,
            _ => suits.in_record(&[lays[0].card])?,
        };
        self.compare(best, [&lays[0], chosen].map(|it| it.win.zip(it.value)))
    }

    /// The best card may give up points to go out, and then no other is blamed.
    fn judge_plain_card(&self, card: Card) -> Option<Judgement> {
        let lays = PlainLay::all(&self.state.view()?);
        let chosen = lays.iter().find(|lay| lay.card.rank == card.rank)?;
        let (best, with_best) = if lays[0].points > chosen.points {
            (lays[0].card, lays[0].points)
        } else {
            (card, chosen.points)
        };
        Some(Judgement { best: Hand::new(&[best]).ok()?, with_best, with_chosen: chosen.points })
    }

    fn judge_count(&self, in_points: bool) -> Option<Judgement> {
        let mut after = self.state.clone();
        after.apply(self.made).ok()?;
        if in_points {
            let [with_best, with_chosen] =
                [self.state.clone(), after].map(|it| self.lead(&counted_out(it)));
            return Some(Judgement { best: Hand::default(), with_best, with_chosen });
        }
        let ends = [self.state.clone(), after].map(|state| after_the_show(state, self.who));
        self.compare(Hand::default(), ends.map(|end| end.map(|it| (it.win, it.value))))
    }

    /// The chooser's score, less the mean of the other sides'.
    fn lead(&self, state: &GameState) -> f64 {
        let variant = state.rules().variant;
        let score = |&side: &Side| f64::from(state.scores()[side]);
        let others = variant.sides().iter().filter(|&&side| side != variant.side(self.who));
        f64::from(state.score(self.who))
            - others.map(score).sum::<f64>() / (variant.sides().len() - 1) as f64
    }

    /// From the chance of winning and the value, with the best and with what was chosen.
    fn compare(&self, best: Hand, both: [Option<(f64, f64)>; 2]) -> Option<Judgement> {
        let stakes = self.state.rules().stakes;
        let [with_best, with_chosen] =
            both.map(|it| it.map(|(win, value)| figure(stakes, win, value)));
        Some(Judgement { best, with_best: with_best?, with_chosen: with_chosen? })
    }
}
