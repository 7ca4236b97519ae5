//! The player's record, worked out from the facts on the device.

use fifteen_two_store::{Record, Refused, Versions};

use super::attempt::{Attempt, Tallies};
use super::fact::Fact;
use super::old;
use super::problem::{Drill, Problem};
use crate::device::Device;
use crate::tab::Context;

/// So many mistakes are listed at a time.
const PAGE: usize = 10;

#[derive(Default)]
pub struct Progress {
    pub tallies: Tallies,
    /// The latest of the problems last answered wrongly, the latest first.
    pub mistakes: Vec<Problem>,
    pub has_more_mistakes: bool,
    /// Whether some of it is damaged, or from a later release.
    pub has_unread: bool,
    /// Each drill and day whose deal has been counted.
    dailies: Vec<(Drill, u64)>,
}

impl Progress {
    /// With up to so many `pages` of mistakes.
    pub fn read(device: &Device, pages: usize) -> Self {
        let all: Vec<_> = device.all::<Fact>().collect();
        let has_unread = all.iter().any(|facts| facts.has_unread()) || old::has_unread(device);
        let mut progress = Self { has_unread, ..Self::default() };
        let facts: Vec<_> = all.iter().rev().flat_map(|facts| facts.live()).collect();
        let mut attempts = Vec::new();
        for fact in &facts {
            match fact.record() {
                Fact::OldAttempt(old) if is_among(old, &attempts) => {}
                Fact::Attempt(attempt) | Fact::OldAttempt(attempt) => {
                    insert(attempt, &mut attempts)
                }
                Fact::Totals(totals) => {
                    progress.tallies.add(totals.tallies);
                    progress.dailies.extend(&totals.dailies);
                    totals.mistakes.iter().rev().for_each(|it| insert(it, &mut attempts));
                }
                Fact::Reset(_) => {}
            }
        }
        for attempt in &attempts {
            let daily = attempt.drill.zip(attempt.day);
            if daily.is_none_or(|(drill, day)| !progress.has_counted(drill, day)) {
                progress.dailies.extend(daily);
                progress.tallies.count(attempt);
            }
        }
        let mut wrong = attempts.iter().enumerate().rev().filter_map(|(place, attempt)| {
            let link = attempt.mistake.as_ref()?;
            let is_latest = attempts[place + 1..].iter().all(|it| it.problem != attempt.problem);
            is_latest.then(|| Problem::from_link(link))?
        });
        progress.mistakes = wrong.by_ref().take(pages * PAGE).collect();
        progress.has_more_mistakes = wrong.next().is_some();
        progress
    }

    pub fn has_counted(&self, drill: Drill, day: u64) -> bool {
        self.dailies.contains(&(drill, day))
    }
}

pub fn record(attempt: Attempt, context: &mut Context) {
    // It comes after every other, even if a clock is wrong.
    let times = context.device.all::<Fact>().flat_map(|facts| until(&facts));
    let (time, new_key) = (times.fold(context.now, u64::max), context.new_key(Fact::PREFIX));
    context.device.add(Fact::Attempt(Attempt { time, ..attempt }), new_key);
}

pub fn reset(device: &mut Device) -> Result<(), Refused> {
    for facts in device.all::<Fact>().collect::<Vec<_>>() {
        if facts.live().next().is_some() || facts.has_unread() {
            device.clear(facts.key(), Fact::Reset(until(&facts).unwrap_or(0)));
        }
    }
    old::forget(device)
}

/// Keeps them in order of time. They come almost in order.
fn insert<'a>(attempt: &'a Attempt, attempts: &mut Vec<&'a Attempt>) {
    attempts.insert(place(attempt, attempts), attempt);
}

fn is_among(attempt: &Attempt, attempts: &[&Attempt]) -> bool {
    let earlier = attempts[..place(attempt, attempts)].iter().rev();
    earlier.take_while(|other| other.time == attempt.time).any(|other| *other == attempt)
}

fn place(attempt: &Attempt, attempts: &[&Attempt]) -> usize {
    attempts.partition_point(|other| other.time <= attempt.time)
}

fn until(facts: &Versions<Fact>) -> Option<u64> {
    facts.branches().map(|fact| fact.record().until()).max()
}
