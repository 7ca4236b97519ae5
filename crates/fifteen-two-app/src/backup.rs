//! Saving the player's data, merging a file's with it, and saying what came of that.

use fifteen_two_store::data_file::{self, UNREAD};
use fifteen_two_store::{Entry, Loaded, Record};

use crate::device::{self, Device};
use crate::migration::migrated;
use crate::tabs::board::{self, SavedMatch};
use crate::tabs::game::{self, FriendsResult, SavedGame};
use crate::tabs::practice::Fact;
use crate::words::{plural, sentences};

/// Holds [`PROMPTED`] while this browser may have put the question to the player. It is in no file.
const ASKED: &str = "asked-to-keep";
const PROMPTED: &str = "prompted";
const KINDS: [&str; 3] = [SavedGame::PREFIX, SavedMatch::PREFIX, Fact::PREFIX];

/// What came of a file.
pub struct Report {
    pub has_options: bool,
    pub words: String,
    /// What the player may bring back.
    pub deleted: Vec<Entry>,
}

impl Report {
    fn of(words: String) -> Self {
        Self { has_options: false, words, deleted: Vec::new() }
    }
}

pub fn save(device: &Device) -> String {
    let mut entries = device.entries("");
    entries.retain(|(key, _)| key != ASKED);
    data_file::write(&entries)
}

pub fn load(text: &str, device: &mut Device) -> Report {
    match data_file::read(text) {
        Ok(file) => merge(&migrated(file, device), device),
        Err(cause) => Report::of(format!("{cause} Nothing was changed.")),
    }
}

fn merge(entries: &[Entry], device: &mut Device) -> Report {
    let value = |key: &str| entries.iter().find(|it| it.0 == key).map(|it| it.1.as_str());

    let room = game::room(device);
    let games = device.load::<SavedGame>(entries, room);
    let matches = device.load::<SavedMatch>(entries, usize::MAX);
    let practice = device.load::<Fact>(entries, usize::MAX);
    let friends = device.load::<FriendsResult>(entries, usize::MAX);
    let others = device.carry(&entries.iter().filter_map(unknown).collect::<Vec<_>>());
    let options = entries.iter().find(|entry| device::has_options(entry));
    options.iter().for_each(|(_, choices)| device.add_options(choices));
    if let (Some(draft), None) = (value(game::DRAFT), device.get(game::DRAFT)) {
        device.keep(game::DRAFT, draft.into());
    }
    let has_news = |kind: &Loaded| kind.added + kind.updated > 0;
    let game = value(game::LATEST).map(|id| game::take_up(id, has_news(&games), device));
    let board = value(board::LATEST).map(|id| board::take_up(id, has_news(&matches), device));

    let kinds = [&games, &matches, &practice];
    let sum = |count: fn(&Loaded) -> usize| {
        kinds.map(count).iter().sum::<usize>() + count(&friends) + count(&others)
    };
    let deleted = kinds.iter().flat_map(|kind| kind.deleted_here.iter().chain(&kind.deleted_there));
    let words = sentences(&[
        &changes(kinds, friends.added),
        game.flatten().unwrap_or_default(),
        board.flatten().unwrap_or_default(),
        &game::left_out(games.left_out),
        options.map_or("", |_| "Its options now apply."),
        &faults(sum(|kind| kind.damaged), sum(|kind| kind.unread)),
        if device.is_saving() {
            ""
        } else {
            "This browser would not store it all, so keep the file."
        },
        &deletions(kinds),
    ]);
    Report { has_options: options.is_some(), words, deleted: deleted.cloned().collect() }
}

/// Brings back what a [`Report`] offered.
pub fn restore(deleted: &[Entry], device: &mut Device) -> Report {
    let counts @ [games, ..] =
        KINDS.map(|kind| deleted.iter().filter(|(key, _)| key.starts_with(kind)).count());
    if games > game::room(device) {
        return Report::of(game::left_out(games));
    }
    device.restore::<SavedGame>(deleted);
    device.restore::<SavedMatch>(deleted);
    device.restore::<Fact>(deleted);
    Report::of(about("Brought back", things(counts, "your practice answers"), ""))
}

