//! Puts typed or pasted text on the right tab.

use std::ops::Range;

use cribbage::{NotationError, Written};
use fifteen_two_link::{CountedAs, Reader, TabName, TableRules, Typed, query_in};
use serde::Serialize;
use ts_rs::TS;

use crate::state::State;

/// Why text was not taken.
pub struct Refusal {
    message: String,
    /// The bytes that are to blame, if only some are.
    span: Option<Range<usize>>,
}

/// What is wrong with typed text, and the part to select, as JavaScript counts characters.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Complaint {
    message: String,
    start: u32,
    end: u32,
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        Self { message: error.to_string(), span: Some(error.span()) }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, span: None }
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl Refusal {
    pub fn about(self, text: &str) -> Complaint {
        let span = self.span.unwrap_or(text.len()..text.len());
        let units = |bytes| text.get(..bytes).unwrap_or(text).encode_utf16().count() as u32;
        Complaint { message: self.message, start: units(span.start), end: units(span.end) }
    }
}

impl State {
    /// Returns what a link had that was unreadable. Refused text changes nothing.
    pub fn enter(&mut self, text: &str) -> Result<Option<String>, Refusal> {
        if let Some(mut link) = query_in(text).map(Reader::new) {
            let linked = TableRules::read(&mut link);
            let wording = if link.has("wording") { linked.wording } else { self.table.wording };
            self.follow(&mut link, TableRules { wording, ..linked });
            return Ok(link.damage());
        }
        match self.open {
            TabName::Peg => self.tabs.peg.enter(text)?,
            _ => self.enter_cards(&text.parse()?)?,
        }
        Ok(None)
    }

    fn enter_cards(&mut self, written: &Written) -> Result<(), Refusal> {
        let (count, throw, table) = (&mut self.tabs.count, &mut self.tabs.throw, self.table);
        let typed = Typed::new(written, table, self.open, count.counted_as());
        self.open = match typed.map_err(|error| error.to_string())? {
            Typed::Show(hand, starter, counted_as) => {
                count.enter(hand, starter, counted_as, written.guessed, table)?;
                TabName::Count
            }
            Typed::Deal(deal, thrown) => {
                throw.enter(deal, thrown, written.guessed, table)?;
                // With a starter too, the keep waits on Count.
                if written.starter.is_some() {
                    let keep = deal.filter(|card| !thrown.contains(&card));
                    count.enter(keep, written.starter, CountedAs::Hand, written.guessed, table)?;
                }
                TabName::Throw
            }
            Typed::Score => TabName::Throw,
        };
        throw.enter_setting(written);
        Ok(())
    }
}
