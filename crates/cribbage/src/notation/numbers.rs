//! Refuses a number that may not be a card: "for 8", "game 3", "6 points", "1. 5 5 J K".

use core::ops::Range;

use super::plain::{NAME, Plain};
use super::tokens::{Kind, Token, count_cards, in_row};
use super::{Cause, NotationError, Reading, words};

/// What a number may be counting, and what it may be numbering.
const UNITS: &str = "point pt pts hole peg total card player game time left year am pm up down \
    ahead behind short";
const NUMBERED: &str = "game round problem puzzle question table hole age";

pub(super) fn refuse_strays(
    plain: &Plain,
    tokens: &[Token],
    reading: Reading,
) -> Result<(), NotationError> {
    let stray = heading(plain, tokens).or_else(|| {
        plain.words().find(|word| {
            let place = tokens.iter().position(|token| token.span.start == word.start);
            place.is_some_and(|place| is_stray(plain, tokens, place, word, reading))
        })
    });
    stray.map_or(Ok(()), |word| Err(plain.error(Cause::StrayNumber, word)))
}

/// The first card, if it heads the rest as in "Hand 3: 5 5 J K" or "2) 5 5 J K".
fn heading(plain: &Plain, tokens: &[Token]) -> Option<Range<usize>> {
    let place = tokens.iter().position(Token::is_card)?;
    let (card, before) = (&tokens[place], &plain.bytes[..tokens[place].span.start]);
    let next = tokens[place + 1..].iter().find(|next| next.kind != Kind::Divider)?;
    let is_marked = match plain.bytes.get(card.span.end)? {
        b':' | b'.' => !in_row(plain, tokens[place..].iter()),
        b')' => !before.contains(&b'('),
        _ => false,
    };
    let is_named = tokens[..place].iter().any(Token::is_starter);
    let is_heading = is_marked && !is_named && next.is_card() && card.bare_rank().is_some();
    is_heading.then(|| card.span.clone())
}

/// Whether the `word` that starts with the token at `place` is a number that may not be cards.
fn is_stray(
    plain: &Plain,
    tokens: &[Token],
    place: usize,
    word: &Range<usize>,
    reading: Reading,
) -> bool {
    let (text, token) = (&plain.bytes[word.clone()], &tokens[place]);
    if token.bare_rank().is_none() || !words::is_number(text) || token.span.end > word.end {
        return false;
    }
    let (has_prose, is_play) = (tokens.iter().any(Token::is_prose), reading != Reading::Held);
    let is_sentence = tokens.iter().any(Token::is_joining);
    if token.span != *word {
        // `98` is a number sooner than two cards, but `4556` is a hand.
        let is_score = text.len() == 2 && plain.bytes.get(word.end) == Some(&b'-');
        return (has_prose || (is_play && (is_sentence || is_score)))
            && text.len() < 4
            && tokens[..place].last().is_none_or(|label| label.kind != Kind::Throw);
    }
    // A story would call these a ten and an Ace.
    let follows_go = text == b"1" && tokens[..place].last().is_some_and(|it| it.kind == Kind::Go);
    is_measure(plain, tokens, place)
        || (has_prose && leans_on_aside(plain, tokens, place))
        || (is_play && is_called(plain, tokens, place))
        || (is_play && matches!(text, b"0" | b"1") && (is_sentence || follows_go))
}

/// The word after a number, if only a space or a hyphen parts them.
fn next_word<'a>(plain: &Plain, tokens: &'a [Token], place: usize) -> Option<&'a Token> {
    tokens.get(place + 1).filter(|next| {
        matches!(plain.bytes.get(tokens[place].span.end..next.span.start), Some(b" " | b"-"))
    })
}

fn is_measure(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let numbers =
        |word: &Token| word.is_in(plain, NUMBERED) && plain.spaced(&word.span, &tokens[place].span);
    let before = tokens[..place].last();
    // "With a 9 up" is a card.
    let is_card = before.is_some_and(|word| matches!(word.kind, Kind::Article | Kind::Starter));
    let has_unit = |unit: &Token| unit.is_in(plain, UNITS) && !(is_card && unit.is_in(plain, "up"));
    before.is_some_and(numbers) || next_word(plain, tokens, place).is_some_and(has_unit)
}

/// Whether a number leans on an aside, with nothing to tie it to the cards.
fn leans_on_aside(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let (before, after) = (&tokens[..place], &tokens[place + 1..]);
    let is_telling = |token: &&Token| !matches!(token.kind, Kind::Joiner | Kind::Of);
    // By a row of cards, by "was cut" or by "and a 6".
    let is_tied_on = in_row(plain, tokens[place..].iter())
        || after.iter().find(is_telling).is_some_and(|next| next.kind == Kind::Starter)
        || (after.first().is_some_and(|next| next.kind == Kind::And)
            && count_cards(&after[..after.len().min(3)]) > 0
            && !after.iter().take(2).any(|next| matches!(next.kind, Kind::Whose(_))));
    match before.iter().rfind(is_telling) {
        Some(word) if word.is_aside() => {
            !is_tied_on && !plain.bytes[word.span.end..tokens[place].span.start].contains(&NAME)
        }
        Some(word) if !matches!(word.kind, Kind::Card(..) | Kind::Whose(_)) => false,
        _ => {
            next_word(plain, tokens, place).is_some_and(Token::is_aside)
                && !in_row(plain, tokens[..=place].iter().rev())
        }
    }
}

/// Whether a number in a play is written unlike the card before it, as its count or points would
/// be: `4, "four"`, `a seven, seven` or `8 +2`.
fn is_called(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let (before, number) = (&tokens[..place], &tokens[place]);
    let text = |token: &Token| &plain.bytes[token.span.clone()];
    let Some(last) = before.iter().rposition(Token::is_card) else { return false };
    let gap = plain.bytes.get(before[last].span.end..number.span.start).unwrap_or_default();
    let is_unlike = text(&before[last]).iter().all(u8::is_ascii_digit)
        || before[..last].last().is_some_and(|word| word.kind == Kind::Article);
    let is_bare = !gap.iter().any(|mark| mark.is_ascii_lowercase() || *mark == NAME);
    let is_quoted = |it: &Token| plain.typed(0..it.span.start).ends_with(['"', '“']);
    gap.ends_with(b" +")
        || (is_quoted(number) && !is_quoted(&before[last]))
        || (is_bare && is_unlike && text(number)[0].is_ascii_alphabetic())
}
