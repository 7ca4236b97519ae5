//! The table of throws, wherever it is shown.

use cribbage::{Hand, sort_few};
use cribbage_advisor::{Crib, Throw};
use cribbage_coach::Advised;
use fifteen_two_link::{Advice, Word, keywords};
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::{Code, codes};
use crate::words::two_places;

const PEGGING: &str = ", with what you gain or lose in the pegging";

keywords! {
    #[derive(Default)]
    pub enum Sort {
        #[default]
        Rank = "rank",
        Hand = "hand",
        Crib = "crib",
    }
}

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
struct Column {
    title: &'static str,
    /// The `sort` word, if the table can be sorted by it.
    sort: Option<Word<Sort>>,
    /// The value of `aria-sort`, if the table is.
    order: Option<&'static str>,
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
        let outcomes = advised.outcomes();
        let row = |throw: &Throw| {
            let at_the_score = outcomes.as_ref().zip(throw.chances());
            let points = [Some(throw.hand), Some(throw.crib), throw.pegging, Some(throw.net)];
            let figures = points.into_iter().flatten().map(two_places);
            let figures = figures.chain(at_the_score.map(|(all, row)| all.figure(row)));
            Row {
                rank: throw.rank,
                discard: codes(&throw.discard, advised.suitless),
                keep: codes(&throw.keep, advised.suitless),
                figures: figures.collect(),
                chances: at_the_score.map_or(String::new(), |(all, row)| all.others(row)),
                chosen: throw.discard.set() == pick.set(),
            }
        };
        Self {
            why: advised.why(pick),
            columns: columns(advised, sort),
            rows: sorted(advised, sort).into_iter().map(row).collect(),
            basis: basis(advised),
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

fn columns(advised: &Advised, sorted_by: Sort) -> Vec<Column> {
    let lowest_first = sorted_by == Sort::Crib && advised.crib == Crib::Theirs;
    let order = if lowest_first { "ascending" } else { "descending" };
    let column = |title, sort: Option<Sort>| Column {
        title,
        sort: sort.map(Word),
        order: (sort == Some(sorted_by)).then_some(order),
    };
    let columns = [
        Some(column("Hand", Some(Sort::Hand))),
        Some(column("Crib", Some(Sort::Crib))),
        advised.best().pegging.map(|_| column("Peg", None)),
        Some(column("Net", advised.board.is_none().then_some(Sort::Rank))),
        advised.outcomes().map(|it| column(it.title(), Some(Sort::Rank))),
    ];
    columns.into_iter().flatten().collect()
}

fn basis(advised: &Advised) -> String {
    let crib = if advised.crib == Crib::Mine { "plus your crib" } else { "less their crib" };
    let (pegging, rest) = match (advised.advice, advised.outcomes()) {
        (Advice::Basic, _) if advised.suitless.count() > 0 => {
            ("", "A flush counts only if you open its row and say so.".into())
        }
        (Advice::Basic, _) => ("", "It is exact for a crib filled at random.".into()),
        (Advice::Expert, None) => (PEGGING, "It is an estimate, against a good player.".into()),
        (Advice::Expert, Some(outcomes)) => (PEGGING, outcomes.basis()),
    };
    format!("Net is your average hand {crib}{pegging}. {rest}")
}
