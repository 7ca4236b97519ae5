//! The matches on the device. The stored one is the only copy: each tap reads it, changes it and
//! writes it back, so two tabs of the browser peg on one board.

use cribbage::Who;

use super::seating::Seating;
use super::sheet::Sheet;
use crate::device::{Added, Device, Entry, original};
use crate::tab::{Context, Objection};

/// Followed by the time that the match began and a random number.
const MATCH: &str = "board.";
/// Holds the key of the match that is on the board.
const LATEST: &str = "latest-board";

pub const FORKED: &str =
    "This match went another way in another tab. Both are listed under Players and matches.";
const UNREADABLE: &str = "The last match is damaged or from a later release. It has been left as \
    it is, and you can start another.";
const NOT_SAVED: &str = "This browser is not saving the score, so it lasts until you leave the \
    page. Options can save it to a file.";

/// Whether this is one of the keys that matches are kept under.
pub fn keeps(key: &str) -> bool {
    key == LATEST || key.starts_with(MATCH)
}

pub fn has_matches(device: &Device) -> bool {
    !device.keys(MATCH).is_empty()
}

/// The match that is on the board.
pub fn latest(device: &Device) -> Option<Sheet> {
    fetch(&device.get(LATEST)?, device)
}

/// Every match that can be read, the latest begun first.
pub fn all(device: &Device) -> impl Iterator<Item = Sheet> {
    device.keys(MATCH).into_iter().rev().filter_map(|key| fetch(&key, device))
}

/// That the match is only in memory, if it is.
pub fn unsaved(sheet: &Sheet, device: &Device) -> Option<&'static str> {
    (!device.is_saving(&sheet.key)).then_some(NOT_SAVED)
}

/// That the match on the board cannot be read, if it cannot.
pub fn unreadable(device: &Device) -> Option<&'static str> {
    (has_latest(device) && latest(device).is_none()).then_some(UNREADABLE)
}

/// Puts a new match on the board. The one that was there is kept, unless nothing was pegged in it.
pub fn start(seating: Seating, dealer: Who, context: &mut Context) {
    let key = latest(&context.device).filter(Sheet::is_blank).map(|blank| blank.key);
    let sheet = Sheet::new(key.unwrap_or_else(|| context.new_key(MATCH)), seating, dealer);
    keep(&sheet, &mut context.device);
    context.device.keep(LATEST, sheet.key);
}

pub fn keep(sheet: &Sheet, device: &mut Device) {
    device.keep(&sheet.key, sheet.save());
}

pub fn resume(key: &str, device: &mut Device) -> Result<(), Objection> {
    let sheet = fetch(key, device).ok_or("That match is not on this device.")?;
    device.keep(LATEST, sheet.key);
    Ok(())
}

pub fn delete(key: &str, device: &mut Device) -> Result<(), Objection> {
    if fetch(key, device).is_some() {
        device.save(key, None)?;
    }
    Ok(())
}

/// Takes in the matches among these records. Of two copies of one, the further on is kept.
pub fn add_matches(entries: &[Entry], device: &mut Device) -> Added {
    let mut added = Added::default();
    if let Some((_, key)) = entries.iter().find(|(key, _)| key == LATEST && !has_latest(device)) {
        device.keep(LATEST, key.clone());
    }
    for (key, record) in entries.iter().filter(|(key, _)| key.starts_with(MATCH)) {
        let mut copies = device.records(original(key));
        copies.retain(|(other, _)| original(other) == original(key));
        let Some(sheet) = Sheet::load(key, record) else {
            added.unread += 1;
            if copies.iter().all(|(_, other)| other != record) {
                device.keep(&device.free_key(key), record.clone());
            }
            continue;
        };
        let own: Vec<Sheet> = copies.iter().filter_map(|(key, it)| Sheet::load(key, it)).collect();
        if own.iter().any(|own| goes_on_from(own, &sheet)) {
            continue;
        }
        let behind = own.iter().find(|own| goes_on_from(&sheet, own));
        added.forked |= behind.is_none() && !own.is_empty();
        added.added += 1;
        device.keep(&behind.map_or(device.free_key(key), |it| it.key.clone()), record.clone());
    }
    added
}

/// Whether one match has all that the other has.
fn goes_on_from(one: &Sheet, other: &Sheet) -> bool {
    let terms = |sheet: &Sheet| (sheet.seating.rules(), sheet.seating.format);
    other.is_blank() || (terms(one) == terms(other) && one.history().starts_with(&other.history()))
}

fn has_latest(device: &Device) -> bool {
    device.get(LATEST).is_some_and(|key| device.get(&key).is_some())
}

fn fetch(key: &str, device: &Device) -> Option<Sheet> {
    Sheet::load(key, &device.get(key).filter(|_| key.starts_with(MATCH))?)
}
