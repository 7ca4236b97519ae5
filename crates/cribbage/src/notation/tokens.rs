//! Cuts plain text into ranks, suits and the few words that a hand may hold.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::{Cause, NotationError};
use crate::{Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Rank(Rank),
    Suit(Suit),
    /// "cut", "starter" and the like.
    Starter,
    Go,
    /// A bar, plus, slash or bracket, which may set the starter apart.
    Divider,
    /// The "all" of "2 4 6 8 all hearts".
    All,
    /// "of", "with" and the like.
    Filler,
}

pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

const RANK_WORDS: &str = "ace two three four five six seven eight nine ten jack queen king";
const SUIT_WORDS: &str = "club diamond heart spade";
const STARTER_WORDS: &str = "starter start cut turnup turned turn flip";
const FILLERS: &str = "of with and an then the card hand is was up my";
const PROSE: &str = "pair pairs double triple";

pub(super) fn tokens(plain: &Plain) -> Result<Vec<Token>, NotationError> {
    let bytes = &plain.bytes[..];
    let mut tokens = Vec::with_capacity(bytes.len());
    let mut start = 0;
    while let Some(byte) = bytes.get(start) {
        let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let word = start..start + length.max(1);
        if length > 0 {
            read_word(plain, word.clone(), &mut tokens)?;
        } else if b"|+/()[]{}".contains(byte) {
            tokens.push(Token { kind: Kind::Divider, span: word.clone() });
        }
        start = word.end;
    }
    refuse_quantities(plain, &tokens)?;
    Ok(tokens)
}

/// Reads one unbroken run of letters and digits, which may be many cards: `7c9h5h5cjs`.
fn read_word(
    plain: &Plain,
    word: Range<usize>,
    tokens: &mut Vec<Token>,
) -> Result<(), NotationError> {
    let text = &plain.bytes[word.clone()];
    let after = &plain.bytes[word.end..];
    if after.starts_with(b"'s") && !after.get(2).is_some_and(u8::is_ascii_alphanumeric) {
        return Err(plain.error(Cause::Prose, word.start..word.end + 2));
    }
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 2 && text.len() <= 3 && matches!(text, [b'1', b'1'..=b'3', ..]) {
        return Err(plain.error(Cause::CourtNumber, word));
    }
    let first = tokens.len();
    let mut start = word.start;
    while start < word.end {
        let (kind, length) = next(&plain.bytes[start..word.end])
            .ok_or_else(|| plain.error(diagnose(text), word.clone()))?;
        tokens.push(Token { kind, span: start..start + length });
        start += length;
    }
    if is_english(text, &tokens[first..]) {
        return Err(plain.error(Cause::UnknownWord, word));
    }
    Ok(())
}

/// The token that `text` starts with, and its length.
fn next(text: &[u8]) -> Option<(Kind, usize)> {
    let letter = match text {
        [b'1', b'0', ..] => return Some((Kind::Rank(Rank::Ten), 2)),
        [b'1', ..] => 'A',
        [b'0', ..] => 'T',
        [letter, ..] => char::from(*letter),
        [] => return None,
    };
    let may_be_word =
        matches!(text, [b'a'..=b'z', b'a'..=b'z', _, ..] | b"an" | b"is" | b"my" | b"of" | b"up");
    let word = if may_be_word { word(text) } else { None };
    word.or_else(|| match text {
        [b'g', b'o', ..] => Some((Kind::Go, 2)),
        [b'g', ..] => Some((Kind::Go, 1)),
        _ => {
            let rank = Rank::from_letter(letter).map(Kind::Rank);
            Some((rank.or_else(|| Suit::from_letter(letter).map(Kind::Suit))?, 1))
        }
    })
}

fn word(text: &[u8]) -> Option<(Kind, usize)> {
    if let Some((place, length)) = find(RANK_WORDS, text) {
        // "Fives" is several cards, not the five of spades.
        let plural = matches!(&text[length..], b"s" | b"es");
        return (!plural).then_some((Kind::Rank(Rank::ALL[place]), length));
    }
    if let Some((place, length)) = find(SUIT_WORDS, text) {
        return Some((
            Kind::Suit(Suit::ALL[place]),
            length + usize::from(text[length..].starts_with(b"s")),
        ));
    }
    if text == b"all" {
        return Some((Kind::All, text.len()));
    }
    let starter = find(STARTER_WORDS, text).map(|(_, length)| (Kind::Starter, length));
    starter.or_else(|| find(FILLERS, text).map(|(_, length)| (Kind::Filler, length)))
}

/// The place and length of the first listed word that `text` starts with.
fn find(words: &str, text: &[u8]) -> Option<(usize, usize)> {
    let mut words = words.as_bytes().split(|&byte| byte == b' ').enumerate();
    words.find(|(_, word)| text.starts_with(word)).map(|(place, word)| (place, word.len()))
}

/// Why a word could not be read.
fn diagnose(word: &[u8]) -> Cause {
    let plural = find(RANK_WORDS, word).is_some() && word.ends_with(b"s");
    let card_letter = |&byte: &u8| byte == b'x' || (byte != b'g' && next(&[byte]).is_some());
    if plural || find(PROSE, word).is_some() {
        Cause::Prose
    } else if word.iter().all(card_letter) {
        Cause::AnyTenCard
    } else {
        Cause::UnknownWord
    }
}

/// Letters that give only some of their ranks a suit, like "that" or "task", are not cards.
fn is_english(word: &[u8], tokens: &[Token]) -> bool {
    let count = |test: fn(Kind) -> bool| tokens.iter().filter(|token| test(token.kind)).count();
    let ranks = count(|kind| matches!(kind, Kind::Rank(_)));
    let suits = count(|kind| matches!(kind, Kind::Suit(_)));
    word.iter().all(u8::is_ascii_lowercase)
        && tokens.len() > 1
        && suits > 0
        && suits != ranks
        && tokens.iter().all(|token| token.kind != Kind::Filler)
}

/// "Two 8s" is more likely a pair than a two and the eight of spades.
fn refuse_quantities(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let spelt = |token: &Token| token.span.len() > 2;
    for (place, two) in tokens.windows(2).enumerate() {
        let quantity = matches!(two[0].kind, Kind::Rank(Rank::Two | Rank::Three | Rank::Four));
        if quantity && spelt(&two[0]) && matches!(two[1].kind, Kind::Rank(_)) && !spelt(&two[1]) {
            let joined = tokens.get(place + 2).filter(|next| next.span.start == two[1].span.end);
            let end = joined.unwrap_or(&two[1]).span.end;
            return Err(plain.error(Cause::Prose, two[0].span.start..end));
        }
    }
    Ok(())
}
