//! The rules of cribbage: cards, the show, the play, a game and its record, and the words said
//! at the table.
//!
//! ```
//! use cribbage::{Show, Wording};
//!
//! let show = Show::hand("4C 5D 5H 6S".parse()?, "9C".parse()?)?;
//! assert_eq!(show.total(), 14);
//! assert_eq!(show.spoken(Wording::Club), "Fifteen six, and a double run is fourteen.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]

extern crate alloc;

mod board;
mod card;
mod card_set;
mod game;
mod game_code;
mod gos;
mod hand;
mod matches;
mod missing_gos;
mod notation;
mod partial_card;
mod pegging;
mod pile;
mod play;
mod ranks;
mod record;
mod rules;
mod show;
mod sort;
mod spoken;
mod stakes;
mod supply;
mod table;
mod variant;
mod view;

pub use board::{Board, BoardError, Target};
pub use card::{Card, ParseCardError, Rank, Suit};
pub use card_set::CardSet;
pub use game::{Game, GameError, Peg, Phase, Stage};
pub use game_code::{GameCode, ParseGameCodeError, Shuffle};
pub use hand::{Hand, HandError};
pub use matches::{Format, Match, Tally};
pub use notation::{Cause, LONGEST_TEXT, NotationError, Written, WrittenPlay, WrittenScore};
pub use partial_card::PartialCard;
pub use pegging::{PegCall, Pegging};
pub use pile::Pile;
pub use play::{Move, Outcome, Play, PlayError};
pub use ranks::rank_points;
pub use record::{
    Awaited, Caveat, Event, GameState, LONGEST_RECORD, ParseEventError, Record, RecordError, Setup,
};
pub use rules::{ParseRulesError, Rules};
pub use show::{Combination, Line, Show, ShowError};
#[doc(hidden)]
pub use sort::sort_few;
pub use spoken::{Call, Wording};
pub use stakes::{Skunk, Stakes};
pub use supply::{SuitFacts, Supplied, supply_suits};
pub use table::{ByPlayer, BySeat, BySide, Player, Side, Who};
pub use variant::{CribFlush, HouseRules, Variant};
pub use view::View;

/// Runs the README's example with the tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
