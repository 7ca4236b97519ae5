//! What the coach says: a hint, a word before a costly move, and one lesson after a deal.

use cribbage::{Event, Hand, Who};
use cribbage_advisor::Decision;
use cribbage_coach::{LayCache, Severity};

use super::choices::{Choices, in_words};
use super::costs::{self, judged};
use super::course::Game;
use crate::tab::Context;

/// It knows only what the player can see.
pub struct Coach<'a> {
    game: &'a Game,
    pegger: &'a LayCache,
}

impl<'a> Coach<'a> {
    pub fn new(game: &'a Game, context: &'a Context) -> Self {
        Self { game, pegger: &context.pegger }
    }

    pub fn choices(&self) -> Option<Choices> {
        Choices::new(self.game.state(), self.pegger)
    }

    /// The best cards, and why.
    pub fn hint(&self) -> Option<(Hand, String)> {
        self.choices().map(|choices| (choices.best(), choices.why(Hand::default())))
    }

    /// Says what a move would cost, if that is much, and leaves the player to find the better one.
    pub fn warning(&self, event: Event) -> Option<String> {
        let place = self.game.record.events().len();
        let decision = Decision::new(self.game.state().clone(), event, place)?;
        let cost = judged(&decision).cost();
        (Severity::of_choice(&decision, cost) == Severity::Blunder).then(|| {
            let cost = costs::in_words(&decision, cost);
            format!("Are you sure? There is a better choice, and this one would cost {cost}.")
        })
    }

    /// My costliest choice in the deal on the table, or a word of praise if none cost much.
    pub fn lesson(&self) -> Option<String> {
        let choices = self.this_deal().filter(|decision| !decision.chosen.cards().is_empty());
        let costed = choices.map(|decision| (judged(&decision).cost(), decision));
        let (cost, worst) = costed.max_by(|one, other| one.0.total_cmp(&other.0))?;
        if Severity::of_choice(&worst, cost) < Severity::Mistake {
            let is_right = self.this_deal().all(|decision| decision.chosen.kind() != "count");
            return is_right.then(|| "Well played: nothing in this deal cost you much.".into());
        }
        let chosen = Hand::new(worst.chosen.cards()).ok()?;
        let why = Choices::new(worst.state(), self.pegger)?.why(chosen);
        Some(format!("You {}. {why}", in_words(&worst)))
    }

    /// Judges one more of my choices, so that the lesson holds up no tap. Says whether there was one.
    pub fn think_ahead(&self) -> bool {
        let next = self.this_deal().find(|decision| costs::remembered(decision).is_none());
        next.inspect(|decision| _ = judged(decision)).is_some()
    }

    /// My throw, my cards and any miscount.
    fn this_deal(&self) -> impl Iterator<Item = Decision> {
        let (record, events) = (&self.game.record, self.game.record.events());
        let dealt = events.iter().rposition(|it| matches!(it, Event::Deal { .. })).unwrap_or(0);
        let all = (dealt..events.len())
            .filter_map(|place| Decision::new(record.state_after(place), events[place], place));
        all.filter(|decision| decision.who == Who::Me)
    }
}
