//! The options that the player has chosen. They are kept as the keys of a link, and read as one.

use fifteen_two_link::{Keyword, Reader};

use super::{Device, Entry, original};

const KEY: &str = "options";
const VERSION: &str = "version=1";

pub fn understands((key, record): &Entry) -> bool {
    original(key) == KEY && is_readable(record)
}

fn is_readable(record: &str) -> bool {
    record.split('&').next() == Some(VERSION)
}

impl Device {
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
        self.options_key() != KEY
    }

    /// Options that cannot be read are left alone, and new ones go beside them.
    fn options_key(&self) -> String {
        self.first_copy(KEY, |record| record.is_none_or(is_readable))
    }
}
