//! What is kept on the player's device. `docs/storage.md` gives the formats.

use std::ops::{Deref, DerefMut};

use fifteen_two_link::{Keyword, Reader};
use fifteen_two_store::{Database, Entry, Store, key_of};

const OPTIONS: &str = "options";
const VERSION: &str = "version=1";

/// The database, and the options in it. They are kept as the keys of a link, and read as one.
pub struct Device(Database);

impl Deref for Device {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.0
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Database {
        &mut self.0
    }
}

impl Device {
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        Self(Database::new(store, seed))
    }

    pub fn remembered(&self) -> Reader {
        Reader::new(&self.get(&self.options_key()).unwrap_or_default())
    }

    /// Remembers a choice under its link key, and hands it back.
    pub fn remember<K: Keyword>(&mut self, key: &str, choice: K) -> K {
        self.add_options(&format!("{key}={}", choice.word()));
        choice
    }

    /// Remembers these choices, and any others as they were.
    pub fn add_options(&mut self, choices: &str) {
        let key = self.options_key();
        let before = self.get(&key).unwrap_or_else(|| VERSION.into());
        let mut options: Vec<&str> = before.split('&').collect();
        for choice in choices.split('&').filter(|&choice| choice != VERSION) {
            options.retain(|other| other.split('=').next() != choice.split('=').next());
            options.push(choice);
        }
        self.keep(&key, options.join("&"));
    }

    /// Whether the first options are damaged, or from a later release.
    pub fn has_unread_options(&self) -> bool {
        self.options_key() != OPTIONS
    }

    /// Options that cannot be read are left alone, and new ones go beside them.
    fn options_key(&self) -> String {
        let mut keys = [OPTIONS.into()].into_iter().chain((2..).map(|n| format!("{OPTIONS}~{n}")));
        keys.find(|key| self.get(key).as_deref().is_none_or(is_readable)).unwrap_or_default()
    }
}

/// Whether this is a key for options.
pub fn is_options(key: &str) -> bool {
    key_of(key) == OPTIONS
}

pub fn has_options((key, text): &Entry) -> bool {
    is_options(key) && is_readable(text)
}

fn is_readable(options: &str) -> bool {
    options.split('&').next() == Some(VERSION)
}
