//! Keeps the practice record safe from other tabs of the browser.
//!
//! Storage has no locks, so of two tabs that each read a record, add to it and write it back, one
//! can undo the other. Each attempt therefore gets a key of its own. Attempts are folded into the
//! totals only once they are too old for any tab to be adding to them, and up to a whole hour, so
//! two tabs that fold at once write the same thing.

use super::progress::{Attempt, Progress};
use crate::device::{Device, Refused};
use crate::tab::Context;

const TOTALS: &str = "progress";
/// Followed by the time and a random number.
const ATTEMPT: &str = "progress.";
const HOUR_MS: u64 = 60 * 60 * 1000;

/// Everything known of the player's practice.
pub struct Journal {
    pub progress: Progress,
    /// Whether some of it is damaged, or from a later release.
    pub unreadable: bool,
}

pub fn understands(key: &str, record: &str) -> bool {
    match key {
        TOTALS => Progress::read(record).is_some(),
        _ => time_of(key).is_some() && Attempt::read(record).is_some(),
    }
}

pub fn read(device: &Device) -> Journal {
    read_before(u64::MAX, device)
}

pub fn record(attempt: &Attempt, Context { device, now, random, .. }: &mut Context) {
    // A clock that has been put back must not file it among those already folded.
    let latest = device.records(ATTEMPT).pop().and_then(|(key, _)| time_of(&key));
    let folded = device
        .get(TOTALS)
        .and_then(|totals| Progress::read(&totals))
        .map_or(0, |totals| totals.until);
    let time = (*now).max(folded).max(latest.map_or(0, |latest| latest + 1));
    device.keep(&format!("{ATTEMPT}{time:015}-{:08x}", random.u32(..)), attempt.write());
    fold((*now / HOUR_MS).saturating_sub(1) * HOUR_MS, device).ok();
}

pub fn reset(device: &mut Device) -> Result<(), Refused> {
    device.forget(TOTALS)
}

fn fold(until: u64, device: &mut Device) -> Result<(), Refused> {
    let mut old = device.records(ATTEMPT);
    old.retain(|(key, _)| time_of(key).is_some_and(|time| time < until));
    let Journal { mut progress, unreadable } = read_before(until, device);
    if old.is_empty() || unreadable {
        return Ok(());
    }
    progress.until = progress.until.max(until);
    device.save(TOTALS, Some(&progress.write()))?;
    old.iter().try_for_each(|(key, _)| device.save(key, None))
}

fn read_before(until: u64, device: &Device) -> Journal {
    let totals =
        device.get(TOTALS).map_or(Some(Progress::default()), |totals| Progress::read(&totals));
    let mut journal =
        Journal { unreadable: totals.is_none(), progress: totals.unwrap_or_default() };
    let unfolded = journal.progress.until..until;
    for (key, record) in device.records(ATTEMPT) {
        if time_of(&key).is_some_and(|time| unfolded.contains(&time)) {
            match Attempt::read(&record) {
                Some(attempt) => journal.progress.add(attempt),
                None => journal.unreadable = true,
            }
        }
    }
    journal
}

fn time_of(key: &str) -> Option<u64> {
    let (time, _) = key.strip_prefix(ATTEMPT)?.split_once('-')?;
    time.parse().ok().filter(|_| time.len() <= 15)
}
