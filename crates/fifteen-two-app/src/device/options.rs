//! The options that the player has chosen. They are kept as the keys of a link, and read as one.

use fifteen_two_link::{Keyword, Reader};

use super::Device;

const KEY: &str = "options";
const VERSION: &str = "version=1";

pub fn understands(key: &str, record: &str) -> bool {
    key == KEY && record.split('&').next() == Some(VERSION)
}

impl Device {
    pub fn remembered(&self) -> Reader {
        Reader::new(&self.options())
    }

    /// Remembers a choice under its link key, and hands it back.
    pub fn remember<K: Keyword>(&mut self, key: &str, choice: K) -> K {
        let (options, chosen) = (self.options(), format!("{key}={}", choice.word()));
        let others = options.split('&').filter(|pair| pair.split('=').next() != Some(key));
        self.keep(KEY, others.chain([chosen.as_str()]).collect::<Vec<_>>().join("&"));
        choice
    }

    fn options(&self) -> String {
        self.get(KEY).filter(|record| understands(KEY, record)).unwrap_or_else(|| VERSION.into())
    }
}
