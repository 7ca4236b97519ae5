//! The player's record and one attempt at a problem, as stored. `docs/progress.md` has the formats.

use fifteen_two_link::Keyword;
use fifteen_two_link::keywords;
use form_urlencoded::Serializer;

use super::problem::{Drill, Problem};

const TOTALS_VERSION: u8 = 3;
const ATTEMPT_VERSION: u8 = 2;
const MISTAKES_KEPT: usize = 10;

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

impl Drill {
    fn skill(self) -> Skill {
        match self {
            Self::Hands | Self::Tricky => Skill::Counting,
            Self::Basic | Self::Expert => Skill::Throwing,
            Self::Board => Skill::ThrowingAtScore,
            Self::Lay => Skill::Pegging,
            Self::LayBoard => Skill::PeggingAtScore,
        }
    }
}

/// One answered problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    problem: Problem,
    right: bool,
    lost_thousandths: u32,
    /// The day of which it was the deal.
    day: Option<u64>,
    /// Whether it was a choice in a game, which is a mistake to retry and is in no tally.
    in_game: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub tried: u32,
    pub right: u32,
    /// Of a point, or at a score of a game in 100.
    pub lost_thousandths: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    tallies: [Tally; Skill::WORDS.len()],
    /// The problems last answered wrongly, the latest first.
    pub mistakes: Vec<Problem>,
    /// For each drill, the latest day whose deal has been counted.
    dailies: Vec<(Drill, u64)>,
    /// Every attempt from before this time is in these figures.
    pub until: u64,
    /// What tells these totals from another device's, however much they grow.
    pub origin: Option<String>,
}

impl Attempt {
    pub fn new(problem: Problem, right: bool, lost: f64, day: Option<u64>) -> Self {
        let unit = if problem.board.is_some() { 100_000.0 } else { 1000.0 };
        Self { problem, right, lost_thousandths: (lost * unit).round() as u32, day, in_game: false }
    }

    pub fn solved(&self) -> Option<&Problem> {
        self.right.then_some(&self.problem)
    }

    pub fn in_a_game(problem: Problem) -> Self {
        Self { in_game: true, ..Self::new(problem, false, 0.0, None) }
    }

    pub fn read(record: &str) -> Option<Self> {
        let (_, pairs) = pairs(record, ATTEMPT_VERSION)?;
        let get = |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str());
        Some(Self {
            problem: Problem::from_link(get("problem")?)?,
            right: get("right")?.parse().ok()?,
            lost_thousandths: get("lost")?.parse().ok()?,
            day: get("day").map(str::parse).transpose().ok()?,
            in_game: get("game").is_some(),
        })
    }

    pub fn write(&self) -> String {
        let mut record = versioned(ATTEMPT_VERSION);
        record.append_pair("problem", &self.problem.link());
        record.append_pair("right", &self.right.to_string());
        record.append_pair("lost", &self.lost_thousandths.to_string());
        record.extend_pairs(self.in_game.then_some(("game", "yes")));
        record.extend_pairs(self.day.map(|day| ("day", day.to_string()))).finish()
    }
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.tried = self.tried.saturating_add(other.tried);
        self.right = self.right.saturating_add(other.right);
        self.lost_thousandths = self.lost_thousandths.saturating_add(other.lost_thousandths);
    }
}

impl Progress {
    /// Counts in another device's totals, with its mistakes after these.
    pub fn join(&mut self, mut other: Self) {
        self.tallies.iter_mut().zip(other.tallies).for_each(|(tally, more)| tally.add(more));
        other.mistakes.retain(|mistake| !self.mistakes.contains(mistake));
        self.mistakes.extend(other.mistakes);
        self.mistakes.truncate(MISTAKES_KEPT);
        self.dailies.extend(other.dailies);
    }

    /// Whether these could have grown from the other totals.
    pub fn could_follow(&self, other: &Self) -> bool {
        let has_grown = |(now, then): (&Tally, &Tally)| {
            now.right >= then.right
                && now.tried - now.right >= then.tried - then.right
                && now.lost_thousandths >= then.lost_thousandths
        };
        self.until >= other.until && self.tallies.iter().zip(&other.tallies).all(has_grown)
    }

