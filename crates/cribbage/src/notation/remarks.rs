//! What writers put around the cards of a play: a name before one, and the count after it.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, Whose, in_word};
use crate::Player;

/// Who makes the next move.
#[derive(Clone)]
pub(super) struct Name<'a> {
    /// The same for every way to name one player: "I", "me" and "my" are all "me".
    pub key: &'a str,
    /// Where "pone" or "dealer" sits. Other names take their seats in the order that they come.
    pub seat: Option<Player>,
    pub span: Range<usize>,
}

/// The `(15-2)` after a card.
#[derive(Clone)]
pub(super) struct Count {
    pub count: u32,
    /// With any point for the go.
    pub points: Option<u32>,
    pub span: Range<usize>,
}

/// Finds the names and blanks them out.
pub(super) fn take_names<'a>(plain: &mut Plain<'a>) -> Vec<Name<'a>> {
    let mut names = Vec::new();
    let mut is_sure = false;
    let mut words = plain.words();
    while let Some(mut span) = words.next() {
        let word = &plain.bytes[span.clone()];
        if word == b"player" {
            span.end = words.next().filter(|next| next.len() == 1).map_or(span.end, |it| it.end);
        }
        let mark = plain.bytes[span.end..].trim_ascii_start().first();
        let mut name = Name { key: plain.typed(span.clone()), seat: None, span: span.clone() };
        match (word, in_word(plain, span).as_deref()) {
            (b"pone", _) => name.seat = Some(Player::Pone),
            (b"dealer", _) => name.seat = Some(Player::Dealer),
            (b"p1" | b"p2" | b"player", _) => {}
            (_, Ok([Token { kind: Kind::Whose(whose), .. }])) => {
                name.key = if *whose == Whose::Mine { "me" } else { "them" };
            }
            ([b'0'..=b'9', ..], _) => continue,
            (_, Err(_)) if matches!(mark, Some(b':' | b'-')) => {}
            // "Jack:" is a name only among other names.
            (_, Ok([first, ..])) if mark == Some(&b':') && first.is_card() => {
                names.push(name);
                continue;
            }
            _ => continue,
        }
        is_sure = true;
        names.push(name);
    }
    drop(words);
    if !is_sure {
        names.clear();
    }
    names.iter().for_each(|name| plain.bytes[name.span.clone()].fill(b'_'));
    names
}

/// Finds the brackets that follow a card and hold only figures, and blanks them out.
pub(super) fn take_counts(plain: &mut Plain) -> Vec<Count> {
    let mut counts = Vec::new();
    for open in 0..plain.bytes.len() {
        if let Some((count, go)) = count_at(&plain.bytes, open) {
            plain.bytes[count.span.clone()].fill(b',');
            // The go of "(30 go)" is a move like any other.
            if go {
                plain.bytes[count.span.end - 2] = b'g';
            }
            counts.push(count);
        }
    }
    counts
}

fn count_at(bytes: &[u8], open: usize) -> Option<(Count, bool)> {
    if !b"([{".contains(&bytes[open]) {
        return None;
    }
    let before = bytes[..open].iter().rfind(|byte| !b" ,.:-".contains(byte))?;
    let close = open + bytes[open..].iter().position(|byte| b")]}".contains(byte))?;
    let inside = bytes[open + 1..close].trim_ascii();
    let figures = inside.strip_suffix(b"go").unwrap_or(inside);
    let words = figures.split(|byte| !byte.is_ascii_alphanumeric());
    let numbers = words.filter(|word| !matches!(*word, b"" | b"for")).map(number);
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    let (&count, points) = numbers.split_first().filter(|_| before.is_ascii_alphanumeric())?;
    let points = (!points.is_empty()).then(|| points.iter().sum());
    Some((Count { count, points, span: open..close + 1 }, figures.len() < inside.len()))
}

fn number(word: &[u8]) -> Option<u32> {
    str::from_utf8(word).ok().filter(|digits| digits.len() <= 2)?.parse().ok()
}
