//! The table of the cards that can be laid, wherever it is shown.

use cribbage::Card;
use cribbage_advisor::Lay;
use cribbage_coach::{AdvisedTurn, EndingColumns, LAY_PLACES};
use serde::Serialize;
use ts_rs::TS;

use super::column::Column;
use crate::card_code::Code;
use crate::words::to_places;

const NET: &str = "Net is your pegging less theirs. It includes this card (Now) and their next \
    (Risk), and an open row has the rest.";
const OPPONENT: &str = "a good player, or a plainer one if their cards suggest it";

#[derive(Serialize, TS)]
pub struct LayTable {
    /// Why the best card beats the chosen one, or else the next.
    pub why: String,
    columns: Vec<Column>,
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
        let (outcomes, endings) = (advised.outcomes(), advised.endings());
        let row = |lay: &Lay| {
            let mut figures = vec![lay.scores.to_string()];
            match endings.as_ref().zip(lay.endings) {
                Some((columns, row)) => figures.extend(columns.figures(row)),
                None => figures.extend(
                    [lay.their_next, lay.my_next, lay.later(), lay.points]
                        .map(|it| to_places(it, LAY_PLACES)),
                ),
            }
            let at_the_score = outcomes.as_ref().zip(lay.chances());
            figures.extend(at_the_score.map(|(all, row)| all.figure(row)));
            LayRow {
                rank: lay.rank,
                card: Code::new(lay.card, advised.turn.suitless),
                figures,
                note: advised.note(lay),
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: chosen.is_some_and(|card| card.rank == lay.card.rank),
            }
        };
        let mut columns = vec![Column { folded: endings.is_some(), ..Column::new("Now") }];
        columns.extend(match &endings {
            Some(endings) => Column::endings(endings),
            None => {
                vec![
                    Column::new("Risk"),
                    Column::folded("Next"),
                    Column::folded("Later"),
                    Column::new("Net"),
                ]
            }
        });
        columns.extend(outcomes.as_ref().map(|it| Column::new(it.title())));
        let figures = if endings.is_some() { EndingColumns::BASIS } else { NET };
        let basis = match &outcomes {
            Some(outcomes) => outcomes.basis(OPPONENT),
            None => format!("All but Now are estimates, against {OPPONENT}."),
        };
        Self {
            why: advised.why(chosen),
            columns,
            rows: advised.lays.iter().map(row).collect(),
            basis: format!("{figures} {basis}"),
        }
    }
}