/// Whether to ask the browser now not to delete the data: there is some, and the browser has not
/// been seen to put the question to the player. Those that do so forget a refusal.
pub fn asks_to_keep(device: &mut Device) -> bool {
    device.get(ASKED).as_deref() != Some(PROMPTED)
        && device.keys("").iter().any(|key| KINDS.iter().any(|kind| key.starts_with(kind)))
        && device.save(ASKED, Some(PROMPTED)).is_ok()
}

/// The browser answered by itself, so asking again will trouble nobody.
pub fn ask_again(device: &mut Device) {
    device.save(ASKED, None).ok();
}

/// An entry that nothing here can read, under a key where it is in nothing's way.
fn unknown(entry @ (key, text): &Entry) -> Option<Entry> {
    let is_known = KINDS.iter().any(|kind| key.starts_with(kind))
        || key.starts_with(FriendsResult::PREFIX)
        || [game::LATEST, game::DRAFT, board::LATEST, ASKED].contains(&key.as_str())
        || device::has_options(entry);
    let start = if device::is_options(key) { UNREAD } else { "" };
    (!is_known).then(|| (format!("{start}{key}"), text.clone()))
}

fn changes([games, matches, practice]: [&Loaded; 3], friends: usize) -> String {
    let answers = practice.added + practice.updated;
    let mut added = things([games.added, matches.added, answers], "the practice record");
    added.extend(match games.remains.iter().filter(|text| game::is_result(text)).count() {
        0 => None,
        1 => Some("the result of 1 deleted game".into()),
        many => Some(format!("the results of {many} deleted games")),
    });
    added.extend((friends > 0).then(|| format!("{} from friends", plural(friends, "result"))));
    let updated = things([games.updated, matches.updated, 0], "");
    let is_same = [games, matches, practice]
        .iter()
        .all(|kind| kind.left_out + kind.deleted_here.len() + kind.deleted_there.len() == 0);
    match added.is_empty() && updated.is_empty() && is_same {
        true => "That has no games or practice that are new here.".into(),
        false => sentences(&[&about("Added", added, ""), &about("Updated", updated, "")]),
    }
}

fn deletions(kinds: [&Loaded; 3]) -> String {
    let here = things(kinds.map(|kind| kind.deleted_here.len()), "practice answers");
    let there = things(kinds.map(|kind| kind.deleted_there.len()), "practice answers");
    sentences(&[
        &about("Removed", there, " that you had deleted on another device"),
        &about("The file has", here, " that you deleted here"),
    ])
}

fn faults(damaged: usize, unread: usize) -> String {
    let damaged = match damaged {
        0 => String::new(),
        1 => "1 record in it is damaged, and was left out.".into(),
        many => format!("{many} records in it are damaged, and were left out."),
    };
    let unread = match unread {
        0 => String::new(),
        1 => "1 record is damaged or from a later release, and is kept as it is.".into(),
        many => {
            format!("{many} records are damaged or from a later release, and are kept as they are.")
        }
    };
    sentences(&[&damaged, &unread])
}

/// So many of each of the [`KINDS`], in words.
fn things([games, matches, answers]: [usize; 3], practice: &str) -> Vec<String> {
    let match_or_matches = if matches == 1 { "match" } else { "matches" };
    let all = [
        (games, plural(games, "game")),
        (matches, format!("{matches} {match_or_matches} on the board")),
        (answers, practice.into()),
    ];
    all.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect()
}

/// A sentence that lists these things, if there are any.
fn about(before: &str, things: Vec<String>, after: &str) -> String {
    match things.split_last() {
        None => String::new(),
        Some((only, [])) => format!("{before} {only}{after}."),
        Some((last, rest)) => format!("{before} {} and {last}{after}.", rest.join(", ")),
    }
}
