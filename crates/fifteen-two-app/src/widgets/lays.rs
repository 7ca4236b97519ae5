//! The table of the cards that can be laid, wherever it is shown.

use cribbage::Card;
use cribbage_advisor::Lay;
use cribbage_coach::{AdvisedTurn, LAY_PLACES, Outcomes};
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::Code;
use crate::words::to_places;

const NET: &str = "Net is your pegging less theirs: this card (Now), their next (Risk), your next \
    (Next) and the rest (Later).";
const ESTIMATES: &str = "All but Now are estimates, against a good player.";

#[derive(Serialize, TS)]
pub struct LayTable {
    /// Why the best card beats the chosen one, or else the next.
    pub why: String,
    columns: Vec<&'static str>,
    /// The places of those that show only in an open row.
    folded: Vec<usize>,
    rows: Vec<LayRow>,
    /// What the figures are.
    basis: String,
}

#[derive(Serialize, TS)]
struct LayRow {
    rank: u8,
    card: Code,
    figures: Vec<String>,
    /// What it scores, risks and sets up.
    note: String,
    /// Those of its chances that have no column, if any matter.
    chances: String,
    chosen: bool,
}

impl LayTable {
    pub fn new(advised: &AdvisedTurn, chosen: Option<Card>) -> Self {
        let outcomes = advised.outcomes();
        let row = |lay: &Lay| {
            // Nothing follows a card that wins the game.
            let figure = |mean| {
                if advised.goes_out(lay) { "–".into() } else { to_places(mean, LAY_PLACES) }
            };
            let means = [lay.their_next, lay.my_next, lay.later(), lay.points].map(figure);
            let at_the_score = outcomes.as_ref().zip(lay.chances());
            LayRow {
                rank: lay.rank,
                card: Code::new(lay.card, advised.turn.suitless),
                figures: [lay.scores.to_string()]
                    .into_iter()
                    .chain(means)
                    .chain(at_the_score.map(|(all, row)| all.figure(row)))
                    .collect(),
                note: advised.note(lay),
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: chosen.is_some_and(|card| card.rank == lay.card.rank),
            }
        };
        let win = outcomes.as_ref().map(Outcomes::title);
        let basis = outcomes.as_ref().map_or(ESTIMATES.into(), Outcomes::basis);
        Self {
            why: advised.why(chosen),
            columns: ["Now", "Risk", "Next", "Later", "Net"].into_iter().chain(win).collect(),
            folded: vec![2, 3],
            rows: advised.lays.iter().map(row).collect(),
            basis: format!("{NET} {basis}"),
        }
    }
}
