//! What was called in the play, and why it scored or did not.

use cribbage::{Card, Move, PegCall, Pile};
use serde::Serialize;
use ts_rs::TS;

use crate::code::{Code, codes};
use crate::words::{capitalised, listed, ranks, sentences};

#[derive(Serialize, TS)]
pub struct PlayLine {
    player: &'static str,
    card: Option<Code>,
    count: u8,
    points: u8,
    phrase: String,
    /// The cards to light.
    scoring: Vec<Code>,
    /// A near miss or a renege, or nothing.
    note: String,
    /// Whether the count went back to zero just before.
    restarts: bool,
}

pub fn lines(calls: &[PegCall]) -> Vec<PlayLine> {
    let line = |(place, call): (usize, &PegCall)| PlayLine {
        player: call.player.name(),
        card: call.card().map(Code),
        count: call.count,
        points: call.points,
        phrase: capitalised(&call.phrase),
        scoring: codes(&call.scoring),
        note: sentences(
            &[&call.renege, &call.near_miss].map(|note| note.as_deref().unwrap_or_default()),
        ),
        restarts: place > 0 && leads(call),
    };
    calls.iter().enumerate().map(line).collect()
}

/// Whether this is the first card of a count.
pub fn leads(call: &PegCall) -> bool {
    call.card().is_some_and(|card| card.rank.value() == call.count)
}

/// The one thing most worth saying about a move. `laid` ends with its card, if it has one.
pub fn reason(call: &PegCall, laid: &[Card]) -> String {
    if let Some(note) = call.renege.as_ref().or(call.near_miss.as_ref()) {
        return note.clone();
    }
    if call.action == Some(Move::Go) {
        return match Pile::LIMIT - call.count {
            1 => "Only an Ace would fit.".into(),
            room => format!("Only a card of {room} or less would fit."),
        };
    }
    let hits = matches!(call.count, 15 | Pile::LIMIT);
    let sum = || {
        format!(
            "{} = {}.",
            listed(&call.scoring, " + ", |card| card.rank.value().to_string()),
            call.count
        )
    };
    let combination = match (laid, usize::from(call.points) - if hits { 2 } else { 0 }) {
        (_, 0) => String::new(),
        ([.., before, last], points) if before.rank == last.rank => {
            let cards = match points {
                2 => "Two",
                6 => "Three",
                _ => "Four",
            };
            format!("{cards} {}s in a row.", last.rank.name())
        }
        (_, run) => format!("{} runs in any order.", run_of(&laid[laid.len() - run..])),
    };
    sentences(&[&hits.then(sum).unwrap_or_default(), &combination])
}

/// A run may be seven cards long, which is more than a hand holds.
fn run_of(cards: &[Card]) -> String {
    let ends: Vec<Card> =
        cards.iter().min().into_iter().chain(cards.iter().max()).copied().collect();
    if cards.len() > 4 { ranks(&ends).replace('-', " to ") } else { ranks(cards) }
}
