//! The saved games. Each has a key of its own and is written whole, so two tabs cannot mix them up.

use super::saved::Summary;
use super::turns::Game;
use crate::device::Device;
use crate::tab::{Context, Effect, Objection};
use crate::words::thousands;

/// Followed by the time that the game began and a random number.
const GAME: &str = "game.";
/// Holds the key of the game that was played last.
const LATEST: &str = "latest-game";
/// They fill about three of the five megabytes that a browser allows.
const MOST_GAMES: usize = 1500;

pub const UNREADABLE: &str = "That saved game is damaged or from a later release. It has been left as it is, and you can start another.";

pub fn understands(key: &str, record: &str) -> bool {
    if key == LATEST {
        record.starts_with(GAME)
    } else {
        began(key).is_some() && Game::load(record).is_some()
    }
}

/// Milliseconds since 1970.
pub fn began(key: &str) -> Option<u64> {
    key.strip_prefix(GAME)?.split_once('-')?.0.parse().ok()
}

/// Every saved game, the latest first.
pub fn all(device: &Device) -> Vec<(String, Option<Summary>)> {
    device
        .records(GAME)
        .into_iter()
        .rev()
        .map(|(key, saved)| (key, Summary::read(&saved)))
        .collect()
}

/// The game that was played last, if it is still there.
pub fn latest(device: &Device) -> Option<Result<Game, Objection>> {
    let key = device.get(LATEST)?;
    device.get(&key).map(|_| fetch(&key, device))
}

pub fn fetch(key: &str, device: &Device) -> Result<Game, Objection> {
    let saved = device.get(key).ok_or("That game is not on this device.")?;
    Ok(Game { key: Some(key.into()), ..Game::load(&saved).ok_or(UNREADABLE)? })
}

pub fn add(game: &mut Game, context: &mut Context) -> Result<(), Objection> {
    if context.device.keys(GAME).len() >= MOST_GAMES {
        return Err(format!(
            "This device holds {} games, the most that it keeps. Save your data to a file under \
             Options, and then delete the finished ones under Your games.",
            thousands(MOST_GAMES as u32)
        ));
    }
    game.key = Some(format!("{GAME}{:015}-{:08x}", context.now, context.random.u32(..)));
    keep(game, &mut context.device);
    Ok(())
}

/// Takes up the saved game if another tab has played on, and returns whether it had.
pub fn catch_up(game: &mut Game, device: &Device) -> bool {
    let saved = game.key.as_ref().and_then(|key| fetch(key, device).ok());
    let newer = saved.filter(|saved| saved.save() != game.save());
    newer.map(|newer| *game = newer).is_some()
}

/// Makes a change to a game and saves it, unless the player was looking at a stale table.
pub fn with_saving(
    game: &mut Game,
    context: &mut Context,
    change: impl FnOnce(&mut Game, &mut Context) -> Result<Effect, Objection>,
) -> Result<Effect, Objection> {
    if catch_up(game, &context.device) {
        return Err("This game has moved on in another tab. Here is where it stands.".into());
    }
    let before = game.save();
    let effect = change(game, context);
    if game.save() != before {
        keep(game, &mut context.device);
    }
    effect
}

pub fn forget_finished(device: &mut Device) -> Result<(), Objection> {
    let mut finished = all(device)
        .into_iter()
        .filter(|(_, game)| game.as_ref().and_then(Summary::winner).is_some());
    finished
        .try_for_each(|(key, _)| device.save(&key, None))
        .or(Err("This browser would not change its storage.".into()))
}

fn keep(game: &Game, device: &mut Device) {
    if let Some(key) = &game.key {
        device.keep(key, game.save());
        if game.state().winner().is_none() {
            device.keep(LATEST, key.clone());
        }
    }
}
