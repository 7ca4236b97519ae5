//! What the ending of a deal is worth. Throws and cards are both valued by this.

mod before_the_play;
mod certainty;
mod cribs;
mod hand_and_crib;
mod mean_pegging;
mod outlook;
mod race;
mod their_hand;

pub(crate) use before_the_play::BeforeThePlay;
pub(crate) use certainty::{Known, MOST_A_PLAY, Range};
pub(crate) use cribs::Cribs;
pub(crate) use hand_and_crib::{HandAndCrib, Starters};
pub(crate) use outlook::{Outlook, Tail, add_scaled};
pub use race::Chances;
pub(crate) use race::{Race, Races, Results, WIN, needs};
pub(crate) use their_hand::{TheirKeep, their_keeps, with_suits};
