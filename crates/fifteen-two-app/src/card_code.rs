//! Cards as they pass to and from TypeScript.

use std::fmt;
use std::str::FromStr;

use cribbage::{Card, CardSet, ParseCardError, PartialCard, Rank, Suit};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use crate::words::with_pip;

/// A card as two letters, such as "TH", or as one if it has no suit.
#[derive(Clone, Copy, Debug, PartialEq, TS)]
#[ts(type = "string")]
pub enum Code {
    Card(Card),
    /// With how many others of the rank come before it, so that "Q" and "Q.1" are two cards.
    Rank(Rank, u32),
}

impl Code {
    /// This card, without its suit if it is one of those whose suits were only supplied.
    pub fn new(card: Card, suitless: CardSet) -> Self {
        let before = suitless.iter().filter(|it| it.rank == card.rank).position(|it| it == card);
        before.map_or(Self::Card(card), |before| Self::Rank(card.rank, before as u32))
    }

    pub fn partial(self) -> PartialCard {
        match self {
            Self::Card(card) => card.into(),
            Self::Rank(rank, _) => rank.into(),
        }
    }
}

pub fn codes(cards: &[Card], suitless: CardSet) -> Vec<Code> {
    cards.iter().map(|&card| Code::new(card, suitless)).collect()
}

impl From<PartialCard> for Code {
    fn from(card: PartialCard) -> Self {
        card.whole().map_or(Self::Rank(card.rank, 0), Self::Card)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rank(_, before @ 1..) => write!(f, "{}.{before}", self.partial()),
            _ => self.partial().fmt(f),
        }
    }
}

impl FromStr for Code {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once('.') {
            Some((rank, before)) if let Ok(before) = before.parse() => {
                Self::Rank(rank.parse::<PartialCard>()?.rank, before)
            }
            _ => text.parse::<PartialCard>()?.into(),
        })
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// How one card is drawn and named.
#[derive(Serialize, TS)]
pub struct Face {
    code: Code,
    name: String,
    /// As it stands in a sentence.
    written: String,
    corner: &'static str,
    suit: Option<&'static str>,
}

/// The 52 cards, suit by suit, black and red in turn, and then the 13 ranks with no suit.
pub fn deck() -> Vec<Face> {
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds].map(Some);
    let suits = suits.into_iter().chain([None]);
    let cards = suits.flat_map(|suit| Rank::ALL.map(|rank| PartialCard { rank, suit }));
    let face = |card: PartialCard| Face {
        code: card.into(),
        name: card.name(),
        written: with_pip(card),
        corner: card.rank.corner(),
        suit: card.suit.map(Suit::name),
    };
    cards.map(face).collect()
}
