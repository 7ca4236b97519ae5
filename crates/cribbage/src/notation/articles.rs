//! Tells the "a" of "with a K cut" from an Ace, and the "as" of "9 as the cut" from the A♠.

use alloc::vec::Vec;

use super::plain::Plain;
use super::tokens::{Kind, Token, count_cards};
use super::{Cause, NotationError, Reading};

enum Meaning {
    Ace,
    /// A word, which was cut into this many tokens.
    Word(usize),
    Either,
}

/// Turns each Ace that is really a word into a joiner.
pub(super) fn settle(
    plain: &Plain,
    tokens: &mut Vec<Token>,
    reading: Reading,
) -> Result<(), NotationError> {
    let room = reading.room(tokens);
    // The last is likeliest to be a word, and leaves room for those before it to be Aces.
    for place in (0..tokens.len()).rev() {
        let span = tokens[place].span.clone();
        let is_alone = !plain.bytes[..span.start].last().is_some_and(u8::is_ascii_alphanumeric);
        let (meaning, length) = match &plain.bytes[span.start..] {
            [b'a', b' ', ..] if is_alone => (of_a(plain, tokens, place, room), 1),
            [b'a', b's', b' ', ..] if is_alone => (of_as(plain, tokens, place, room), 2),
            _ => continue,
        };
        let span = span.start..span.start + length;
        match meaning {
            Meaning::Ace => {}
            Meaning::Word(cut_into) => {
                tokens.drain(place + 1..place + cut_into);
                tokens[place] = Token { kind: Kind::Joiner, span };
            }
            Meaning::Either => return Err(plain.error(Cause::UnclearAce, span)),
        }
    }
    Ok(())
}

fn of_a(plain: &Plain, tokens: &[Token], place: usize, room: usize) -> Meaning {
    let (a, rest) = (&tokens[place], &tokens[place + 1..]);
    let Some(next) = rest.first().filter(|next| plain.spaced(&a.span, &next.span)) else {
        return Meaning::Ace;
    };
    let before = tokens[..place].last().filter(|before| plain.spaced(&before.span, &a.span));
    let follows_card = before.is_some_and(|before| before.is_card() || before.is_suit());
    let is_capital = plain.is_capital(a.span.start);
    let cards = count_cards(tokens);

    // "A pair of 5s" and "a cut of K", but not "A cut" or "A cut K".
    let is_label = matches!(next.kind, Kind::Starter | Kind::Keep | Kind::Throw | Kind::Crib);
    let has_of = rest.get(1).is_some_and(|of| of.kind == Kind::Of);
    let is_surplus = cards > room && count_cards(rest) > 0 && !follows_card;
    if plain.bytes[next.span.clone()].starts_with(b"pair") || (is_label && (has_of || is_surplus)) {
        return if is_capital && follows_card { Meaning::Either } else { Meaning::Word(1) };
    }

    let Some(length) = card_length(rest) else { return Meaning::Ace };
    // In a row such as "a 2 3 4", the cards stand apart by no more than the "a" does.
    let starts_row = card_length(&rest[length..]).is_some() && {
        let (card, next) = (&rest[length - 1].span, &rest[length].span);
        card.end >= next.start || plain.spaced(card, next)
    };
    // Whoever spells out "king" would spell out "ace".
    let is_spelled =
        plain.bytes[next.span.clone()].iter().filter(|it| it.is_ascii_alphabetic()).count() > 2;
    if is_spelled && !is_capital && !starts_row {
        return Meaning::Word(1);
    }
    let word_before = before
        .filter(|before| before.is_joining() || matches!(before.kind, Kind::Starter | Kind::Throw));
    let opens_clause = !follows_card && !starts_row && tokens.iter().any(Token::is_joining);
    if word_before.is_none() && !opens_clause {
        return Meaning::Ace;
    }

    let hand_needs_it = cards == 4 + usize::from(tokens.iter().any(|it| it.kind == Kind::Starter));
    let stands_out =
        is_capital && word_before.is_some_and(|word| !plain.is_capital(word.span.end - 1));
    if cards > room || (!is_capital && !starts_row) {
        Meaning::Word(1)
    } else if stands_out || (starts_row && hand_needs_it) {
        Meaning::Ace
    } else {
        Meaning::Either
    }
}

fn of_as(plain: &Plain, tokens: &[Token], place: usize, room: usize) -> Meaning {
    let introduces =
        |next: &Token| matches!(next.kind, Kind::Joiner | Kind::Starter | Kind::Whose(_));
    let follows_card = tokens[..place].last().is_some_and(|last| {
        (last.is_card() || last.is_suit()) && &plain.bytes[last.span.clone()] != b"a"
    });
    if !(follows_card && tokens.get(place + 2).is_some_and(introduces)) {
        Meaning::Ace
    } else if count_cards(tokens) > room {
        Meaning::Word(2)
    } else if tokens[place - 1].is_suit() {
        Meaning::Ace
    } else {
        Meaning::Either
    }
}

/// How many tokens make the card that these start with, if they start with one.
fn card_length(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [card, suit, ..] if card.is_card() && suit.is_suit() && card.touches(suit) => Some(2),
        [suit, card, ..] if suit.is_suit() && card.is_card() && suit.touches(card) => Some(2),
        [card, ..] if card.is_card() => Some(1),
        _ => None,
    }
}
