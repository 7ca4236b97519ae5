//! Moves what earlier releases stored to today's keys.
//!
//! A record keeps its text, which each kind can still read. It is merged in under its new key, and
//! only once that is saved does the old key go. Merging twice changes nothing, so it does no harm
//! if this is refused or interrupted, or if a file later brings the same record.

use fifteen_two_store::data_file::{DataFile, UNREAD};
use fifteen_two_store::{Entry, Record, key_of};

use crate::device::Device;
use crate::tabs::board::SavedMatch;
use crate::tabs::game::SavedGame;
use crate::tabs::practice::{Fact, old};

/// Took the place of a game's prefix when the game was deleted.
const RESULT: &str = "result.";

pub fn migrate(device: &mut Device) {
    for key in device.keys("") {
        let Some(new_key) = moved(&key) else {
            if key.starts_with(UNREAD) && device.get(&key).is_some_and(|text| text.is_empty()) {
                device.save(&key, None).ok();
            }
            continue;
        };
        let Some(text) = device.get(&key) else { continue };
        match new_key.starts_with(SavedGame::PREFIX) {
            true => device.merge::<SavedGame>(&new_key, &text),
            false => device.merge::<SavedMatch>(&new_key, &text),
        }
        if device.is_saved(&new_key) {
            device.save(&key, None).ok();
        }
    }

    let entries = device.entries(old::PREFIX);
    let moves = old::moves(&entries);
    moves.iter().for_each(|(_, (key, text))| device.merge::<Fact>(key, text));
    if moves.iter().all(|(_, (key, _))| device.is_saved(key)) {
        // The first key says where the others belong, so it goes last.
        moves.iter().rev().try_for_each(|(key, _)| device.save(key, None)).ok();
    }
}

/// A file's entries under today's keys.
pub fn migrated(file: DataFile, device: &Device) -> Vec<Entry> {
    let (practice, rest): (Vec<_>, Vec<_>) =
        file.entries.into_iter().partition(|(key, _)| key.starts_with(old::PREFIX));
    let moves = old::moves(&practice);
    let is_moved = |key: &str| moves.iter().any(|(moved, _)| *moved == key);
    let unread = practice.iter().filter(|(key, _)| !is_moved(key));
    let unread = unread.map(|(key, text)| (format!("{UNREAD}{key}"), text.clone()));
    let mut entries: Vec<Entry> = unread.collect();
    if file.version > 1 || !old::could_be_here(&practice, device) {
        entries.extend(moves.into_iter().map(|(_, entry)| entry));
    }
    // A file that had been wrapped used to leave each of its lines as a key with no text.
    let rest = rest.into_iter().filter(|(key, text)| !(key.starts_with(UNREAD) && text.is_empty()));
    entries.extend(rest.map(|(key, text)| (moved(&key).unwrap_or(key), text)));
    entries
}

/// Where a result, or a further copy of a game or a match, now belongs.
fn moved(key: &str) -> Option<String> {
    let is_history = [SavedGame::PREFIX, SavedMatch::PREFIX].iter().any(|it| key.starts_with(it));
    match key_of(key).strip_prefix(RESULT) {
        Some(game) => Some(format!("{}{game}", SavedGame::PREFIX)),
        None => (is_history && key_of(key) != key).then(|| key_of(key).into()),
    }
}
