//! Suits for cards that were named by rank alone.

use crate::{Card, CardSet, Rank, Suit};

/// Guesses suits that add nothing to a count: no nobs, and nothing towards a flush.
///
/// ```
/// use cribbage::{Guesser, Rank};
///
/// let guesser = Guesser { starter: Some("5C".parse()?), ..Guesser::default() };
/// assert_eq!(guesser.card(Rank::Jack, None), Some("JD".parse()?));
/// # Ok::<(), cribbage::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Guesser {
    /// The cards that it cannot be.
    pub taken: CardSet,
    /// The cards that it is counted with.
    pub hand: CardSet,
    /// The starter, if there is one.
    pub starter: Option<Card>,
}

impl Guesser {
    /// A card of this rank for the hand, unless all four are taken. It stays as it `was` if it can.
    pub fn card(self, rank: Rank, was: Option<Card>) -> Option<Card> {
        self.best(rank, was, |card| self.starter.map(nobs) == Some(card))
    }

    /// The same, for the starter.
    pub fn starter(self, rank: Rank, was: Option<Card>) -> Option<Card> {
        self.best(rank, was, |card| self.hand.contains(nobs(card)))
    }

    /// This card, or if it is taken, another of its rank.
    pub fn stand_in(taken: CardSet, card: Card) -> Option<Card> {
        Self { taken, ..Self::default() }.card(card.rank, Some(card))
    }

    fn best(self, rank: Rank, was: Option<Card>, is_nobs: impl Fn(Card) -> bool) -> Option<Card> {
        let cards = Suit::ALL.into_iter().map(|suit| Card::new(rank, suit));
        cards.filter(|&card| !self.taken.contains(card)).min_by_key(|&card| {
            let alike = self.hand.of_suit(card.suit);
            (is_nobs(card), alike >= 2, Some(card) != was, alike)
        })
    }
}

fn nobs(starter: Card) -> Card {
    Card::new(Rank::Jack, starter.suit)
}
