//! What more than one tab is made of.

pub mod counted;
pub mod cuts;
pub mod dispute;
pub mod felt;
pub mod gap;
pub mod lay_ideas;
pub mod lays;
pub mod leak;
pub mod matches;
pub mod pegboard;
pub mod play;
pub mod position;
pub mod precision;
pub mod question;
pub mod ranking;
pub mod reason;
pub mod scores;
pub mod shuffle;
pub mod skunks;
pub mod throw_ideas;
pub mod why_lay;
pub mod why_throw;
