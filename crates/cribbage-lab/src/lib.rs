//! Solves the play, makes Expert's tables from the solutions, and measures how well it plays. See
//! `docs/expert.md`.

pub mod arena;
mod bags;
pub mod beside_solved;
pub mod bins;
pub mod cache;
pub mod for_points;
pub mod last_deal;
pub mod levels;
mod memory;
pub mod misses;
pub mod perfect;
pub mod plain_play;
pub mod players;
pub mod published;
pub mod published_plays;
mod rivals;
pub mod self_play;
mod shuffle;
pub mod stakes;
pub mod tables;
pub mod throw_and_peg;
mod trials;
