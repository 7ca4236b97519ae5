//! Count: a hand or a crib, with its starter.

mod round;
mod totals;
mod view;

use cribbage::{Card, CardSet, Hand};
use fifteen_two_link::{CountedAs, Reader, TabName, TableRules, Writer, compact_places};
use serde::Deserialize;
use ts_rs::TS;

pub use view::CountView;

use crate::code::{Code, word};
use crate::parts::places::{Places, in_places};
use crate::parts::shuffle::shuffled;
use crate::tab::{Context, Effect, Objection, Tab};
use crate::undo::put_back;
use crate::words::lowest_first;
use round::{Round, Whose};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CountTab {
    places: Places,
    counted_as: CountedAs,
    /// The deal's other hands, when more than one is being counted.
    round: Option<Round>,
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
    /// Turned to another hand of the same deal.
    Show(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Whose,
    ),
    /// Went on to the deal's next hand, with the same starter.
    NextHand,
    /// Said that the deal has one hand more.
    AddPlayer,
    Deal,
    Clear,
}

impl CountTab {
    /// Does all of the action or none of it.
    pub fn act(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let mut after = self.clone();
        let effect = after.apply(action, table, context)?;
        after.keep_hands_apart()?;
        *self = after;
        Ok(effect)
    }

    fn apply(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        let size = table.hand_size(self.counted_as);
        match action {
            Action::Pick(Code::Card(card)) => self.places.tap(card)?,
            Action::TakeBack(Code::Card(card)) => self.places.take(card),
            Action::Cut(Code::Card(card)) => self.places.cut(card, false)?,
            Action::Settle(Code::Card(guess), Code::Card(card)) => self.places.settle(guess, card),
            Action::Pick(_) | Action::TakeBack(_) | Action::Cut(_) | Action::Settle(..) => {}
            Action::As(counted_as) => {
                self.counted_as = counted_as;
                return Ok(Effect::Looked);
            }
            Action::Show(whose) => self.show(whose, table)?,
            Action::NextHand => {
                let next = self.next_hand(table).ok_or("Every hand of this deal is counted.")?;
                self.show(next, table)?;
            }
            Action::AddPlayer => self.add_player(table)?,
            Action::Deal => {
                let [starter, deck @ ..] = shuffled(&mut context.random);
                self.places =
                    Places::show(in_places(&lowest_first(&deck[..size]), size), Some(starter));
                self.round = None;
                return Ok(Effect::Replaced);
            }
            Action::Clear => {
                let places = Places::show(in_places(&[], table.hand_size(CountedAs::Hand)), None);
                *self = Self { places, ..Self::default() };
                return Ok(Effect::Replaced);
            }
        }
        Ok(Effect::Moved)
    }

    /// Whether the hand still lacks a card, so that there is nothing to say of it.
    pub fn is_picking(&self) -> bool {
        self.places.missing() > 0 && self.round.is_none()
    }

    /// What typed cards are, unless they say. A crib that has been counted is over and done with.
    pub fn expects(&self) -> CountedAs {
        let is_counted = self.places.missing() == 0 && self.places.starter().is_some();
        if is_counted { CountedAs::Hand } else { self.counted_as }
    }

    /// Typed cards join those on the felt if there is room, and otherwise replace them. Returns
    /// whether they did.
    pub fn enter(
        &mut self,
        hand: Hand,
        mut starter: Option<Card>,
        counted_as: CountedAs,
        guessed: CardSet,
        table: TableRules,
    ) -> Result<bool, Objection> {
        let is_same_kind = counted_as == self.counted_as;
        let fills_the_round = self.round.is_some() && self.places.missing() > 0 && is_same_kind;
        match hand[..] {
            [] => {}
            [card] if self.places.missing() == 0 && starter.is_none() => starter = Some(card),
            _ if is_same_kind && self.places.is_continued_by(&hand) => self.add(hand, guessed)?,
            _ if fills_the_round => {
                self.places.hand().iter().for_each(|&card| self.places.take(card));
                self.add(hand, guessed)?;
            }
            _ => {
                self.replace(hand, starter, counted_as, guessed, table);
                return Ok(true);
            }
        }
        starter.map_or(Ok(()), |card| self.places.cut(card, guessed.contains(card)))?;
        self.keep_hands_apart()?;
        Ok(false)
    }

    pub fn replace(
        &mut self,
        hand: Hand,
        starter: Option<Card>,
        counted_as: CountedAs,
        guessed: CardSet,
        table: TableRules,
    ) {
        let places = Places::show(in_places(&hand, table.hand_size(counted_as)), starter);
        *self = Self { places: places.guessing(guessed), counted_as, round: None };
    }

    pub fn reverse(&mut self, before: &Self, after: &Self) {
        (self.places, self.round) = (before.places.clone(), before.round.clone());
        put_back(&mut self.counted_as, &before.counted_as, &after.counted_as);
    }

    fn add(&mut self, cards: Hand, guessed: CardSet) -> Result<(), Objection> {
        cards.iter().try_for_each(|&card| self.places.add(card, guessed.contains(card)))
    }
}

impl Tab for CountTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        let counted_as = link.word("as");
        let hand = link.places("count", table.hand_size(counted_as), CardSet::default());
        let starter = link.places("cut", 1, hand.iter().flatten().copied().collect())[0];
        let places = Places::show(hand, starter);
        let mut round = Round::read(link, table);
        if let Some(round) = &mut round {
            round.guessed = link.guessed(TabName::Count, &round.cards());
        }
        let guessed = link.guessed(TabName::Count, &places.cards());
        let elsewhere = round.as_ref().map(Round::known).unwrap_or_default();
        *self = Self { places: places.guessing(guessed).without(elsewhere), counted_as, round };
    }

    fn write(&self, link: &mut Writer) {
        link.tab(TabName::Count, &compact_places(self.places.hand_places()))
            .cards("cut", self.places.starter().as_slice())
            .word("as", self.counted_as);
        let (mut guessed, mut cards) =
            (self.places.guessed().iter().collect::<Vec<_>>(), self.cards().len());
        if let Some(round) = &self.round {
            round.write(link);
            guessed.extend(round.guessed.iter());
            cards += round.cards().len();
        }
        link.guessed(TabName::Count, &guessed, cards);
    }

    fn cards(&self) -> Vec<Card> {
        self.places.cards()
    }

    fn take_back(&mut self) {
        self.places.take_last();
    }

    fn fit(&mut self, table: TableRules) -> Vec<Card> {
        let mut left_out = self.places.fit(table.hand_size(self.counted_as));
        if let Some(round) = self.round.take_if(|round| !round.fit(table)) {
            self.places = std::mem::take(&mut self.places).without(CardSet::default());
            left_out.extend(round.cards());
        }
        left_out
    }
}
