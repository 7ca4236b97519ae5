//! The player's record, in words.

use cribbage_advisor::Crib;
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use super::attempt::{Skill, Tally};
use super::problem::{Problem, Task};
use super::progress::Progress;
use crate::card_code::{Code, codes};
use crate::words::{percent, two_places};

#[derive(Serialize, TS)]
pub struct PracticeRecord {
    /// One for each skill tried.
    lines: Vec<String>,
    mistakes: Vec<Mistake>,
    has_more_mistakes: bool,
    /// That some of it cannot be read.
    warning: Option<&'static str>,
}

#[derive(Serialize, TS)]
struct Mistake {
    /// The drill, whose crib it was, and the score.
    setting: String,
    cards: Vec<Code>,
    link: String,
}

const UNREADABLE: &str = "Some of your saved progress could not be read, and has been left as it is. \
    It may be from a later release. Reset to start afresh.";

impl PracticeRecord {
    pub fn new(progress: &Progress) -> Self {
        let tallies = Skill::WORDS.iter().zip(progress.tallies.0);
        Self {
            lines: tallies.filter_map(|(&(skill, _), tally)| line(skill, tally)).collect(),
            mistakes: progress.mistakes.iter().map(mistake).collect(),
            has_more_mistakes: progress.has_more_mistakes,
            warning: progress.has_unread.then_some(UNREADABLE),
        }
    }
}

fn line(skill: Skill, Tally { tried, right, lost_thousandths }: Tally) -> Option<String> {
    let (skill, unit) = match skill {
        Skill::Counting => ("Counting", " points out"),
        Skill::Throwing => ("Throwing", " points lost"),
        Skill::ThrowingAtScore => ("Throwing at a score", "% of the chance of winning lost"),
        Skill::Pegging => ("Pegging", " points lost"),
        Skill::PeggingAtScore => ("Pegging at a score", "% of the chance of winning lost"),
    };
    (tried > 0).then(|| {
        let accuracy = percent(f64::from(right) / f64::from(tried));
        let lost = two_places(f64::from(lost_thousandths) / 1000.0 / f64::from(tried));
        format!("{skill}: {right} of {tried} right ({accuracy}), {lost}{unit} on average.")
    })
}

fn mistake(problem: &Problem) -> Mistake {
    let role = match &problem.task {
        Task::Count { counted_as, .. } => format!("a {}", counted_as.word()),
        Task::Throw { crib: Crib::Mine, .. } => "your crib".into(),
        Task::Throw { crib: Crib::Theirs, .. } => "their crib".into(),
        Task::Lay(turn) => format!("count {}", turn.play().pile().count()),
    };
    let score =
        problem.board.map_or(String::new(), |at| format!(" · {}-{}", at.mine(), at.theirs()));
    Mistake {
        setting: format!("{} · {role}{score}", problem.drill.title()),
        cards: codes(&problem.task.cards(), problem.task.suitless()),
        link: problem.link(),
    }
}
