//! Passes over words that say nothing of the cards, once sure that they hide no change to them.

use alloc::string::String;
use alloc::vec::Vec;

use super::plain::{NAME, Plain};
use super::roles::Roles;
use super::tokens::{Entry, Kind, Token, count_cards, in_row};
use super::{Cause, NotationError, words};

/// What a number may be counting.
const UNITS: &str = "point pt pts hole peg total card player game time left";

/// The asides as they were typed. Text that has `nothing_else` is refused at the first of them.
pub(super) fn passed_over(
    plain: &Plain,
    tokens: &[Token],
    nothing_else: bool,
) -> Result<Vec<String>, NotationError> {
    let asides = || tokens.iter().filter(|token| token.is_aside());
    refuse(plain, asides().next().filter(|_| nothing_else))?;
    Ok(asides().map(|aside| plain.typed(aside.span.clone()).into()).collect())
}

/// Beside other prose, the "go" of "which cards go?" is just a word.
pub(super) fn pass_over_gos(tokens: &mut [Token]) {
    if tokens.iter().any(Token::is_prose) {
        let gos = tokens.iter_mut().filter(|token| token.kind == Kind::Go && token.span.len() > 1);
        gos.for_each(|go| go.kind = Kind::Aside);
    }
}

/// Refuses an aside among the `kept` cards, or after too few of them. It may stand for one of them,
/// or mean that some were never held, as in "5 5 J K hoping for a 5".
pub(super) fn refuse_in_hand(
    plain: &Plain,
    tokens: &[Token],
    entries: &[Entry],
    roles: &Roles,
) -> Result<(), NotationError> {
    let kept = roles.kept(entries.len());
    let is_short = kept.len() < 4 && roles.thrown.is_empty();
    let is_in_hand = |aside: &Token| {
        let cards_before = entries.iter().filter(|card| card.span.start < aside.span.start).count();
        let follows_kept = cards_before.checked_sub(1).is_some_and(|last| kept.contains(&last));
        let last_word = tokens.iter().rfind(|token| token.span.end <= aside.span.start);
        let is_cut = last_word.is_some_and(Token::is_starter) && !kept.is_empty();
        (follows_kept && kept.contains(&cards_before)) || (is_short && (follows_kept || is_cut))
    };
    refuse(plain, tokens.iter().find(|token| token.is_aside() && is_in_hand(token)))
}

/// Refuses a lone aside between two cards of a play, since it may stand for a third.
pub(super) fn refuse_between_cards(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let mut threes = tokens.windows(3);
    let found =
        threes.find(|three| three[0].is_card() && three[1].is_aside() && three[2].is_card());
    refuse(plain, found.map(|three| &three[1]))
}

fn refuse(plain: &Plain, aside: Option<&Token>) -> Result<(), NotationError> {
    aside.map_or(Ok(()), |aside| Err(plain.error(Cause::UnknownWord, aside.span.clone())))
}

/// Refuses a number that prose may be using for something else: "for 8", "game 3", "6 points".
pub(super) fn refuse_stray_numbers(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    if !tokens.iter().any(Token::is_prose) {
        return Ok(());
    }
    for word in plain.words() {
        let Some(place) = tokens.iter().position(|token| token.span.start == word.start) else {
            continue;
        };
        let (text, token) = (&plain.bytes[word.clone()], &tokens[place]);
        let is_figures = text.iter().all(u8::is_ascii_digit);
        let is_spelt = words::each(words::RANKS).take(10).skip(1).any(|name| name == text);
        if token.bare_rank().is_none() || !(is_figures || is_spelt) || token.span.end > word.end {
            continue;
        }
        let is_stray = if token.span == word {
            is_stray(plain, tokens, place)
        } else {
            // `98` is a number sooner than two cards, but `4556` is a hand.
            text.len() < 4 && tokens[..place].last().is_none_or(|label| label.kind != Kind::Throw)
        };
        if is_stray {
            return Err(plain.error(Cause::StrayNumber, word));
        }
    }
    Ok(())
}

/// Whether a number from 1 to 10 leans on an aside, with nothing to tie it to the cards.
fn is_stray(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let (before, after) = (&tokens[..place], &tokens[place + 1..]);
    let next = after.first().filter(|next| {
        matches!(plain.bytes.get(tokens[place].span.end..next.span.start), Some(b" " | b"-"))
    });
    if next.is_some_and(|unit| words::lists(UNITS, &plain.bytes[unit.span.clone()])) {
        return true;
    }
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
        _ => next.is_some_and(Token::is_aside) && !in_row(plain, tokens[..=place].iter().rev()),
    }
}
