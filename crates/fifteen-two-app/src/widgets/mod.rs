//! What the felt and the results show on more than one tab. `www/widgets` draws them.

pub mod column;
pub mod counted;
pub mod cuts;
pub mod dispute;
pub mod felt;
pub mod lays;
pub mod matches;
pub mod menu;
pub mod pegboard;
pub mod play;
pub mod position;
pub mod question;
pub mod ranking;
pub mod scores;
