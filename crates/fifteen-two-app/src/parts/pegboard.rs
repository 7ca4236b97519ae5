//! The wooden board, wherever it is shown.

use cribbage::{Board, GameState, Skunk, Target, Who};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Pegboard {
    holes: u8,
    /// A loser who has not passed this hole is skunked.
    skunk: u8,
    /// One for each side, mine first.
    lanes: Vec<Lane>,
}

#[derive(Serialize, TS)]
struct Lane {
    front: u8,
    /// The peg behind, in a game.
    back: Option<u8>,
    /// What is written by the pegs.
    legend: String,
}

impl Pegboard {
    pub fn new(board: Board) -> Self {
        let lane = |front, legend| Lane { front, back: None, legend };
        let mine = lane(board.mine(), format!("You need {}", board.i_need()));
        Self::to(
            board.target(),
            vec![mine, lane(board.theirs(), format!("They need {}", board.they_need()))],
        )
    }

    /// `legend` is given each side's first seat.
    pub fn of_game(state: &GameState, legend: impl Fn(Who) -> String) -> Self {
        let variant = state.rules().variant;
        let lane = |who| Lane {
            front: state.score(who),
            back: Some(state.back_peg(who)),
            legend: legend(who),
        };
        Self::to(
            state.rules().target,
            variant.sides().iter().map(|&side| lane(variant.seat_on(side))).collect(),
        )
    }

    fn to(target: Target, lanes: Vec<Lane>) -> Self {
        Self { holes: target.points(), skunk: target.line(Skunk::Single) - 1, lanes }
    }
}
