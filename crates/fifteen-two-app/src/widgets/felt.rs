//! The felt: the cards in play and the headline answer.

use cribbage::{Card, CardSet};
use fifteen_two_link::Places;
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::Code;
use crate::words::{plural, sentences, stopped};

#[derive(Default, Serialize, TS)]
pub struct Felt {
    pub slots: Vec<Slot>,
    /// The one big number. On every tab it is points that the cards have scored.
    pub figure: Option<u8>,
    pub headline: String,
    pub detail: String,
    /// The cards that are lit when nothing is pointed at.
    pub lit: Vec<Code>,
}

/// One place on the felt.
#[derive(Clone, Default, Serialize, TS)]
pub struct Slot {
    pub(crate) card: Option<Code>,
    /// Printed under the card.
    pub(crate) label: &'static str,
    /// The name of the player who laid it, to print in place of the label.
    pub(crate) owner: Option<String>,
    /// What a tap does, to go before the card's name. Empty if it does nothing.
    pub(crate) verb: &'static str,
    /// Whether it stands clear of the card before.
    pub(crate) apart: bool,
    /// Whether it is marked as thrown or chosen.
    pub(crate) marked: bool,
    /// Whether a card lies here face down. Which card it is, is never said.
    pub(crate) down: bool,
    /// Whether it has no part in what is going on.
    pub(crate) dim: bool,
}

/// What to do next while there is nothing to show, and a link that shows it done.
#[derive(Serialize, TS)]
pub struct Prompt {
    pub text: String,
    pub example: &'static str,
    pub link: String,
}

pub const TAKE_BACK: &str = "Take back";

impl Slot {
    pub(crate) fn new(card: Option<Card>, verb: &'static str) -> Self {
        Self { card: card.map(Code::Card), verb, ..Self::default() }
    }

    pub(crate) fn row(cards: &[Card], verb: &'static str) -> Vec<Self> {
        cards.iter().map(|&card| Self::new(Some(card), verb)).collect()
    }

    /// One for each place. Those that are filled have these cards, in order.
    pub(crate) fn in_places(places: &Places, cards: &[Card], verb: &'static str) -> Vec<Self> {
        let mut cards = cards.iter().copied();
        places.0.iter().map(|place| Self::new(place.and_then(|_| cards.next()), verb)).collect()
    }

    pub(crate) fn face_down() -> Self {
        Self { down: true, ..Self::default() }
    }

    pub(crate) fn starter(self) -> Self {
        Self { label: "Starter", apart: true, ..self }
    }

    pub(crate) fn holds(&self, cards: &[Card]) -> bool {
        matches!(self.card, Some(Code::Card(card)) if cards.contains(&card))
    }
}

impl Felt {
    /// Marks these cards, with a label under each.
    pub fn mark(&mut self, cards: &[Card], label: &'static str) {
        for slot in self.slots.iter_mut().filter(|slot| slot.holds(cards)) {
            (slot.marked, slot.label) = (true, label);
        }
    }

    /// Takes the suits off these cards, once all are laid out and marked.
    pub fn hide_suits(&mut self, suitless: CardSet) {
        let slots = self.slots.iter_mut().filter_map(|slot| slot.card.as_mut());
        for code in slots.chain(&mut self.lit) {
            if let Code::Card(card) = *code {
                *code = Code::new(card, suitless);
            }
        }
    }

    pub fn say(&mut self, headline: impl Into<String>, detail: impl Into<String>) {
        (self.headline, self.detail) = (headline.into(), detail.into());
    }

    pub fn sentence(&self) -> String {
        sentences(&[&stopped(&self.headline), &self.detail])
    }
}

/// "Tap 3 more cards".
pub fn tap_more(missing: usize) -> String {
    format!("Tap {}", plural(missing, "more card"))
}
