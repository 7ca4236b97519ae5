//! The guided first deal. Its words fit whatever the learner does, so no move is forced.

use cribbage::{Awaited, GameCode, HouseRules, Move, Record, Stage, Target, Who};
use cribbage_advisor::Level;
use fifteen_two_link::TableRules;

use super::choice::Choices;
use super::terms::Terms;
use super::turns::{Game, Scene};
use crate::tab::{Context, Objection};

/// The learner wins the cut, holds fifteens, a pair and a run, and can score in the play.
const CODE: &str = "LEARN5";

pub fn game(table: TableRules, target: Target) -> Result<Game, Objection> {
    let (terms, code) =
        (Terms::default(), CODE.parse::<GameCode>().map_err(|error| error.to_string())?);
    let setup = terms.setup(Some(code), target, HouseRules::new(table.flush, false))?;
    let game = Game::new(Record::new(setup), Some(terms.opponent(code, Level::Beginner)));
    Ok(Game { learning: true, helped: true, ..game })
}

impl Game {
    pub fn is_guided(&self) -> bool {
        self.learning && self.state().deal_number() <= 1
    }

    /// What to tell a learner now.
    pub fn guidance(&self, context: &Context) -> String {
        let (state, target) = (self.state(), self.record.setup().rules.target.points());
        match (self.scene(), state.awaited()) {
            (Scene::CutForDeal, _) => {
                return format!("Cribbage is a race to {target} points. To score is to peg: your peg moves along the \
                 board above. First you each cut a card, and the lower one deals.");
            }
            (Scene::Throw, _) => {
                "Keep four cards and throw two to the crib, an extra hand for the dealer: you. \
                 Keep pairs, runs such as 3-4-5, and cards that add up to 15. Tap the two marked Hint."
            }
            (Scene::Play, Awaited::Starter) => "Now one card is turned up. It is the starter, and later it counts in every hand.",
            (Scene::Play, Awaited::Move(Who::Me)) if !self.is_waiting() => return self.guide_a_card(context),
            (Scene::Play, Awaited::Move(_)) => self.rule_of_the_play(),
            (Scene::Play | Scene::Claim, _) => {
                "All eight cards are down. Now comes the show: you each take your four cards back \
                 and count them with the starter. They count first."
            }
            (Scene::Show, Awaited::Count(_, Stage::Hand)) => {
                "Each set of cards that adds up to 15 scores 2, and a run 1 a card. Each pair \
                 scores 2, so three of a kind is 6."
            }
            (Scene::Show, Awaited::Count(..)) => {
                "This is your hand. A card can be in many combinations. Count it out, below, \
                 lights up each one in turn."
            }
            (Scene::Show, _) => {
                "Last comes your crib. Two rarer scores: a hand all of one suit is a flush, 1 a \
                 card, and the Jack of the starter’s suit is nobs, for 1."
            }
            (Scene::EndOfDeal | Scene::Review, _) => {
                return format!("That is a whole deal. They deal next, so the crib is theirs. Play on to {target}, and \
                 tap Hint whenever you like. The Guide has the rest of the rules.");
            }
        }
        .into()
    }

    /// The rule that the last move has just shown, or else the next that may be needed.
    fn rule_of_the_play(&self) -> &'static str {
        let pegging = self.state().pegging();
        let count = pegging.play().pile().count();
        match pegging.calls().last() {
            None => {
                "Now comes the play: you lay cards in turn and add them up. An Ace is 1, and a \
                 Jack, Queen or King is 10. They lead, because you dealt."
            }
            Some(_) if count == 0 => {
                "At 31, or when each player says go because no card fits, the count starts again."
            }
            Some(call) if call.action == Some(Move::Go) => {
                "A player with no card that fits says go. Whoever lays the last card pegs 1."
            }
            Some(call) if call.points > 0 => {
                "Points in the play are pegged at once, and the count goes on."
            }
            Some(_) if count > 21 => "The count may not pass 31, so the next card has to fit.",
            Some(_) => "That card scores nothing, so the count just goes on.",
        }
    }

    fn guide_a_card(&self, context: &Context) -> String {
        let Some(Choices::Lays(advised)) = self.my_choices(context) else { return String::new() };
        let (count, best) = (advised.play.pile().count(), advised.best());
        let (name, makes) = (best.card.rank.name(), count + best.card.rank.value());
        let rule =
            "Making 15 or 31 pegs 2, and so does pairing the last card. A run pegs 1 a card.";
        match (count, best.scores) {
            (0, _) => format!("You lead. The first card of a count cannot score: lay the {name}."),
            (_, 0) => format!("{rule} This time, lay the {name} to make {makes}."),
            (_, points) => format!("{rule} Your {name} makes {makes} and pegs {points}: tap it."),
        }
    }
}
