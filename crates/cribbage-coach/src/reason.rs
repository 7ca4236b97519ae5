//! Why one choice beats another, as a teacher would say it: what to do, and what that is for.

use crate::gap::Gap;
use crate::outcomes::{Aim, Outcomes};
use crate::precision::CLOSE_IN_GAMES;
use crate::words::capitalised;

/// Two lines on a phone hold about 90 characters. This many are sure to fit in three.
const MOST_CHARACTERS: usize = 120;

/// Neither part has a capital or a full stop.
pub struct Reason {
    /// It names the best choice, as in "lay the Queen".
    pub advice: String,
    /// As in "on your 8, a 6 or a 9 would make a run". It may be empty.
    pub because: String,
}

impl Reason {
    pub fn new(advice: impl Into<String>, because: impl Into<String>) -> Self {
        Self { advice: advice.into(), because: because.into() }
    }

    /// For a choice in a game that is as good as over, given its gaps to the choice asked about and
    /// to the worst.
    pub fn foregone(advice: &str, [asked, worst]: [Gap; 2], all: Option<Outcomes>) -> Option<Self> {
        let is_won = asked.foregone()?;
        let (end, aim) = if is_won { ("won", Aim::Skunk) } else { ("lost", Aim::Escape) };
        let is_open =
            (CLOSE_IN_GAMES..1.0 - CLOSE_IN_GAMES).contains(&aim.chance(asked.chances?[0]));
        let (gap, rest) = match is_open && all?.matters(aim) {
            true => (asked, "so the question is the skunk"),
            false => worst.foregone().map(|_| (worst, "whichever you choose"))?,
        };
        let is_sure = gap.chances?.iter().all(|it| it.win == f64::from(is_won));
        let nearly = if is_sure { "" } else { "all but " };
        Some(Self::new(advice, format!("the game is {nearly}{end}, {rest}")))
    }

    /// With some words before the advice, such as "at this score,".
    pub fn after(self, words: &str) -> Self {
        Self { advice: format!("{words} {}", self.advice), ..self }
    }

    /// Says so, if a skunk is what parts the two choices.
    pub fn aimed(self, gap: &Gap) -> Self {
        match gap.aim() {
            Some(Aim::Skunk) => self.after("to skunk them,"),
            Some(Aim::Escape) => self.after("to escape the skunk,"),
            Some(Aim::Win) | None => self,
        }
    }

    pub fn in_words(&self) -> String {
        let advice = capitalised(&self.advice);
        self.if_room(format!("{advice}. {}.", capitalised(&self.because))).unwrap_or(advice + ".")
    }

    /// The same, with a word on a `rival` that is too close to matter, such as "the 9".
    pub fn beside(&self, rival: &str, is_equal: bool) -> String {
        let how = if is_equal { "just" } else { "almost" };
        let aside = format!("{} is {how} as good.", capitalised(rival));
        let advice = capitalised(&self.advice);
        self.if_room(format!("{advice}: {}. {aside}", self.because))
            .unwrap_or(format!("{advice}. {aside}"))
    }

    /// The `whole` reason, if it has a ground and there is room for that.
    fn if_room(&self, whole: String) -> Option<String> {
        (!self.because.is_empty() && whole.chars().count() <= MOST_CHARACTERS).then_some(whole)
    }
}
