//! Cards in their places on the felt, some of them perhaps with a guessed suit.

use cribbage::{Card, CardSet, Guesser, Hand, Rank, Suit};
use fifteen_two_link::{TabName, Writer};
use serde::Serialize;
use ts_rs::TS;

use super::felt::Slot;
use crate::code::Code;
use crate::tab::Objection;

pub const FULL: &str = "Every place is taken. Take a card back first.";

/// Different cards in fixed places, so that taking one back leaves the rest where they lie.
///
/// A guessed suit gives way to whatever the player really says. It keeps clear of a flush and nobs
/// as cards are added, and stays as it is while another is settled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    hand: Vec<Option<Card>>,
    /// One place, or none if these cards are a deal.
    starter: Vec<Option<Card>>,
    guessed: CardSet,
    /// Cards that are known to be in other hands.
    elsewhere: CardSet,
}

/// A card whose suit was guessed, and the cards that it could be.
#[derive(Serialize, TS)]
pub struct Guess {
    card: Code,
    choices: Vec<Code>,
}

impl Places {
    pub fn deal(hand: Vec<Option<Card>>) -> Self {
        Self { hand, ..Self::default() }
    }

    pub fn show(hand: Vec<Option<Card>>, starter: Option<Card>) -> Self {
        Self { starter: vec![starter], ..Self::deal(hand) }
    }

    pub fn guessing(self, guessed: CardSet) -> Self {
        Self {
            guessed: self.cards().into_iter().filter(|&card| guessed.contains(card)).collect(),
            ..self
        }
    }

    pub fn without(self, elsewhere: CardSet) -> Self {
        Self { elsewhere, ..self }
    }

    pub fn hand_places(&self) -> &[Option<Card>] {
        &self.hand
    }

    pub fn hand(&self) -> Hand {
        Hand::new(&self.hand.iter().flatten().copied().collect::<Vec<_>>()).unwrap_or_default()
    }

    pub fn starter(&self) -> Option<Card> {
        self.starter.first().copied().flatten()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.all().flatten().collect()
    }

    pub fn guessed(&self) -> CardSet {
        self.guessed
    }

    /// How many cards the hand lacks, the starter aside.
    pub fn missing(&self) -> usize {
        self.hand.len() - self.hand().len()
    }

    /// Whether these typed cards are the rest of what is here, and not a new hand.
    pub fn is_continued_by(&self, cards: &[Card]) -> bool {
        let empty = self.all().filter(Option::is_none).count();
        cards.len() < self.hand.len() && cards.len() <= empty
    }

    /// A tap in the deck: picks a card, takes it back, or settles a guess.
    pub fn tap(&mut self, card: Card) -> Result<(), Objection> {
        if self.is_known(card) {
            self.take(card);
            return Ok(());
        }
        if self.all().any(|place| place.is_none()) {
            return self.add(card, false);
        }
        let same_rank = self.guessed.iter().filter(|guess| guess.rank == card.rank);
        let guess = same_rank.min_by_key(|&guess| guess != card);
        self.settle(guess.ok_or(FULL)?, card);
        Ok(())
    }

    /// Puts a typed card in the first empty place. If its suit `is_guessed`, any free suit will do.
    pub fn add(&mut self, card: Card, is_guessed: bool) -> Result<(), Objection> {
        if self.all().all(|place| place.is_some()) {
            return Err(FULL.into());
        }
        if self.missing() == 0 {
            return self.cut(card, is_guessed);
        }
        let card = self.make_room_for(card, is_guessed)?;
        self.replace(None, Some(card));
        self.guess_again(self.guessed);
        Ok(())
    }

    pub fn take(&mut self, card: Card) {
        self.replace(Some(card), None);
        self.guessed = self.guessed.without(card);
    }

    pub fn take_last(&mut self) {
        self.cards().pop().into_iter().for_each(|card| self.take(card));
    }

    /// Makes a card the starter. If its own suit `is_guessed`, any free suit will do.
    pub fn cut(&mut self, card: Card, is_guessed: bool) -> Result<(), Objection> {
        let mut after = self.clone();
        after.starter().into_iter().for_each(|old| after.take(old));
        let card = after.make_room_for(card, is_guessed)?;
        after.starter = vec![Some(card)];
        // A flush is guessed only when the player has spoken of one.
        let is_free = |&guess: &Card| guess == card || !self.is_flush();
        after.guess_again(after.guessed.iter().filter(is_free).collect());
        *self = after;
        Ok(())
    }

    /// The player says what a guessed card really is. Another guess that had that suit swaps.
    pub fn settle(&mut self, guess: Card, card: Card) {
        if self.guessed.contains(guess) && guess.rank == card.rank && self.could_be(card) {
            self.swap(guess, card);
            self.guessed = self.guessed.without(card);
        }
    }

    /// Gives the hand this many places, and returns the cards for which there is no room.
    pub fn fit(&mut self, size: usize) -> Vec<Card> {
        let mut left_out: Vec<Card> =
            self.hand.drain(size.min(self.hand.len())..).flatten().collect();
        self.hand.resize(size, None);
        left_out.retain(|&card| {
            let empty = self.hand.iter_mut().find(|place| place.is_none());
            empty.map(|place| *place = Some(card)).is_none()
        });
        self.guessed = left_out.iter().fold(self.guessed, |guessed, &card| guessed.without(card));
        left_out
    }

