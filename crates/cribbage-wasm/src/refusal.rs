//! Bad input: a message for a person, and a code for a program.

use std::fmt::Display;

use cribbage::{BoardError, Cause, NotationError, PlayError, ShowError};
use cribbage_advisor::AdviceError;
use fifteen_two_link::TypedError;

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(code: &'static str, message: &dyn Display) -> Self {
        Self { code, message: format!("{message}") }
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
        Self::new(code, &error)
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

impl From<TypedError> for Refusal {
    fn from(error: TypedError) -> Self {
        Self::new("card-count", &error)
    }
}
