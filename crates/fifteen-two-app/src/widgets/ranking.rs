//! The table of throws, wherever it is shown.

use cribbage::{Hand, sort_few};
use cribbage_advisor::{Crib, Throw};
use cribbage_coach::{Advised, EndingColumns, Outcomes};
use fifteen_two_link::{Advice, Word};
use serde::Serialize;
use ts_rs::TS;

use super::column::{Column, Sort};
use crate::IS_WHOLE;
use crate::card_code::{Code, codes};
use crate::words::two_places;

const OPPONENT: &str = "a good player";
const PEGGING: &str = ", with what you gain or lose in the pegging";

#[derive(Serialize, TS)]
pub struct Ranking {
    /// Why the best throw beats the chosen one, or else the next of other ranks.
    pub why: String,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// What the figures are and what they assume.
    basis: String,
}

#[derive(Serialize, TS)]
struct Row {
    rank: u8,
    discard: Vec<Code>,
    keep: Vec<Code>,
    /// One for each column.
    figures: Vec<String>,
    /// Those of its chances that have no column, if any matter.
    chances: String,
    chosen: bool,
}

impl Ranking {
    /// `pick` may be none of the throws.
    pub fn new(advised: &Advised, pick: Hand, sort: Sort) -> Self {
        let (outcomes, endings) =
            if IS_WHOLE { (advised.outcomes(), advised.endings()) } else { (None, None) };
        // The endings take the place of the hand and the crib.
        let sort = if endings.is_some() { Sort::Rank } else { sort };
        let row = |throw: &Throw| {
            let at_the_score = outcomes.as_ref().zip(throw.chances());
            let points = [Some(throw.hand), Some(throw.crib), throw.pegging, Some(throw.net)];
            let mut figures = match endings.as_ref().zip(throw.endings) {
                Some((columns, row)) => columns.figures(row),
                None => points.into_iter().flatten().map(two_places).collect(),
            };
            figures.extend(at_the_score.map(|(all, row)| all.figure(row)));
            Row {
                rank: throw.rank,
                discard: codes(&throw.discard, advised.suitless),
                keep: codes(&throw.keep, advised.suitless),
                figures,
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: throw.discard.set() == pick.set(),
            }
        };
        Self {
            why: advised.why(pick),
            columns: columns(advised, outcomes.as_ref(), endings.as_ref(), sort),
            rows: sorted(advised, sort).into_iter().map(row).collect(),
            basis: basis(advised, outcomes.as_ref(), endings.is_some()),
        }
    }
}

/// Best first by the sorted column, and otherwise in order of rank.
fn sorted(advised: &Advised, sort: Sort) -> Vec<&Throw> {
    let merit = |throw: &Throw| match (sort, advised.crib) {
        (Sort::Rank, _) => 0.0,
        (Sort::Hand, _) => throw.hand,
        (Sort::Crib, Crib::Mine) => throw.crib,
        (Sort::Crib, Crib::Theirs) => -throw.crib,
    };
    let mut sorted: Vec<&Throw> = advised.throws.iter().collect();
    sort_few(&mut sorted, |one, other| merit(other).total_cmp(&merit(one)));
    sorted
}

fn columns(
    advised: &Advised,
    outcomes: Option<&Outcomes>,
    endings: Option<&EndingColumns>,
    sorted_by: Sort,
) -> Vec<Column> {
    let lowest_first = sorted_by == Sort::Crib && advised.crib == Crib::Theirs;
    let order = if lowest_first { "ascending" } else { "descending" };
    let sorting = |title, sort| Column {
        sort: Some(Word(sort)),
        order: (sort == sorted_by).then_some(order),
        ..Column::new(title)
    };
    let mut columns = match endings {
        Some(endings) => Column::endings(endings),
        None => vec![sorting("Hand", Sort::Hand), sorting("Crib", Sort::Crib)],
    };
    if endings.is_none() {
        columns.extend(advised.best().pegging.map(|_| Column::new("Peg")));
        columns.extend(outcomes.map(|_| Column::new("Net")));
    }
    columns.push(sorting(outcomes.map_or("Net", Outcomes::title), Sort::Rank));
    columns
}

fn basis(advised: &Advised, outcomes: Option<&Outcomes>, has_endings: bool) -> String {
    let crib = if advised.crib == Crib::Mine { "plus your crib" } else { "less their crib" };
    let (pegging, rest) = match (advised.advice, outcomes) {
        (_, Some(it)) if has_endings => {
            return format!("{} {}", EndingColumns::BASIS, it.basis(OPPONENT));
        }
        (_, Some(it)) => (PEGGING, it.basis(OPPONENT)),
        (Advice::Expert, None) => (PEGGING, format!("It is an estimate, against {OPPONENT}.")),
        (Advice::Basic, None) if advised.suitless.count() > 0 => {
            ("", "A flush counts only if you open its row and say so.".into())
        }
        (Advice::Basic, None) => ("", "It is exact for a crib filled at random.".into()),
    };
    format!("Net is your average hand {crib}{pegging}. {rest}")
}
