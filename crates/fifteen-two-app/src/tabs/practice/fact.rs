//! What Practice stores, in every format that it has had. `docs/storage.md` gives them.

use std::cmp::Reverse;

use fifteen_two_link::{Keyword, Reader};
use fifteen_two_store::Record;

use super::attempt::{Attempt, Skill, Tallies, Tally};
use super::problem::{Drill, Problem};

const RESET: &str = "reset ";

pub enum Fact {
    Attempt(Attempt),
    /// One that an earlier release stored. Only these can be under two keys.
    OldAttempt(Attempt),
    Totals(Totals),
    /// All under its key from before this time is forgotten.
    Reset(u64),
}

/// What an earlier release had added up on one device.
#[derive(Default)]
pub struct Totals {
    /// What tells them from another device's, however much they grew.
    pub origin: String,
    /// Every attempt under their key from before this time is in them.
    pub until: u64,
    pub tallies: Tallies,
    /// The latest first.
    pub mistakes: Vec<Attempt>,
    /// For each drill, the latest day whose deal is in them.
    pub dailies: Vec<(Drill, u64)>,
}

impl Fact {
    /// The first time after it.
    pub fn until(&self) -> u64 {
        match self {
            Self::Attempt(it) | Self::OldAttempt(it) => it.time.saturating_add(1),
            Self::Totals(Totals { until, .. }) | Self::Reset(until) => *until,
        }
    }
}

impl Record for Fact {
    const PREFIX: &str = "practice.";

    fn read(text: &str) -> Option<Self> {
        if let Some(until) = text.strip_prefix(RESET) {
            return until.parse().ok().map(Self::Reset);
        }
        let attempt = Attempt::read(text).map(Self::Attempt);
        attempt
            .or_else(|| old_attempt(text).map(Self::OldAttempt))
            .or_else(|| Totals::read(text).map(Self::Totals))
    }

    fn write(&self) -> String {
        match self {
            Self::Attempt(attempt) | Self::OldAttempt(attempt) => attempt.write(),
            // Totals are never made, and so keep the text that they came with.
            Self::Totals(_) | Self::Reset(_) => format!("{RESET}{}", self.until()),
        }
    }

    fn is_deleted(&self) -> bool {
        matches!(self, Self::Reset(_))
    }

    fn covers(&self, other: &Self) -> bool {
        // A mistake that was put right used to be taken out of another device's totals.
        let reach = |it: &Totals| (it.until, it.tallies.in_all().tried, Reverse(it.mistakes.len()));
        match (self, other) {
            (Self::Attempt(one), Self::Attempt(other)) => one == other,
            (Self::OldAttempt(one), Self::OldAttempt(other)) => {
                (one.time, &one.problem) == (other.time, &other.problem)
            }
            (Self::Totals(one), Self::Totals(other)) => reach(one) >= reach(other),
            (Self::Totals(_), Self::OldAttempt(_)) | (Self::Reset(_), _) => {
                other.until() <= self.until()
            }
            _ => false,
        }
    }

    fn steps(&self) -> Option<Vec<String>> {
        None
    }
}

impl Totals {
    /// Versions 1 to 3, each of which only added keys.
    pub fn read(text: &str) -> Option<Self> {
        let (version, text) = text.strip_prefix("version=")?.split_once('&')?;
        let mut totals = Self::default();
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            match &*key {
                "mistake" => totals.mistakes.push(Attempt::to_retry(&value)?),
                "origin" => totals.origin = value.into(),
                "until" => totals.until = value.parse().ok()?,
                "daily" => {
                    let (day, drill) = value.split_once('-')?;
                    totals.dailies.push((Drill::from_word(drill)?, day.parse().ok()?));
                }
                skill => totals.tallies.0[Skill::from_word(skill)? as usize] = tally(&value)?,
            }
        }
        totals.mistakes.iter_mut().for_each(|it| it.time = totals.until.saturating_sub(1));
        let Tally { tried, right, lost_thousandths } = totals.tallies.in_all();
        let origin = match version {
            "1" | "2" => format!("{}-{tried}-{right}-{lost_thousandths}", totals.until),
            "3" if !totals.origin.is_empty() => totals.origin,
            _ => return None,
        };
        Some(Self { origin, ..totals })
    }
}

fn tally(text: &str) -> Option<Tally> {
    let numbers: Option<Vec<u32>> = text.split('-').map(|number| number.parse().ok()).collect();
    let [tried, right, lost_thousandths] = numbers?[..] else { return None };
    (right <= tried).then_some(Tally { tried, right, lost_thousandths })
}

/// Version 2, with the `time` that was in its key.
fn old_attempt(text: &str) -> Option<Attempt> {
    let keys = &mut Reader::new(text.strip_prefix("version=2&")?);
    let problem = keys.value("problem", Problem::from_link)?;
    let right = keys.value("right", |text| text.parse().ok())?;
    let attempt = Attempt {
        time: keys.value("time", |text| text.parse().ok())?,
        drill: (!keys.has("game")).then_some(problem.drill),
        lost_thousandths: keys.value("lost", |text| text.parse().ok())?,
        ..Attempt::new(&problem, right, 0.0, keys.value("day", |text| text.parse().ok()))
    };
    keys.damage().is_none().then_some(attempt)
}
