//! The cards a player was dealt, and what is known about the crib.

use cribbage::{Card, CardSet, CribFlush, Hand, Player, Stakes, Variant};

/// Whose crib the throw goes to. A partner's crib is mine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Crib {
    /// I am the dealer.
    #[default]
    Mine,
    /// I am pone.
    Theirs,
}

impl Crib {
    /// My role in the deal.
    pub fn player(self) -> Player {
        if self == Self::Mine { Player::Dealer } else { Player::Pone }
    }
}

/// A player's cards before the throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) cards: Hand,
    pub(crate) crib: Crib,
    pub(crate) variant: Variant,
    pub(crate) flush: CribFlush,
    pub(crate) stakes: Stakes,
}

/// Why there is no advice to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// The deal has the wrong number of cards for its game.
    #[error("This game deals {expected} cards, not {found}.")]
    DealSize {
        /// What the game deals.
        expected: usize,
        /// What was given.
        found: usize,
    },
    /// The throw has the wrong number of cards for its game.
    #[error("A throw in this game is {expected} of the cards dealt, not {found}.")]
    ThrowSize {
        /// What the game throws.
        expected: usize,
        /// What was given.
        found: usize,
    },
    /// A card of the throw is not in the deal.
    #[error("The {} is not one of the cards dealt.", .0.name())]
    NotDealt(Card),
    /// Expert advice was asked for in another form of the game.
    #[error("Expert advice covers the two-player, six-card game only.")]
    ExpertVariant,
}

impl Deal {
    /// A deal under the standard rules, if it has as many cards as the game deals.
    pub fn new(cards: Hand, crib: Crib, variant: Variant) -> Result<Self, AdviceError> {
        if cards.len() != variant.dealt() {
            return Err(AdviceError::DealSize { expected: variant.dealt(), found: cards.len() });
        }
        Ok(Self { cards, crib, variant, flush: CribFlush::default(), stakes: Stakes::default() })
    }

    /// The same deal under this rule for a flush in the crib.
    #[must_use]
    pub fn with_crib_flush(self, flush: CribFlush) -> Self {
        Self { flush, ..self }
    }

    /// The same deal, played for these stakes. They matter only to Expert advice with a board.
    #[must_use]
    pub fn with_stakes(self, stakes: Stakes) -> Self {
        Self { stakes, ..self }
    }

    pub(crate) fn require_two_players(&self) -> Result<(), AdviceError> {
        if self.variant == Variant::TwoPlayer { Ok(()) } else { Err(AdviceError::ExpertVariant) }
    }

    pub(crate) fn player(&self) -> Player {
        self.crib.player()
    }

    pub(crate) fn unseen(&self) -> CardSet {
        self.cards.set().rest()
    }

    /// Each throw, as the places of its cards in the deal.
    pub(crate) fn throws(&self) -> impl Iterator<Item = u8> {
        let thrown = self.variant.thrown() as u32;
        (0..1_u8 << self.cards.len()).filter(move |places| places.count_ones() == thrown)
    }

    /// What stays in hand after this throw.
    pub(crate) fn keep(&self, discard: Hand) -> Result<Hand, AdviceError> {
        if let Some(&card) = discard.iter().find(|card| !self.cards.contains(card)) {
            return Err(AdviceError::NotDealt(card));
        }
        let (expected, found) = (self.variant.thrown(), discard.len());
        if found != expected {
            return Err(AdviceError::ThrowSize { expected, found });
        }
        Ok(self.cards.filter(|card| !discard.contains(&card)))
    }
}
