//! What a teacher makes of the advisor's figures: why one choice beats another, how much that
//! matters, the habit behind it, and how to play the board. It knows nothing of the page.

mod accuracy;
mod endings;
mod forecast;
mod gap;
mod habit;
mod lays;
mod luck;
mod outcomes;
mod position;
mod precision;
mod reason;
mod severity;
mod tempting;
mod throws;
pub mod words;

pub use accuracy::Accuracy;
pub use endings::{Ending, EndingColumns};
pub use forecast::{AVERAGE_DEAL, DealPoints, Forecast};
pub use gap::Gap;
pub use habit::{Habit, Spot, WELL_AHEAD};
pub use lays::{AdvisedTurn, LAY_PLACES, LayCache, PlainTurn, Turn};
pub use luck::Luck;
pub use outcomes::{Aim, Outcomes};
pub use position::on_or_off;
pub use precision::{CLOSE_IN_GAMES, Precision};
pub use severity::Severity;
pub use tempting::tempting_throw;
pub use throws::Advised;
