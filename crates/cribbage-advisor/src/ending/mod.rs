//! What the ending of a deal is worth. Throws and cards are both valued by this.

mod certainty;
mod cribs;
mod outlook;
mod race;
mod their_hand;

pub(crate) use certainty::{Known, MOST_A_PLAY, Range};
pub(crate) use cribs::Cribs;
pub(crate) use outlook::{Outlook, add_scaled};
pub use race::Chances;
pub(crate) use race::{Race, Races, Results, needs};
pub(crate) use their_hand::{TheirKeep, their_hands, their_keeps, with_suits};
