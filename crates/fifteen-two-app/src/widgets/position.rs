//! What is being played for at a score, and how.

use cribbage::{Board, Stakes};
use cribbage_advisor::PointWorth;
use cribbage_coach::{AdvisedTurn, on_or_off};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use crate::words::sentences;

#[derive(Serialize, TS)]
pub struct Position {
    stakes: Word<Stakes>,
    /// What other stakes would do, and whether to play on or off. It may be empty.
    advice: String,
}

impl Position {
    /// `None` without a score.
    pub fn in_the_play(advised: &AdvisedTurn) -> Option<Self> {
        let (board, lays) = (advised.turn.board?, &advised.lays);
        let name = |place: usize| advised.laying(&lays[place]);
        let other = advised.outcomes()?.other_choice(|place| lays[place].points, name);
        Some(Self::new(board, advised.turn.stakes, advised.point_worth(), other))
    }

    pub fn new(
        board: Board,
        stakes: Stakes,
        worth: Option<PointWorth>,
        other_choice: Option<String>,
    ) -> Self {
        let style = worth.and_then(|worth| on_or_off(worth, board, stakes));
        let advice = sentences(&[&other_choice.unwrap_or_default(), style.unwrap_or_default()]);
        Self { stakes: Word(stakes), advice }
    }
}
