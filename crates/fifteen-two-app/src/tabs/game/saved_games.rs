//! The games on the device. Each is known by the id of its branch in the store.

use fifteen_two_store::{Record, key_of};

use super::open_game::OpenGame;
use super::saved_game::SavedGame;
use super::state::Game;
use super::summary::Summary;
use crate::device::Device;
use crate::tab::{Context, Objection};
use crate::words::{plural, thousands};

/// Holds the id of the game that was played last.
pub const LATEST: &str = "latest-game";
/// They fill about three of the five megabytes that a browser allows.
const MOST_GAMES: usize = 1500;

const UNREADABLE: &str = "That saved game is damaged or from a later release. It has been left as it is, and you can start another.";
const DELETED: &str = "That game has been deleted.";
const FORKED: &str = "This game went another way in another tab. Both are under Your games.";

/// The oldest first, deleted or not.
fn keys(device: &Device) -> Vec<String> {
    device.keys(SavedGame::PREFIX)
}

/// Milliseconds since 1970.
pub fn began(id: &str) -> Option<u64> {
    id.strip_prefix(SavedGame::PREFIX)?.split_once('-')?.0.parse().ok()
}

/// Every game's id, the latest first, with how it stands if it can be read.
pub fn all(device: &Device) -> Vec<(String, Option<Summary>)> {
    let mut all = Vec::new();
    for games in device.all::<SavedGame>() {
        all.extend(games.live().map(|game| (game.id(), game.record().summary)));
        all.extend(games.is_empty().then(|| (games.key().into(), None)));
    }
    all
}

/// Whether what is left of a deleted game counts in the player's record.
pub fn is_result(remains: &str) -> bool {
    SavedGame::read(remains).is_some_and(|game| game.result().is_some())
}

/// How many more games the device will take.
pub fn room(device: &Device) -> usize {
    MOST_GAMES.saturating_sub(all(device).len())
}

/// That there was no room for so many of a file's games.
pub fn left_out(games: usize) -> String {
    match games {
        0 => String::new(),
        _ => format!(
            "There is no room for {}: a device keeps {}. Delete some under Your games, and load \
             the file again.",
            plural(games, "more game"),
            thousands(MOST_GAMES as u32)
        ),
    }
}

/// That there are now two games under this key, if there are.
pub fn fork(key: &str, device: &Device) -> Option<&'static str> {
    device.versions::<SavedGame>(key).live().nth(1).map(|_| FORKED)
}

/// The game that was played last, if it is still there.
pub fn latest(device: &Device) -> Option<Result<OpenGame, Objection>> {
    let id = device.get(LATEST).filter(|id| !is_deleted(id, device))?;
    device.get(key_of(&id)).map(|_| fetch(&id, device))
}

pub fn fetch(id: &str, device: &Device) -> Result<OpenGame, Objection> {
    let Some(saved) = device.find::<SavedGame>(id) else {
        let is_here = device.get(key_of(id)).is_some();
        return Err(if is_here { UNREADABLE } else { "That game is not on this device." }.into());
    };
    Ok(OpenGame::new(Some(saved.id()), saved.record().game().ok_or(DELETED)?))
}

pub fn add(game: Game, context: &mut Context) -> Result<OpenGame, Objection> {
    // Counting keys is quicker than reading games.
    if keys(&context.device).len() >= MOST_GAMES && room(&context.device) == 0 {
        return Err(format!(
            "This device holds {} games, the most that it keeps. Delete some under Your games. \
             Their results will still count.",
            thousands(MOST_GAMES as u32)
        ));
    }
    let mut open = OpenGame::new(Some(context.new_key(SavedGame::PREFIX)), game);
    keep(&mut open, &mut context.device);
    Ok(open)
}

/// Takes up the saved game if another tab has played on, and returns whether it had.
pub fn catch_up(open: &mut OpenGame, device: &Device) -> Result<bool, Objection> {
    let Some(id) = &open.key else { return Ok(false) };
    if is_deleted(id, device) {
        return Err(DELETED.into());
    }
    let newer = fetch(id, device).ok().filter(|saved| saved.game != open.game);
    Ok(newer.map(|newer| *open = newer).is_some())
}

/// Makes a change to a game and saves it, unless the player was looking at a stale table.
pub fn with_saving<T>(
    open: &mut OpenGame,
    context: &mut Context,
    change: impl FnOnce(&mut OpenGame, &mut Context) -> Result<T, Objection>,
) -> Result<T, Objection> {
    if catch_up(open, &context.device)? {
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
pub fn delete(id: &str, device: &mut Device) -> Result<(), Objection> {
    match device.find::<SavedGame>(id) {
        Some(game) if !game.record().is_deleted() => _ = device.put(id, game.record().deleted()),
        None if id.starts_with(SavedGame::PREFIX) => device.save(key_of(id), None)?,
        _ => {}
    }
    Ok(())
}

pub fn delete_finished(device: &mut Device) -> Result<(), Objection> {
    let is_finished = |(_, game): &(_, Option<Summary>)| game.and_then(|it| it.winner()).is_some();
    all(device).into_iter().filter(is_finished).try_for_each(|(id, _)| delete(&id, device))
}

fn is_deleted(id: &str, device: &Device) -> bool {
    device.find::<SavedGame>(id).is_some_and(|game| game.record().is_deleted())
}

fn keep(open: &mut OpenGame, device: &mut Device) {
    let Some(id) = &mut open.key else { return };
    *id = device.put(id, SavedGame::new(&open.game));
    if open.game.state().winner().is_none() {
        device.keep(LATEST, id.clone());
    }
}
