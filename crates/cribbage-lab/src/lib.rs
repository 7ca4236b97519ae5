//! Makes Expert's tables by self-play, and measures how well it plays. See `docs/expert.md`.

pub mod arena;
pub mod bins;
pub mod checks;
pub mod first_cards;
pub mod last_holes;
pub mod lead_chance;
pub mod levels;
mod memory;
pub mod misses;
pub mod perfect;
pub mod play_out;
pub mod players;
pub mod published;
pub mod published_plays;
mod rivals;
mod shuffle;
pub mod solved;
pub mod stakes;
pub mod tables;
pub mod throw_and_peg;
mod trials;