    /// An origin for totals that were stored without one, which is the same whenever it is asked.
    fn first_origin(&self) -> String {
        let mut all = Tally::default();
        self.tallies.into_iter().for_each(|tally| all.add(tally));
        format!("{}-{}-{}-{}", self.until, all.tried, all.right, all.lost_thousandths)
    }

    pub fn tally(&self, skill: Skill) -> Tally {
        self.tallies[skill as usize]
    }

    pub fn has_counted(&self, drill: Drill, day: u64) -> bool {
        self.dailies.contains(&(drill, day))
    }

    pub fn add(&mut self, attempt: Attempt) {
        let drill = attempt.problem.drill;
        if !attempt.in_game && !attempt.day.is_some_and(|day| self.has_counted(drill, day)) {
            let (right, lost_thousandths) = (attempt.right.into(), attempt.lost_thousandths);
            self.tallies[drill.skill() as usize].add(Tally { tried: 1, right, lost_thousandths });
        }
        if let Some(day) = attempt.day {
            self.dailies.retain(|daily| daily.0 != drill);
            self.dailies.push((drill, day));
        }
        self.mistakes.retain(|mistake| *mistake != attempt.problem);
        if !attempt.right {
            self.mistakes.insert(0, attempt.problem);
            self.mistakes.truncate(MISTAKES_KEPT);
        }
    }

    /// `None` unless all of it is understood, since writing back a part would lose the rest.
    pub fn read(record: &str) -> Option<Self> {
        let mut progress = Self::default();
        let (version, pairs) = pairs(record, TOTALS_VERSION)?;
        for (key, value) in pairs {
            match key.as_str() {
                "mistake" => progress.mistakes.push(Problem::from_link(&value)?),
                "origin" => progress.origin = Some(value),
                "until" => progress.until = value.parse().ok()?,
                "daily" => {
                    let (day, drill) = value.split_once('-')?;
                    progress.dailies.push((Drill::from_word(drill)?, day.parse().ok()?));
                }
                skill => {
                    let numbers: Option<Vec<u32>> =
                        value.split('-').map(|number| number.parse().ok()).collect();
                    let [tried, right, lost_thousandths] = numbers?[..] else { return None };
                    progress.tallies[Skill::from_word(skill)? as usize] =
                        Tally { tried, right, lost_thousandths };
                }
            }
        }
        progress.origin =
            Some(if version < 3 { progress.first_origin() } else { progress.origin? });
        progress.tallies.iter().all(|tally| tally.right <= tally.tried).then_some(progress)
    }

    pub fn write(&self) -> String {
        let mut record = versioned(TOTALS_VERSION);
        record.extend_pairs(self.origin.iter().map(|origin| ("origin", origin)));
        record.append_pair("until", &self.until.to_string());
        for &(skill, key) in Skill::WORDS {
            let Tally { tried, right, lost_thousandths } = self.tally(skill);
            record.append_pair(key, &format!("{tried}-{right}-{lost_thousandths}"));
        }
        record.extend_pairs(
            self.dailies.iter().map(|(drill, day)| ("daily", format!("{day}-{}", drill.word()))),
        );
        record
            .extend_pairs(self.mistakes.iter().map(|problem| ("mistake", problem.link())))
            .finish()
    }
}

fn versioned(version: u8) -> Serializer<'static, String> {
    let mut record = Serializer::new(String::new());
    record.append_pair("version", &version.to_string());
    record
}

/// The version, if it is no later than `latest`, and the keys after it. Versions have only added keys.
fn pairs(record: &str, latest: u8) -> Option<(u8, Vec<(String, String)>)> {
    let mut pairs = form_urlencoded::parse(record.as_bytes()).into_owned();
    let version = pairs.next().filter(|(key, _)| key == "version")?.1.parse().ok()?;
    (1..=latest).contains(&version).then(|| (version, pairs.collect()))
}
