//! Tells the "a" of "with a K cut" from an Ace, the "as" of "9 as the cut" from the A♠, and the
//! "at" of "look at this" from an Ace and a ten.

use alloc::vec::Vec;

use super::plain::Plain;
use super::tokens::{Kind, Token, count_cards, in_row};
use super::{Cause, NotationError, Reading};
use crate::Hand;

enum Meaning {
    Ace,
    Word,
    Either,
}

/// Turns each Ace that is really a word into that word.
pub(super) fn settle(
    plain: &Plain,
    tokens: &mut Vec<Token>,
    reading: Reading,
) -> Result<(), NotationError> {
    let room = reading.room(tokens);
    // Prose is settled first, so that its words are not counted against a real Ace.
    for by_prose in [true, false] {
        // The last is likeliest to be a word, and leaves room for those before it to be Aces.
        for place in (0..tokens.len()).rev() {
            let start = tokens[place].span.start;
            let is_alone = !plain.bytes[..start].last().is_some_and(u8::is_ascii_alphanumeric);
            let (kind, length) = match &plain.bytes[start..] {
                _ if !is_alone || !tokens[place].is_card() => continue,
                [b'a', b' ', ..] => (Kind::Article, 1),
                [b'a', b's', b' ', ..] => (Kind::Joiner, 2),
                [b'a', b't', b' ', ..] => (Kind::Aside, 2),
                _ => continue,
            };
            let meaning = match (kind, by_prose) {
                (Kind::Article, true) => of_a_in_prose(plain, tokens, place),
                (Kind::Article, false) => of_a(plain, tokens, place, reading),
                (Kind::Joiner, true) => of_as_in_prose(plain, tokens, place),
                (Kind::Joiner, false) => of_as(plain, tokens, place, room),
                _ => of_at(plain, tokens, place, room),
            };
            let span = start..start + length;
            match meaning {
                Meaning::Ace => {}
                Meaning::Word => {
                    tokens.drain(place + 1..place + length);
                    tokens[place] = Token { kind, span };
                }
                Meaning::Either => return Err(plain.error(Cause::UnclearAce, span)),
            }
        }
    }
    Ok(())
}

/// "A lovely 5" and "what a hand", but not "2 3 4 A please".
fn of_a_in_prose(plain: &Plain, tokens: &[Token], place: usize) -> Meaning {
    let (a, before, rest) = (&tokens[place], tokens[..place].last(), &tokens[place + 1..]);
    let Some(next) = rest.first().filter(|next| plain.spaced(&a.span, &next.span)) else {
        return Meaning::Ace;
    };
    let is_capital = plain.is_capital(a.span.start);
    let opens_phrase = before.is_some_and(Token::is_aside) && card_length(rest).is_none();
    if !next.is_prose() && (is_capital || !opens_phrase) {
        return Meaning::Ace;
    }
    let Some(before) = before else { return Meaning::Word };
    let gap = plain.bytes.get(before.span.end..a.span.start).unwrap_or_default();
    match before.kind {
        _ if gap.iter().any(|mark| b".!?".contains(mark)) => Meaning::Word,
        _ if is_capital || gap == b"-" => Meaning::Ace,
        Kind::Article => Meaning::Ace,
        Kind::Starter | Kind::And if count_cards(rest) == 0 => Meaning::Either,
        _ if in_row(plain, tokens[..=place].iter().rev()) => Meaning::Either,
        _ => Meaning::Word,
    }
}

/// "As pone" and "as usual", but not "kh qh as please".
fn of_as_in_prose(plain: &Plain, tokens: &[Token], place: usize) -> Meaning {
    let (before, next) = (tokens[..place].last(), tokens.get(place + 2));
    let follows_aside = before.is_some_and(Token::is_aside);
    let is_among_suits = tokens.iter().filter(|token| token.is_suit()).count() > 1;
    match next {
        Some(Token { kind: Kind::Seat(_), .. }) => Meaning::Word,
        Some(next)
            if before.is_none()
                && next.is_in(plain, "i it a the")
                && !next.is_card()
                && !is_among_suits =>
        {
            Meaning::Word
        }
        Some(next) if next.is_prose() || (follows_aside && !next.is_card()) => {
            if plain.is_capital(tokens[place].span.start + 1) {
                Meaning::Ace
            } else if before.is_some_and(|it| it.is_starter() || is_among_suits && !follows_aside) {
                Meaning::Either
            } else {
                Meaning::Word
            }
        }
        _ => Meaning::Ace,
    }
}

fn of_at(plain: &Plain, tokens: &[Token], place: usize, room: usize) -> Meaning {
    if !tokens.iter().any(Token::is_prose) || plain.is_capital(tokens[place].span.start + 1) {
        return Meaning::Ace;
    }
    let before = tokens[..place].last();
    let could_be_cards = before.is_some_and(|it| it.is_card() || it.kind.is_label())
        || (tokens.get(place + 2).is_some_and(Token::is_card)
            && !before.is_some_and(Token::is_aside));
    if could_be_cards && count_cards(tokens) <= room { Meaning::Either } else { Meaning::Word }
}

/// Whether the card at `place` is one too many, and whether its hand would be short without it.
fn surplus_and_need(tokens: &[Token], place: usize, room: usize) -> (bool, bool) {
    let is_listed = |token: &Token| token.is_card() || token.is_suit();
    let cards = count_cards(tokens);
    let longest = tokens.split(|it| !is_listed(it)).map(count_cards).max().unwrap_or(0);
    // Beside a whole deal more cards only restate it, and a deal, a keep and a throw are all even.
    if longest >= Hand::MOST && cards >= longest + 2 && room <= Hand::MOST + 1 {
        let start = tokens[..place].iter().rposition(|it| !is_listed(it)).map_or(0, |at| at + 1);
        let row = tokens[start..].split(|it| !is_listed(it)).next().map_or(0, count_cards);
        return (row > 1 && row % 2 == 1, row % 2 == 0);
    }
    (cards > room, cards == 4 + usize::from(tokens.iter().any(Token::is_starter)))
}

