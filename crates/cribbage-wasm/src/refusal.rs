//! Bad input: a message for a person, and a code for a program.

// The libraries' errors may gain kinds, so their matches need a last arm. This makes clippy fail
// as soon as that arm would catch one.
#![deny(clippy::wildcard_enum_match_arm)]

use std::fmt::Display;

use cribbage::{BoardError, Cause, HandError, NotationError, PlayError, RecordError, ShowError};
use cribbage_advisor::{AdviceError, SeatError};
use fifteen_two_link::TypedError;
use serde::Serialize;

/// What kind of input was refused. "other" is for a kind that has no code of its own yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ErrorCode"))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Ambiguous,
    BadOption,
    BadRecord,
    BadScore,
    CardCount,
    DamagedLink,
    IllegalMove,
    MissingSuit,
    NotDealt,
    Other,
    RepeatedCard,
    TooLong,
    UnknownCard,
    WrongCount,
}

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

impl Refusal {
    pub fn new(code: Code, message: &dyn Display) -> Self {
        Self { code, message: format!("{message}") }
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        let code = match error.cause() {
            Cause::TooLong => Code::TooLong,
            Cause::UnknownWord | Cause::NoRank => Code::UnknownCard,
            Cause::NoSuit | Cause::UnclearSuits => Code::MissingSuit,
            Cause::Repeated(_) | Cause::FifthOfRank(_) => Code::RepeatedCard,
            Cause::TooMany(_) => Code::CardCount,
            Cause::Prose
            | Cause::AnyTenCard
            | Cause::CourtNumber
            | Cause::SharedSuit
            | Cause::UnclearStarter
            | Cause::UnclearAce
            | Cause::UnclearThrow
            | Cause::UnclearCrib
            | Cause::HandOrCrib
            | Cause::UnclearScore
            | Cause::SplitHand
            | Cause::AmongCards
            | Cause::BareCount
            | Cause::UnseatedName
            | Cause::Qualifier
            | Cause::StrayNumber => Code::Ambiguous,
            Cause::NotDealt => Code::NotDealt,
            Cause::WrongCount(_) | Cause::WrongPoints(_) => Code::WrongCount,
            Cause::WrongPlayer | Cause::IllegalMove(_) => Code::IllegalMove,
            _ => Code::Other,
        };
        Self::new(code, &error)
    }
}

impl From<ShowError> for Refusal {
    fn from(error: ShowError) -> Self {
        let code = match error {
            ShowError::HandSize(_) | ShowError::CribSize(_) => Code::CardCount,
            ShowError::StarterInHand(_) => Code::RepeatedCard,
            _ => Code::Other,
        };
        Self::new(code, &error)
    }
}

impl From<AdviceError> for Refusal {
    fn from(error: AdviceError) -> Self {
        let code = match error {
            AdviceError::DealSize { .. } | AdviceError::ThrowSize { .. } => Code::CardCount,
            AdviceError::NotDealt(_) => Code::NotDealt,
            AdviceError::ExpertVariant => Code::BadOption,
            _ => Code::Other,
        };
        Self::new(code, &error)
    }
}

impl From<TypedError> for Refusal {
    fn from(error: TypedError) -> Self {
        let code = match error {
            TypedError::NoCards
            | TypedError::HandSize(_)
            | TypedError::DealSize { .. }
            | TypedError::KeepSize { .. } => Code::CardCount,
        };
        Self::new(code, &error)
    }
}

impl From<PlayError> for Refusal {
    fn from(error: PlayError) -> Self {
        Self::new(Code::IllegalMove, &error)
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::new(Code::BadScore, &error)
    }
}

impl From<HandError> for Refusal {
    fn from(error: HandError) -> Self {
        let code = match error {
            HandError::Repeated(_) => Code::RepeatedCard,
            HandError::TooMany(_) => Code::CardCount,
            _ => Code::Other,
        };
        Self::new(code, &error)
    }
}

impl From<SeatError> for Refusal {
    fn from(error: SeatError) -> Self {
        let code = match error {
            SeatError::KeepSize(_) | SeatError::ThrowSize(_) => Code::CardCount,
            SeatError::NotKept(_) => Code::NotDealt,
            SeatError::Repeated(_) => Code::RepeatedCard,
            SeatError::MustPlay(_) | SeatError::TheirTurn | SeatError::Play(_) => Code::IllegalMove,
            _ => Code::Other,
        };
        Self::new(code, &error)
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::new(Code::BadRecord, &error)
    }
}
