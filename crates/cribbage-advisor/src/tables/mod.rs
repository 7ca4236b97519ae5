//! What the lab has worked out, and how it is stored. `docs/expert.md` describes each file.

mod board;
mod files;
mod keeps;
mod layout;
mod network;
mod part;
mod pooled;

pub use board::{BoardChances, HOLES, LOG_ODDS_STEP};
pub use files::{TABLES, Tables};
pub use keeps::{
    KEEP_RANKS, LATE_KEEP_BYTES, TRAIT_STEP, TRAITS, late_keep_row, traits, ways_to_hold,
};
pub(crate) use keeps::{KeepWeights, KeptWith};
pub(crate) use layout::throw_place;
pub use layout::{KEEPS, PEGGING_STEPS, THROWS, half, place};
pub use network::{Layer, Network, UNITS};
pub(crate) use part::Part;
pub(crate) use pooled::as_chances;
pub use pooled::{Pooled, RACE, SCORES, Spread};
