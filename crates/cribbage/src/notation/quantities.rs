//! Turns "three 6s" and "a pair of fives" into one token for each card.

use alloc::vec::Vec;
use core::iter::repeat_n;

use super::plain::Plain;
use super::tokens::{Kind, Token, count_cards};
use super::{Cause, NotationError, Reading};
use crate::{Rank, Suit};

/// Some cards of one rank, and how many tokens said so.
struct Several {
    cards: usize,
    rank: Rank,
    tokens: usize,
}

pub(super) fn expand(
    plain: &Plain,
    tokens: &[Token],
    reading: Reading,
) -> Result<Vec<Token>, NotationError> {
    let mut expanded = Vec::with_capacity(tokens.len());
    let mut place = 0;
    while let Some(token) = tokens.get(place) {
        let Some(several) = several(plain, tokens, place, reading)? else {
            expanded.push(token.clone());
            place += 1;
            continue;
        };
        place += several.tokens;
        let span = token.span.start..tokens[place - 1].span.end;
        let next = tokens[place..].iter().find(|next| next.kind != Kind::Of);
        if let Some(suit) = next.filter(|next| next.is_suit() && several.cards > 1) {
            return Err(plain.error(Cause::Prose, span.start..suit.span.end));
        }
        let card = Token { kind: Kind::Card(several.rank, None), span };
        expanded.extend(repeat_n(card, several.cards));
    }
    Ok(expanded)
}

/// The quantity that starts at `place`, if one does.
fn several(
    plain: &Plain,
    tokens: &[Token],
    place: usize,
    reading: Reading,
) -> Result<Option<Several>, NotationError> {
    let (first, rest) = (&tokens[place], &tokens[place + 1..]);
    let unclear = |more: usize| {
        Err(plain.error(Cause::Prose, first.span.start..tokens[place + more].span.end))
    };
    let cards = match first.kind {
        Kind::Plural(_) => return unclear(0),
        // "And another" is a card whose rank goes without saying.
        Kind::Article if &plain.bytes[first.span.clone()] == b"another" => {
            let names_card = rest.first().is_some_and(|next| next.is_card() || next.is_suit());
            let opens_text = count_cards(&tokens[..place]) == 0;
            return if names_card || opens_text { Ok(None) } else { unclear(0) };
        }
        Kind::Quantity(cards) => {
            let of = usize::from(rest.first().is_some_and(|next| next.kind == Kind::Of));
            let plural = plural(plain, &rest[of..]).filter(|_| cards > 1);
            return match plural.or_else(|| Some((rest.get(of)?.bare_rank()?, 1))) {
                Some((rank, length)) => Ok(Some(Several { cards, rank, tokens: 1 + of + length })),
                None => unclear(0),
            };
        }
        Kind::Card(number @ (Rank::Two | Rank::Three | Rank::Four), _) => number.index() + 1,
        _ => return Ok(None),
    };
    let Some(next) = rest.first().filter(|next| plain.spaced(&first.span, &next.span)) else {
        return Ok(None);
    };
    let is_spelt = |token: &Token| token.span.len() > 2;
    let Some((rank, length)) = plural(plain, rest) else {
        // "Two 8" is neither a list nor a quantity.
        let is_mixed = is_spelt(first) && next.is_card() && !is_spelt(next);
        return if is_mixed { unclear(1) } else { Ok(None) };
    };
    let several = Some(Several { cards, rank, tokens: 1 + length });
    if is_spelt(first) || next.kind == Kind::Plural(rank) {
        return Ok(several);
    }
    match figure_is_quantity(plain, tokens, place, cards, reading) {
        Some(is_quantity) => Ok(several.filter(|_| is_quantity)),
        None => unclear(length),
    }
}

/// The rank of the "fives", "5's" or "5s" that the tokens start with, and how many tokens it is.
fn plural(plain: &Plain, tokens: &[Token]) -> Option<(Rank, usize)> {
    match tokens {
        [Token { kind: Kind::Plural(rank), .. }, ..] => Some((*rank, 1)),
        [card, ending, ..] if card.touches(ending) && is_final_s(plain, ending) => {
            Some((card.bare_rank()?, 2))
        }
        _ => None,
    }
}

fn is_final_s(plain: &Plain, token: &Token) -> bool {
    let word = plain.bytes[token.span.start..].split(|byte| !byte.is_ascii_alphanumeric()).next();
    token.kind == Kind::Suit(Suit::Spades) && word == Some(b"s")
}

/// Whether `3 5s` is three fives, and not a 3 and the 5 of spades. `None` if it could be either.
fn figure_is_quantity(
    plain: &Plain,
    tokens: &[Token],
    place: usize,
    cards: usize,
    reading: Reading,
) -> Option<bool> {
    let text = |token: &Token| &plain.bytes[token.span.clone()];
    let (figure, ending) = (&tokens[place], &tokens[place + 2]);
    let is_sentence = tokens.iter().any(Token::is_joining);
    let is_capital = plain.is_capital(ending.span.start);
    let articles = tokens.iter().filter(|token| text(token) == b"a").count();
    let fits = count_cards(tokens) - articles + cards - 2 <= reading.room(tokens);
    let could_be_plural = |at: usize| {
        let number = at.checked_sub(2).map(|number| text(&tokens[number]));
        is_final_s(plain, &tokens[at])
            && matches!(number, Some(b"2" | b"3" | b"4" | b"two" | b"three" | b"four" | b"of"))
    };
    let has_suits = (0..tokens.len()).any(|at| tokens[at].is_suit() && !could_be_plural(at));
    let before = tokens[..place].last().filter(|before| {
        before.touches(figure) || (before.is_card() && plain.spaced(&before.span, &figure.span))
    });
    let is_in_a_list = before.is_some_and(|before| {
        has_suits || before.touches(figure) || text(before)[0].is_ascii_digit()
    });
    if reading != Reading::Held || !fits || is_in_a_list || (is_capital && !is_sentence) {
        return Some(false);
    }
    let after = tokens.get(place + 3);
    let runs_on = after.is_some_and(|it| it.is_card() && plain.spaced(&ending.span, &it.span));
    let is_own_phrase = is_sentence && before.is_none() && !runs_on;
    (is_own_phrase && !has_suits && !is_capital).then_some(true)
}
