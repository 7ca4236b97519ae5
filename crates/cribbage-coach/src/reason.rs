//! Why one choice beats another, as a teacher would say it: the idea first, and then the figures.

use cribbage_advisor::Chances;

use super::gap::Gap;
use super::outcomes::{Aim, Outcomes};
use super::precision::CLOSE_IN_GAMES;
use crate::words::{capitalised, sentences};

/// What the best choice does better.
pub struct Reason {
    /// As in "Keep the double run".
    pub idea: String,
    /// As in "The hand averages 14.22".
    pub evidence: String,
    /// The other choice's figure, if the evidence ends on one.
    pub against: Option<String>,
}

/// How to speak of the two choices. Whichever the player has just been told of is not named again.
pub struct Naming {
    /// As in "throw 4-6".
    pub best: Option<String>,
    /// As in "throwing 10-10", "the 9" or "yours". With none, no figures are given.
    pub rival: Option<String>,
}

impl Reason {
    /// `evidence` ends on the best choice's figure.
    pub fn new(idea: impl Into<String>, evidence: String, against: impl ToString) -> Self {
        Self { idea: idea.into(), evidence, against: Some(against.to_string()) }
    }

    /// For a gain that no column shows.
    pub fn of_the_score(evidence: String) -> Self {
        Self { idea: "Play to the score".into(), evidence, against: None }
    }
}

impl Naming {
    /// The whole explanation. `reason` is asked only for a gap that matters.
    pub fn explain(
        &self,
        gap: &Gap,
        is_a_tie: bool,
        outcomes: Option<&Outcomes>,
        reason: impl FnOnce() -> Reason,
    ) -> String {
        let first = self.best.as_ref().map_or(String::new(), |best| capitalised(best) + ".");
        let rest = match (gap.foregone().zip(gap.chances), &self.rival) {
            (Some((is_won, chances)), _) => foregone(is_won, chances, outcomes),
            _ if !is_a_tie && !gap.is_close() => return self.teach(gap, reason()),
            (_, None) => "There is little to choose here.".into(),
            (_, Some(rival)) if is_a_tie => format!("{} is exactly as good.", capitalised(rival)),
            (_, Some(rival)) => {
                format!("It is too close to matter: the best {}.", gap.margin(Some(rival)))
            }
        };
        sentences(&[&first, &rest])
    }

    fn teach(&self, gap: &Gap, Reason { idea, evidence, against }: Reason) -> String {
        let aim = match gap.aim() {
            Some(Aim::Skunk) => "Play for the skunk.",
            Some(Aim::Escape) => "Play to get past the skunk line.",
            Some(Aim::Win) | None => "",
        };
        let best = self.best.as_ref().map_or(String::new(), |best| format!(": {best}"));
        let figures = match (&self.rival, against) {
            (Some(rival), Some(figure)) => {
                format!("{evidence}, against {figure} for {rival}. That {}.", gap.margin(None))
            }
            (Some(rival), None) => format!("{evidence}. That {}.", gap.margin(Some(rival))),
            (None, _) => String::new(),
        };
        sentences(&[aim, &format!("{idea}{best}."), &figures])
    }
}

fn foregone(is_won: bool, [best, rival]: [Chances; 2], outcomes: Option<&Outcomes>) -> String {
    let (end, aim, chance) = match is_won {
        true => ("won", Aim::Skunk, best.skunk),
        false => ("lost", Aim::Escape, best.skunked),
    };
    let is_sure = [best.win, rival.win] == [f64::from(is_won); 2];
    let end = format!("The game is {}{end}", if is_sure { "" } else { "all but " });
    let is_open = (CLOSE_IN_GAMES..1.0 - CLOSE_IN_GAMES).contains(&chance);
    match is_open && outcomes.is_some_and(|it| it.matters(aim)) {
        true => format!("{end}, so the question is the skunk."),
        false => format!("{end} either way."),
    }
}
