//! Where the cards of one deal are, as far as they have been seen.

use super::error::{GameError, require_size};
use crate::{ByPlayer, Card, CardSet, Hand, Player, Variant};

/// A hand that is short of the game's size has cards that were not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cards {
    variant: Variant,
    pub keeps: ByPlayer<Hand>,
    pub throws: ByPlayer<Option<Hand>>,
    /// From the deck, with three players.
    pub to_crib: Option<Card>,
    pub starter: Option<Card>,
    /// The cards whose suits were not said, and only tell them apart.
    pub suitless: CardSet,
}

impl Cards {
    pub fn dealt(
        variant: Variant,
        hands: ByPlayer<Hand>,
        to_crib: Option<Card>,
    ) -> Result<Self, GameError> {
        let mut cards = Self { variant, ..Self::default() };
        for &player in variant.players() {
            cards.require_unseen(&hands[player])?;
            if hands[player].len() > variant.dealt() {
                require_size(hands[player], variant.dealt())?;
            }
            cards.keeps[player] = hands[player];
        }
        cards.require_unseen(to_crib.as_slice())?;
        match to_crib {
            Some(_) if variant.dealt_to_crib() == 0 => {
                Err(GameError::Size { expected: 0, found: 1 })
            }
            _ => Ok(Self { to_crib, ..cards }),
        }
    }

    pub fn throw(&mut self, player: Player, discard: Hand) -> Result<(), GameError> {
        if !self.variant.players().contains(&player) || self.throws[player].is_some() {
            return Err(GameError::OutOfTurn);
        }
        let dealt = self.keeps[player];
        if discard.len() > self.variant.thrown()
            || dealt.len() > self.variant.kept() + discard.len()
        {
            require_size(discard, self.variant.thrown())?;
        }
        if let Some(&card) = discard.iter().find(|card| !dealt.contains(card)) {
            return Err(GameError::NotHeld(card));
        }
        self.keeps[player] = dealt.filter(|card| !discard.contains(&card));
        self.throws[player] = Some(discard);
        Ok(())
    }

    /// A player's keep once they have shown this card, which may be one that had not been seen.
    pub fn keep_with(&self, player: Player, card: Card) -> Result<Hand, GameError> {
        let keep = self.keeps[player];
        match keep.contains(&card) {
            true => Ok(keep),
            false if keep.len() < self.variant.kept() && !self.seen().contains(card) => {
                Ok(Hand::of_distinct(keep.iter().copied().chain([card])))
            }
            false => Err(GameError::NotHeld(card)),
        }
    }

    /// The cards thrown so far, pone's first.
    pub fn crib(&self) -> Hand {
        let throws =
            self.variant.players().iter().filter_map(|&player| self.throws[player].as_ref());
        Hand::of_distinct(throws.flat_map(|cards| cards.iter().copied()).chain(self.to_crib))
    }

    pub fn seen(&self) -> CardSet {
        let keeps = self.variant.players().iter().flat_map(|&player| &*self.keeps[player]);
        keeps.chain(&*self.crib()).copied().chain(self.starter).collect()
    }

    fn require_unseen(&self, cards: &[Card]) -> Result<(), GameError> {
        let seen = self.seen();
        let again = cards.iter().find(|&&card| seen.contains(card));
        again.map_or(Ok(()), |&card| Err(GameError::AlreadyDealt(card)))
    }
}
