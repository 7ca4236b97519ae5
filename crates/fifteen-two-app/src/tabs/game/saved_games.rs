//! The saved games. Each has a key of its own and is written whole, so two tabs cannot mix them up.

use std::cell::RefCell;
use std::cmp::Ordering;

use super::course::Game;
use super::keys::{compare, load, save};
use super::open_game::OpenGame;
use super::summary::Summary;
use super::written::DRAFT;
use crate::device::{Added, Device, Entry, original};
use crate::tab::{Context, Objection};
use crate::words::thousands;

/// Followed by the time that the game began and a random number.
const GAME: &str = "game.";
/// Takes the place of `GAME` in the key of a finished game that is deleted, to keep its result.
const RESULT: &str = "result.";
/// Holds the key of the game that was played last.
const LATEST: &str = "latest-game";
/// They fill about three of the five megabytes that a browser allows.
const MOST_GAMES: usize = 1500;

pub const UNREADABLE: &str = "That saved game is damaged or from a later release. It has been left as it is, and you can start another.";

pub const FORKED: &str = "This game went another way in another tab. Both are under Your games.";
const NOT_SAVED: &str = "This browser is not saving the game, so it lasts until you leave the \
    page. Options can save it to a file.";

/// Whether this is one of the keys that games are kept under.
pub fn keeps(key: &str) -> bool {
    key == LATEST || key == DRAFT || key.starts_with(GAME) || key.starts_with(RESULT)
}

pub fn has_games(device: &Device) -> bool {
    !keys(device).is_empty()
}

/// The oldest first.
pub fn keys(device: &Device) -> Vec<String> {
    device.keys(GAME)
}

/// That a game is only in memory, if it is.
pub fn warning(open: &OpenGame, device: &Device) -> Option<&'static str> {
    open.key.as_ref().filter(|key| !device.is_saving(key)).map(|_| NOT_SAVED)
}

/// Milliseconds since 1970.
pub fn began(key: &str) -> Option<u64> {
    key.strip_prefix(GAME)?.split_once('-')?.0.parse().ok()
}

/// Every saved game, the latest first. Only playing one through shows that it is whole, so that is
/// done once for each.
pub fn all(device: &Device) -> Vec<(String, Option<Summary>)> {
    thread_local!(static READ: RefCell<Vec<(Entry, Option<Summary>)>> = RefCell::default());
    READ.with_borrow_mut(|read| {
        let summary = |entry: Entry| match read.binary_search_by(|(known, _)| known.cmp(&entry)) {
            Ok(place) => (entry, read[place].1),
            Err(_) => {
                let summary = load(&entry.1).as_ref().and_then(Summary::of);
                (entry, summary)
            }
        };
        *read = device.records(GAME).into_iter().map(summary).collect();
        read.iter().rev().map(|((key, _), summary)| (key.clone(), *summary)).collect()
    })
}

/// The results of those of these games that are whole and of the deleted ones, the latest first.
pub fn results(games: &[(String, Option<Summary>)], device: &Device) -> Vec<Summary> {
    let mut finished = games
        .iter()
        .filter_map(|(key, game)| Some((key, (*game)?)))
        .filter(|(_, game)| game.winner().is_some())
        .peekable();
    let mut results = Vec::new();
    for (key, result) in device.records(RESULT).into_iter().rev() {
        let key = key.replacen(RESULT, GAME, 1);
        results.extend(std::iter::from_fn(|| finished.next_if(|it| *it.0 > key)).map(|it| it.1));
        // A file may have brought the game itself back.
        if finished.peek().is_none_or(|it| *it.0 != key) {
            results.extend(Summary::load(&result));
        }
    }
    results.extend(finished.map(|(_, game)| game));
    results.retain(|game| !game.is_part);
    results
}

/// The game that was played last, if it is still there.
pub fn latest(device: &Device) -> Option<Result<OpenGame, Objection>> {
    let key = device.get(LATEST)?;
    device.get(&key).map(|_| fetch(&key, device))
}

pub fn fetch(key: &str, device: &Device) -> Result<OpenGame, Objection> {
    let saved = device.get(key).ok_or("That game is not on this device.")?;
    Ok(OpenGame::new(Some(key.into()), load(&saved).ok_or(UNREADABLE)?))
}

