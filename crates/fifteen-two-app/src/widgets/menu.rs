//! A choice among named values.

use fifteen_two_link::{Keyword, Word};

/// Each word with its title, and the word that is chosen.
pub type Menu<K> = (Vec<(Word<K>, &'static str)>, Word<K>);

pub fn menu<K: Keyword>(chosen: K, title: fn(K) -> &'static str) -> Menu<K> {
    (K::WORDS.iter().map(|&(value, _)| (Word(value), title(value))).collect(), Word(chosen))
}
