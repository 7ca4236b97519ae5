//! Gives suits to cards written without them.

use alloc::vec::Vec;

use super::plain::Plain;
use super::tokens::Entry;
use super::{Cause, NotationError};
use crate::{Card, CardSet, Rank, Suit};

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

    // The starter chooses first, so that the Jacks can keep out of its suit.
    let starter = starter.unwrap_or(entries.len().saturating_sub(1));
    let starter_suit = entries.get(starter).map(|entry| {
        choose(entry, &mut taken, |taken, suit| taken.contains(Card::new(Rank::Jack, suit)))
    });
    let cards = entries.iter().enumerate().map(|(place, entry)| {
        let makes_nobs = |_, suit| entry.rank == Rank::Jack && Some(suit) == starter_suit;
        let chosen = starter_suit.filter(|_| place == starter);
        Card::new(entry.rank, chosen.unwrap_or_else(|| choose(entry, &mut taken, makes_nobs)))
    });
    Ok(cards.collect())
}

/// Those of the completed `cards` that were written without a suit.
pub(super) fn guessed(entries: &[Entry], cards: &[Card]) -> CardSet {
    let pairs = entries.iter().zip(cards);
    pairs.filter(|(entry, _)| entry.suit.is_none()).map(|(_, &card)| card).collect()
}

/// The written suit, or the free one that is least used, which keeps a flush from forming.
fn choose(entry: &Entry, taken: &mut CardSet, makes_nobs: impl Fn(CardSet, Suit) -> bool) -> Suit {
    entry.suit.unwrap_or_else(|| {
        let cost = |suit| {
            let held = taken.contains(Card::new(entry.rank, suit));
            (held, makes_nobs(*taken, suit), taken.of_suit(suit))
        };
        let cheaper = |best, suit| if cost(suit) < cost(best) { suit } else { best };
        let suit = Suit::ALL.into_iter().fold(Suit::Clubs, cheaper);
        *taken = taken.with(Card::new(entry.rank, suit));
        suit
    })
}