pub fn add(game: Game, context: &mut Context) -> Result<OpenGame, Objection> {
    if context.device.keys(GAME).len() >= MOST_GAMES {
        return Err(format!(
            "This device holds {} games, the most that it keeps. Delete some under Your games. \
             Their results will still count.",
            thousands(MOST_GAMES as u32)
        ));
    }
    let key = context.new_key(GAME);
    let mut open = OpenGame::new(Some(key), game);
    keep(&mut open, &mut context.device);
    Ok(open)
}

/// Takes up the saved game if another tab has played on, and returns whether it had.
pub fn catch_up(open: &mut OpenGame, device: &Device) -> bool {
    let saved = open.key.as_ref().and_then(|key| fetch(key, device).ok());
    let newer = saved.filter(|saved| saved.game != open.game);
    newer.map(|newer| *open = newer).is_some()
}

/// Makes a change to a game and saves it, unless the player was looking at a stale table.
pub fn with_saving<T>(
    open: &mut OpenGame,
    context: &mut Context,
    change: impl FnOnce(&mut OpenGame, &mut Context) -> Result<T, Objection>,
) -> Result<T, Objection> {
    if catch_up(open, &context.device) {
        return Err("This game has moved on in another tab. Here is where it stands.".into());
    }
    let before = open.game.clone();
    let outcome = change(open, context);
    if open.game != before {
        keep(open, &mut context.device);
    }
    outcome
}

/// Deletes a game. If it was finished, its result stays.
pub fn delete(key: &str, device: &mut Device) -> Result<(), Objection> {
    let Some(saved) = device.get(key).filter(|_| key.starts_with(GAME)) else { return Ok(()) };
    let result = load(&saved).as_ref().and_then(Summary::of);
    // The game goes first, since storage may have no room for both.
    let deleted = device.save(key, None);
    if let Some(result) = result.filter(|result| result.winner().is_some() && !result.is_part) {
        device.keep(&key.replacen(GAME, RESULT, 1), result.save());
    }
    Ok(deleted?)
}

pub fn delete_finished(device: &mut Device) -> Result<(), Objection> {
    let is_finished = |(_, game): &(_, Option<Summary>)| game.and_then(|it| it.winner()).is_some();
    all(device).into_iter().filter(is_finished).try_for_each(|(key, _)| delete(&key, device))
}

/// Takes in the games among these records. Of two copies of one game, the further on is kept.
pub fn add_games(entries: &[Entry], device: &mut Device) -> Added {
    let mut added = Added::default();
    if entries.is_empty() {
        return added;
    }
    let own = device.records(GAME);
    for (key, saved) in entries.iter().filter(|(key, _)| keeps(key)) {
        if !key.starts_with(GAME) {
            if device.get(key).is_none() {
                device.keep(key, saved.clone());
                added.added += usize::from(key.starts_with(RESULT));
            }
            continue;
        }
        let (game, name) = (load(saved), original(key));
        added.unread += usize::from(game.is_none());
        let copies =
            || own.iter().filter(|(other, _)| other.starts_with(name) && original(other) == name);
        let reach = |(key, other): &Entry| match other == saved {
            true => Some((key.clone(), Ordering::Equal)),
            false => Some((key.clone(), compare(game.as_ref()?, &load(other)?)?)),
        };
        let key = match copies().filter_map(reach).min_by_key(|(_, reach)| *reach) {
            Some((key, Ordering::Greater)) => key,
            Some(_) => continue,
            None => {
                added.forked |= copies().next().is_some();
                device.free_key(key)
            }
        };
        device.keep(&key, saved.clone());
        added.added += usize::from(game.is_some());
    }
    added
}

pub fn keep(open: &mut OpenGame, device: &mut Device) {
    let Some(key) = &mut open.key else { return };
    // A record that can no longer be read may be a later release's, so the game goes on beside it.
    if device.get(key).is_some_and(|saved| load(&saved).is_none()) {
        *key = device.free_key(key);
    }
    device.keep(key, save(&open.game));
    if open.game.state().winner().is_none() {
        device.keep(LATEST, key.clone());
    }
}
