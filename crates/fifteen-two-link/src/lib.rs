//! Links and typed text, as the page and the npm package both read them. `docs/links.md` gives the
//! format. Which keys a tab has is that tab's business.

mod cards;
mod keyword;
mod reader;
mod table_rules;
mod typed;
#[cfg(feature = "typescript")]
pub mod typescript;
mod writer;

pub use cards::{compact, compact_moves, compact_places};
pub use keyword::{Advice, CountedAs, Keyword, TabName, heading};
pub use reader::{Reader, query_in, score_number};
pub use table_rules::TableRules;
pub use typed::{Typed, TypedError};
pub use writer::Writer;
