//! What the first screen offers besides the deck.

use serde::Serialize;
use ts_rs::TS;

use crate::tab::Context;
use crate::tabs::{board, game};

/// The games that are waiting on this device.
#[derive(Default, Serialize, TS)]
pub struct Welcome {
    /// The score on the board.
    board: Option<String>,
    /// The words that offer a game against the computer, and its key.
    play: Option<(String, String)>,
    /// Whether to offer today's game, unless there is that.
    today: bool,
}

impl Welcome {
    pub fn new(context: &Context) -> Self {
        let play = game::in_progress(&context.device);
        let today = play.is_none() && game::wants_today(context);
        Self { board: board::in_progress(&context.device), play, today }
    }
}
