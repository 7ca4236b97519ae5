//! One answered problem, and the tallies that such attempts add up to.

use fifteen_two_link::{Keyword, keywords};
use fifteen_two_store::{base36, digest};

use super::problem::{Drill, Problem};

/// How every problem's link starts.
const LINK: &str = "?practice=";
/// Stands for the drill of a choice that was made in a game.
const IN_GAME: &str = "game";

keywords! {
    /// What a tally is kept of. At a score, a mistake costs games and not points.
    pub enum Skill {
        Counting = "count",
        Throwing = "throw",
        ThrowingAtScore = "board",
        Pegging = "lay",
        PeggingAtScore = "lay-board",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Milliseconds since 1970. It is later than every attempt that its device knew of.
    pub time: u64,
    /// None for a choice in a game, which is a mistake to retry and is in no tally.
    pub drill: Option<Drill>,
    /// The digest of the problem's link.
    pub problem: String,
    /// The link itself, if the answer was wrong.
    pub mistake: Option<String>,
    pub lost_thousandths: u32,
    /// The day of which it was the deal.
    pub day: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub tried: u32,
    pub right: u32,
    /// Of a point, or at a score of a game in 100.
    pub lost_thousandths: u32,
}

/// One for each [`Skill`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tallies(pub [Tally; Skill::WORDS.len()]);

impl Attempt {
    pub fn new(problem: &Problem, right: bool, lost: f64, day: Option<u64>) -> Self {
        let (link, unit) =
            (problem.link(), if problem.board.is_some() { 100_000.0 } else { 1000.0 });
        Self {
            time: 0,
            drill: Some(problem.drill),
            problem: digest(&[&link]),
            mistake: (!right).then_some(link),
            lost_thousandths: (lost * unit).round() as u32,
            day,
        }
    }

    /// A mistake that is in no tally.
    pub fn to_retry(link: &str) -> Option<Self> {
        Some(Self { drill: None, ..Self::new(&Problem::from_link(link)?, false, 0.0, None) })
    }

    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let ([time, drill, lost, problem], rest) = words.split_first_chunk()?;
        let (mistake, lost) = match lost.split_at_checked(1)? {
            ("+", lost) => (None, lost),
            ("-", lost) => (Some(format!("{LINK}{problem}")), lost),
            _ => return None,
        };
        Some(Self {
            time: u64::from_str_radix(time, 36).ok()?,
            drill: if *drill == IN_GAME { None } else { Some(Drill::from_word(drill)?) },
            problem: mistake.as_ref().map_or(problem.to_string(), |link| digest(&[link])),
            mistake,
            lost_thousandths: lost.parse().ok()?,
            day: match rest {
                [] => None,
                [day] => Some(day.parse().ok()?),
                _ => return None,
            },
        })
    }

    pub fn write(&self) -> String {
        let (time, drill) = (base36(self.time, 9), self.drill.map_or(IN_GAME, Drill::word));
        let (sign, problem) = match &self.mistake {
            Some(link) => ('-', link.trim_start_matches(LINK)),
            None => ('+', self.problem.as_str()),
        };
        let day = self.day.map_or(String::new(), |day| format!(" {day}"));
        format!("{time} {drill} {sign}{} {problem}{day}", self.lost_thousandths)
    }
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.tried = self.tried.saturating_add(other.tried);
        self.right = self.right.saturating_add(other.right);
        self.lost_thousandths = self.lost_thousandths.saturating_add(other.lost_thousandths);
    }
}

impl Tallies {
    pub fn count(&mut self, attempt: &Attempt) {
        let skill = match attempt.drill {
            None => return,
            Some(Drill::Hands | Drill::Tricky) => Skill::Counting,
            Some(Drill::Basic | Drill::Expert) => Skill::Throwing,
            Some(Drill::Board) => Skill::ThrowingAtScore,
            Some(Drill::Lay) => Skill::Pegging,
            Some(Drill::LayBoard) => Skill::PeggingAtScore,
        };
        let (right, lost_thousandths) =
            (attempt.mistake.is_none().into(), attempt.lost_thousandths);
        self.0[skill as usize].add(Tally { tried: 1, right, lost_thousandths });
    }

    pub fn add(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(tally, more)| tally.add(more));
    }

    pub fn in_all(self) -> Tally {
        let mut all = Tally::default();
        self.0.into_iter().for_each(|tally| all.add(tally));
        all
    }
}
