//! Suits never score in the play, so a guessed one gives way to whatever the player really says.

use cribbage::{Card, CardSet, Guesser, Hand, Move, PlayError};

use super::PegTab;
use crate::parts::places::swapped;
use crate::parts::play::replay_at;

impl PegTab {
    /// Lays a card for the player on turn.
    pub(super) fn lay(&mut self, card: Card, is_guessed: bool) -> Result<(), PlayError> {
        let (play, player) = (*self.pegging.play(), self.mine.player);
        let held = self
            .mine
            .keep
            .filter(|card| play.turn() == Some(player) && !play.laid(player).contains(card));
        let card = self.identify(card, is_guessed, held.set());
        self.pegging.make(Move::Lay(card))
    }

    /// Which card is meant. It is one of the `likely` ones if the ranks agree and either suit is a
    /// guess. Otherwise it is a new card, and any guess in its way is moved.
    pub(super) fn identify(&mut self, card: Card, is_guessed: bool, likely: CardSet) -> Card {
        let is_meant = |&it: &Card| {
            it == card || (it.rank == card.rank && (is_guessed || self.guessed.contains(it)))
        };
        let meant = likely.iter().filter(is_meant).min_by_key(|&it| it != card);
        let free = Guesser::stand_in(self.known(), card);
        let is_movable = !self.known().contains(card) || self.guessed.contains(card);
        match (meant, free) {
            (Some(meant), _) if is_guessed => return meant,
            (None, Some(free)) if is_guessed => {
                self.guessed = self.guessed.with(free);
                return free;
            }
            (Some(other), _) | (None, Some(other)) if is_movable => self.swap(card, other),
            _ => return card,
        }
        self.guessed = self.guessed.without(card);
        card
    }

    pub(super) fn forget_lost_guesses(&mut self) {
        self.guessed = self.known().iter().filter(|&card| self.guessed.contains(card)).collect();
    }

    fn swap(&mut self, one: Card, other: Card) {
        let swap = |card| swapped(card, one, other);
        let in_hand = |hand: Hand| {
            Hand::new(&hand.iter().copied().map(swap).collect::<Vec<_>>()).unwrap_or(hand)
        };
        let moves = self.moves().into_iter().map(|action| match action {
            Move::Lay(card) => Move::Lay(swap(card)),
            Move::Go => Move::Go,
        });
        self.pegging = replay_at(self.variant(), &moves.collect::<Vec<_>>());
        (self.mine.keep, self.mine.thrown) = (in_hand(self.mine.keep), in_hand(self.mine.thrown));
        self.mine.starter = self.mine.starter.map(swap);
        self.guessed = self.guessed.iter().map(swap).collect();
    }
}
