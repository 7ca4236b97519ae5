//! The Peg tab.

use cribbage::{Move, PegCall, Pegging, Player};
use serde::Serialize;

use super::felt::{Felt, Slot, TAKE_BACK};
use super::{Panel, Prompt, Screen};
use crate::state::State;
use crate::words::{append, capitalised, codes};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Play {
    calls: Vec<PlayLine>,
    totals: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayLine {
    player: &'static str,
    card: Option<String>,
    count: u8,
    points: u8,
    phrase: String,
    /// The cards to light.
    scoring: Vec<String>,
    /// A near miss or a renege, or nothing.
    note: String,
    /// Whether the count went back to zero just before.
    restarts: bool,
}

const CARDS: usize = 8;

pub(super) fn screen(state: &State) -> Screen {
    let (pegging, calls) = (&state.pegging, state.pegging.calls());
    let totals =
        format!("Pone {}, dealer {}.", pegging.total(Player::Pone), pegging.total(Player::Dealer));
    // The latest move, with the point that it may have earned someone.
    let latest = &calls[calls.iter().rposition(|call| call.action.is_some()).unwrap_or(0)..];
    let mut felt = Felt {
        slots: slots(pegging),
        figure: format!("{}", latest.first().map_or(0, |call| call.count)),
        headline: "Tap the cards as they were laid".into(),
        detail: "Pone, who did not deal, leads.".into(),
        lit: latest
            .iter()
            .find(|call| call.points > 0)
            .map_or(Vec::new(), |call| codes(&call.scoring)),
    };
    let Some(call) = latest.first() else {
        let prompt = Prompt {
            text: "Tap each card in the order it was played, and Go when the player on turn cannot play. \
                Or type them, as in K Q 5 go go 4. This is the play for two."
                .into(),
            example: "Score an example",
            link: "?peg=TH9C4D5S3H".into(),
        };
        return Screen {
            said: felt.sentence(),
            felt,
            panel: Panel { prompt: Some(prompt), ..Panel::default() },
        };
    };

    felt.headline = format!("{}: {}", call.player.name(), call.phrase);
    felt.detail = match (latest.get(1), pegging.play().turn()) {
        (Some(point), _) if point.player == call.player => {
            format!("And {}. {totals}", point.phrase)
        }
        (Some(point), _) => format!("{} takes {}. {totals}", point.player.name(), point.phrase),
        (None, None) => format!("{totals} The play is over."),
        (None, Some(player)) if pegging.play().pile().count() == 0 => {
            format!("{totals} {} leads again.", player.name())
        }
        (None, Some(player)) => format!("{totals} {} to play.", player.name()),
    };
    let said = format!("{} {}", felt.sentence(), note(call));
    let lines = calls.iter().enumerate().map(|(place, call)| PlayLine {
        player: call.player.name(),
        card: call.card().map(|card| card.to_string()),
        count: call.count,
        points: call.points,
        phrase: capitalised(&call.phrase),
        scoring: codes(&call.scoring),
        note: note(call),
        restarts: place > 0 && leads(call),
    });
    let play = Play { calls: lines.collect(), totals };
    Screen { felt, panel: Panel { play: Some(play), ..Panel::default() }, said }
}

fn slots(pegging: &Pegging) -> Vec<Slot> {
    let last_move = pegging.calls().iter().rev().find_map(|call| call.action);
    let mut slots = Vec::new();
    for call in pegging.calls().iter().filter(|call| call.card().is_some()) {
        let verb = if last_move == call.card().map(Move::Lay) { TAKE_BACK } else { "" };
        let apart = !slots.is_empty() && leads(call);
        slots.push(Slot { label: call.player.name(), apart, ..Slot::new(call.card(), verb) });
    }
    slots.resize_with(CARDS, Slot::default);
    slots
}

/// Whether this is the first card of a count.
fn leads(call: &PegCall) -> bool {
    call.card().is_some_and(|card| card.rank.value() == call.count)
}

fn note(call: &PegCall) -> String {
    let mut note = String::new();
    [&call.renege, &call.near_miss]
        .into_iter()
        .flatten()
        .for_each(|part| append(&mut note, " ", part));
    note
}
