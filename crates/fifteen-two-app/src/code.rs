//! Cards and choices as they pass to and from TypeScript.

use cribbage::{Card, Rank, Suit};
use fifteen_two_link::Keyword;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use crate::words::with_pip;

/// A card as two letters, such as "TH".
#[derive(Clone, Copy, Debug, PartialEq, TS)]
#[ts(type = "string")]
pub struct Code(pub Card);

pub fn codes(cards: &[Card]) -> Vec<Code> {
    cards.iter().copied().map(Code).collect()
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(Error::custom)
    }
}

/// Reads a choice from the word that it has in a link.
pub fn word<'de, K: Keyword, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    K::from_word(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("no such choice"))
}

/// How one card is drawn and named.
#[derive(Serialize, TS)]
pub struct Face {
    code: Code,
    name: String,
    /// As it stands in a sentence.
    written: String,
    corner: &'static str,
    suit: &'static str,
}

/// The 52 cards, suit by suit, black and red in turn.
pub fn deck() -> Vec<Face> {
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let cards = suits.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Card::new(rank, suit)));
    let face = |card: Card| Face {
        code: Code(card),
        name: card.name(),
        written: with_pip(card),
        corner: card.rank.corner(),
        suit: card.suit.name(),
    };
    cards.map(face).collect()
}
