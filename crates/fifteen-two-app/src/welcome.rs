//! What the first screen offers besides the deck.

use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::tabs::{board, game};

/// The games that are waiting on this device.
#[derive(Default, Serialize, TS)]
pub struct Welcome {
    /// The score on the board.
    board: Option<String>,
    /// The words that offer a game against the computer, and its key.
    play: Option<(String, String)>,
}

impl Welcome {
    pub fn new(device: &Device) -> Self {
        Self { board: board::in_progress(device), play: game::in_progress(device) }
    }
}
