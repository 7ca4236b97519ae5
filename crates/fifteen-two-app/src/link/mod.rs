//! The query string, which holds the whole state. `docs/links.md` gives the format.

mod cards;
mod read;
mod write;

pub use cards::compact;
pub use read::{Reading, number, query_in, read};
pub use write::{share, write};
