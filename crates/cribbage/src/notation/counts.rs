//! The counts and points that writers put after the cards of a play.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::words::lists;

const COUNT_WORDS: &str = "for count total making makes";
const FIFTEEN_TWO: [&str; 4] = ["for fifteen two", "for fifteen-two", "fifteen two", "fifteen-two"];
const UNITS: &str = "point pt pts";

/// The `(15-2)` or the "for 15" after a card.
#[derive(Clone)]
pub(super) struct Count {
    pub count: u32,
    /// With any point for the go.
    pub points: Option<u32>,
    /// Whether `count` may be the points instead, as in "8 for 2".
    pub may_be_points: bool,
    pub span: Range<usize>,
}

/// Blanks out points that are told in words: "pegs 2", "= 2pts", "for a run of 3". Logs put them
/// on lines of their own, so they belong to no one card, and are not checked.
pub(super) fn drop_points(plain: &mut Plain) {
    let words: Vec<_> = plain.words().collect();
    let text = |place: usize| words.get(place).map(|word| &plain.bytes[word.clone()]);
    let says = |place, list| text(place).is_some_and(|word| lists(list, word));
    let is_number = |place| text(place).and_then(number).is_some();
    let is_figure = |place| is_number(place) || says(place, "one two three four five six");
    // How many more words tell of the points that start at a place.
    let more = |at: usize| {
        let next_is_close = words
            .get(at + 1)
            .is_some_and(|next| matches!(&plain.bytes[words[at].end..next.start], b" " | b"-"));
        let has_number_after = is_number(at + 2) && plain.spaced(&words[at + 1], &words[at + 2]);
        // "Pegging 4 6 5" is a title.
        let pegs = at > 0
            && says(at, "score scored scoring peg pegs pegged pegging")
            && is_number(at + 1)
            && !has_number_after;

        let has_unit = is_figure(at) && says(at + 1, UNITS) && !has_number_after;
        let is_one_word = text(at).is_some_and(|word| {
            let figures = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
            number(&word[..figures]).is_some() && lists(UNITS, &word[figures..])
        });
        (next_is_close && (pegs || has_unit)).then_some(1).or(is_one_word.then_some(0))
    };
    let told = |first: usize| {
        let more = if !says(first, "for") {
            more(first)?
        } else if says(first + 1, "a the") && says(first + 2, "pair run") {
            if says(first + 3, "of") && is_figure(first + 4) { 4 } else { 2 }
        } else {
            1 + more(first + 1)?
        };
        let before = plain.bytes[..words[first].start].trim_ascii_end();
        let start = before.strip_suffix(b"=").map_or(words[first].start, <[u8]>::len);
        Some(start..words[first + more].end)
    };
    for span in (0..words.len()).filter_map(told).collect::<Vec<_>>() {
        plain.bytes[span].fill(b',');
    }
}

/// Finds the counts that follow cards, and blanks them out.
pub(super) fn take(plain: &mut Plain) -> Vec<Count> {
    let mut counts = Vec::new();
    for start in 0..plain.bytes.len() {
        let told = || Some((told_at(&plain.bytes, start)?, false));
        if let Some((count, go)) = bracketed_at(&plain.bytes, start).or_else(told) {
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

/// Brackets that follow a card and hold only figures, and whether they end in a go.
fn bracketed_at(bytes: &[u8], open: usize) -> Option<(Count, bool)> {
    if !b"([{".contains(&bytes[open]) {
        return None;
    }
    let before = bytes[..open].iter().rfind(|byte| !b" ,.:-?!".contains(byte))?;
    let close = open + bytes[open..].iter().position(|byte| b")]}".contains(byte))?;
    let inside = bytes[open + 1..close].trim_ascii();
    let figures = inside.strip_suffix(b"go").unwrap_or(inside);
    let words = figures.split(|byte| !byte.is_ascii_alphanumeric());
    let numbers = words.filter(|word| !word.is_empty() && !lists(COUNT_WORDS, word)).map(number);
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    let (&count, points) = numbers.split_first().filter(|_| before.is_ascii_alphanumeric())?;
    let points = (!points.is_empty()).then(|| points.iter().sum());
    let count = Count { count, points, may_be_points: false, span: open..close + 1 };
    Some((count, figures.len() < inside.len()))
}

/// "For 15", "for 15-2", "for 15 for 2", "fifteen two" or "total: 15".
pub(super) fn told_at(bytes: &[u8], start: usize) -> Option<Count> {
    let word_at = |at: usize| bytes[at..].split(|byte| !byte.is_ascii_alphanumeric()).next();
    let number_after = |at: usize, links: [&str; 2]| {
        let link = links.into_iter().find(|link| bytes[at..].starts_with(link.as_bytes()))?;
        let figures = word_at(at + link.len())?;
        Some((number(figures)?, at + link.len() + figures.len()))
    };
    let starts_word = !bytes[..start].last()?.is_ascii_alphanumeric();
    let is_said = |call: &&str| starts_word && bytes[start..].starts_with(call.as_bytes());
    if let Some(call) = FIFTEEN_TWO.into_iter().find(is_said) {
        let span = start..start + call.len();
        return Some(Count { count: 15, points: None, may_be_points: false, span });
    }
    let word = word_at(start).filter(|word| starts_word && lists(COUNT_WORDS, word))?;
    let (count, end) = number_after(start + word.len(), [" ", ": "])?;
    let (points, end_of_points) = number_after(end, ["-", " for "]).unzip();
    let may_be_points = points.is_none() && word == b"for";
    Some(Count { count, points, may_be_points, span: start..end_of_points.unwrap_or(end) })
}

fn number(word: &[u8]) -> Option<u32> {
    str::from_utf8(word).ok().filter(|digits| digits.len() <= 2)?.parse().ok()
}
