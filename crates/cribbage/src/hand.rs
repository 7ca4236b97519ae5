//! Cards that one player holds.

use core::fmt;
use core::ops::Deref;

use crate::{Card, CardSet};

/// Up to six different cards, in the order they were picked up. It derefs to a slice.
///
/// ```
/// use cribbage::Hand;
///
/// assert_eq!("4♣ 5♦ 5♥ 6♠".parse::<Hand>()?.to_string(), "4C 5D 5H 6S");
/// assert!("5H 5H".parse::<Hand>().is_err());
/// # Ok::<(), cribbage::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    cards: [Card; Self::MOST],
    len: u8,
}

/// Why some cards are not a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// One card is there twice.
    #[error("The {} is there twice.", .0.name())]
    Repeated(Card),
    /// There are this many cards, and no game deals more than six.
    #[error("That is {0} cards, and nobody is dealt more than 6.")]
    TooMany(usize),
}

impl Hand {
    pub(crate) const MOST: usize = 6;

    /// A hand of these cards, if there are six at most and none is repeated.
    pub fn new(cards: &[Card]) -> Result<Self, HandError> {
        if cards.len() > Self::MOST {
            return Err(HandError::TooMany(cards.len()));
        }
        let mut hand = Self::default();
        for &card in cards {
            if hand.contains(&card) {
                return Err(HandError::Repeated(card));
            }
            hand.push(card);
        }
        Ok(hand)
    }

    /// The same cards, in no order.
    pub fn set(&self) -> CardSet {
        self.iter().copied().collect()
    }

    /// The cards whose places are the set bits of `places`, the first card being bit 0.
    #[must_use]
    pub fn select(&self, places: u8) -> Self {
        let mut hand = Self::default();
        for (place, &card) in self.iter().enumerate() {
            if places >> place & 1 == 1 {
                hand.push(card);
            }
        }
        hand
    }

    /// The cards that pass a test, in their order.
    #[must_use]
    pub fn filter(&self, test: impl Fn(Card) -> bool) -> Self {
        self.select(self.iter().rev().fold(0, |places, &card| places << 1 | u8::from(test(card))))
    }

    /// For callers that know the cards to be different, and six at most.
    pub(crate) fn of_distinct(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand.push(card));
        hand
    }

    fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }
}

impl Default for Hand {
    fn default() -> Self {
        // Unused places always hold the same card, so the derived `Eq` and `Hash` are sound.
        Self { cards: [Card::from_index(0); Self::MOST], len: 0 }
    }
}

impl Deref for Hand {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
