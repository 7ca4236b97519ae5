//! The three counts of one deal, which share a starter.

use cribbage::{Card, CardSet, Hand};
use fifteen_two_link::{CountedAs, Keyword, Reader, Writer, keywords};

use super::CountTab;
use crate::parts::places::{Places, in_places};
use crate::tab::Objection;

keywords! {
    /// Each word is also the link key for those cards. `crib` is taken, so the crib has its other name.
    pub enum Whose {
        Pone = "pone",
        Dealer = "dealer",
        Crib = "box",
    }
}

/// The cards that are waiting their turn on the felt.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub showing: Whose,
    waiting: Vec<(Whose, Hand)>,
    pub guessed: CardSet,
}

impl Round {
    pub fn read(link: &mut Reader) -> Option<Self> {
        let showing = link.value("showing", Whose::from_word)?;
        let others = Whose::WORDS.iter().filter(|&&(whose, _)| whose != showing);
        let waiting = others.map(|&(whose, key)| (whose, link.cards(key, 4, CardSet::default())));
        Some(Self { showing, waiting: waiting.collect(), guessed: CardSet::default() })
    }

    pub fn write(&self, link: &mut Writer) {
        link.text("showing", self.showing.word());
        self.waiting.iter().for_each(|(whose, cards)| _ = link.cards(whose.word(), cards));
    }

    pub fn cards(&self) -> Vec<Card> {
        self.waiting.iter().flat_map(|(_, cards)| cards.iter().copied()).collect()
    }

    /// Those whose suits are not guesses.
    pub fn known(&self) -> CardSet {
        self.cards().into_iter().filter(|&card| !self.guessed.contains(card)).collect()
    }
}

impl CountTab {
    /// Puts another of the deal's hands on the felt, beside the same starter.
    pub(super) fn show(&mut self, whose: Whose) -> Result<(), Objection> {
        let Some(round) = &self.round else { return Ok(()) };
        let guessed: CardSet = round.guessed.iter().chain(self.places.guessed().iter()).collect();
        let hand =
            |of| round.waiting.iter().find(|it| it.0 == of).map_or(self.places.hand(), |it| it.1);
        let mut places = Places::show(in_places(&hand(whose), 4), None).guessing(guessed);
        if let Some(starter) = self.places.starter() {
            places.cut(starter, self.places.guessed().contains(starter))?;
        }
        let others = Whose::WORDS.iter().filter(|it| it.0 != whose).map(|it| (it.0, hand(it.0)));
        let mut round = Round { showing: whose, waiting: others.collect(), guessed };
        round.guessed = round.cards().into_iter().filter(|&card| guessed.contains(card)).collect();
        let counted_as = if whose == Whose::Crib { CountedAs::Crib } else { CountedAs::Hand };
        *self = Self { places: places.without(round.known()), counted_as, round: Some(round) };
        Ok(())
    }
}
