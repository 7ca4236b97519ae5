//! A card whose suit may not have been said.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::{Card, CardSet, ParseCardError, Rank, Suit};

/// A rank and perhaps a suit. It prints and parses as one letter or two.
///
/// ```
/// use cribbage::{PartialCard, Rank};
///
/// assert_eq!("J".parse::<PartialCard>()?, Rank::Jack.into());
/// assert_eq!("JC".parse::<PartialCard>()?.name(), "Jack of clubs");
/// # Ok::<(), cribbage::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartialCard {
    /// Ace to King.
    pub rank: Rank,
    /// `None` if it is not known.
    pub suit: Option<Suit>,
}

impl PartialCard {
    /// The card, if its suit is known.
    pub fn whole(self) -> Option<Card> {
        Some(Card::new(self.rank, self.suit?))
    }

    /// Whether the two could be one card.
    pub fn could_be(self, other: Self) -> bool {
        self.rank == other.rank && self.suit.zip(other.suit).is_none_or(|(one, two)| one == two)
    }

    /// This card, less its suit if it is one of those whose suits were only supplied.
    #[must_use]
    pub fn known(self, suitless: CardSet) -> Self {
        self.whole().map_or(self, |card| card.partial(suitless))
    }

    /// This card, with the other's suit if it has none of its own.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self { suit: self.suit.or(other.suit), ..self }
    }

    /// "Jack of spades", or "Jack".
    pub fn name(self) -> String {
        self.whole().map_or_else(|| self.rank.name().into(), Card::name)
    }
}

impl Card {
    /// What is known of this card, if the suits of the `suitless` ones were only supplied.
    pub fn partial(self, suitless: CardSet) -> PartialCard {
        if suitless.contains(self) { self.rank.into() } else { self.into() }
    }
}

impl From<Card> for PartialCard {
    fn from(card: Card) -> Self {
        Self { rank: card.rank, suit: Some(card.suit) }
    }
}

impl From<Rank> for PartialCard {
    fn from(rank: Rank) -> Self {
        Self { rank, suit: None }
    }
}

impl fmt::Display for PartialCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole() {
            Some(card) => card.fmt(f),
            None => self.rank.letter().fmt(f),
        }
    }
}

impl FromStr for PartialCard {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.as_bytes() {
            &[rank] => Rank::from_letter(rank.into()).map(Self::from).ok_or(ParseCardError),
            _ => text.parse::<Card>().map(Self::from),
        }
    }
}
