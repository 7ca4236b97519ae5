//! Advice on which card to lay, and the reason for it.

mod advised;
mod ideas;
mod lookahead;
mod note;
mod plain;
mod turn;
mod why;

pub use advised::{AdvisedTurn, LAY_PLACES, LayCache};
pub use plain::PlainTurn;
pub use turn::Turn;
