//! A hand is one list. A card that words set apart from it may be a count, a name or someone else's,
//! as in "I lead by 8 with 5 5 J Q" and "Jack had 5 5 J Q".

use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Entry, Kind, Token, in_row};
use super::{Cause, NotationError, words};

/// Refuses `kept` cards that are not one list, and blames the smaller part.
pub(super) fn refuse(
    plain: &Plain,
    tokens: &[Token],
    entries: &[Entry],
    kept: &[usize],
) -> Result<(), NotationError> {
    let span =
        |cards: &[usize]| entries[cards[0]].span.start..entries[cards[cards.len() - 1]].span.end;
    for split in (1..kept.len()).filter(|&split| kept[split - 1] + 1 == kept[split]) {
        let (before, after) = kept.split_at(split);
        let gap = span(before).end..span(after).start;
        // "I had 24 with …" is a count.
        let is_figure = split < 3 && plain.bytes[span(before)].iter().all(u8::is_ascii_digit);
        let joins = |word: &Token| match word.kind {
            Kind::And | Kind::Of | Kind::Article | Kind::Divider => true,
            Kind::All | Kind::Flush(_) | Kind::Suited => true,
            _ if word.is_in(plain, "with w") => !is_figure,
            _ if word.is_in(plain, "in my hand crib") => split >= 3,
            _ => word.is_in(plain, "plus then also along"),
        };
        if !tokens.iter().filter(|word| gap.contains(&word.span.start)).all(joins)
            || (split == 1 && after.len() >= 4 && is_odd_first(plain, tokens, span(before)))
            || (split >= 4 && after.len() == 1 && is_odd_last(plain, tokens, span(after), split))
        {
            let fewer = if before.len() < after.len() { before } else { after };
            return Err(plain.error(Cause::SplitHand, span(fewer)));
        }
    }
    Ok(())
}

/// The place of the card at `span`, if it is a number with no suit and no "a" before it.
fn bare_number(plain: &Plain, tokens: &[Token], span: Range<usize>) -> Option<usize> {
    let (place, text) = (tokens.iter().position(|it| it.span == span)?, &plain.bytes[span]);
    let has_article = tokens[..place].last().is_some_and(|word| word.kind == Kind::Article);
    (words::is_number(text) && !has_article).then_some(place)
}

/// The 8 of "down by 8 and 2 3 7 8".
fn is_odd_first(plain: &Plain, tokens: &[Token], span: Range<usize>) -> bool {
    bare_number(plain, tokens, span).is_some_and(|place| {
        let (follows_word, next) = (place > 0, &tokens[place + 1..]);
        let list = next.iter().position(Token::is_card).unwrap_or_default();
        follows_word && !in_row(plain, tokens[place..].iter()) && in_row(plain, next[list..].iter())
    })
}

/// The 6 of "2 3 7 8 with 6 to win", or of "2 3 7 8 9: 6", after so many `cards`.
fn is_odd_last(plain: &Plain, tokens: &[Token], span: Range<usize>, cards: usize) -> bool {
    bare_number(plain, tokens, span).is_some_and(|place| {
        let is_its_own = |next: &Token| {
            plain.spaced(&tokens[place].span, &next.span)
                && (next.is_aside() || next.is_in(plain, "to in"))
        };
        let is_total = cards == 5 && tokens[place - 1].is_card();
        !in_row(plain, tokens[..=place].iter().rev())
            && (is_total || tokens.get(place + 1).is_some_and(is_its_own))
    })
}
