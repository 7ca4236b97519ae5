//! What the coach says: a hint, a word before a costly move, and one lesson after a deal.

use cribbage::{Event, Hand, Who};

use super::choice::{Options, cards_of, chooser, in_words};
use super::turns::Game;
use crate::tab::Context;

/// A choice that gives up this much of the chance of winning is worth a warning, and practising.
pub const COSTLY: f64 = 0.015;
/// And this much, a lesson.
const WORTH_A_LESSON: f64 = 0.005;

impl Game {
    pub fn my_options(&self, context: &Context) -> Option<Options> {
        Options::new(self.state(), Who::Me, &context.pegger)
    }

    pub fn is_costly(&self, event: Event, context: &Context) -> bool {
        self.my_options(context)
            .and_then(|options| options.gap(cards_of(event)))
            .is_some_and(|gap| gap.cost() >= COSTLY)
    }

    /// The best cards, and why.
    pub fn hint(&self, context: &Context) -> Option<(Hand, String)> {
        self.my_options(context).map(|options| (options.best(), options.why(Hand::default())))
    }

    /// Says what a queried move costs, and leaves the player to find the better one.
    pub fn warning(&self, context: &Context) -> Option<String> {
        let gap = self.my_options(context)?.gap(cards_of(self.passing.queried?))?;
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
            let options = Options::new(&state, Who::Me, &context.pegger)?;
            Some((options.gap(cards_of(event))?.cost(), in_words(&state, event), options, event))
        });
        let (cost, what, options, event) = costed.max_by(|one, other| one.0.total_cmp(&other.0))?;
        (cost >= WORTH_A_LESSON).then(|| format!("You {what}. {}", options.why(cards_of(event))))
    }
}
