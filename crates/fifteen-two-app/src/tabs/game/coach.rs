//! What the coach says: a hint, a word before a costly move, and one lesson after a deal.

use cribbage::{Event, Hand, Who};

use super::choice::{Choices, cards_of, chooser, in_words};
use super::turns::Game;
use crate::tab::Context;

/// A choice that gives up this much of the chance of winning is worth a warning, and practising.
pub const COSTLY: f64 = 0.015;
/// And this much, a lesson.
const WORTH_A_LESSON: f64 = 0.005;

impl Game {
    pub fn my_choices(&self, context: &Context) -> Option<Choices> {
        Choices::new(self.state(), Who::Me, &context.pegger)
    }

    pub fn is_costly(&self, event: Event, context: &Context) -> bool {
        self.my_choices(context)
            .and_then(|choices| choices.gap(cards_of(event)))
            .is_some_and(|gap| gap.cost() >= COSTLY)
    }

    /// The best cards, and why.
    pub fn hint(&self, context: &Context) -> Option<(Hand, String)> {
        let choices = self.my_choices(context)?;
        Some((choices.best(), format!("{} {}", choices.what_to_do(), choices.why(Hand::default()))))
    }

    /// Says what a queried move costs, and leaves the player to find the better one.
    pub fn warning(&self, context: &Context) -> Option<String> {
        let gap = self.my_choices(context)?.gap(cards_of(self.passing.queried?))?;
        Some(format!(
            "Are you sure? There is a better choice, and this one gives up {}.",
            gap.cost_in_words()
        ))
    }

    /// My costliest choice in the deal on the table, unless none cost much.
    pub fn lesson(&self, context: &Context) -> Option<String> {
        let this_deal = self.record.replay().filter(|(state, event)| {
            state.deal_number() == self.state().deal_number()
                && chooser(state, *event) == Some(Who::Me)
        });
        let costed = this_deal.filter_map(|(state, event)| {
            let choices = Choices::new(&state, Who::Me, &context.pegger)?;
            Some((choices.gap(cards_of(event))?.cost(), in_words(&state, event), choices, event))
        });
        let (cost, what, choices, event) = costed.max_by(|one, other| one.0.total_cmp(&other.0))?;
        (cost >= WORTH_A_LESSON).then(|| format!("You {what}. {}", choices.why(cards_of(event))))
    }
}
