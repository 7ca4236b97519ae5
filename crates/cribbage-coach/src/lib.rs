//! What a teacher makes of the advisor's figures: why one choice beats another, how much that
//! matters, the habit behind it, and how to play the board. It knows nothing of the page.

mod gap;
mod habit;
mod lays;
mod outcomes;
mod position;
mod precision;
mod reason;
mod throws;
pub mod words;

pub use gap::Gap;
pub use habit::{Habit, Spot, WELL_AHEAD};
pub use lays::{AdvisedTurn, LAY_PLACES, LayCache, Turn};
pub use outcomes::{Aim, Outcomes};
pub use position::on_or_off;
pub use precision::{CLOSE_IN_GAMES, Precision};
pub use throws::Advised;
