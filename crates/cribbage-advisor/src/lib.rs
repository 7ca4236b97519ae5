//! Cribbage advice: which cards to throw to the crib, and why.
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
mod odds;
mod outlook;
mod pegger;
mod rank_table;
mod tables;
mod throw;

pub use deal::{AdviceError, Crib, Deal};
pub use explain::{Cut, Explanation};
pub use odds::Odds;
pub use throw::Throw;

/// What `cribbage-lab` needs to make the tables and to measure them, and what the page needs to
/// give its reasons. Unstable: any release may change it.
#[doc(hidden)]
pub mod lab {
    pub use crate::expert::{Expert, WinGap, win_gap};
    pub use crate::pegger::Pegger;
    pub use crate::tables::*;
}
