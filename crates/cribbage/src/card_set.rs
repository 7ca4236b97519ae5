//! Cards in no order.

use crate::{Card, Rank, Suit};

/// Any of the 52 cards, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    const DECK: u64 = (1 << 52) - 1;
    const CLUBS: u64 = Self::DECK / 0b1111;

    /// These cards and one more.
    #[must_use]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.index())
    }

    /// These cards but one.
    #[must_use]
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.index()))
    }

    /// The rest of the deck.
    #[must_use]
    pub const fn rest(self) -> Self {
        Self(Self::DECK & !self.0)
    }

    /// Whether the card is among them.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// How many cards there are.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// How many have this rank.
    pub const fn of_rank(self, rank: Rank) -> u32 {
        (self.0 >> (4 * rank.index()) & 0b1111).count_ones()
    }

    /// How many have this suit.
    pub const fn of_suit(self, suit: Suit) -> u32 {
        (self.0 & Self::CLUBS << suit as u32).count_ones()
    }

    /// The cards, lowest rank first.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            (left != 0).then(|| {
                let card = Card::from_index(left.trailing_zeros() as usize);
                left &= left - 1;
                card
            })
        })
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), Self::with)
    }
}