    pub fn write_guesses(&self, tab: TabName, link: &mut Writer) {
        link.guessed(tab, &self.guessed.iter().collect::<Vec<_>>(), self.cards().len());
    }

    pub fn slots(&self, verb: &'static str) -> Vec<Slot> {
        let slot = |&place: &Option<Card>| Slot {
            guessed: place.is_some_and(|card| self.guessed.contains(card)),
            ..Slot::new(place, verb)
        };
        self.hand.iter().map(slot).chain(self.starter.iter().map(slot).map(Slot::starter)).collect()
    }

    /// The cards that the player has really named.
    pub fn known(&self) -> Vec<Code> {
        self.all().flatten().filter(|&card| self.is_known(card)).map(Code::Card).collect()
    }

    pub fn guesses(&self) -> Vec<Guess> {
        let guess = |card: Card| Guess {
            card: Code::Card(card),
            choices: of_rank(card.rank)
                .filter(|&other| self.could_be(other))
                .map(Code::Card)
                .collect(),
        };
        self.all().flatten().filter(|&card| self.guessed.contains(card)).map(guess).collect()
    }

    /// Whether settling a guess could give the hand nobs.
    pub fn could_make_nobs(&self) -> bool {
        let could_be = |card: Card, suit| match self.guessed.contains(card) {
            true => self.could_be(Card::new(card.rank, suit)),
            false => card.suit == suit,
        };
        let Some(starter) = self.starter().filter(|starter| starter.rank != Rank::Jack) else {
            return false;
        };
        let jacks = self.hand().filter(|card| card.rank == Rank::Jack);
        let could_match = |&jack: &Card| {
            Suit::ALL.into_iter().any(|suit| could_be(jack, suit) && could_be(starter, suit))
        };
        jacks.iter().all(|jack| jack.suit != starter.suit) && jacks.iter().any(could_match)
    }

    /// Whether the hand has a flush or nobs only as its suits are now guessed.
    pub fn scores_by_a_guess(&self) -> bool {
        let (hand, is_guessed) = (self.hand(), |card: &Card| self.guessed.contains(*card));
        let nobs = self.starter().map(|starter| [Card::new(Rank::Jack, starter.suit), starter]);
        (self.is_flush() && hand.iter().any(is_guessed))
            || nobs.is_some_and(|two| hand.contains(&two[0]) && two.iter().any(is_guessed))
    }

    fn is_flush(&self) -> bool {
        self.missing() == 0 && self.hand().windows(2).all(|two| two[0].suit == two[1].suit)
    }

    fn all(&self) -> impl Iterator<Item = Option<Card>> {
        self.hand.iter().chain(&self.starter).copied()
    }

    fn holds(&self, card: Card) -> bool {
        self.all().any(|place| place == Some(card))
    }

    fn is_known(&self, card: Card) -> bool {
        self.holds(card) && !self.guessed.contains(card)
    }

    /// Whether a guess of this rank could turn out to be this card.
    fn could_be(&self, card: Card) -> bool {
        !self.is_known(card) && !self.elsewhere.contains(card)
    }

    fn taken(&self) -> CardSet {
        self.all().flatten().chain(self.elsewhere.iter()).collect()
    }

    /// The card to put down. A guess takes any free suit, and a real card moves a guess off its own.
    fn make_room_for(&mut self, card: Card, is_guessed: bool) -> Result<Card, Objection> {
        if self.elsewhere.contains(card) && !is_guessed {
            return Err(format!(
                "The {} is in another hand. Clear starts a new deal.",
                card.name()
            ));
        }
        let free = Guesser { taken: self.taken(), ..Guesser::default() }.card(card.rank, None);
        let free = free.ok_or_else(|| format!("Every {} is here already.", card.rank.name()))?;
        if is_guessed {
            self.guessed = self.guessed.with(free);
            return Ok(free);
        }
        if self.is_known(card) {
            return Err(format!("The {} is here already.", card.name()));
        }
        if self.holds(card) {
            self.swap(card, free);
        }
        Ok(card)
    }

    fn guess_again(&mut self, guesses: CardSet) {
        for guess in guesses.iter() {
            let taken = self.taken().without(guess);
            let guesser =
                Guesser { taken, hand: self.hand().set().without(guess), starter: self.starter() };
            let best = if self.starter() == Some(guess) { Guesser::starter } else { Guesser::card };
            self.swap(guess, best(guesser, guess.rank, Some(guess)).unwrap_or(guess));
        }
    }

    fn replace(&mut self, old: Option<Card>, new: Option<Card>) {
        if let Some(place) =
            self.hand.iter_mut().chain(&mut self.starter).find(|place| **place == old)
        {
            *place = new;
        }
    }

    fn swap(&mut self, one: Card, other: Card) {
        for card in self.hand.iter_mut().chain(&mut self.starter).flatten() {
            *card = swapped(*card, one, other);
        }
        self.guessed = self.guessed.iter().map(|card| swapped(card, one, other)).collect();
    }
}

pub fn of_rank(rank: Rank) -> impl Iterator<Item = Card> {
    Suit::ALL.into_iter().map(move |suit| Card::new(rank, suit))
}

/// What `card` becomes when two cards change places.
pub fn swapped(card: Card, one: Card, other: Card) -> Card {
    match card {
        _ if card == one => other,
        _ if card == other => one,
        _ => card,
    }
}

/// These cards in the first of `size` places.
pub fn in_places(cards: &[Card], size: usize) -> Vec<Option<Card>> {
    (0..size).map(|place| cards.get(place).copied()).collect()
}
