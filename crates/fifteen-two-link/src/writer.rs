//! Writes a query string. No value needs escaping.

use cribbage::{Card, PartialCard};

use crate::{Keyword, TabName, compact};

/// A link, key by key.
#[derive(Debug, Default, PartialEq)]
pub struct Writer {
    pairs: Vec<String>,
    /// Each tab's part of the one `assumed` key, which comes last.
    assumed: Vec<String>,
}

impl Writer {
    /// Adds the key that opens a tab, even with no cards.
    pub fn tab(&mut self, tab: TabName, cards: &str) -> &mut Self {
        self.pairs.push(format!("{}={cards}", tab.word()));
        self
    }

    /// Adds a key, unless its value is empty.
    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        if !value.is_empty() {
            self.pairs.push(format!("{key}={value}"));
        }
        self
    }

    /// Adds a choice, unless it is the default.
    pub fn word<K: Keyword + Default>(&mut self, key: &str, value: K) -> &mut Self {
        self.text(key, if value == K::default() { "" } else { value.word() })
    }

    /// Adds cards, if there are any.
    pub fn cards(&mut self, key: &str, cards: &[impl Copy + Into<PartialCard>]) -> &mut Self {
        self.text(key, &compact(cards))
    }

    /// Adds the scores, mine first, if there are any.
    pub fn score(&mut self, key: &str, score: Option<[u32; 2]>) -> &mut Self {
        self.text(key, &score.map_or(String::new(), |[mine, theirs]| format!("{mine}-{theirs}")))
    }

    /// Says which of a tab's `cards` had their suits guessed. The tab's name alone means all.
    pub fn guessed(&mut self, tab: TabName, guessed: &[Card], cards: usize) -> &mut Self {
        match guessed.len() {
            0 => {}
            all if all == cards => self.assumed.push(tab.word().into()),
            _ => self.assumed.push(format!("{}.{}", tab.word(), compact(guessed))),
        }
        self
    }

    /// The query, with its question mark.
    pub fn finish(&mut self) -> String {
        let assumed = self.assumed.join("-");
        format!("?{}", self.text("assumed", &assumed).pairs.join("&"))
    }
}
