//! Bad input: a message for a person, and a code for a program.

use std::fmt::Display;
use std::ops::Range;

use cribbage::{BoardError, Cause, NotationError, PlayError, ShowError};
use cribbage_advisor::AdviceError;

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub code: &'static str,
    pub message: String,
    /// The bytes of typed text that are to blame, if only some are.
    pub span: Option<Range<usize>>,
}

impl Refusal {
    pub fn new(code: &'static str, message: &dyn Display) -> Self {
        Self { code, message: format!("{message}"), span: None }
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        let code = match error.cause() {
            Cause::TooLong => "too-long",
            Cause::UnknownWord | Cause::NoRank => "unknown-card",
            Cause::NoSuit => "missing-suit",
            Cause::Repeated(_) | Cause::FifthOfRank(_) => "repeated-card",
            Cause::TooMany(_) => "card-count",
            _ => "ambiguous",
        };
        Self { span: Some(error.span()), ..Self::new(code, &error) }
    }
}

impl From<ShowError> for Refusal {
    fn from(error: ShowError) -> Self {
        let repeated = matches!(error, ShowError::StarterInHand(_));
        Self::new(if repeated { "repeated-card" } else { "card-count" }, &error)
    }
}

impl From<AdviceError> for Refusal {
    fn from(error: AdviceError) -> Self {
        let code = match error {
            AdviceError::NotDealt(_) => "not-dealt",
            AdviceError::ExpertVariant => "bad-option",
            _ => "card-count",
        };
        Self::new(code, &error)
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        Self::new("illegal-move", &error)
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::new("bad-score", &error)
    }
}
