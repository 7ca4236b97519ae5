//! The guided first deal. Its words fit whatever the learner does, so no move is forced.

use cribbage::{Awaited, Event, GameCode, HouseRules, Record, Stage, Target, Who};
use cribbage_advisor::Level;
use fifteen_two_link::TableRules;

use super::choice::Choices;
use super::terms::Terms;
use super::turns::{Game, Scene};
use crate::tab::{Context, Objection};

/// The learner wins the cut, holds fifteens, a pair and a run, and can score in the play.
const CODE: &str = "LEARN5";

pub fn game(table: TableRules) -> Result<Game, Objection> {
    let (terms, code) =
        (Terms::default(), CODE.parse::<GameCode>().map_err(|error| error.to_string())?);
    let setup = terms.setup(Some(code), Target::Long, HouseRules::new(table.flush, false))?;
    let game = Game::new(Record::new(setup), Some(terms.opponent(code, Level::Beginner)));
    Ok(Game { learning: true, helped: true, ..game })
}

impl Game {
    pub fn is_guided(&self) -> bool {
        self.learning && self.state().deal_number() <= 1
    }

    /// What to tell a learner now.
    pub fn guidance(&self, context: &Context) -> String {
        let state = self.state();
        match (self.scene(), state.awaited()) {
            (Scene::CutForDeal, _) => {
                "Cribbage is a race to 121 points, pegged on the board above. You score for \
                 combinations of cards. First you each cut a card, and the lower one deals."
            }
            (Scene::Throw, _) => {
                "Keep four cards and throw two to the crib, an extra hand for the dealer: you. \
                 Keep pairs, runs and cards that add up to 15. Tap the two marked Hint."
            }
            (Scene::Play, Awaited::Starter) => "Now one card is turned up. It is the starter, and later it counts in every hand.",
            (Scene::Play, Awaited::Move(Who::Me)) if !self.is_waiting() => return self.guide_a_card(context),
            (Scene::Play, Awaited::Move(_)) if matches!(self.record.events().last(), Some(Event::Starter(_))) => {
                "That card is the starter, and later it counts in every hand. Now comes the play: \
                 you lay cards in turn and add them up. They lead, because you dealt."
            }
            (Scene::Play, Awaited::Move(_)) => {
                "The count may not pass 31. A player who cannot lay says go, and whoever lays the \
                 last card pegs 1. Then the count starts again."
            }
            (Scene::Play | Scene::Claim, _) => {
                "All eight cards are down. Now comes the show: you each take your four cards back \
                 and count them with the starter. They count first."
            }
            (Scene::Show, Awaited::Count(_, Stage::Hand)) => {
                "Each set of cards that adds up to 15 scores 2, each pair 2, and a run 1 a card. \
                 Court cards are worth 10, and an Ace 1."
            }
            (Scene::Show, Awaited::Count(..)) => {
                "This is your hand. A card can be in many combinations. Tap Count it out to see \
                 each one light up."
            }
            (Scene::Show, _) => "Last comes the crib: the four cards that you both threw. You dealt, so it scores for you.",
            (Scene::EndOfDeal | Scene::Review, _) => {
                "That is a whole deal, and all the rules. They deal next, so the crib is theirs. \
                 Play on to 121, and tap Hint whenever you like."
            }
        }
        .into()
    }

    fn guide_a_card(&self, context: &Context) -> String {
        let Some(Choices::Lays(advised)) = self.my_choices(context) else { return String::new() };
        let (count, best) = (advised.play.pile().count(), advised.best());
        let (name, makes) = (best.card.rank.name(), count + best.card.rank.value());
        let rule =
            "Making 15 or 31 pegs 2, and so does pairing the last card. A run pegs 1 a card.";
        match best.scores {
            0 => format!("{rule} This time, lay the {name} to make {makes}."),
            points => format!("{rule} Your {name} makes {makes} and pegs {points}: tap it."),
        }
    }
}
