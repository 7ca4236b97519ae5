//! Cards off the top of a shuffled deck.

use cribbage::{Card, CardSet, Hand, Rank, Suit};
use cribbage_advisor::lab::ByRole;
use fastrand::Rng;

/// What is left of the deck.
pub struct Deck<'a> {
    gone: CardSet,
    cards: [Card; 52],
    rng: &'a mut Rng,
}

impl<'a> Deck<'a> {
    pub fn new(rng: &'a mut Rng) -> Self {
        Self::without(CardSet::default(), rng)
    }

    pub fn without(gone: CardSet, rng: &'a mut Rng) -> Self {
        Self { gone, cards: Card::deck(), rng }
    }

    pub fn card(&mut self) -> Card {
        loop {
            let card = self.cards[usize::from(self.rng.u8(..52))];
            if !self.gone.contains(card) {
                self.gone = self.gone.with(card);
                return card;
            }
        }
    }

    pub fn hand<const SIZE: usize>(&mut self) -> Hand {
        hand(&[(); SIZE].map(|()| self.card()))
    }
}

/// All the luck of one deal.
#[derive(Clone, Copy)]
pub struct Cards {
    /// Each player's six.
    pub hands: ByRole<Hand>,
    pub starter: Card,
}

impl Cards {
    pub fn new(rng: &mut Rng) -> Self {
        let mut deck = Deck::new(rng);
        Self { hands: ByRole::from_fn(|_| deck.hand::<6>()), starter: deck.card() }
    }
}

pub fn hand(cards: &[Card]) -> Hand {
    Hand::new(cards).expect("cards from one deck differ")
}

/// These ranks, one in each suit.
pub fn keep(ranks: [Rank; 4]) -> Hand {
    hand(&Suit::ALL.map(|suit| Card::new(ranks[suit as usize], suit)))
}

/// Unlike `Rng::shuffle`, this gives the same order whatever the width of `usize`.
pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    (1..items.len()).for_each(|last| items.swap(last, rng.u32(..=last as u32) as usize));
}
