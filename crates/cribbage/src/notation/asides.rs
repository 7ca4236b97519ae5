//! Passes over words that say nothing of the cards, once sure that they hide no change to them.

use alloc::string::String;
use alloc::vec::Vec;

use super::plain::Plain;
use super::roles::Roles;
use super::tokens::{Entry, Kind, Token};
use super::{Cause, NotationError, words};

const WISHING: &str = "need want wish hope hoped hoping pray miss";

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

/// Refuses a card that is only wished for, as in "5 5 J Q, I need a 5 cut".
pub(super) fn refuse_wishes(plain: &Plain, tokens: &[Token]) -> Result<(), NotationError> {
    let is_wish = |(place, word): &(usize, &Token)| {
        let is_link = |it: &&Token| it.kind == Kind::Article || it.is_in(plain, "for to i had cut");
        word.is_in(plain, WISHING)
            && tokens[place + 1..].iter().find(|it| !is_link(it)).is_some_and(Token::is_card)
    };
    let wish = tokens.iter().enumerate().find(is_wish);
    wish.map_or(Ok(()), |(_, word)| Err(plain.error(Cause::Qualifier, word.span.clone())))
}

/// Refuses the "for" of "for five six nine", which is how dictation may spell a 4.
pub(super) fn refuse_misheard(
    plain: &Plain,
    tokens: &[Token],
    kept: usize,
) -> Result<(), NotationError> {
    let is_spelt = |card: &Token| card.bare_rank().is_some() && card.span.len() > 2;
    let is_misheard = |&place: &usize| {
        let (before, word) = (tokens[..place].last(), &tokens[place]);
        let mut beside = before.into_iter().chain(tokens.get(place + 1));
        word.is_in(plain, "to too for ate won")
            && beside.any(is_spelt)
            && (kept < 4 || before.is_some_and(|verb| verb.is_in(plain, words::HOLDING)))
    };
    refuse(plain, (0..tokens.len()).find(is_misheard).map(|place| &tokens[place]))
}

fn refuse(plain: &Plain, aside: Option<&Token>) -> Result<(), NotationError> {
    aside.map_or(Ok(()), |aside| Err(plain.error(Cause::UnknownWord, aside.span.clone())))
}
