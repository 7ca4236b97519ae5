//! Advice on which card to lay, and the reason for it.

mod advised;
mod ideas;
mod note;
mod turn;
mod why;

pub use advised::{AdvisedTurn, LAY_PLACES, LayCache};
pub use turn::Turn;
