//! Why text is not the record of a game.

use crate::{BoardError, GameError, HandError, NotationError, ParseRulesError, PartialCard, Rank};

/// The most characters in a record. Longer text is refused at once.
pub const LONGEST_RECORD: usize = 30_000;

/// Text that is not the record of a game. It prints as the line to blame and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {flaw}")]
pub struct RecordError {
    line: usize,
    flaw: Flaw,
}

impl RecordError {
    /// The line to blame, from 1. Blank lines are counted.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with it, in a sentence or two.
    pub fn cause(&self) -> impl core::fmt::Display {
        &self.flaw
    }
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Flaw {
    #[error("A record has at most {LONGEST_RECORD} characters.")]
    TooLong,
    #[error("A record starts with the score, yours first and a star on the dealer, as in 0*-0.")]
    NoStart,
    #[error(
        "A line starts with a score such as 12-9*, one number for each side, or with nothing, and then a |."
    )]
    Score,
    #[error("With four players, a star goes before the dealer's hand.")]
    NoDealer,
    #[error("The star is on the wrong player: the deal passes to the left.")]
    Dealer,
    #[error(
        "The score has {written} where the deal before comes to {counted}. If that is no slip of \
         the pen, put ! after the score."
    )]
    FarOff { written: u8, counted: u8 },
    #[error("Each hand is its keep and then its throw in brackets, as in 5D TH TC JD (4C 6S).")]
    Hand,
    #[error("This deal has more than four {}s.", .0.name())]
    FifthOfRank(Rank),
    #[error("The starter is one card, between the hands and the play.")]
    Starter,
    #[error("The player on turn has no {} to lay.", .0.name())]
    NotHeld(Rank),
    #[error("The {} fits, and a player who can play must.", .0.name())]
    MustPlay(PartialCard),
    #[error("An x could be more than one of that player's cards. Which is it?")]
    AnyTenCard,
    #[error(
        "After the whole play comes a total for each hand and the crib, as in: counted 8 12 4."
    )]
    Claims,
    #[error("This deal stops short, which only the last may do. Put ? for what you forget.")]
    Unfinished,
    #[error("Some of this deal is not known, so the next line needs its score.")]
    NeedsScore,
    #[error("The game was over before this line.")]
    Over,
    #[error(transparent)]
    Rules(ParseRulesError),
    #[error(transparent)]
    Cards(#[from] HandError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Game(#[from] GameError),
}

impl Flaw {
    pub fn on_line(self, line: usize) -> RecordError {
        RecordError { line, flaw: self }
    }
}
