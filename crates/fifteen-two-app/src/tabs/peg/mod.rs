//! Peg: the play card by card, and for a player who says which cards are theirs, which to lay.

mod advice;
mod calls;
mod guesses;
mod my_cards;
mod table;
mod typed;
mod view;

use cribbage::{Card, CardSet, CribFlush, Hand, Move, Pegging, PlayError, Player};
use cribbage_advisor::SeatError;
use fifteen_two_link::{Keyword, Reader, TabName, TableRules, Writer, compact, compact_moves};
use serde::Deserialize;
use ts_rs::TS;

pub use view::PegView;

use crate::code::{Code, word};
use crate::parts::play::replay_at;
use crate::parts::scores::ScoreAction;
use crate::tab::{Effect, Objection, Tab};
use crate::undo::put_back;
use crate::words::lowest_first;
use my_cards::{MyCards, Part};
use table::NO_ADVICE;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PegTab {
    pegging: Pegging,
    mine: MyCards,
    /// The part of the player's own cards that the deck is filling, in place of the play.
    naming: Option<Part>,
    guessed: CardSet,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PegAction")]
pub enum Action {
    /// Tapped a card.
    Pick(Code),
    Go,
    /// Said whose the next card is.
    Turn(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Player,
    ),
    /// Turned to naming one part of their own cards.
    Name(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Part,
    ),
    /// Went back to the play.
    Done,
    Seat(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Player,
    ),
    Score(ScoreAction),
    /// Asked for the hands of a finished play to be counted.
    CountHands,
    Clear,
}

impl PegTab {
    /// Does all of the action or none of it.
    pub fn act(&mut self, action: Action, table: TableRules) -> Result<Effect, Objection> {
        let mut after = self.clone();
        let effect = after.apply(action, table)?;
        after.check()?;
        *self = after;
        Ok(effect)
    }

    fn apply(&mut self, action: Action, table: TableRules) -> Result<Effect, Objection> {
        let is_card = matches!(action, Action::Pick(_) | Action::Go | Action::Turn(_));
        match action {
            Action::Pick(Code::Card(card)) => self.pick(card)?,
            Action::Pick(_) => {}
            Action::Go => self.pegging.make(Move::Go).map_err(|error| error.to_string())?,
            Action::Turn(player) => self.pass_to(player)?,
            Action::Name(_) | Action::Seat(_) | Action::Score(_) if !self.has_advice() => {
                return Err(NO_ADVICE.into());
            }
            Action::Seat(Player::Second | Player::Third) => return Err(NO_ADVICE.into()),
            Action::Name(part) => {
                // On the way in, the deck fills the first place that is empty.
                let empty = self.mine.with_room(part).filter(|_| self.naming.is_none());
                self.naming = empty.or(Some(part));
            }
            Action::Done if !self.mine.is_whole() && !self.mine.keep.is_empty() => {
                return Err("Advice needs all four of your cards.".into());
            }
            Action::Done if let Some(why) = self.mine.scores.why_unheeded() => return Err(why),
            Action::Done => self.naming = None,
            Action::Seat(player) => self.mine.player = player,
            Action::Score(action) => {
                let i_deal = self.mine.scores.act(action);
                self.mine.sit(i_deal);
                self.show_any_fault();
            }
            Action::CountHands => return Ok(Effect::Opens(self.count_link(table))),
            Action::Clear => {
                *self = Self::at(table.variant);
                return Ok(Effect::Replaced);
            }
        }
        Ok(if is_card { Effect::Moved } else { Effect::Looked })
    }

    pub fn reverse(&mut self, before: &Self, after: &Self) {
        let (mut player, mut scores) = (self.mine.player, self.mine.scores.clone());
        put_back(&mut player, &before.mine.player, &after.mine.player);
        put_back(&mut scores, &before.mine.scores, &after.mine.scores);
        *self = Self { mine: MyCards { player, scores, ..before.mine }, ..before.clone() };
        self.show_any_fault();
    }

    /// Cards or a score that are not whole, or do not agree with the play, are shown for mending.
    fn show_any_fault(&mut self) {
        let is_partial = (1..4).contains(&self.mine.keep.len());
        if is_partial || self.check().is_err() || self.mine.scores.why_unheeded().is_some() {
            self.naming.get_or_insert(Part::Keep);
        }
    }

    fn pick(&mut self, card: Card) -> Result<(), Objection> {
        if let Some(part) = self.naming {
            return self.name(part, card, false);
        }
        if self.moves().last() == Some(&Move::Lay(card)) && !self.guessed.contains(card) {
            self.take_back();
            return Ok(());
        }
        self.lay(card, false).map_err(|error| match error {
            PlayError::PastThirtyOne { .. } => format!("{error} Tap Go if no card fits."),
            _ => format!("{error} Undo takes back one step."),
        })
    }

    /// Refuses a play that does not agree with the player's own cards.
    fn check(&self) -> Result<(), Objection> {
        let moves = self.moves().len();
        match self.turn_at(moves).map(|turn| turn.seat(CribFlush::default())) {
            // While the cards are being named, the seat may be the next thing to be put right.
            Some(Err(error)) if self.naming.is_none() => Err(match error {
                SeatError::NotKept(card) => {
                    format!("The {} is not one of your four cards.", card.name())
                }
                SeatError::Repeated(card) => format!("The {} is not theirs to lay.", card.name()),
                _ => error.to_string(),
            }),
            _ => Ok(()),
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.pegging.calls().iter().filter_map(|call| call.action).collect()
    }

    /// Every card that has been named or laid, once each.
    fn known(&self) -> CardSet {
        self.mine.cards().into_iter().chain(self.pegging.laid().iter().copied()).collect()
    }

    /// Count, with pone's hand first and the others to come.
    fn count_link(&self, table: TableRules) -> String {
        let laid =
            |player| lowest_first(&self.pegging.play().laid(player).iter().collect::<Vec<_>>());
        let mut link = Writer::default();
        link.tab(TabName::Count, &compact(&laid(Player::Pone)))
            .cards("cut", self.mine.starter.as_slice())
            .text("showing", Player::Pone.word());
        let players = self.variant().players();
        link.text("hands", &players.len().to_string());
        players[1..].iter().for_each(|&player| _ = link.cards(player.word(), &laid(player)));
        link.cards("box", &self.mine.thrown);
        self.write_guesses(TabName::Count, &mut link);
        table.write(&mut link);
        link.finish()
    }

    fn write_guesses(&self, tab: TabName, link: &mut Writer) {
        link.guessed(tab, &self.guessed.iter().collect::<Vec<_>>(), self.known().count() as usize);
    }
}

impl Tab for PegTab {
    fn read(&mut self, link: &mut Reader, table: TableRules) {
        *self = Self { pegging: link.play_at("peg", table.variant), ..Self::default() };
        if self.has_advice() {
            self.mine = MyCards::read(link);
        } else if !link.text("keep").is_empty() {
            link.fault(NO_ADVICE.into());
        }
        self.guessed = link.guessed(TabName::Peg, &self.known().iter().collect::<Vec<_>>());
        self.show_any_fault();
    }

    fn write(&self, link: &mut Writer) {
        self.mine.write(link.tab(TabName::Peg, &compact_moves(&self.moves())));
        self.write_guesses(TabName::Peg, link);
    }

    fn cards(&self) -> Vec<Card> {
        self.pegging.laid().to_vec()
    }

    fn take_back(&mut self) {
        self.pegging = replay_at(
            self.variant(),
            self.moves().split_last().map_or(&[], |(_, earlier)| earlier),
        );
        self.forget_lost_guesses();
    }

    fn fit(&mut self, table: TableRules) -> Vec<Card> {
        if self.variant() == table.variant { Vec::new() } else { self.move_to(table.variant) }
    }

    fn write_private(&self, private: &mut Writer) {
        private.text("naming", self.naming.map_or("", Keyword::word));
    }

    fn read_private(&mut self, private: &mut Reader) {
        self.naming =
            private.value("naming", Part::from_word).filter(|_| self.has_advice()).or(self.naming);
    }
}

/// A hand with one more card, if it has room.
fn with(hand: Hand, card: Card) -> Hand {
    Hand::new(&[&hand[..], &[card]].concat()).unwrap_or(hand)
}
