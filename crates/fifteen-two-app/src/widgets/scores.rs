//! The two score fields.

use cribbage::{Board, Target, Written};
use fifteen_two_link::{Word, score_number};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pegboard::Pegboard;

/// The scores as they stand in their fields, which may be half typed or outside the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    mine: String,
    theirs: String,
    pub target: Target,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScoreAction {
    Mine(String),
    Theirs(String),
    To(Word<Target>),
}

#[derive(Serialize, TS)]
pub struct ScoreFields {
    mine: String,
    theirs: String,
    to: Word<Target>,
    pub fault: Option<String>,
    /// That one score is no use without the other.
    lacking: Option<&'static str>,
    pub board: Option<Pegboard>,
}

/// The score and who dealt, as far as they are given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    pub score: Option<[u32; 2]>,
    pub i_deal: Option<bool>,
}

impl Setting {
    pub fn of(written: &Written) -> Self {
        Self { score: written.score.map(|it| [it.mine, it.theirs]), i_deal: written.i_deal }
    }
}

impl Scores {
    pub fn new(score: Option<[u32; 2]>, target: Target) -> Self {
        let [mine, theirs] =
            score.map(|score| score.map(|points| points.to_string())).unwrap_or_default();
        Self { mine, theirs, target }
    }

    /// Takes these scores, if there are any.
    pub fn set(&mut self, score: Option<[u32; 2]>) {
        if score.is_some() {
            *self = Self::new(score, self.target);
        }
    }

    /// Either field may be given both scores, as in `94-86*`. Returns whether a star says I deal.
    pub fn act(&mut self, action: ScoreAction) -> Option<bool> {
        let (field, text) = match action {
            ScoreAction::Mine(text) => (&mut self.mine, text),
            ScoreAction::Theirs(text) => (&mut self.theirs, text),
            ScoreAction::To(Word(target)) => {
                self.target = target;
                return None;
            }
        };
        let (first, second) = text.split_once(['-', '–', '—', '−']).unwrap_or((&text, ""));
        let bare = |side: &str| side.trim_matches([' ', '*']).to_owned();
        if bare(first).is_empty() || bare(second).is_empty() {
            *field = bare(if second.is_empty() || !first.is_empty() { first } else { &text });
            return None;
        }
        (self.mine, self.theirs) = (bare(first), bare(second));
        (first.contains('*') != second.contains('*')).then(|| first.contains('*'))
    }

    /// Both scores, mine first, if both fields hold one.
    pub fn both(&self) -> Option<[u32; 2]> {
        Some([score_number(&self.mine)?, score_number(&self.theirs)?])
    }

    pub fn board(&self) -> Option<Board> {
        self.both().and_then(|[mine, theirs]| Board::new(mine, theirs, self.target).ok())
    }

    /// Why what has been typed is not heeded, if it is not.
    pub fn why_unheeded(&self) -> Option<String> {
        self.fault().or(self.lacking().map(Into::into))
    }

    pub fn fields(&self) -> ScoreFields {
        ScoreFields {
            mine: self.mine.clone(),
            theirs: self.theirs.clone(),
            to: Word(self.target),
            fault: self.fault(),
            lacking: self.lacking().filter(|_| self.fault().is_none()),
            board: self.board().map(Pegboard::new),
        }
    }

    fn fault(&self) -> Option<String> {
        let fault = |field: &String| match score_number(field) {
            Some(points) => Board::new(points, 0, self.target).err().map(|error| error.to_string()),
            None => (!field.is_empty())
                .then(|| "A score is a whole number of points, such as 94.".into()),
        };
        fault(&self.mine).or_else(|| fault(&self.theirs))
    }

    fn lacking(&self) -> Option<&'static str> {
        match (self.mine.is_empty(), self.theirs.is_empty()) {
            (true, false) => Some("Your score is needed too."),
            (false, true) => Some("Their score is needed too."),
            _ => None,
        }
    }
}

/// A board as a link writes it.
pub fn scores_of(board: Board) -> [u32; 2] {
    [board.mine().into(), board.theirs().into()]
}
