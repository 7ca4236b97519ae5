//! Count: a hand or a crib, with its starter.

mod round;
mod totals;
mod typed;
mod view;

use cribbage::{PartialCard, SuitFacts, Supplied};
use fifteen_two_link::{
    CountedAs, FULL, Held, Keyword, Places, Reader, TabName, TableRules, Word, Writer, check_deck,
};
use serde::Deserialize;
use ts_rs::TS;

pub use view::CountView;

use crate::card_code::Code;
use crate::shuffle::shuffled;
use crate::tab::{Context, Effect, Objection, Tab, put_back};
use crate::widgets::dispute::Whose;
use crate::widgets::question::About;
use crate::words::lowest_first;
use round::Round;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CountTab {
    held: Held,
    starter: Option<PartialCard>,
    counted_as: CountedAs,
    /// Whether the player has said by a tap that it is the crib, which holds for cards to come.
    is_ticked: bool,
    /// The deal's other hands, when more than one is being counted.
    round: Option<Round>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CountAction")]
pub enum Action {
    /// Tapped a card in the deck, or a rank.
    Pick(Code),
    /// Tapped a card on the felt.
    TakeBack(Code),
    /// Chose a starter from the list of cuts.
    Cut(Code),
    /// Said yes or no to a question about suits.
    Answer(About, bool),
    As(Word<CountedAs>),
    /// Turned to another hand of the same deal.
    Show(Word<Whose>),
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
        after.settle()?;
        *self = after;
        Ok(effect)
    }

    fn apply(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        match action {
            Action::Pick(code) => self.tap(code.partial())?,
            Action::TakeBack(code) => self.take(code),
            Action::Cut(code) => self.cut(code.partial()),
            Action::Answer(about, yes) => self.held = about.answered(&self.held, yes),
            Action::As(Word(counted_as)) => {
                (self.counted_as, self.is_ticked) = (counted_as, counted_as == CountedAs::Crib);
                return Ok(Effect::Unchanged);
            }
            Action::Show(Word(whose)) => self.show(whose, table)?,
            Action::NextHand => {
                let next = self.next_hand(table).ok_or("Every hand of this deal is counted.")?;
                self.show(next, table)?;
            }
            Action::AddPlayer => self.add_player(table)?,
            Action::Deal => {
                let size = table.hand_size(self.counted_as);
                let [starter, deck @ ..] = shuffled(&mut context.random);
                self.held = Held::new(Places::new(&lowest_first(&deck[..size]), size));
                (self.starter, self.round) = (Some(starter.into()), None);
                return Ok(Effect::Replaced);
            }
            Action::Clear => {
                let held = Held::new(Places::empty(table.hand_size(CountedAs::Hand)));
                *self = Self { held, ..Self::default() };
                return Ok(Effect::Replaced);
            }
        }
        Ok(Effect::Moved)
    }

    /// Whether the hand still lacks a card, so that there is nothing to say of it.
    pub fn is_picking(&self) -> bool {
        !self.held.is_whole() && self.round.is_none()
    }

    pub fn reverse(&mut self, before: &Self, after: &Self) {
        (self.held, self.round) = (before.held.clone(), before.round.clone());
        self.starter = before.starter;
        put_back(&mut self.counted_as, &before.counted_as, &after.counted_as);
        put_back(&mut self.is_ticked, &before.is_ticked, &after.is_ticked);
    }

    /// Picks a card or takes it back. With no place left, it gives its suit to a card that has none.
    fn tap(&mut self, card: PartialCard) -> Result<(), Objection> {
        match self.starter {
            _ if card.suit.is_some() && self.cards().contains(&card) => self.take(card.into()),
            _ if self.empty_places() > 0 => self.add(card)?,
            _ if self.held.places.give_suit(card) => {}
            Some(starter) if starter != card && starter.or(card) == card => self.cut(card),
            _ => return Err(FULL.into()),
        }
        Ok(())
    }

    /// Puts a card in the first empty place.
    fn add(&mut self, card: PartialCard) -> Result<(), Objection> {
        if self.held.is_whole() && self.starter.is_none() {
            self.cut(card);
            return Ok(());
        }
        self.held.places.add(card)
    }

    fn empty_places(&self) -> usize {
        self.held.places.missing() + usize::from(self.starter.is_none())
    }

    fn take(&mut self, code: Code) {
        let Supplied { hand, starter, suitless, .. } = self.whole();
        let is_it = |&card: &_| Code::new(card, suitless) == code;
        let place = self.held.places.filled().zip(&*hand).find(|(_, card)| is_it(card));
        match place {
            Some((place, _)) => self.held.take(place),
            None if starter.as_ref().is_some_and(is_it) => self.replace_starter(None),
            None => {}
        }
    }

    /// Makes a card the starter. If it could be the one that is there, it is, and no suit is lost.
    fn cut(&mut self, card: PartialCard) {
        match self.starter.filter(|starter| starter.could_be(card)) {
            Some(starter) => self.starter = Some(starter.or(card)),
            None => self.replace_starter(Some(card)),
        }
    }

    fn replace_starter(&mut self, starter: Option<PartialCard>) {
        self.starter = starter;
        self.hands_mut().for_each(Held::forget_starter);
    }

    /// The cards on the felt, with suits.
    fn whole(&self) -> Supplied {
        self.held.whole(self.starter, &[]).unwrap_or_default()
    }

    /// The hand on the felt, and then the deal's others.
    fn hands(&self) -> impl Iterator<Item = &Held> {
        [&self.held].into_iter().chain(self.round.iter().flat_map(Round::hands))
    }

    fn hands_mut(&mut self) -> impl Iterator<Item = &mut Held> {
        [&mut self.held].into_iter().chain(self.round.iter_mut().flat_map(Round::hands_mut))
    }

    /// The cards of every hand but this one of [`CountTab::hands`].
    fn beside(&self, hand: usize) -> Vec<PartialCard> {
        let others = self.hands().enumerate().filter(|&(place, _)| place != hand);
        others.flat_map(|(_, held)| held.cards()).collect()
    }

    /// Lets the cards outrank what was said of them, and refuses a deal that no deck could give.
    fn settle(&mut self) -> Result<(), Objection> {
        let (starter, on_felt, elsewhere) = (self.starter, self.cards(), self.beside(0));
        if let Some(card) = on_felt.iter().find(|it| it.suit.is_some() && elsewhere.contains(it)) {
            return Err(format!(
                "The {} is in another hand. Clear starts a new deal.",
                card.name()
            ));
        }
        check_deck(&[on_felt, elsewhere].concat())?;
        self.hands_mut().for_each(|held| held.settle(starter));
        let has_nobs = |held: &&Held| {
            held.whole(starter, &[]).is_some_and(|it| SuitFacts::of(&it.hand, it.starter).nobs)
        };
        if self.hands().filter(has_nobs).count() > 1 {
            return Err("Another hand has his nobs, and a deal has only one.".into());
        }
        let fits = |(hand, held): (usize, &Held)| held.whole(starter, &self.beside(hand)).is_some();
        match self.hands().enumerate().all(fits) {
            true => Ok(()),
            false => Err("That card is needed for another hand’s flush or nobs.".into()),
        }
    }
}

