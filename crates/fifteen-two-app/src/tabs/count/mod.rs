//! Count: a hand or a crib, with its starter.

mod view;

use cribbage::{Card, CardSet, Hand, Written};
use fifteen_two_link::{CountedAs, Reader, TabName, Table, Writer, compact_places};
use serde::Deserialize;
use ts_rs::TS;

pub use view::View;

use crate::code::{Code, word};
use crate::parts::places::{Places, in_places};
use crate::parts::shuffle::shuffled;
use crate::tab::{Context, Hint, Outcome, Tab};
use crate::words::lowest_first;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Count {
    places: Places,
    counted_as: CountedAs,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CountAction")]
pub enum Action {
    /// Tapped a card in the deck.
    Pick(Code),
    /// Tapped a card on the felt.
    TakeBack(Code),
    /// Chose a starter from the list of cuts.
    Cut(Code),
    /// Said what a guessed card really is.
    Settle(Code, Code),
    As(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        CountedAs,
    ),
    Deal,
    Clear,
}

impl Count {
    pub fn act(
        &mut self,
        action: Action,
        table: Table,
        context: &mut Context,
    ) -> Result<Outcome, Hint> {
        let size = table.hand_size(self.counted_as);
        match action {
            Action::Pick(Code(card)) => self.places.tap(card)?,
            Action::TakeBack(Code(card)) => self.places.take(card),
            Action::Cut(Code(card)) => self.places.cut(card, false)?,
            Action::Settle(Code(guess), Code(card)) => self.places.settle(guess, card),
            Action::As(counted_as) => self.counted_as = counted_as,
            Action::Deal => {
                let [starter, deck @ ..] = shuffled(&mut context.random);
                self.places =
                    Places::show(in_places(&lowest_first(&deck[..size]), size), Some(starter));
                return Ok(Outcome::Replaced);
            }
            Action::Clear => {
                self.places = Places::show(in_places(&[], size), None);
                return Ok(Outcome::Replaced);
            }
        }
        Ok(Outcome::Moved)
    }

    pub fn counted_as(&self) -> CountedAs {
        self.counted_as
    }

    pub fn enter(
        &mut self,
        hand: Hand,
        starter: Option<Card>,
        written: &Written,
        table: Table,
    ) -> Result<(), Hint> {
        // In five-card cribbage only the crib has four cards.
        if hand.len() > table.hand_size(self.counted_as) {
            self.counted_as = CountedAs::Crib;
        }
        let places = Places::show(in_places(&hand, table.hand_size(self.counted_as)), starter);
        self.places = places.guessing(if written.suits_assumed {
            CardSet::default().rest()
        } else {
            CardSet::default()
        });
        Ok(())
    }
}

impl Tab for Count {
    fn read(&mut self, link: &mut Reader, table: Table) {
        let counted_as = link.word("as");
        let hand = link.places("count", table.hand_size(counted_as), CardSet::default());
        let starter = link.places("cut", 1, hand.iter().flatten().copied().collect())[0];
        let places = Places::show(hand, starter);
        let guessed = link.guessed(TabName::Count, &places.cards());
        *self = Self { places: places.guessing(guessed), counted_as };
    }

    fn write(&self, link: &mut Writer) {
        link.tab(TabName::Count, &compact_places(self.places.hand_places()))
            .cards("cut", self.places.starter().as_slice())
            .word("as", self.counted_as);
        self.places.write_guesses(TabName::Count, link);
    }

    fn cards(&self) -> Vec<Card> {
        self.places.cards()
    }

    fn take_back(&mut self) {
        self.places.take_last();
    }

    fn fit(&mut self, table: Table) -> Vec<Card> {
        self.places.fit(table.hand_size(self.counted_as))
    }
}
