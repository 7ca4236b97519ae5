//! What more than one tab is made of.

pub mod counted;
pub mod cuts;
pub mod felt;
pub mod places;
pub mod ranking;
pub mod scores;
pub mod shuffle;
pub mod why;
