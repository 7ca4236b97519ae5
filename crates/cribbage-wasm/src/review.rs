//! `review`: a game's luck and errors. The doc comments go into the package's types.

use cribbage::{Record, Who};
use cribbage_advisor::{Decision, Judgement};
use serde::Serialize;

use crate::results::codes;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// Mine, then theirs.
    score: [u8; 2],
    /// Null when the game is unfinished.
    #[cfg_attr(test, ts(type = r#""me" | "them" | null"#))]
    winner: Option<&'static str>,
    /// My chance of winning before the first deal, from 0 to 1.
    start: f64,
    /// `start + luck - errors.me + errors.them` is 1 for a win and 0 for a loss.
    luck: f64,
    errors: Errors,
    /// My chance before each deal, and then at the end of the record.
    chances: Vec<f64>,
    /// Both players' throws, unforced cards and miscounts, in order.
    decisions: Vec<ReviewedDecision>,
}

/// The sum of each player's costs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Errors {
    me: f64,
    them: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedDecision {
    /// From 1.
    deal: u32,
    #[cfg_attr(test, ts(type = r#""me" | "them""#))]
    player: &'static str,
    #[cfg_attr(test, ts(type = r#""throw" | "peg" | "count""#))]
    kind: &'static str,
    /// The cards thrown or the card laid. A miscount has none.
    chosen: Vec<String>,
    best: Vec<String>,
    /// The chance of winning given up, from the chooser's own view. A miscount's can be negative.
    cost: f64,
}

impl Review {
    pub fn new(record: &Record) -> Self {
        let (state, review) = (record.state(), cribbage_advisor::Review::new(record));
        let decision = |(decision, judgement): &(Decision, Judgement)| ReviewedDecision {
            deal: decision.deal,
            player: word(decision.who),
            kind: decision.chosen.kind(),
            chosen: codes(decision.chosen.cards()),
            best: codes(&judgement.best),
            cost: judgement.cost(),
        };
        Self {
            score: Who::BOTH.map(|who| state.score(who)),
            winner: state.winner().map(word),
            start: review.start,
            luck: review.luck,
            errors: Errors { me: review.errors[0], them: review.errors[1] },
            decisions: review.decisions.iter().map(decision).collect(),
            chances: review.chances,
        }
    }
}

fn word(who: Who) -> &'static str {
    if who == Who::Me { "me" } else { "them" }
}
