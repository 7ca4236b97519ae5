//! The players' names that writers put before the moves of a play.

use alloc::vec::Vec;
use core::ops::Range;

use super::counts;
use super::lexer::in_word;
use super::plain::{NAME, Plain};
use super::tokens::{Kind, Token, Whose};
use super::words::{ANSWERING, LAYING, lists};
use crate::Player;

const WRITER: &str = "i im me my we our";

/// Who makes the next move.
#[derive(Clone)]
pub(super) struct Name<'a> {
    /// The same for every way to name one player: "I", "me" and "my" are all "me".
    pub key: &'a str,
    /// Where "pone" or "dealer" sits. Other names take their seats in the order that they come.
    pub seat: Option<Player>,
    pub span: Range<usize>,
}

impl Name<'_> {
    /// Whether this is a pronoun or a seat, which cannot be a mistyped card.
    pub fn is_known(&self) -> bool {
        self.seat.is_some() || matches!(self.key, "me" | "them" | "her")
    }
}

/// Finds the names and blanks them out.
pub(super) fn take<'a>(plain: &mut Plain<'a>, players: usize) -> Vec<Name<'a>> {
    let mut names = Vec::new();
    // Before each move that has no name, the word likeliest to be one.
    let (mut unmarked, mut likeliest) = (Vec::new(), None);
    let (mut is_sure, mut is_named, mut has_moved, mut read_to) = (false, false, false, 0);
    let says = |list| plain.words().any(|word| lists(list, &plain.bytes[word]));
    let has_verbs = says(LAYING);
    let mut words = plain.words();
    while let Some(mut span) = words.find(|word| word.start >= read_to) {
        if let Some(count) = counts::told_at(&plain.bytes, span.start).filter(|_| has_moved) {
            read_to = count.span.end;
            continue;
        }
        let word = &plain.bytes[span.clone()];
        if word == b"player" {
            span.end = words.next().filter(|next| next.len() == 1).map_or(span.end, |it| it.end);
        }
        let mark = plain.bytes[span.end..].trim_ascii_start().first();
        let mut name = Name { key: plain.typed(span.clone()), seat: None, span: span.clone() };
        let tokens = in_word(plain, span.clone()).unwrap_or_default();
        match (word, &tokens[..]) {
            (_, [Token { kind: Kind::Seat(seat), .. }]) => name.seat = Some(*seat),
            (b"second", _) if players > 2 => name.seat = Some(Player::Second),
            (b"third", _) if players > 3 => name.seat = Some(Player::Third),
            (b"p1" | b"p2" | b"p3" | b"p4" | b"player", _) => {}
            (_, [Token { kind: Kind::Whose(whose), .. }]) => {
                if is_possessive(plain, &span) {
                    continue;
                }
                name.key = match whose {
                    Whose::Mine => "me",
                    // A puzzle calls its reader "you", and a story may be of two other people.
                    Whose::Yours if !says(WRITER) => "me",
                    _ if lists("she her", word) && !says(WRITER) && !says("you") => "her",
                    _ => "them",
                };
            }
            // "Jack:" is a name only among other names.
            ([b'A'..=b'z', ..], [first, ..]) if first.is_card() && mark == Some(&b':') => {
                names.push(name);
                continue;
            }
            _ if tokens.iter().any(is_move) => {
                unmarked.extend(likeliest.take().filter(|_| !is_named));
                (is_named, has_moved) = (false, true);
                continue;
            }
            ([b'0'..=b'9', ..], _) => continue,
            (_, [first, ..]) if !first.is_prose() => continue,
            _ if matches!(mark, Some(b':' | b'-')) => {}
            _ => {
                let could_be_name = !tokens.is_empty() || is_short_name(word);
                // In a sentence, the "calling" of "I led a 4 calling 4" is nobody.
                let verb = word_after(plain, &span).map(|verb| &plain.bytes[verb]);
                let is_subject = verb.is_some_and(|verb| is_laying(verb) || lists(ANSWERING, verb));
                let is_capital = plain.is_capital(span.start);
                if could_be_name
                    && (is_subject || !has_verbs || (is_capital && has_moved))
                    && (is_capital || likeliest.is_none())
                {
                    likeliest = Some(name);
                }
                continue;
            }
        }
        (is_sure, is_named) = (true, true);
        // The ending of "I'd" or "dealer's" goes with the name.
        if let [b'\'', ending @ ..] = &plain.bytes[span.end..]
            && let Some(ending) = ending.split(|byte| !byte.is_ascii_lowercase()).next()
            && matches!(ending, b"s" | b"d" | b"m" | b"ve" | b"re" | b"ll")
        {
            name.span.end += 1 + ending.len();
            read_to = name.span.end;
        }
        names.push(name);
    }
    drop(words);
    if !is_sure {
        names.clear();
    }
    // Words with nothing to mark them as names are names if that makes enough players, and not too many.
    for name in &names {
        let place = unmarked.partition_point(|other| other.span.start < name.span.start);
        unmarked.insert(place, name.clone());
    }
    if (2..=players).contains(&different(&unmarked)) {
        names = unmarked;
    }
    names.iter().for_each(|name| plain.bytes[name.span.clone()].fill(NAME));
    names
}

/// Whether this is the "your" of "your opponent plays" or the "his" of "Bob plays his 6".
fn is_possessive(plain: &Plain, word: &Range<usize>) -> bool {
    let before = plain.words().take_while(|it| it.end < word.start).last();
    let follows_verb =
        before.is_some_and(|it| plain.spaced(&it, word) && is_laying(&plain.bytes[it]));
    let is_person = |next: Range<usize>| {
        lists("opp opponent", &plain.bytes[next.clone()])
            || word_after(plain, &next).is_some_and(|verb| is_laying(&plain.bytes[verb]))
    };
    lists("my our your his her their", &plain.bytes[word.clone()])
        && (follows_verb || word_after(plain, word).is_some_and(is_person))
}

fn word_after(plain: &Plain, word: &Range<usize>) -> Option<Range<usize>> {
    plain.words().find(|next| next.start >= word.end).filter(|next| plain.spaced(word, next))
}

fn is_laying(word: &[u8]) -> bool {
    lists(LAYING, word)
}

fn is_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Card(..) | Kind::AnyTen | Kind::Go)
}

/// "Al" or "Jo", but not "Qn".
fn is_short_name(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z', b'a'..=b'z']) && word.iter().any(|it| b"aeiouy".contains(it))
}

fn different(names: &[Name]) -> usize {
    let is_new = |&place: &usize| {
        !names[..place].iter().any(|it| it.key.eq_ignore_ascii_case(names[place].key))
    };
    (0..names.len()).filter(is_new).count()
}
