//! Puts typed or pasted text on the right tab.

use std::ops::Range;

use cribbage::{NotationError, Written};
use fifteen_two_link::{Reader, TabName, TableRules, Typed, query_in};
use serde::Serialize;
use ts_rs::TS;

use crate::IS_WHOLE;
use crate::parts::scores::Setting;
use crate::state::State;
use crate::tab::Tab;

const MOST_WORDS_NAMED: usize = 8;
const NO_SCORE: &str = "The score makes no difference to a count, and is left out.";

/// Why text was not taken.
pub struct Refusal {
    message: String,
    /// The bytes that are to blame, if only some are.
    span: Option<Range<usize>>,
}

/// What is wrong with typed text, and the part to select, as JavaScript counts characters.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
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

/// What came of text that was taken.
#[derive(Default)]
pub struct Entered {
    /// Whether it took the place of the cards on the felt, and did not join them.
    pub replaced: bool,
    /// Whatever was assumed, or could not be read.
    pub remarks: Vec<String>,
    /// The score and the crib, as far as it gave them.
    pub setting: Setting,
}

impl Entered {
    /// Owns up to words that were skipped, in case one was meant for a card.
    pub fn passing_over(mut self, words: &[String]) -> Self {
        if !words.is_empty() {
            let more = if words.len() > MOST_WORDS_NAMED { " …" } else { "" };
            let words = words[..words.len().min(MOST_WORDS_NAMED)].join(" ");
            self.remarks.push(format!("The cards are as shown. Passed over: “{words}{more}”."));
        }
        self
    }

    pub fn notice(&self) -> Option<String> {
        (!self.remarks.is_empty()).then(|| self.remarks.join(" "))
    }
}

/// Whether this build can read the text. The grammar of sentences is too large for the preview.
pub fn can_read(text: &str) -> bool {
    IS_WHOLE || query_in(text).is_some() || Written::from_list(text).is_some()
}

impl State {
    /// The state after this text. A new hand is read under the player's rules, not an example's.
    pub fn with_text(&self, text: &str) -> Result<(Self, Entered), Refusal> {
        let (mut own, mut borrowing) = (self.clone(), self.clone());
        own.end_example();
        match own.enter(text) {
            Ok(entered) if entered.replaced => Ok((own, entered)),
            _ => borrowing.enter(text).map(|entered| (borrowing, entered)),
        }
    }

    fn enter(&mut self, text: &str) -> Result<Entered, Refusal> {
        if let Some(mut link) = query_in(text).map(Reader::new) {
            let linked = TableRules::read(&mut link);
            let wording = if link.has("wording") { linked.wording } else { self.table.wording };
            self.follow(&mut link, TableRules { wording, ..linked });
            self.example = None;
            let remarks = link.damage().into_iter().collect();
            return Ok(Entered { replaced: true, remarks, ..Entered::default() });
        }
        match self.open {
            TabName::Peg if IS_WHOLE => self.tabs.peg.enter(text),
            _ if IS_WHOLE => self.enter_cards(&text.parse()?),
            _ => self.enter_cards(&Written::from_list(text).ok_or("")?),
        }
    }

    fn enter_cards(&mut self, written: &Written) -> Result<Entered, Refusal> {
        let (count, throw, table) = (&mut self.tabs.count, &mut self.tabs.throw, self.table);
        let typed = Typed::new(written, table, self.open, count.expects());
        let setting = Setting::of(written);
        let replaced = match typed.map_err(|error| error.to_string())? {
            Typed::Show(hand, starter, counted_as) => {
                let mut entered = count.enter(hand, starter, counted_as, written, table)?;
                entered.remarks.extend(setting.score.map(|_| NO_SCORE.into()));
                self.open = TabName::Count;
                return Ok(entered.passing_over(&written.passed_over));
            }
            Typed::Deal(deal, thrown) => {
                // With a starter too, the keep waits on Count.
                if written.starter.is_some() {
                    count.replace(deal.filter(|card| !thrown.contains(&card)), written, table);
                }
                throw.enter(deal, thrown, written.guessed, table)?
            }
            Typed::Score => false,
        };
        throw.take_setting(setting);
        self.open = TabName::Throw;
        Ok(Entered { replaced, setting, remarks: Vec::new() }.passing_over(&written.passed_over))
    }
}
