//! The words that may stand among cards.

use super::tokens::{Kind, Whose};
use crate::{Rank, Suit};

const RANKS: &str = "ace two three four five six seven eight nine ten jack queen king";
const SUITS: &str = "club diamond heart spade";

/// Words that are still plain when run together with cards, as in `4556cut9`.
const JOINED: [(&str, Kind); 6] = [
    ("starter start cut turnup turned turn flipped flip upcard", Kind::Starter),
    ("hand", Kind::Keep),
    ("and", Kind::And),
    ("of", Kind::Of),
    ("my", Kind::Whose(Whose::Mine)),
    ("with an then the card is was up", Kind::Joiner),
];

/// Words that must stand alone: `7had` is two cards.
const ALONE: [(&str, Kind); 14] = [
    ("cuts", Kind::Starter),
    ("keep kept keeping", Kind::Keep),
    ("throw threw thrown throwing discard discards discarded toss tossed", Kind::Throw),
    ("crib box", Kind::Crib),
    ("deal", Kind::Deal),
    ("i me our we", Kind::Whose(Whose::Mine)),
    ("their they them his he him her she opp opponent opponents", Kind::Whose(Whose::Theirs)),
    ("you your", Kind::Whose(Whose::Yours)),
    ("one", Kind::Quantity(1)),
    ("pair double", Kind::Quantity(2)),
    ("triple trip trips", Kind::Quantity(3)),
    ("all", Kind::All),
    ("w on in to it its cards were had has have held hold holding dealt", Kind::Joiner),
    ("play plays played lead leads led", Kind::Joiner),
];

/// What a whole word means, if it is one of those that stand alone.
pub(super) fn alone(word: &[u8]) -> Option<Kind> {
    let lists = |words| each(words).any(|listed| listed == word);
    ALONE.into_iter().find(|(words, _)| lists(words)).map(|(_, kind)| kind)
}

/// The word that `text` starts with, and its length.
pub(super) fn leading(text: &[u8]) -> Option<(Kind, usize)> {
    if let Some((place, length)) = find(RANKS, text) {
        // "Fives" is several cards, not the five of spades.
        return Some(match &text[length..] {
            b"s" | b"es" => (Kind::Plural(Rank::ALL[place]), text.len()),
            _ => (Kind::Card(Rank::ALL[place], None), length),
        });
    }
    if let Some((place, length)) = find(SUITS, text) {
        let plural = text[length..].starts_with(b"s");
        return Some((Kind::Suit(Suit::ALL[place]), length + usize::from(plural)));
    }
    JOINED.into_iter().find_map(|(words, kind)| Some((kind, find(words, text)?.1)))
}

/// The place and length of the first listed word that `text` starts with.
fn find(words: &str, text: &[u8]) -> Option<(usize, usize)> {
    let found = each(words).enumerate().find(|(_, word)| text.starts_with(word));
    found.map(|(place, word)| (place, word.len()))
}

fn each(words: &str) -> impl Iterator<Item = &[u8]> {
    words.as_bytes().split(|&byte| byte == b' ')
}
