//! Everything that a player can do.

use cribbage::{CribFlush, Stakes, Variant, Wording};
use fifteen_two_link::TabName;
use serde::Deserialize;
use ts_rs::TS;

use crate::code::word;
use crate::read_back::Swap;
use crate::tab::Keys;
use crate::tabs::TabAction;

/// Something the player did.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Did something on a tab.
    On(TabAction),
    /// Opened a tab.
    Open(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        TabName,
    ),
    /// Typed or pasted a hand, a deal, a play, a score or a link.
    Enter(String),
    /// Followed one of the page's own links.
    Follow(String),
    /// Asked for the last change of cards to be reversed.
    Undo,
    /// Closed the notice.
    Dismiss,
    /// Chose the form of the game.
    Game(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Variant,
    ),
    /// Chose the rule for a flush in the crib.
    Flush(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        CribFlush,
    ),
    /// Chose how a count is said.
    Wording(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Wording,
    ),
    /// Chose what advice at a score plays for.
    Stakes(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Stakes,
    ),
    /// Chose the deck or the rank keys.
    Keys(Keys),
    /// Turned round something that was read from typed text.
    Swap(Swap),
    /// Left a link's rules for their own.
    OwnOptions,
    /// Gave the text of a data file.
    Load(String),
}
