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
mod by_role;
mod deal;
mod ending;
mod evaluator;
mod expert;
mod explain;
mod fill;
mod game;
#[allow(missing_docs, reason = "only the lab sees these sets, whose methods say what they do")]
mod held;
mod last_deal;
mod odds;
mod outcomes;
mod peg;
mod piles;
mod position;
mod rank_table;
mod ranking;
mod tables;
mod throw;

pub use deal::{AdviceError, Crib, Deal};
pub use ending::Chances;
pub use expert::{ThrowGap, mean_crib};
pub use explain::{Cut, Explanation};
pub use game::*;
pub use odds::Odds;
pub use outcomes::Endings;
pub use peg::{Lay, Seat, SeatError};
pub use piles::prepare_pegger;
pub use position::{PointWorth, chances, point_worth, win_chance};
pub use throw::Throw;

/// What `cribbage-lab` needs to make the tables and to measure them. Unstable: any release may
/// change it.
#[doc(hidden)]
pub mod lab {
    pub use crate::by_role::{ByRole, ROLES};
    pub use crate::evaluator::Evaluator;
    pub use crate::game::internal::*;
    pub use crate::held::{Held, RankSet};
    pub use crate::last_deal::{INPUTS, KeepAtScore, Networks, say};
    pub use crate::outcomes::Outcomes;
    pub use crate::peg::{
        APPEAL_STEPS, CardChoice, Detail, LAY_WEIGHTS, MEASURE_WEIGHTS, Moment, Style,
    };
    pub use crate::piles::{PILES, PileId};
    pub use crate::tables::*;
}
