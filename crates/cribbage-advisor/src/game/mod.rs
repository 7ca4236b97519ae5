//! A whole game: three opponents, and a review of luck and errors. `docs/game.md` describes both.

mod decision;
pub(crate) mod internal;
mod judgement;
mod level;
mod measure;
mod plain_lays;
mod plain_throws;
mod review;
mod state;
mod suits;
mod takings;

pub use decision::{Chosen, Decision};
pub use judgement::Judgement;
pub use level::Level;
pub use measure::Measure;
pub use plain_lays::PlainLay;
pub use review::Review;
pub use takings::Takings;
