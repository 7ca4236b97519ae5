//! Writes a query string. No value needs escaping.

use cribbage::{PartialCard, SuitFacts};

use crate::cards::worded;
use crate::{Keyword, TabName, compact};

/// A link, key by key.
#[derive(Debug, Default, PartialEq)]
pub struct Writer {
    pairs: Vec<String>,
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

    /// Adds what was said of a hand's suits, if anything was.
    pub fn suit_facts(&mut self, key: &str, mut facts: SuitFacts) -> &mut Self {
        let said = worded(&mut facts).into_iter().filter_map(|(word, is_so)| is_so.then_some(word));
        self.text(key, &said.collect::<Vec<_>>().join("-"))
    }

    /// The query, with its question mark.
    pub fn finish(&self) -> String {
        format!("?{}", self.pairs.join("&"))
    }
}
