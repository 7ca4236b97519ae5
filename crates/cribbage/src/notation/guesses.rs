//! Gives suits to cards written without them.

use alloc::vec::Vec;

use super::plain::Plain;
use super::tokens::{Entry, Kind, Token};
use super::{Cause, NotationError};
use crate::{Card, CardSet, Hand, PartialCard, Suit, SuitFacts, supply_suits};

/// The cards, each with its written suit or else one that adds nothing to the count. With no
/// `starter` given, the last card might be it.
pub(super) fn complete(
    entries: &[Entry],
    starter: Option<usize>,
    plain: &Plain,
) -> Result<Vec<Card>, NotationError> {
    let mut taken = CardSet::default();
    let mut of_rank = [0; 13];
    for entry in entries {
        if let Some(card) = entry.suit.map(|suit| Card::new(entry.rank, suit)) {
            if taken.contains(card) {
                return Err(plain.error(Cause::Repeated(card), entry.span.clone()));
            }
            taken = taken.with(card);
        }
        of_rank[entry.rank.index()] += 1;
        if of_rank[entry.rank.index()] > Suit::ALL.len() {
            return Err(plain.error(Cause::FifthOfRank(entry.rank), entry.span.clone()));
        }
    }

    let mut cards: Vec<_> =
        entries.iter().map(|it| PartialCard { rank: it.rank, suit: it.suit }).collect();
    // More cards than a deal and its starter are a play, in which no suit scores.
    if !(1..=Hand::MOST + 1).contains(&cards.len()) {
        return Ok(supply_suits(&[], None, SuitFacts::default(), &cards)
            .unwrap_or_default()
            .others);
    }
    let place = starter.unwrap_or(cards.len() - 1);
    let starter = Some(cards.remove(place));
    let whole = supply_suits(&cards, starter, SuitFacts::default(), &[]).unwrap_or_default();
    Ok([&whole.hand[..place], whole.starter.as_slice(), &whole.hand[place..]].concat())
}

/// Gives the `kept` cards one suit if the text calls them a flush, and tells whether that suit is
/// a guess. Any other word about suits needs them all to be written.
pub(super) fn follow_suit_words(
    plain: &Plain,
    tokens: &[Token],
    entries: &mut [Entry],
    kept: &[usize],
) -> Result<bool, NotationError> {
    let mut is_guess = false;
    for (place, word) in tokens.iter().enumerate() {
        let unclear = || Err(plain.error(Cause::UnclearSuits, word.span.clone()));
        match word.kind {
            Kind::Suited if entries.iter().any(|entry| entry.suit.is_none()) => return unclear(),
            Kind::Flush(named) if kept.iter().any(|&card| entries[card].suit.is_none()) => {
                let written = named.or_else(|| kept.iter().find_map(|&card| entries[card].suit));
                let is_free = |suit: &Suit| entries.iter().all(|entry| entry.suit != Some(*suit));
                let suit = written.or_else(|| Suit::ALL.into_iter().find(is_free));
                let mut ranks = 0_u16;
                for &card in kept {
                    let entry = &mut entries[card];
                    entry.suit = entry.suit.or(suit);
                    ranks |= u16::from(entry.suit == suit) << entry.rank.index();
                }
                // "Almost a flush" and "flush draw" are none.
                let before = tokens[..place].iter().rfind(|token| token.kind != Kind::Article);
                let after = tokens.get(place + 1).filter(|it| plain.spaced(&word.span, &it.span));
                let is_hedged = before.into_iter().chain(after).any(Token::is_aside);
                if is_hedged || kept.len() != 4 || ranks.count_ones() != 4 {
                    return unclear();
                }
                is_guess = written.is_none();
            }
            _ => {}
        }
    }
    Ok(is_guess)
}

/// Those of the completed `cards` that were written without a suit.
pub(super) fn guessed(entries: &[Entry], cards: &[Card]) -> CardSet {
    let pairs = entries.iter().zip(cards);
    pairs.filter(|(entry, _)| entry.suit.is_none()).map(|(_, &card)| card).collect()
}
