//! Puts typed or pasted text on the right tab.

use std::fmt::Display;
use std::ops::Range;

use cribbage::{NotationError, Written};
use fifteen_two_link::{Reader, TabName, Table, Typed, query_in};
use serde::Serialize;
use ts_rs::TS;

use crate::state::State;

/// What is wrong with typed text, and the part to select, as JavaScript counts characters.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Complaint {
    message: String,
    start: u32,
    end: u32,
}

impl Complaint {
    fn new(message: &dyn Display, text: &str, span: Range<usize>) -> Self {
        let units = |bytes| text.get(..bytes).unwrap_or(text).encode_utf16().count() as u32;
        Self { message: message.to_string(), start: units(span.start), end: units(span.end) }
    }
}

impl State {
    /// Returns what a link had that was unreadable. Refused text changes nothing.
    pub fn enter(&mut self, text: &str) -> Result<Option<String>, Complaint> {
        if let Some(mut link) = query_in(text).map(Reader::new) {
            let linked = Table::read(&mut link);
            let wording = if link.has("wording") { linked.wording } else { self.table.wording };
            self.follow(&mut link, Table { wording, ..linked });
            return Ok(link.damage());
        }
        let unreadable = |error: NotationError| Complaint::new(&error, text, error.span());
        let refused = |why: &dyn Display| Complaint::new(why, text, text.len()..text.len());
        if self.open == TabName::Peg {
            let written = text.parse().map_err(unreadable)?;
            self.tabs.peg.enter(&written).map_err(|hint| refused(&hint))?;
        } else {
            let written: Written = text.parse().map_err(unreadable)?;
            let typed = Typed::new(&written, self.table, self.open, self.tabs.count.counted_as());
            self.enter_cards(typed.map_err(|error| refused(&error))?, &written)
                .map_err(|hint| refused(&hint))?;
        }
        Ok(None)
    }

    fn enter_cards(&mut self, typed: Typed, written: &Written) -> Result<(), String> {
        match typed {
            Typed::Show(hand, starter) => {
                self.tabs.count.enter(hand, starter, written, self.table)?
            }
            Typed::Deal(deal) => self.tabs.throw.enter(deal, written, self.table),
            Typed::Score => {}
        }
        if let Some(score) = written.score {
            self.tabs.throw.enter_score(score);
        }
        self.open = if matches!(typed, Typed::Show(..)) { TabName::Count } else { TabName::Throw };
        Ok(())
    }
}
