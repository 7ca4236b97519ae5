//! Everything that a player can do.

use cribbage::{CribFlush, Stakes, Variant, Wording};
use fifteen_two_link::{TabName, Word};
use serde::Deserialize;
use ts_rs::TS;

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
    Open(Word<TabName>),
    /// Typed or pasted a hand, a deal, a play, a score or a link.
    Enter(String),
    /// Followed one of the page's own links.
    Follow(String),
    /// Asked for the last change of cards to be reversed.
    Undo,
    /// Closed the notice.
    Dismiss,
    /// Chose the form of the game.
    Game(Word<Variant>),
    /// Chose the rule for a flush in the crib.
    Flush(Word<CribFlush>),
    /// Chose how a count is said.
    Wording(Word<Wording>),
    /// Chose what advice at a score plays for.
    Stakes(Word<Stakes>),
    /// Chose the deck or the rank keys.
    Keys(Word<Keys>),
    /// Turned round something that was read from typed text.
    Swap(Swap),
    /// Left a link's rules for their own.
    OwnOptions,
    /// Gave the text of a data file.
    Load(String),
    /// Asked for what that file and this device had deleted of each other’s.
    BringBack,
}
