//! A whole deal, with its keep or its throw named again: `A-4-6-6-9-K and toss 9-K`.

use alloc::vec::Vec;

use super::plain::Plain;
use super::roles::Roles;
use super::tokens::{Entry, Kind, Token, Whose, entries};
use super::{Cause, NotationError};

/// Cards that are listed together, and the words since the last such list.
struct List<'a> {
    words: &'a [Token],
    cards: Vec<Entry>,
}

impl List<'_> {
    fn label(&self) -> Option<Kind> {
        self.words.iter().map(|word| word.kind).rfind(|kind| kind.is_label())
    }
}

/// The deal and then any starter, with their roles. `None` if the text is not of this form.
pub(super) fn read(
    plain: &Plain,
    tokens: &[Token],
) -> Option<Result<(Vec<Entry>, Roles), NotationError>> {
    let mut lists = lists(tokens);
    let starter = match lists.iter().position(|it| it.words.iter().any(Token::is_starter)) {
        Some(place) => Some(take_starter(&mut lists, place)?),
        None => None,
    };
    let deal = lists.iter().position(|list| matches!(list.cards.len(), 5 | 6))?;
    // "Threw 4 6 5 10 10 J" has lost whatever set its throw apart.
    let heads_deal = |word: &Token| plain.spaced(&word.span, &lists[deal].cards[0].span);
    if lists[deal].words.last().is_some_and(|word| word.kind == Kind::Throw && heads_deal(word)) {
        return None;
    }
    let says_throw = |label| matches!(label, Some(Kind::Throw | Kind::Crib));
    let (mut keep, mut throw) = (None, None);
    for (place, list) in lists.iter().enumerate().filter(|(place, _)| *place != deal) {
        // The label may come after the cards, or head the deal: "the toss from … is 10-K".
        let label = list.label().or(lists.get(place + 1).and_then(List::label));
        let label = label.or(lists[deal].label());
        let is_bracketed = list.words.last().is_some_and(|word| word.kind == Kind::Divider);
        let is_theirs = list.words.windows(2).any(|two| {
            two[0].kind == Kind::Whose(Whose::Theirs)
                && matches!(two[1].kind, Kind::Keep | Kind::Throw)
        });
        let part = match list.cards.len() {
            0 => continue,
            3 | 4 if !says_throw(list.label()) => &mut keep,
            1 | 2 if says_throw(label) || is_bracketed => &mut throw,
            _ => return None,
        };
        if is_theirs || part.replace(&list.cards[..]).is_some() {
            return None;
        }
    }
    let mut cards = lists[deal].cards.clone();
    let thrown = match thrown(plain, &mut cards, keep, throw) {
        Ok(thrown) => thrown,
        Err(error) => return Some(Err(error)),
    };
    let is_whole = match (keep.or(throw), starter.is_some()) {
        (None, has_starter) => !has_starter,
        _ => Roles::is_keep_and_throw(cards.len() - thrown.len(), thrown.len()),
    };
    let roles = Roles { starter: starter.as_ref().map(|_| cards.len()), thrown };
    cards.extend(starter);
    is_whole.then_some(Ok((cards, roles)))
}

/// The last list has no cards, and holds the words that end the text.
fn lists(mut tokens: &[Token]) -> Vec<List<'_>> {
    let mut lists = Vec::new();
    while let Some(first) = tokens.iter().position(Token::is_card) {
        let (words, rest) = tokens.split_at(first);
        let is_listed =
            |it: &&Token| it.is_card() || matches!(it.kind, Kind::And | Kind::Of | Kind::Article);
        let (cards, rest) = rest.split_at(rest.iter().take_while(is_listed).count());
        lists.push(List { words, cards: entries(cards) });
        tokens = rest;
    }
    lists.push(List { words: tokens, cards: Vec::new() });
    lists
}

/// "Cut" names the one card after it, or else the card before it.
fn take_starter(lists: &mut [List], place: usize) -> Option<Entry> {
    let is_after = lists[place].cards.len() == 1 && lists[place].label() == Some(Kind::Starter);
    if !is_after && lists[place].words.iter().any(Token::is_aside) {
        return None;
    }
    lists[if is_after { place } else { place.checked_sub(1)? }].cards.pop()
}

/// The places in the deal of the cards thrown. A keep beside a throw must be the rest of the deal.
fn thrown(
    plain: &Plain,
    deal: &mut [Entry],
    keep: Option<&[Entry]>,
    throw: Option<&[Entry]>,
) -> Result<Vec<usize>, NotationError> {
    let mut left: Vec<usize> = (0..deal.len()).collect();
    let thrown = pick(plain, deal, &mut left, throw.unwrap_or_default())?;
    pick(plain, deal, &mut left, keep.unwrap_or_default())?;
    Ok(if throw.is_none() && keep.is_some() { left } else { thrown })
}

/// Takes the places of the named cards out of those `left`.
fn pick(
    plain: &Plain,
    deal: &mut [Entry],
    left: &mut Vec<usize>,
    named: &[Entry],
) -> Result<Vec<usize>, NotationError> {
    let mut picked = Vec::new();
    for card in named {
        let of_rank = |place: &usize| deal[*place].rank == card.rank;
        let with = |suit| left.iter().position(|it| of_rank(it) && deal[*it].suit == suit);
        let any = left.iter().position(of_rank).filter(|_| card.suit.is_none());
        let found = with(card.suit).or(with(None)).or(any);
        let place = found.ok_or_else(|| plain.error(Cause::NotDealt, card.span.clone()))?;
        // Of J♥ and J♠, "the Jack" could be either.
        let alike = named.iter().filter(|other| other.rank == card.rank).count();
        let dealt = left.iter().chain(&picked).filter(|place| of_rank(place)).count();
        let place = left.remove(place);
        if card.suit.is_none() && deal[place].suit.is_some() && dealt > alike {
            return Err(plain.error(Cause::NoSuit, card.span.clone()));
        }
        deal[place].suit = deal[place].suit.or(card.suit);
        picked.push(place);
    }
    Ok(picked)
}
