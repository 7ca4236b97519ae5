//! Cuts text into tokens.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::{EMOJI, Plain};
use super::tokens::{Kind, Token, count_cards, refuse};
use super::{Cause, NotationError, typos, words};
use crate::{Rank, Suit};

pub(super) fn cut(plain: &Plain) -> Result<Vec<Token>, NotationError> {
    let mut tokens = Vec::with_capacity(plain.bytes.len());
    let mut end = 0;
    for mut word in plain.words() {
        if word.start < end {
            continue;
        }
        between(plain, end..word.start, &mut tokens)?;
        match (tokens.last_mut(), &plain.bytes[end..word.end]) {
            (Some(last), b"'s") => add_apostrophe_s(plain, last)?,
            (Some(last), ending) if !last.is_card() && !last.is_suit() && is_elision(ending) => {
                last.span.end = word.end;
            }
            _ => match words::phrase(&plain.bytes[word.start..]) {
                Some((kind, length)) => {
                    word.end = word.start + length;
                    tokens.push(Token { kind, span: word.clone() });
                }
                None if plain.bytes[word.end - 1..].starts_with(b"n't") => {
                    return Err(plain.error(Cause::Qualifier, word.start..word.end + 2));
                }
                None => tokens.append(&mut in_word(plain, word.clone())?),
            },
        }
        end = word.end;
    }
    refuse(plain, &tokens, Cause::Qualifier, &[Kind::Qualifier])?;
    Ok(tokens)
}

fn is_elision(ending: &[u8]) -> bool {
    words::lists("'d 'm 've 're 'll", ending)
}

/// Reads the punctuation before a word.
fn between(plain: &Plain, gap: Range<usize>, tokens: &mut Vec<Token>) -> Result<(), NotationError> {
    let marks = &plain.bytes[gap.clone()];
    // "Cut = 9" names a card, but "5 5 J = 8" is a sum.
    if let Some(sign) = marks.iter().position(|&mark| mark == b'=').map(|at| gap.start + at)
        && !tokens.last().is_some_and(|it| it.kind.is_label() || it.is_in(plain, "card score"))
    {
        return Err(plain.error(Cause::UnknownWord, sign..sign + 1));
    }
    if let Some(last) = tokens.last() {
        // In `5💎 6🍀` the pictures stand for suits, but nobody can say which.
        if marks.starts_with(&[EMOJI]) && last.bare_rank().is_some() {
            return Err(plain.error(Cause::UnknownWord, last.span.start..gap.start + 1));
        }
        if marks.starts_with(b"/") && &plain.bytes[last.span.clone()] == b"w" {
            return Ok(());
        }
    }
    if marks.iter().any(|mark| b"|+/()[]{}".contains(mark)) {
        tokens.push(Token { kind: Kind::Divider, span: gap });
    }
    Ok(())
}

/// Takes in the ending of "5's" or of "opponent's".
fn add_apostrophe_s(plain: &Plain, token: &mut Token) -> Result<(), NotationError> {
    token.span.end += 2;
    match token.kind {
        Kind::Card(rank, _) => token.kind = Kind::Plural(rank),
        Kind::Suit(_) | Kind::AnyTen => return Err(plain.error(Cause::Prose, token.span.clone())),
        _ => {}
    }
    Ok(())
}

/// Reads one unbroken run of letters and digits, which may be many cards: `7c9h5h5cjs`.
pub(super) fn in_word(plain: &Plain, word: Range<usize>) -> Result<Vec<Token>, NotationError> {
    let text = &plain.bytes[word.clone()];
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 2 && text.len() <= 3 && matches!(text, [b'1', b'1'..=b'3', ..]) {
        return Err(plain.error(Cause::CourtNumber, word));
    }
    let mut tokens = Vec::new();
    let mut start = word.start;
    while let Some((kind, length)) = next(&plain.bytes[start..word.end]) {
        tokens.push(Token { kind, span: start..start + length });
        start += length;
    }
    let kind = if text.len() > 2 && words::lists(words::LIKE_CARDS, text) {
        Kind::Aside
    } else if start == word.end && !is_english(text, &tokens) {
        return Ok(tokens);
    } else {
        let aside = || (!typos::could_be_cards(text)).then_some(Kind::Aside);
        let kind = words::alone(text).or_else(aside);
        kind.ok_or_else(|| plain.error(Cause::UnknownWord, word.clone()))?
    };
    Ok(Vec::from([Token { kind, span: word }]))
}

/// The token that `text` starts with, and its length.
fn next(text: &[u8]) -> Option<(Kind, usize)> {
    let may_be_word =
        matches!(text, [b'a'..=b'z', b'a'..=b'z', _, ..] | b"an" | b"is" | b"my" | b"of" | b"up");
    if may_be_word && let Some(word) = words::leading(text) {
        return Some(word);
    }
    let card = |rank| Kind::Card(rank, None);
    Some(match *text {
        [b'1', b'0', ..] => (card(Rank::Ten), 2),
        [b'1', ..] => (card(Rank::Ace), 1),
        [b'0', ..] => (card(Rank::Ten), 1),
        [b'g', b'o', ..] => (Kind::Go, 2),
        [b'g', ..] => (Kind::Go, 1),
        [b'x', ..] => (Kind::AnyTen, 1),
        [letter, ..] => {
            let suit = || Suit::from_letter(letter.into()).map(Kind::Suit);
            (Rank::from_letter(letter.into()).map(card).or_else(suit)?, 1)
        }
        [] => return None,
    })
}

/// Whether letters that could be cut into tokens are really a word: "that" and "task" give only
/// some of their ranks a suit, "got" and "ant" are a word with a card's letter left over, and
/// "this" and "thanks" have a small word inside.
fn is_english(word: &[u8], tokens: &[Token]) -> bool {
    let suits = tokens.iter().filter(|token| token.is_suit()).count();
    let is_short = |token: &Token| token.span.len() <= 2;
    let is_odd = match tokens {
        [] | [_] => false,
        [first, last] if first.is_joining() || first.kind == Kind::Go => last.span.len() == 1,
        _ if tokens.iter().any(|token| token.kind == Kind::Of) => false,
        _ if tokens.iter().any(Token::is_joining) && tokens.iter().all(is_short) => true,
        _ => suits > 0 && suits != count_cards(tokens),
    };
    is_odd && word.iter().all(u8::is_ascii_lowercase)
}
