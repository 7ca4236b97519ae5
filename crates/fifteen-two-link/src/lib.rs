//! Links and typed text, as the page and the npm package both read them, and the cards that they
//! hold, which may lack their suits. `docs/links.md` gives the format.

mod cards;
mod dealt;
mod held;
mod keyword;
mod laid;
mod places;
mod reader;
mod table_rules;
mod typed;
#[cfg(feature = "typescript")]
pub mod typescript;
mod word;
mod writer;

pub use cards::{PartialMove, compact, compact_moves, compact_places};
pub use dealt::{Dealt, place_set};
pub use held::Held;
pub use keyword::{Advice, CountedAs, Heading, Keyword, TabName};
pub use laid::Laid;
pub use places::{FULL, Places, check_deck, match_up};
pub use reader::{Reader, query_in, score_number};
pub use table_rules::TableRules;
pub use typed::{Typed, TypedError};
pub use word::Word;
pub use writer::Writer;
