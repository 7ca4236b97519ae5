//! The words of a play. Almost any word among its cards could change their order, stand for one
//! more or make one a count, so only those that tell of laying a card are taken there.

use super::plain::{NAME, Plain};
use super::tokens::{Kind, Token, in_row};
use super::words::{ANSWERING, BE, HOLDING, LAYING};
use super::{Cause, NotationError};

const LINKS: &str = "then next now so but finally with down";
/// What may come just before the lead, besides.
const OPENINGS: &str = "after first";

pub(super) fn refuse_other_words(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let Some(first) = tokens.iter().position(Token::is_card) else { return Ok(()) };
    let last = tokens.iter().rposition(Token::is_card).unwrap_or(first);
    let is_for_card =
        |three: &&[Token]| three[0].is_card() && three[1].is_aside() && three[2].is_card();
    if let Some(three) = tokens.windows(3).find(is_for_card) {
        return Err(plain.error(Cause::UnknownWord, three[1].span.clone()));
    }
    let among = (first..=last).find(|&place| !is_of_laying(plain, tokens, place));
    let word = before_lead(plain, tokens, first).or(among.map(|place| &tokens[place]));
    // "He does the same" and "he made fifteen" are cards.
    let word =
        word.or(tokens[last..].iter().find(|word| word.is_in(plain, "same match copies made")));
    word.map_or(Ok(()), |word| Err(plain.error(Cause::AmongCards, word.span.clone())))
}

fn is_of_laying(plain: &Plain, tokens: &[Token], place: usize) -> bool {
    let (word, rest) = (&tokens[place], &tokens[place + 1..]);
    let next = rest.first().filter(|next| plain.spaced(&word.span, &next.span));
    match word.kind {
        // The Jack of "Jack plays a 6" is a player, and "my 5 followed his 4" is out of order.
        Kind::Card(..) => {
            let is_verb = |it: &Token| it.is_in(plain, LAYING) || it.is_in(plain, ANSWERING);
            let is_object = |it: &Token| {
                let gap = plain.bytes.get(rest[0].span.end..it.span.start).unwrap_or_default();
                is_blank(gap) && !it.is_in(plain, "by")
            };
            !(next.is_some_and(is_verb) && rest.get(1).is_some_and(is_object))
        }
        Kind::Go => !next.is_some_and(|next| next.is_in(plain, "with")),
        Kind::And | Kind::Article | Kind::Divider | Kind::Whose(_) => true,
        // A card's span takes in the "of" before its suit.
        Kind::Of => tokens[place - 1].span.end > word.span.start,
        _ if word.is_in(plain, "say says said call for") => {
            rest.iter().find(|it| it.kind != Kind::Article).is_some_and(|it| it.kind == Kind::Go)
        }
        _ if word.is_in(plain, "by") => {
            tokens[..place].last().is_some_and(|it| it.is_in(plain, ANSWERING))
        }
        _ => [LAYING, ANSWERING, LINKS].into_iter().any(|list| word.is_in(plain, list)),
    }
}

/// The word before the first card, if it suggests that the card was not led: "I hold a 5".
fn before_lead<'a>(plain: &Plain, tokens: &'a [Token], first: usize) -> Option<&'a Token> {
    let place = tokens[..first].iter().rposition(|word| word.kind != Kind::Article)?;
    let word = &tokens[place];
    let gap = plain.bytes.get(word.span.end..tokens[place + 1].span.start).unwrap_or_default();
    let is_lead = !is_blank(gap)
        || in_row(plain, tokens[first..].iter())
        || word.is_in(plain, OPENINGS)
        || (word.kind != Kind::Of && is_of_laying(plain, tokens, place));
    let subject = tokens[..=place].iter().rfind(|it| !it.is_in(plain, BE));
    let is_held = |it: &&Token| {
        it.kind == Kind::Keep || it.is_in(plain, HOLDING) || it.is_in(plain, "dealt left")
    };
    subject.filter(is_held).or((!is_lead).then_some(word))
}

/// Whether there is nothing but spaces and names.
fn is_blank(gap: &[u8]) -> bool {
    gap.iter().all(|mark| [b' ', NAME].contains(mark))
}
