//! The guided first deal. Its words fit whatever the learner does, so no move is forced.

use cribbage::{Awaited, CribFlush, GameCode, HouseRules, Move, Rules, Stage, Target, Who};
use cribbage_advisor::Level;

use super::choices::Choices;
use super::coach::Coach;
use super::state::{Computer, Game, Scene};
use crate::tab::Objection;

/// The learner wins the cut, holds fifteens, a pair and a run, and can score in the play.
const CODE: &str = "LEARN5";

pub fn game(flush: CribFlush, target: Target) -> Result<Game, Objection> {
    let code = CODE.parse::<GameCode>().map_err(|error| error.to_string())?;
    let rules = Rules { house: HouseRules::new(flush, false), ..target.into() };
    let game = Game::cut_for(rules, Computer { code, swapped: false, level: Level::Beginner });
    Ok(Game { learning: true, helped: true, ..game })
}

/// What to tell a learner now.
pub fn guidance(game: &Game, coach: &Coach) -> String {
    let target = game.rules().target.points();
    match (game.scene(), game.state().awaited()) {
        (Scene::CutForDeal, _) => {
            return format!(
                "Cribbage is a race to {target} points. To score is to peg: your peg moves along \
                 the board above. First you each cut a card, and the lower one deals."
            );
        }
        (Scene::Throw, Awaited::Throw(Who::Me)) => {
            "Keep four cards and throw two to the crib, an extra hand for the dealer: you. \
             Keep pairs, runs such as 3-4-5, and cards that add up to 15, with a Jack, Queen or \
             King as 10. Tap the two marked Hint."
        }
        (Scene::Throw, Awaited::Throw(_)) => "They throw two cards to your crib as well.",
        (Scene::Throw, _) => {
            "Now one card is turned up. It is the starter, and later it counts in every hand."
        }
        (Scene::Play, Awaited::Move(_)) => match coach.choices() {
            Some(choices) => return a_card(&choices),
            None => rule_of_the_play(game),
        },
        (Scene::Play, _) => {
            "All eight cards are down. Now comes the show: you each take your four cards back \
             and count them with the starter. They count first."
        }
        (Scene::Show, Awaited::Count(Who::Them, _)) => {
            "Each set of cards that adds up to 15 scores 2, and a run 1 a card. Each pair \
             scores 2, so three of a kind is 6."
        }
        (Scene::Show, Awaited::Count(_, Stage::Hand)) => {
            "Next is your hand. A card can be in many combinations, and each is lit in turn. Tap \
             a hand to see it counted again."
        }
        (Scene::Show, Awaited::Count(..)) => {
            "Last comes your crib. Two rarer scores: a hand all of one suit is a flush, 1 a \
             card, and the Jack of the starter’s suit is nobs, for 1."
        }
        (Scene::Show, _) => {
            return format!(
                "That is a whole deal. They deal next, so the crib is theirs. Play on to \
                 {target}, and tap Hint whenever you like. The menu has the guide."
            );
        }
    }
    .into()
}

/// The rule that the last move has just shown, or else the next that may be needed.
fn rule_of_the_play(game: &Game) -> &'static str {
    let pegging = game.state().pegging();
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

fn a_card(choices: &Choices) -> String {
    let Choices::Lays(advised) = choices else { return String::new() };
    let (count, best) = (advised.play.pile().count(), advised.best());
    let (name, makes) = (best.card.rank.name(), count + best.card.rank.value());
    let rule = match advised.play.laid(advised.turn.player).count() {
        0 => "Making 15 or 31 pegs 2, and so does pairing the last card. A run pegs 1 a card.",
        _ => "It is your turn again.",
    };
    match (count, best.scores) {
        (0, _) => format!(
            "The count may not pass 31, so it now starts again from 0. You lead: \
             lay the {name}."
        ),
        (_, 0) => format!("{rule} This time, lay the {name} to make {makes}."),
        (_, points) => format!("{rule} Your {name} makes {makes} and pegs {points}: tap it."),
    }
}
