//! Places on the felt.

use cribbage::{Card, Hand};

/// Different cards in fixed places, so that taking one back leaves the rest where they lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slots([Option<Card>; 6]);

impl Slots {
    pub fn of(cards: &[Card]) -> Self {
        Self(core::array::from_fn(|place| cards.get(place).copied()))
    }

    pub fn places(&self) -> &[Option<Card>; 6] {
        &self.0
    }

    pub fn cards(&self) -> Hand {
        let cards: Vec<Card> = self.0.iter().flatten().copied().collect();
        Hand::new(&cards).unwrap_or_default()
    }

    /// The caller sees to it that the card is not here already.
    pub fn put(&mut self, place: usize, card: Card) {
        self.0[place] = Some(card);
    }

    /// Puts a card in the first empty place among the first `size`, if there is one.
    pub fn add(&mut self, card: Card, size: usize) -> bool {
        self.0[..size]
            .iter_mut()
            .find(|slot| slot.is_none())
            .map(|slot| *slot = Some(card))
            .is_some()
    }

    /// Takes a card back, if it is here.
    pub fn take(&mut self, card: Card) -> bool {
        self.0.iter_mut().find(|slot| **slot == Some(card)).map(Option::take).is_some()
    }

    pub fn map(&mut self, change: impl Fn(Card) -> Card) {
        self.0 = self.0.map(|slot| slot.map(&change));
    }

    /// Shrinks to `size` places, and returns the cards for which there is no room.
    pub fn fit(&mut self, size: usize) -> Vec<Card> {
        let mut left_out = Vec::new();
        for place in size..self.0.len() {
            left_out.extend(self.0[place].take().filter(|&card| !self.add(card, size)));
        }
        left_out
    }
}
