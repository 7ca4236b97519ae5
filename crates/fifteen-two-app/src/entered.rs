//! What came of typed text: what was read, or why it was refused.

use std::ops::Range;

use cribbage::NotationError;
use serde::Serialize;
use ts_rs::TS;

use crate::widgets::scores::Setting;

const MOST_WORDS_NAMED: usize = 8;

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
