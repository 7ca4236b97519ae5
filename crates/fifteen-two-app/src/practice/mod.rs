//! Practice: the problem on the felt, the player's answer, and how good it was.

mod problem;
mod progress;

use cribbage::{Card, Hand};
use fastrand::Rng;

pub use problem::{Drill, Problem, Role, shuffled, sorted};
pub use progress::{Attempt, Ledger, Progress, Skill, Store, Trouble};

use crate::link;
use crate::state::{Settings, toggle};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Practice {
    pub drill: Drill,
    pub problem: Option<Problem>,
    /// The total given for a count.
    pub claimed: Option<u8>,
    /// The cards chosen so far for a throw.
    pub pick: Hand,
}

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub skill: Skill,
    pub right: bool,
    /// Points, or games in a hundred when there is a score.
    pub lost: f64,
}

const HIGHEST_COUNT: u32 = 29;
/// What players call a hand worth nothing.
const NINETEEN: u32 = 19;

impl Practice {
    pub fn deal(&mut self, random: &mut Rng) {
        *self = Self {
            drill: self.drill,
            problem: Some(Problem::deal(self.drill, random)),
            ..Self::default()
        };
    }

    /// Gives a total. An answer, once given, stands.
    pub fn claim(&mut self, text: &str) -> Result<(), String> {
        let total = link::number(text.trim()).filter(|&total| total <= HIGHEST_COUNT);
        let total = total.ok_or("Enter a total from 0 to 29.")?;
        if self.drill.counts() {
            self.claimed.get_or_insert(if total == NINETEEN { 0 } else { total as u8 });
        }
        Ok(())
    }

    pub fn tap(&mut self, card: Card) {
        if let Some(problem) = self.problem.filter(|_| !self.drill.counts() && self.pick.len() < 2)
        {
            self.pick = toggle(problem.cards, self.pick, card);
        }
    }

    /// `None` until there is an answer.
    pub fn verdict(&self, table: Settings) -> Option<Verdict> {
        let problem = self.problem?;
        if self.drill.counts() {
            let off_by = self.claimed?.abs_diff(problem.show(table)?.total());
            return Some(Verdict {
                skill: Skill::Counting,
                right: off_by == 0,
                lost: off_by.into(),
            });
        }
        let throws = problem.throws(self.drill, table).filter(|_| self.pick.len() == 2)?;
        let (best, chosen) = (throws[0], throws.iter().find(|throw| throw.discard == self.pick)?);
        let (skill, lost) = match best.win.zip(chosen.win) {
            Some((best, chosen)) => (Skill::Board, (best - chosen) * 100.0),
            None => (Skill::Throwing, best.net - chosen.net),
        };
        Some(Verdict { skill, right: lost == 0.0, lost })
    }

    /// The answer as text. It is kept beside the address, not in it, so no link gives it away.
    pub fn answer(&self) -> String {
        self.claimed.map_or_else(|| link::compact(&self.pick), |total| format!("{total}"))
    }

    pub fn restore_answer(&mut self, answer: &str) {
        if self.claim(answer).is_err() {
            answer.parse::<Hand>().unwrap_or_default().iter().for_each(|&card| self.tap(card));
        }
    }
}
