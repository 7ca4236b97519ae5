//! Cribbage advice: which cards to throw to the crib ([`Deal`]), which to lay in the play
//! ([`Seat`]), and why.
//!
//! ```
//! use cribbage::Variant;
//! use cribbage_advisor::{Crib, Deal};
//!
//! let deal = Deal::new("4C 5D 6S TH TC JD".parse()?, Crib::Mine, Variant::TwoPlayer)?;
//! let best = deal.basic()[0];
//! assert_eq!(format!("{} {:.2}", best.discard, best.net), "4C 6S 15.56");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod basic;
mod deal;
mod expert;
mod explain;
mod fill;
mod game;
mod odds;
mod outlook;
mod peg;
mod rank_table;
mod ranking;
mod tables;
mod throw;

pub use deal::{AdviceError, Crib, Deal};
pub use expert::win_chance;
pub use explain::{Cut, Explanation};
pub use game::*;
pub use odds::Odds;
pub use peg::{Lay, Seat, SeatError};
pub use throw::Throw;

/// What `cribbage-lab` needs to make the tables and to measure them, and what the page needs to
/// give its reasons. Unstable: any release may change it.
#[doc(hidden)]
pub mod lab {
    pub use crate::expert::{Expert, WinGap, win_gap};
    pub use crate::game::internal::*;
    pub use crate::peg::{
        APPEAL_STEPS, Choice, LAY_WEIGHTS, MEASURE_WEIGHTS, TRUST_FIGURES, TRUST_ROWS, TRUST_STEPS,
        trust_row,
    };
    pub use crate::tables::*;
}
