//! The felt: the cards in play and the headline answer.

use cribbage::Card;
use serde::Serialize;

use crate::words::plural;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Felt {
    pub slots: Vec<Slot>,
    /// The one big number, or nothing.
    pub figure: String,
    pub headline: String,
    pub detail: String,
    /// The cards that are lit when nothing is pointed at.
    pub lit: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slot {
    pub card: Option<String>,
    /// Printed under the card.
    pub label: &'static str,
    /// What a tap does, to go before the card's name. Empty if it does nothing.
    pub verb: &'static str,
    /// Whether it stands clear of the card before.
    pub apart: bool,
    /// Whether it is marked as thrown.
    pub thrown: bool,
}

pub const TAKE_BACK: &str = "Take back";

impl Slot {
    pub fn new(card: Option<Card>, verb: &'static str) -> Self {
        Self { card: card.map(|card| card.to_string()), verb, ..Self::default() }
    }

    pub fn row(cards: &[Option<Card>], verb: &'static str) -> Vec<Self> {
        cards.iter().map(|&card| Self::new(card, verb)).collect()
    }

    pub fn starter(card: Option<Card>, verb: &'static str) -> Self {
        Self { label: "Starter", apart: true, ..Self::new(card, verb) }
    }

    /// A whole deal, with `label` under the cards that are `thrown`.
    pub fn deal(
        cards: &[Card],
        thrown: &[Card],
        label: &'static str,
        verb: &'static str,
    ) -> Vec<Self> {
        let slot = |card: &Card| match thrown.contains(card) {
            true => Self { thrown: true, label, ..Self::new(Some(*card), verb) },
            false => Self::new(Some(*card), verb),
        };
        cards.iter().map(slot).collect()
    }
}

impl Felt {
    pub fn sentence(&self) -> String {
        format!("{}. {}", self.headline, self.detail)
    }
}

/// "Tap 4 cards", then "Tap 3 more cards".
pub fn tap_more(held: usize, size: usize) -> String {
    format!("Tap {}", plural(size - held, if held == 0 { "card" } else { "more card" }))
}
