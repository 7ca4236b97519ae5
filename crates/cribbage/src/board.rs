//! Where two players stand in a game.

use crate::Skunk;

/// The hole that wins the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Target {
    /// 121: twice round the board.
    #[default]
    Long,
    /// 61: once round.
    Short,
}

impl Target {
    /// 121 or 61.
    pub const fn points(self) -> u8 {
        match self {
            Self::Long => 121,
            Self::Short => 61,
        }
    }

    /// The hole that a loser must reach to escape this skunk. A short game has no double skunk.
    pub const fn line(self, skunk: Skunk) -> u8 {
        match (self, skunk) {
            (Self::Long, Skunk::Single) => 91,
            (Self::Long, Skunk::Double) => 61,
            (Self::Short, Skunk::Single) => 31,
            (Self::Short, Skunk::Double) => 0,
        }
    }
}

/// The scores in an unfinished game, as one player sees them.
///
/// ```
/// use cribbage::{Board, Target};
///
/// assert_eq!(Board::new(112, 86, Target::Long)?.i_need(), 9);
/// assert!(Board::new(112, 86, Target::Short).is_err());
/// # Ok::<(), cribbage::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    mine: u8,
    theirs: u8,
    target: Target,
}

/// A score has reached the target, so there is no game left to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A score of {score} is outside a game to {}. Scores run from 0 to {}.", target.points(), target.points() - 1)]
pub struct BoardError {
    score: u32,
    target: Target,
}

impl Board {
    /// The position with these scores, if both are short of the target.
    pub fn new(mine: u32, theirs: u32, target: Target) -> Result<Self, BoardError> {
        let score = mine.max(theirs);
        if score >= target.points().into() {
            return Err(BoardError { score, target });
        }
        Ok(Self { mine: mine as u8, theirs: theirs as u8, target })
    }

    /// My score.
    pub const fn mine(self) -> u8 {
        self.mine
    }

    /// My opponent's score.
    pub const fn theirs(self) -> u8 {
        self.theirs
    }

    /// The hole that wins.
    pub const fn target(self) -> Target {
        self.target
    }

    /// The points I need to go out: one at least.
    pub const fn i_need(self) -> u8 {
        self.target.points() - self.mine
    }

    /// The points my opponent needs to go out: one at least.
    pub const fn they_need(self) -> u8 {
        self.target.points() - self.theirs
    }
}
