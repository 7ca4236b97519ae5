//! Saving the player's data, and adding a file's to it. Nothing on the device is lost by loading,
//! and nothing is counted twice.

use crate::device::{Device, Entry, data_file, options};
use crate::tab::Objection;
use crate::tabs::{board, game, practice};
use crate::words::{plural, sentences};

/// Set once this browser has been asked not to delete the data. It is in no file.
const ASKED: &str = "asked-to-keep";
/// Goes before the key of a file's record that nothing here can read.
const UNREAD: &str = "unread.";

pub struct Loaded {
    pub has_options: bool,
    /// What came of it, for the player.
    pub words: String,
}

pub fn save(device: &Device) -> String {
    let mut entries = device.records("");
    entries.retain(|(key, _)| key != ASKED);
    data_file::write(&entries)
}

pub fn load(text: &str, device: &mut Device) -> Result<Loaded, Objection> {
    let file = data_file::read(text).map_err(|cause| format!("{cause} Nothing was changed."))?;
    let games = game::add_games(&file.entries, device);
    let matches = board::add_matches(&file.entries, device);
    let has_practice = practice::add_progress(&file, device);
    let chosen = file.entries.iter().find(|entry| options::understands(entry));
    chosen.iter().for_each(|(_, choices)| device.add_options(choices));

    let is_read = |entry: &&Entry| {
        options::understands(entry)
            || practice::understands(entry)
            || game::keeps(&entry.0)
            || board::keeps(&entry.0)
    };
    let unread: Vec<&Entry> = file.entries.iter().filter(|entry| !is_read(entry)).collect();
    unread.iter().for_each(|entry| carry_along(entry, device));

    let added = [
        (games.added > 0).then(|| plural(games.added, "game")),
        (matches.added > 0).then(|| {
            format!(
                "{} on the board",
                match matches.added {
                    1 => "1 match".into(),
                    many => format!("{many} matches"),
                }
            )
        }),
        has_practice.then(|| "the practice record".into()),
    ];
    let added = match added.into_iter().flatten().collect::<Vec<_>>().join(" and ") {
        added if added.is_empty() => "That has no games or practice that are new here.".into(),
        added => format!("Added {added}."),
    };
    let unread = match unread.len() + games.unread + matches.unread {
        0 => String::new(),
        1 => "1 record is damaged or from a later release, and is kept as it is.".into(),
        many => {
            format!("{many} records are damaged or from a later release, and are kept as they are.")
        }
    };
    let options = chosen.map_or("", |_| "Its options now apply.");
    let unsaved = match device.is_saving("") {
        true => "",
        false => "This browser would not store it all, so keep the file.",
    };
    Ok(Loaded {
        has_options: chosen.is_some(),
        words: sentences(&[&added, options, &unread, unsaved]),
    })
}

/// Whether to ask the browser now not to delete the data. Some put that to the player and forget
/// a refusal, so it is asked once, when there is something worth keeping.
pub fn asks_to_keep(device: &mut Device) -> bool {
    device.get(ASKED).is_none()
        && (game::has_games(device) || board::has_matches(device) || practice::has_progress(device))
        && device.save(ASKED, Some("yes")).is_ok()
}

/// Keeps a record for the next file, where it is in nothing's way.
fn carry_along((key, record): &Entry, device: &mut Device) {
    if device.get(key).as_ref() != Some(record) {
        let key = format!("{UNREAD}{}", key.trim_start_matches(UNREAD));
        let key = device.first_copy(&key, |other| other.is_none_or(|other| other == record));
        device.keep(&key, record.clone());
    }
}
