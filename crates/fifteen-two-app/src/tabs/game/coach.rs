//! What the coach says: a hint, a word before a costly move, and one lesson after a deal.

use cribbage::{Event, Hand, Who};
use cribbage_advisor::Decision;
use cribbage_coach::Severity;

use super::choices::{Choices, cost_in_words, in_words, why_not};
use super::state::Game;
use crate::tab::Context;
use crate::words::{listed, with_pip};

/// It knows only what the player can see.
pub struct Coach<'a> {
    game: &'a Game,
    context: &'a Context,
}

impl<'a> Coach<'a> {
    pub fn new(game: &'a Game, context: &'a Context) -> Self {
        Self { game, context }
    }

    pub fn choices(&self) -> Option<Choices> {
        Choices::new(self.game.state(), &self.context.pegger)
    }

    /// The best cards, and why.
    pub fn hint(&self) -> Option<(Hand, String)> {
        self.choices().map(|choices| (choices.best(), choices.why(Hand::default())))
    }

    /// Says what a move would cost, if that is much, and leaves the player to find the better one.
    pub fn warning(&self, event: Event) -> Option<String> {
        let place = self.game.record.events().len();
        let decision = Decision::new(self.game.state().clone(), event, place)?;
        let cost = self.context.judge(&decision).cost();
        (Severity::of_choice(&decision, cost) == Severity::Blunder).then(|| {
            let cost = cost_in_words(&decision, cost);
            format!("Are you sure? There is a better choice, and this one would cost {cost}.")
        })
    }

    /// My costliest choice or miscount in the deal on the table, or else a word of praise.
    pub fn lesson(&self) -> Option<String> {
        let judged = self.this_deal().map(|decision| (self.context.judge(&decision), decision));
        let (judged, worst) =
            judged.max_by(|one, other| one.0.cost().total_cmp(&other.0.cost()))?;
        if Severity::of_choice(&worst, judged.cost()) < Severity::Mistake {
            let is_right = self.this_deal().all(|decision| decision.chosen.kind() != "count");
            let foregone =
                self.this_deal().find_map(|it| Severity::foregone(&it, &self.context.judge(&it)));
            return is_right.then(|| match foregone {
                Some(is_won) => {
                    format!("{}, so nothing in this deal cost you much.", all_but(is_won))
                }
                None => "Well played: nothing in this deal cost you much.".into(),
            });
        }
        let why = why_not(&worst, judged.best, &self.context.pegger)
            .unwrap_or_else(|| format!("That cost {}.", cost_in_words(&worst, judged.cost())));
        Some(format!("You {}. {why}", in_words(&worst)))
    }

    /// What a choice in a replay cost.
    pub fn note(&self, decision: &Decision) -> String {
        let judged = self.context.judge(decision);
        let (cost, words) = (judged.cost(), cost_in_words(decision, judged.cost().abs()));
        let verdict = match Severity::of_choice(decision, cost.abs()) {
            Severity::Negligible if judged.best.is_empty() => "It made little difference.".into(),
            Severity::Negligible if let Some(is_won) = Severity::foregone(decision, &judged) => {
                format!("{}, so it made little difference.", all_but(is_won))
            }
            Severity::Negligible if cost == 0.0 => "Nothing was better.".into(),
            Severity::Negligible => "It was too close to the best to matter.".into(),
            _ if cost < 0.0 => format!("It gained {words}."),
            _ if judged.best.is_empty() => format!("It cost {words}."),
            _ => {
                let suitless = decision.state().suitless();
                let best = listed(&judged.best, " ", |card| with_pip(card.partial(suitless)));
                format!("It cost {words}, and the best was {best}.")
            }
        };
        format!("{} {}. {verdict}", self.game.names().subject(decision.who), in_words(decision))
    }

    /// Judges one more of my choices, so that the lesson holds up no tap. Says whether there was one.
    pub fn think_ahead(&self) -> bool {
        let next = self.this_deal().find(|it| self.context.judgements.known(it).is_none());
        next.inspect(|decision| _ = self.context.judge(decision)).is_some()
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

fn all_but(is_won: bool) -> &'static str {
    if is_won { "The game was all but won" } else { "The game was all but lost" }
}
