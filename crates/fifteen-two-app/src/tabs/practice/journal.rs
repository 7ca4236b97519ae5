//! Keeps the practice record safe from other tabs of the browser.
//!
//! Storage has no locks, so of two tabs that each read a record, add to it and write it back, one
//! can undo the other. Each attempt therefore gets a key of its own. Attempts are folded into the
//! totals only once they are too old for any tab to be adding to them, and up to a whole hour, so
//! two tabs that fold at once write the same thing.
//!
//! Other devices' totals stay apart from this one's, each under its origin, so that a later copy
//! takes the place of an earlier one.

use super::progress::{Attempt, Progress};
use crate::device::data_file::DataFile;
use crate::device::{Device, Entry, Refused};
use crate::tab::Context;

const TOTALS: &str = "progress";
/// Followed by the time and a random number.
const ATTEMPT: &str = "progress.";
/// Followed by the origin of another device's totals.
const ELSEWHERE: &str = "progress-from.";
const HOUR_MS: u64 = 60 * 60 * 1000;

/// Everything known of the player's practice.
pub struct Journal {
    pub progress: Progress,
    /// Whether some of it is damaged, or from a later release.
    pub unreadable: bool,
}

pub fn understands((key, record): &Entry) -> bool {
    match key == TOTALS || key.starts_with(ELSEWHERE) {
        true => Progress::read(record).is_some(),
        false => time_of(key).is_some() && Attempt::read(record).is_some(),
    }
}

pub fn has_progress(device: &Device) -> bool {
    !device.keys(TOTALS).is_empty()
}

pub fn is_saving(device: &Device) -> bool {
    device.is_saving(TOTALS)
}

pub fn read(device: &Device) -> Journal {
    let entries = device.records(TOTALS);
    let mut journal = own(&entries, u64::MAX);
    for (_, other) in elsewhere(&entries) {
        journal.unreadable |= other.is_none();
        journal.progress.join(other.unwrap_or_default());
    }
    journal
}

pub fn record(attempt: &Attempt, Context { device, now, random, .. }: &mut Context) {
    let entries = device.records(TOTALS);
    // A clock that has been put back must not file it among those already folded.
    let time = own(&entries, u64::MAX).progress.until.max(*now);
    device.keep(&format!("{ATTEMPT}{time:015}-{:08x}", random.u32(..)), attempt.write());
    for (key, other) in elsewhere(&entries) {
        if let (Some(mut other), Some(solved)) = (other, attempt.solved())
            && other.mistakes.contains(solved)
        {
            other.mistakes.retain(|mistake| mistake != solved);
            device.keep(key, other.write());
        }
    }
    fold(&entries, (*now / HOUR_MS).saturating_sub(1) * HOUR_MS, device).ok();
}

pub fn reset(device: &mut Device) -> Result<(), Refused> {
    device.forget(TOTALS)
}

/// Takes in a file's practice, and returns whether any of it was new.
pub fn add_progress(file: &DataFile, device: &mut Device) -> bool {
    let entries = device.records(TOTALS);
    let (ours, theirs) = (own(&entries, u64::MAX).progress, own(&file.entries, u64::MAX).progress);
    let known: Vec<Progress> =
        elsewhere(&entries).filter_map(|(_, other)| other).chain([ours.clone()]).collect();
    // The first files had no origins to go by, so one that could be an earlier copy is taken for one.
    if file.version == 1 && known.iter().any(|known| known.could_follow(&theirs)) {
        return false;
    }
    if theirs.origin == ours.origin {
        // The file can have answers that this device had no room for.
        let is_lost = |entry: &&Entry| time_of(&entry.0).is_some() && understands(entry);
        for (key, record) in file.entries.iter().filter(is_lost) {
            device.keep(
                &device.first_copy(key, |it| it.is_none_or(|it| it == record)),
                record.clone(),
            );
        }
    }
    let mut is_new = own(&device.records(TOTALS), u64::MAX).progress != ours;
    for other in elsewhere(&file.entries).filter_map(|(_, other)| other).chain([theirs]) {
        let has_it = |known: &Progress| {
            known.origin == other.origin && (known.until >= other.until || *known == ours)
        };
        if let Some(origin) = other.origin.as_ref().filter(|_| !known.iter().any(has_it)) {
            let is_spare = |it: Option<&str>| it.is_none_or(|it| Progress::read(it).is_some());
            device
                .keep(&device.first_copy(&format!("{ELSEWHERE}{origin}"), is_spare), other.write());
            is_new = true;
        }
    }
    is_new
}

fn fold(entries: &[Entry], until: u64, device: &mut Device) -> Result<(), Refused> {
    let is_old = |(key, _): &&Entry| time_of(key).is_some_and(|time| time < until);
    let old: Vec<&Entry> = entries.iter().filter(is_old).collect();
    let Journal { mut progress, unreadable } = own(entries, until);
    if old.is_empty() || unreadable {
        return Ok(());
    }
    progress.until = progress.until.max(until);
    device.save(TOTALS, Some(&progress.write()))?;
    old.iter().try_for_each(|(key, _)| device.save(key, None))
}

/// One device's own totals, with its attempts before `until`. The first of all is their origin.
fn own(entries: &[Entry], until: u64) -> Journal {
    let totals = entries.iter().find(|(key, _)| key == TOTALS);
    let totals = totals.map_or(Some(Progress::default()), |(_, totals)| Progress::read(totals));
    let (mut unreadable, mut progress) = (totals.is_none(), totals.unwrap_or_default());
    let unfolded = progress.until..until;
    for (key, record) in entries {
        let Some(time) = time_of(key).filter(|time| unfolded.contains(time)) else { continue };
        progress.origin.get_or_insert_with(|| key[ATTEMPT.len()..].into());
        progress.until = time + 1;
        match Attempt::read(record) {
            Some(attempt) => progress.add(attempt),
            None => unreadable = true,
        }
    }
    Journal { progress, unreadable }
}

fn elsewhere(entries: &[Entry]) -> impl Iterator<Item = (&str, Option<Progress>)> {
    let others = entries.iter().filter(|(key, _)| key.starts_with(ELSEWHERE));
    others.map(|(key, record)| (key.as_str(), Progress::read(record)))
}

fn time_of(key: &str) -> Option<u64> {
    let (time, _) = key.strip_prefix(ATTEMPT)?.split_once('-')?;
    time.parse().ok().filter(|_| time.len() <= 15)
}
