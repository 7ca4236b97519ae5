//! Cards in their places on the felt.

use cribbage::{CardSet, PartialCard, Suit};

use crate::compact_places;

/// Why a card cannot be added.
pub const FULL: &str = "Every place is taken. Take a card back first.";

/// Cards in fixed places, so that taking one back leaves the rest where they lie.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places(pub Vec<Option<PartialCard>>);

impl Places {
    /// These cards in the first of `size` places.
    pub fn new(cards: &[impl Copy + Into<PartialCard>], size: usize) -> Self {
        Self((0..size).map(|place| cards.get(place).map(|&card| card.into())).collect())
    }

    /// This many places, with no cards.
    pub fn empty(size: usize) -> Self {
        Self(vec![None; size])
    }

    /// Without the suits of the `suitless` cards, which nobody said.
    pub fn known(&self, suitless: CardSet) -> Self {
        Self(self.0.iter().map(|place| place.map(|card| card.known(suitless))).collect())
    }

    /// The cards, in order.
    pub fn cards(&self) -> Vec<PartialCard> {
        self.0.iter().flatten().copied().collect()
    }

    /// The places that hold a card, in order.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&place| self.0[place].is_some())
    }

    /// How many places are empty.
    pub fn missing(&self) -> usize {
        self.0.len() - self.filled().count()
    }

    /// Where this very card is. A rank alone is no card in particular.
    pub fn find(&self, card: PartialCard) -> Option<usize> {
        self.0.iter().position(|&place| place == Some(card) && card.suit.is_some())
    }

    /// Puts a card in the first empty place.
    pub fn add(&mut self, card: PartialCard) -> Result<(), String> {
        *self.0.iter_mut().find(|place| place.is_none()).ok_or(FULL)? = Some(card);
        Ok(())
    }

    /// Gives this card's suit to one of its rank that has none, and returns whether there was one.
    pub fn give_suit(&mut self, card: PartialCard) -> bool {
        let lacks_it = |it: &&mut PartialCard| it.suit.is_none() && it.rank == card.rank;
        let found = self.0.iter_mut().flatten().find(lacks_it).filter(|_| card.suit.is_some());
        found.map(|it| *it = card).is_some()
    }

    /// Takes these cards for the ones that are here, if they can be, and learns any more suits.
    pub fn restate(&mut self, cards: &[PartialCard]) -> bool {
        let places = match_up(cards, &self.cards());
        let is_same = self.missing() == 0 && cards.len() == self.0.len() && !places.contains(&None);
        for (card, place) in cards.iter().zip(places).filter(|_| is_same) {
            self.0[place.unwrap_or_default()].iter_mut().for_each(|it| *it = it.or(*card));
        }
        is_same
    }

    /// Makes it this many places, and returns the cards for which there is no room.
    pub fn fit(&mut self, size: usize) -> Vec<PartialCard> {
        let mut left_out: Vec<_> = self.0.drain(size.min(self.0.len())..).flatten().collect();
        self.0.resize(size, None);
        left_out.retain(|&card| self.add(card).is_err());
        left_out
    }

    /// As a link writes them.
    pub fn link(&self) -> String {
        compact_places(&self.0)
    }
}

/// For each of `some`, which one of `all` it is, if it can be any. Those with suits choose first.
pub fn match_up(some: &[PartialCard], all: &[PartialCard]) -> Vec<Option<usize>> {
    let tests: [fn(PartialCard, PartialCard) -> bool; 4] = [
        |one, other| one.suit.is_some() && one == other,
        |one, other| one.suit.is_some() && one.could_be(other),
        |one, other| one == other,
        PartialCard::could_be,
    ];
    let mut places = vec![None; some.len()];
    for test in tests {
        for (place, &card) in some.iter().enumerate() {
            let is_it = |&it: &usize| test(card, all[it]) && !places.contains(&Some(it));
            places[place] = places[place].or((0..all.len()).find(is_it));
        }
    }
    places
}

/// Refuses cards that no deck holds.
pub fn check_deck(cards: &[PartialCard]) -> Result<(), String> {
    (0..cards.len()).find_map(|it| why_no_room(&cards[..it], cards[it])).map_or(Ok(()), Err)
}

/// Why a deck that has given these cards cannot give one more.
pub(crate) fn why_no_room(cards: &[PartialCard], card: PartialCard) -> Option<String> {
    let alike = cards.iter().filter(|other| other.rank == card.rank).count();
    if card.suit.is_some() && cards.contains(&card) {
        return Some(format!("The {} cannot be there twice.", card.name()));
    }
    (alike >= Suit::ALL.len()).then(|| format!("That makes more than four {}s.", card.rank.name()))
}
