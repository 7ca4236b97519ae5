//! The list of everything called in the play.

use cribbage::{PegCall, Player};
use fifteen_two_link::Laid;
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::{Code, codes};
use crate::widgets::play::leads;
use crate::words::{capitalised, sentences};

#[derive(Serialize, TS)]
pub struct PlayLine {
    player: String,
    card: Option<Code>,
    count: u8,
    points: u8,
    phrase: String,
    /// The cards to light.
    scoring: Vec<Code>,
    /// A near miss or a renege, or nothing.
    note: String,
    /// What the choice of this card cost, if it was the player's.
    cost: Option<String>,
    /// Whether the count went back to zero just before.
    restarts: bool,
}

/// `costs` has an entry for each move.
pub fn lines<'a>(
    laid: &Laid,
    name: impl Fn(Player) -> &'a str,
    costs: &[Option<(String, bool)>],
) -> Vec<PlayLine> {
    // A note names ranks, and those of the cards written as x are not known.
    let (mut costs, has_ranks) = (costs.iter(), laid.any_tens.count() == 0);
    let line = |(place, call): (usize, &PegCall)| PlayLine {
        player: name(call.player).into(),
        card: call
            .card()
            .filter(|&it| !laid.any_tens.contains(it))
            .map(|it| Code::new(it, laid.suitless)),
        count: call.count,
        points: call.points,
        phrase: capitalised(&call.phrase),
        scoring: codes(&call.scoring, laid.suitless),
        note: sentences(
            &[&call.renege, &call.near_miss]
                .map(|it| it.as_deref().filter(|_| has_ranks).unwrap_or_default()),
        ),
        cost: call.action.and_then(|_| costs.next()?.clone()).map(|(words, _)| words),
        restarts: place > 0 && leads(call),
    };
    laid.pegging.calls().iter().enumerate().map(line).collect()
}