fn of_a(plain: &Plain, tokens: &[Token], place: usize, reading: Reading) -> Meaning {
    let (a, rest) = (&tokens[place], &tokens[place + 1..]);
    let Some(next) = rest.first().filter(|next| plain.spaced(&a.span, &next.span)) else {
        return Meaning::Ace;
    };
    let before = tokens[..place].last().filter(|before| plain.spaced(&before.span, &a.span));
    let follows_card = before.is_some_and(|before| before.is_card() || before.is_suit());
    let is_capital = plain.is_capital(a.span.start);
    let (is_extra, is_needed) = surplus_and_need(tokens, place, reading.room(tokens));
    let hand_needs_it = is_needed && reading == Reading::Held;

    // "A pair of 5s" and "a cut of K", but not "A cut" or "A cut K".
    let is_label = next.kind.is_label();
    let has_of = rest.get(1).is_some_and(|of| of.kind == Kind::Of);
    let is_surplus = is_extra && count_cards(rest) > 0 && !follows_card;
    if plain.bytes[next.span.clone()].starts_with(b"pair") || (is_label && (has_of || is_surplus)) {
        return if is_capital && follows_card { Meaning::Either } else { Meaning::Word };
    }

    let Some(length) = card_length(rest) else { return of_a_before_word(plain, tokens, place) };
    // In a row such as "a 2 3 4", the cards stand apart by no more than the "a" does.
    let starts_row = card_length(&rest[length..]).is_some() && {
        let (card, next) = (&rest[length - 1].span, &rest[length].span);
        card.end >= next.start || plain.spaced(card, next)
    };
    // Whoever spells out "king" would spell out "ace".
    let is_spelled =
        plain.bytes[next.span.clone()].iter().filter(|it| it.is_ascii_alphabetic()).count() > 2;
    if is_spelled && !is_capital && !starts_row {
        return Meaning::Word;
    }
    let word_before = before.filter(|before| match before.kind {
        Kind::Starter | Kind::Throw => true,
        Kind::Whose(_) => is_extra && !is_capital && !starts_row,
        _ => before.is_joining(),
    });
    let opens_clause = !follows_card && !starts_row && tokens.iter().any(Token::is_joining);
    if word_before.is_none() && !opens_clause {
        // "A 4, a 5, a 6" sets its cards apart with commas.
        let ends_item = plain.bytes.get(rest[length - 1].span.end) == Some(&b',');
        let starts_item =
            tokens[..place].last().is_none_or(|it| plain.bytes.get(it.span.end) == Some(&b','));
        return if starts_item && ends_item && !is_capital {
            Meaning::Either
        } else {
            Meaning::Ace
        };
    }

    let stands_out =
        is_capital && word_before.is_some_and(|word| !plain.is_capital(word.span.end - 1));
    // After a deal, "threw a 4" could be both cards of the throw.
    let could_be_throw = hand_needs_it
        && word_before.is_some_and(|word| word.kind == Kind::Throw)
        && rest.get(length).is_none_or(|next| next.kind != Kind::And);
    if is_extra || (!is_capital && !starts_row && !could_be_throw) {
        Meaning::Word
    } else if stands_out || (starts_row && hand_needs_it) {
        Meaning::Ace
    } else {
        Meaning::Either
    }
}

/// "A hand with" and "in a crib", but not "2 3 4 A crib" or "with an A cut".
fn of_a_before_word(plain: &Plain, tokens: &[Token], place: usize) -> Meaning {
    let is_capital = plain.is_capital(tokens[place].span.start);
    let before = tokens[..place].last();
    let is_loose = before
        .is_some_and(|it| matches!(it.kind, Kind::Joiner | Kind::And | Kind::Aside))
        || plain.bytes[..tokens[place].span.start].ends_with(b" as ");
    match tokens[place + 1].kind {
        Kind::Keep | Kind::Crib | Kind::Deal if before.is_none() => Meaning::Word,
        _ if is_capital || !is_loose => Meaning::Ace,
        Kind::Keep | Kind::Crib | Kind::Deal if before.is_some_and(|it| it.kind != Kind::And) => {
            Meaning::Word
        }
        kind if kind.is_label() => Meaning::Either,
        _ => Meaning::Ace,
    }
}

fn of_as(plain: &Plain, tokens: &[Token], place: usize, room: usize) -> Meaning {
    let introduces = |next: &Token| {
        matches!(next.kind, Kind::Joiner | Kind::Article | Kind::Starter | Kind::Whose(_))
    };
    let follows_card = tokens[..place].last().is_some_and(|last| {
        (last.is_card() || last.is_suit()) && &plain.bytes[last.span.clone()] != b"a"
    });
    // "4H 5H 6H 9H as a crib" is whole without it.
    let could_be_word = !plain.is_capital(tokens[place].span.start + 1)
        && count_cards(&tokens[..place]) >= 4
        && tokens
            .get(place + 2)
            .is_some_and(|it| matches!(it.kind, Kind::Article | Kind::Whose(_)));
    if !(follows_card && tokens.get(place + 2).is_some_and(introduces)) {
        Meaning::Ace
    } else if surplus_and_need(tokens, place, room).0 {
        Meaning::Word
    } else if tokens[place - 1].is_suit() && !could_be_word {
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
