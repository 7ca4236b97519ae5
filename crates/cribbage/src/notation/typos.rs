//! Tells a mistyped card from a word that has nothing to do with the cards.

use super::words::{NICKNAMES, RANKS, SUITS, each};

/// Whether an unknown word could have been meant for cards or a suit.
pub(super) fn could_be_cards(word: &[u8]) -> bool {
    let among = |letters: &[u8]| word.iter().filter(|letter| letters.contains(letter)).count();
    let is_no_word = word.len() < 3 || among(b"aeiouy") == 0 || among(b"0123456789CDHS") > 0;
    // Few words are so nearly all ranks and suits as `AKQW` or `asjhkf`.
    let slips = word.len() - among(b"atjqkxcdhs");
    let is_row = slips == 0 || (slips == 1 && (among(b"jq") > 0 || among(b"cdhs") == 0));
    let singular = word.strip_suffix(b"s").unwrap_or(word);
    let resembles = |name: &[u8]| {
        let runs_on = name.len() > 3 && word.starts_with(name) && !word.ends_with(b"teen");
        runs_on || name.starts_with(word) || one_slip(word, name) || one_slip(singular, name)
    };
    is_no_word || is_row || [RANKS, NICKNAMES, SUITS].into_iter().flat_map(each).any(resembles)
}

/// Whether one letter was added, dropped, changed or swapped with the next.
fn one_slip(word: &[u8], name: &[u8]) -> bool {
    let same = word.iter().zip(name).take_while(|(typed, meant)| typed == meant).count();
    match (&word[same..], &name[same..]) {
        ([a, b, typed @ ..], [c, d, meant @ ..]) if (a, b, typed) == (d, c, meant) => true,
        ([_, typed @ ..], [_, meant @ ..]) if typed == meant => true,
        (typed, meant) => typed.get(1..) == Some(meant) || meant.get(1..) == Some(typed),
    }
}