impl Tab for CountTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        let (counted_as, assumed) = (link.word("as"), link.assumed(TabName::Count));
        let hand = link.places("count", table.hand_size(counted_as), &[]);
        let cut = link.places("cut", 1, &hand.cards()).0[0];
        let held = Held::read(hand, cut, assumed, "count", link);
        let starter = cut.map(|card| card.known(assumed));
        *self = Self { held, starter, counted_as, is_ticked: false, round: None };
        self.round = Round::read(link, self.cards(), cut, table);
        if let Err(cause) = self.settle() {
            link.fault(cause);
            self.hands_mut().for_each(|held| held.facts = SuitFacts::default());
        }
    }

    fn write(&self, link: &mut Writer) {
        self.held.write("count", link);
        link.cards("cut", self.starter.as_slice()).word("as", self.counted_as);
        self.round.iter().for_each(|round| round.write(link));
    }

    fn cards(&self) -> Vec<PartialCard> {
        self.held.cards().into_iter().chain(self.starter).collect()
    }

    fn take_back(&mut self) {
        match self.held.places.filled().last() {
            Some(last) if self.starter.is_none() => self.held.take(last),
            _ => self.replace_starter(None),
        }
    }

    fn fit(&mut self, table: TableRules) -> Vec<PartialCard> {
        let mut left_out = self.held.places.fit(table.hand_size(self.counted_as));
        if let Some(round) = self.round.take_if(|round| !round.fit(table)) {
            left_out.extend(round.hands().flat_map(Held::cards));
        }
        let starter = self.starter;
        self.hands_mut().for_each(|held| held.settle(starter));
        left_out
    }

    fn write_private(&self, private: &mut Writer) {
        private.word("ticked", self.is_ticked);
    }

    fn read_private(&mut self, private: &mut Reader) {
        self.is_ticked = private.value("ticked", bool::from_word).unwrap_or_default();
    }
}
