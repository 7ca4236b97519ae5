//! Gives each written suit to the rank, or the ranks, that it goes with.

use alloc::vec::Vec;
use core::ops::Range;

use super::plain::Plain;
use super::tokens::{Kind, Token, count_cards};
use super::{Cause, NotationError};
use crate::{Rank, Suit};

/// Moves each suit into its cards' tokens.
pub(super) fn attach(plain: &Plain, tokens: &mut Vec<Token>) -> Result<(), NotationError> {
    for place in 0..tokens.len() {
        let span = tokens[place].span.clone();
        match tokens[place].kind {
            Kind::Suit(suit) if let Some(flush) = flush_of(tokens, place) => {
                tokens[flush].kind = Kind::Flush(Some(suit));
            }
            Kind::Suit(suit) => {
                let owners = owners(plain, tokens, place);
                let owners = owners.map_err(|cause| plain.error(cause, span.clone()))?;
                give(&mut tokens[owners], suit, span);
            }
            Kind::All if tokens.get(place + 1).is_some_and(Token::is_aside) => {
                tokens[place].kind = Kind::Aside;
            }
            Kind::All if !tokens.get(place + 1).is_some_and(Token::is_suit) => {
                return Err(plain.error(Cause::UnknownWord, span));
            }
            _ => {}
        }
    }
    tokens.retain(|token| !token.is_suit());
    Ok(())
}

/// The place of the "flush" that a suit describes, as in "heart flush" or "flush in hearts".
fn flush_of(tokens: &[Token], suit: usize) -> Option<usize> {
    let is_flush =
        |place: &usize| tokens.get(*place).is_some_and(|it| it.kind == Kind::Flush(None));
    match tokens[..suit].last().map(|before| before.kind) {
        _ if tokens[suit].span.len() == 1 => None,
        Some(Kind::All) => None,
        Some(Kind::Of) => suit.checked_sub(2).filter(is_flush),
        _ => Some(suit + 1).filter(is_flush).or(suit.checked_sub(2).filter(is_flush)),
    }
}

fn give(owners: &mut [Token], suit: Suit, written: Range<usize>) {
    for token in owners.iter_mut() {
        if let Some(rank) = token.bare_rank() {
            token.kind = Kind::Card(rank, Some(suit));
        }
    }
    if let [card] = owners {
        card.span = card.span.start.min(written.start)..card.span.end.max(written.end);
    }
}

/// The tokens whose ranks take the suit at `place`.
fn owners(plain: &Plain, tokens: &[Token], place: usize) -> Result<Range<usize>, Cause> {
    let (before, suit) = (&tokens[..place], &tokens[place]);
    if let [listed @ .., Token { kind: Kind::All, .. }] = before {
        return all_of(listed);
    }
    let next = tokens.get(place + 1).filter(|next| next.is_card());
    let last = before.iter().rposition(|token| token.is_card() || token.is_aside());
    let last = last.filter(|&at| before[at].bare_rank().is_some());
    // In `9 ♦10` the suit touches only the ten, and so is the ten's.
    let leads =
        |last: &usize| !before[*last].touches(suit) && next.is_some_and(|next| suit.touches(next));
    // The suit of "cut 5, my heart sank" is nobody's.
    let is_idiom = |last: &usize| {
        let is_close = |word: &Token| word.touches(suit) || plain.spaced(&word.span, &suit.span);
        tokens.get(place + 1).is_some_and(Token::is_aside)
            && !is_close(&before[*last])
            && before[place - 1].kind != Kind::Of
    };
    match last.filter(|last| !leads(last) && !is_idiom(last)) {
        Some(last) => before_suit(plain, &before[..=last], suit),
        None if next.is_some() => {
            let owners = after_suit(&tokens[place + 1..])?;
            Ok(place + 1..place + 1 + owners)
        }
        None => Err(Cause::NoRank),
    }
}

/// The cards that "all hearts" speaks of: those listed since the last suit, label or divider.
fn all_of(tokens: &[Token]) -> Result<Range<usize>, Cause> {
    let listed = |token: &Token| token.bare_rank().is_some() || token.is_joining();
    let mut start = tokens.len() - tokens.iter().rev().take_while(|token| listed(token)).count();
    if start == 1 && tokens[0].kind == Kind::Starter {
        start += tokens[1..].iter().position(Token::is_card).map_or(0, |starter| starter + 1);
    }
    match count_cards(&tokens[start..]) {
        0 => Err(Cause::NoRank),
        1 => Err(Cause::SharedSuit),
        _ => Ok(start..tokens.len()),
    }
}

/// Which of the tokens, which end in a bare rank, go with the suit that follows them.
fn before_suit(plain: &Plain, tokens: &[Token], suit: &Token) -> Result<Range<usize>, Cause> {
    let (end, last) = (tokens.len(), &tokens[tokens.len() - 1]);
    let joined = |two: &&[Token]| two[0].bare_rank().is_some() && two[0].touches(&two[1]);
    let group = end - 1 - tokens.windows(2).rev().take_while(joined).count();
    if group < end - 1 && could_share(&tokens[group..]) {
        // `KQJ9♥` is how bridge players write four hearts, but `456JS` may name only the Jack's.
        let is_symbol = plain.bytes[suit.span.start].is_ascii_uppercase();
        return if is_symbol { Ok(group..end) } else { Err(Cause::SharedSuit) };
    }
    let in_row = |token: &&Token| token.bare_rank().is_some() || token.kind == Kind::And;
    let row = &tokens[end - tokens.iter().rev().take_while(in_row).count()..];
    let stands_apart = suit.span.len() > 1 || !last.touches(suit);
    let is_jack = |token: &Token| token.bare_rank() == Some(Rank::Jack);
    let could_score = count_cards(row) >= 3 || row[..row.len() - 1].iter().any(is_jack);
    if stands_apart && could_score && could_share(row) {
        return Err(Cause::SharedSuit);
    }
    Ok(end - 1..end)
}

/// How many of the tokens, which start with a rank, go with the suit that comes before them.
fn after_suit(tokens: &[Token]) -> Result<usize, Cause> {
    let joined = |two: &&[Token]| two[1].is_card() && two[0].touches(&two[1]);
    let group = 1 + tokens.windows(2).take_while(joined).count();
    let mut row = tokens.iter().take_while(|token| token.is_card()).count();
    // In `♦9 10♣` and `♦9 10 of clubs` the ten has a suit of its own.
    let has_own = match &tokens[row..] {
        [of, suit, ..] if of.kind == Kind::Of => suit.is_suit(),
        [suit, ..] => suit.is_suit() && tokens[row - 1].touches(suit),
        [] => false,
    };
    if has_own {
        row = group.max(row - 1);
    }
    if row > group && could_share(&tokens[..row]) {
        return Err(Cause::SharedSuit);
    }
    Ok(if could_share(&tokens[..group]) { group } else { 1 })
}

/// Whether one suit has all of these ranks: none is there twice.
fn could_share(tokens: &[Token]) -> bool {
    let ranks = tokens.iter().filter_map(Token::bare_rank);
    let different = ranks.fold(0_u16, |seen, rank| seen | 1 << rank.index()).count_ones();
    different as usize == count_cards(tokens)
}
