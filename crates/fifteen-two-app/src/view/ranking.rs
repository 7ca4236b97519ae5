//! The table of throws, wherever it is shown.

use cribbage::{Board, Hand};
use cribbage_advisor::{Crib, Throw};
use serde::Serialize;

use super::detail::Detail;
use super::why::{Comparison, same_ranks};
use crate::state::{Advice, Settings, Sort};
use crate::words::{codes, in_hundred, two_places};
use fifteen_two_link::Keyword;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    /// Why the best throw beats the chosen one, or else the next of other ranks.
    pub why: String,
    /// That Expert advice would throw something else.
    pub nudge: Option<String>,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// Goes under the chosen row.
    pub detail: Option<Detail>,
    /// What the figures are and what they assume.
    basis: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    title: &'static str,
    /// The `sort` word, if the table can be sorted by it.
    sort: Option<&'static str>,
    /// The value of `aria-sort`, if the table is.
    order: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    rank: u8,
    discard: Vec<String>,
    keep: Vec<String>,
    /// One for each column.
    figures: Vec<String>,
    chosen: bool,
}

impl Ranking {
    /// `throws` come best first, and `pick` may be none of them.
    pub(super) fn new(
        throws: &[Throw],
        pick: Hand,
        settings: Settings,
        board: Option<Board>,
    ) -> Self {
        let best = &throws[0];
        let chosen =
            throws.iter().find(|throw| throw.discard == pick && throw.discard != best.discard);
        let differs = |throw: &&Throw| throw.rank > 1 && !same_ranks(&throw.discard, &best.discard);
        let rival = chosen.or_else(|| throws.iter().find(differs)).unwrap_or(&throws[1]);
        let row = |throw: &Throw| {
            let points = [Some(throw.hand), Some(throw.crib), throw.pegging, Some(throw.net)];
            let figures =
                points.into_iter().flatten().map(two_places).chain(throw.win.map(in_hundred));
            Row {
                rank: throw.rank,
                discard: codes(&throw.discard),
                keep: codes(&throw.keep),
                figures: figures.collect(),
                chosen: throw.discard == pick,
            }
        };
        Self {
            why: Comparison { best, rival, crib: settings.crib, board }.sentence(),
            nudge: None,
            columns: columns(best, settings),
            rows: sorted(throws, settings).into_iter().map(row).collect(),
            detail: None,
            basis: basis(settings, board.is_some()),
        }
    }
}

/// Best first by the sorted column, and otherwise in order of rank.
fn sorted(throws: &[Throw], settings: Settings) -> Vec<&Throw> {
    let merit = |throw: &Throw| match (settings.sort, settings.crib) {
        (Sort::Rank, _) => 0.0,
        (Sort::Hand, _) => throw.hand,
        (Sort::Crib, Crib::Mine) => throw.crib,
        (Sort::Crib, Crib::Theirs) => -throw.crib,
    };
    throws.iter().fold(Vec::new(), |mut sorted, throw| {
        sorted.insert(sorted.partition_point(|above| merit(above) >= merit(throw)), throw);
        sorted
    })
}

fn columns(sample: &Throw, settings: Settings) -> Vec<Column> {
    let column = |title, sort: Option<Sort>| {
        let lowest_first = settings.sort == Sort::Crib && settings.crib == Crib::Theirs;
        let order = if lowest_first { "ascending" } else { "descending" };
        Column {
            title,
            sort: sort.map(Sort::word),
            order: (sort == Some(settings.sort)).then_some(order),
        }
    };
    let columns = [
        Some(column("Hand", Some(Sort::Hand))),
        Some(column("Crib", Some(Sort::Crib))),
        sample.pegging.map(|_| column("Pegging", None)),
        Some(column("Net", sample.win.is_none().then_some(Sort::Rank))),
        sample.win.map(|_| column("Win %", Some(Sort::Rank))),
    ];
    columns.into_iter().flatten().collect()
}

fn basis(settings: Settings, with_board: bool) -> String {
    let crib = if settings.crib == Crib::Mine { "plus your crib" } else { "minus their crib" };
    match settings.advice {
        Advice::Basic => format!(
            "Net is your hand {crib}. These averages are exact for a crib filled at random, \
             and leave out pegging, the score and how real opponents throw."
        ),
        Advice::Expert => format!(
            "Net is your hand {crib}, plus pegging: yours less theirs. Hand is exact. Crib assumes \
             a sensible opponent. It and the rest are estimates from simulated games.{}",
            if with_board { " Throws rank by the chance of winning." } else { "" }
        ),
    }
}
