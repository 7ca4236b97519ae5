//! The matches on the device. The stored one is the only copy: each tap reads it, changes it and
//! writes it back, so two tabs of the browser peg on one board.

use cribbage::Who;
use fifteen_two_store::{Branch, Record, key_of};

use super::seating::Seating;
use super::sheet::Sheet;
use crate::device::Device;
use crate::tab::{Context, Objection};

/// Holds the id of the match that is on the board.
pub const LATEST: &str = "latest-board";
const DELETED: &str = "deleted";

const FORKED: &str =
    "This match went another way in another tab. Both are listed under Players and matches.";
const UNREADABLE: &str = "The last match is damaged or from a later release. It has been left as \
    it is, and you can start another.";

/// A match as it is stored, unless it has been deleted.
pub struct SavedMatch(Option<Sheet>);

impl Record for SavedMatch {
    const PREFIX: &str = "board.";

    fn read(text: &str) -> Option<Self> {
        Some(Self(if text == DELETED { None } else { Some(Sheet::load(text)?) }))
    }

    fn write(&self) -> String {
        self.0.as_ref().map_or(DELETED.into(), Sheet::save)
    }

    fn is_deleted(&self) -> bool {
        self.0.is_none()
    }

    /// One with fewer pegs may have had some taken back, so only the same match covers it.
    fn covers(&self, other: &Self) -> bool {
        self.0.as_ref().zip(other.0.as_ref()).is_some_and(|(one, other)| one.is_like(other))
    }

    fn steps(&self) -> Option<Vec<String>> {
        self.0.as_ref().map(Sheet::history)
    }
}

/// The match that is on the board.
pub fn latest(device: &Device) -> Option<Sheet> {
    fetch(&device.get(LATEST)?, device)
}

/// Every match that can be read, the latest begun first.
pub fn all(device: &Device) -> impl Iterator<Item = Sheet> {
    let matches = device.all::<SavedMatch>();
    matches.flat_map(|matches| matches.live().filter_map(sheet_of).collect::<Vec<_>>())
}

/// That the match on the board cannot be read, if it cannot.
pub fn unreadable(device: &Device) -> Option<&'static str> {
    let matches = device.versions::<SavedMatch>(key_of(&device.get(LATEST)?));
    (matches.is_empty() && matches.has_unread()).then_some(UNREADABLE)
}

/// That there are now two matches under this key, if there are.
pub fn fork(key: &str, device: &Device) -> Option<&'static str> {
    device.versions::<SavedMatch>(key).live().nth(1).map(|_| FORKED)
}

/// Puts a new match on the board. The one that was there is kept, unless nothing was pegged in it.
pub fn start(seating: Seating, dealer: Who, context: &mut Context) {
    let id = latest(&context.device).filter(Sheet::is_blank).map(|blank| blank.id);
    let id = id.unwrap_or_else(|| context.new_key(SavedMatch::PREFIX));
    keep(Sheet { id, ..Sheet::new(seating, dealer) }, &mut context.device);
}

/// Saves the match on the board, if it has changed.
pub fn keep(sheet: Sheet, device: &mut Device) {
    if fetch(&sheet.id, device).as_ref() != Some(&sheet) {
        let id = device.put(&sheet.id.clone(), SavedMatch(Some(sheet)));
        device.keep(LATEST, id);
    }
}

pub fn resume(id: &str, device: &mut Device) -> Result<(), Objection> {
    let sheet = fetch(id, device).ok_or("That match is not on this device.")?;
    device.keep(LATEST, sheet.id);
    Ok(())
}

pub fn delete(id: &str, device: &mut Device) {
    if fetch(id, device).is_some() {
        device.put(id, SavedMatch(None));
    }
}

pub fn fetch(id: &str, device: &Device) -> Option<Sheet> {
    sheet_of(device.find(id)?)
}

fn sheet_of(saved: Branch<SavedMatch>) -> Option<Sheet> {
    Some(Sheet { id: saved.id(), ..saved.record().0.clone()? })
}
