//! Makes Expert's tables by self-play, and measures how well it plays. See `docs/expert.md`.

pub mod arena;
pub mod checks;
pub mod costs;
pub mod last_holes;
pub mod lead_chance;
pub mod levels;
pub mod play_out;
pub mod players;
pub mod published;
pub mod published_plays;
mod rivals;
mod shuffle;
pub mod tables;
mod trials;
