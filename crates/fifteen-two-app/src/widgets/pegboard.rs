//! The wooden board, wherever it is shown.

use cribbage::{Board, GameState, Skunk, Target, Who};
use cribbage_coach::Forecast;
use serde::Serialize;
use ts_rs::TS;

/// So many deals are marked on the board. Beyond them, averages say little.
const DEALS_AHEAD: usize = 3;

#[derive(Serialize, TS)]
pub struct Pegboard {
    holes: u8,
    /// A loser who has not passed this hole is skunked.
    skunk: u8,
    /// One for each side, mine first.
    lanes: Vec<Lane>,
    /// Who is on course, where advice is given at a score.
    forecast: Option<String>,
}

#[derive(Serialize, TS)]
struct Lane {
    front: u8,
    /// The peg behind, in a game.
    back: Option<u8>,
    /// Where it should stand after this deal and the next few, with a forecast.
    ahead: Vec<u8>,
    /// What is written by the pegs.
    legend: String,
}

impl Pegboard {
    pub fn new(board: Board) -> Self {
        let lane = |front, legend| Lane { front, back: None, ahead: Vec::new(), legend };
        let mine = lane(board.mine(), format!("You need {}", board.i_need()));
        Self::to(
            board.target(),
            vec![mine, lane(board.theirs(), format!("They need {}", board.they_need()))],
        )
    }

    pub fn with_forecast(forecast: &Forecast) -> Self {
        let (mut board, holes) = (Self::new(forecast.board()), forecast.holes());
        for (side, lane) in board.lanes.iter_mut().enumerate() {
            lane.ahead = holes.iter().take(DEALS_AHEAD).map(|holes| holes[side]).collect();
        }
        Self { forecast: Some(forecast.in_words()), ..board }
    }

    /// `legend` is given each side's first seat.
    pub fn of_game(state: &GameState, legend: impl Fn(Who) -> String) -> Self {
        let variant = state.rules().variant;
        let lane = |who| Lane {
            front: state.score(who),
            back: Some(state.back_peg(who)),
            ahead: Vec::new(),
            legend: legend(who),
        };
        Self::to(
            state.rules().target,
            variant.sides().iter().map(|&side| lane(variant.seat_on(side))).collect(),
        )
    }

    fn to(target: Target, lanes: Vec<Lane>) -> Self {
        Self {
            holes: target.points(),
            skunk: target.line(Skunk::Single) - 1,
            lanes,
            forecast: None,
        }
    }
}
