//! Work done in short steps while the player looks at a tab, so that its first answer is as quick
//! as any other. Tables are built, and browsers compile each function, when it is first used.

use cribbage_advisor::prepare_pegger;
use fifteen_two_link::TabName;
use fifteen_two_store::Record;

use crate::device::Device;
use crate::tabs::game::SavedGame;

/// Each needs one table more than the last.
const THROWS: [&str; 3] = [
    "?throw=4C5D6STHJD&game=three",
    "?throw=4C5D6STHTCJD&pick=4C6S",
    "?throw=4C5D6STHTCJD&advice=expert&score=95-101",
];
/// With so few ranks to choose from, the searches are short.
const LAYS: [&str; 2] =
    ["?peg=QH&keep=KCKDKHKS&seat=dealer", "?peg=QH&keep=KCKDKHJS&seat=dealer&start=95-101"];
/// Play's first screen needs every saved game, and each is replayed when it is first read.
const GAMES_IN_A_STEP: usize = 20;

#[derive(Default)]
pub struct WarmUp {
    throws: usize,
    lays: usize,
    /// Their keys, once they have been listed.
    unread_games: Option<Vec<String>>,
}

impl WarmUp {
    /// Does one step for this tab, which may be to `show` a link. Returns whether there was one.
    pub fn step(&mut self, tab: TabName, show: impl FnOnce(&str)) -> bool {
        match tab {
            TabName::Count | TabName::Board => return false,
            _ if let Some(link) = THROWS.get(self.throws) => {
                show(link);
                self.throws += 1;
            }
            TabName::Throw => return false,
            _ if prepare_pegger() => {}
            _ if let Some(link) = LAYS.get(self.lays) => {
                show(link);
                self.lays += 1;
            }
            _ => return false,
        }
        true
    }

    /// Has the store read a few more of the saved games. Returns whether there were any.
    pub fn read_games(&mut self, device: &Device) -> bool {
        let unread = self.unread_games.get_or_insert_with(|| device.keys(SavedGame::PREFIX));
        let keys = unread.split_off(unread.len().saturating_sub(GAMES_IN_A_STEP));
        keys.iter().for_each(|key| drop(device.versions::<SavedGame>(key)));
        !keys.is_empty()
    }
}
