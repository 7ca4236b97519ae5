//! The head of a column of figures, in a table of throws or of cards.

use cribbage_coach::{Ending, EndingColumns};
use fifteen_two_link::{Word, keywords};
use serde::Serialize;
use ts_rs::TS;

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
pub struct Column {
    pub title: &'static str,
    /// Whether it shows only in an open row.
    pub folded: bool,
    /// The `sort` word, if the table can be sorted by it.
    pub sort: Option<Word<Sort>>,
    /// The value of `aria-sort`, if the table is.
    pub order: Option<&'static str>,
}

impl Column {
    pub fn new(title: &'static str) -> Self {
        Self { title, folded: false, sort: None, order: None }
    }

    pub fn folded(title: &'static str) -> Self {
        Self { folded: true, ..Self::new(title) }
    }

    /// One for each ending, of which the unlikely are folded.
    pub fn endings(endings: &EndingColumns) -> Vec<Self> {
        let likely = endings.likely();
        let column = |it: &Ending| Self { folded: !likely.contains(it), ..Self::new(it.title()) };
        Ending::ALL.iter().map(column).collect()
    }
}
