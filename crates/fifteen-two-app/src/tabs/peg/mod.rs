//! Peg: the play, card by card.

mod calls;
mod view;

use cribbage::{Card, CardSet, Move, Pegging, PlayError, WrittenPlay};
use fifteen_two_link::{Reader, TabName, Table, Writer, compact_moves};
use serde::Deserialize;
use ts_rs::TS;

pub use view::View;

use crate::code::Code;
use crate::tab::{Hint, Outcome, Tab};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Peg {
    pegging: Pegging,
    guessed: CardSet,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PegAction")]
pub enum Action {
    /// Tapped a card.
    Pick(Code),
    Go,
    Clear,
}

impl Peg {
    pub fn act(&mut self, action: Action, _: Table) -> Result<Outcome, Hint> {
        match action {
            Action::Pick(Code(card)) if self.moves().last() == Some(&Move::Lay(card)) => {
                self.take_back()
            }
            Action::Pick(Code(card)) => {
                self.pegging.make(Move::Lay(card)).map_err(|error| match error {
                    PlayError::PastThirtyOne { .. } => format!("{error} Tap Go if no card fits."),
                    _ => format!("{error} Undo takes back one step."),
                })?
            }
            Action::Go => self.pegging.make(Move::Go).map_err(|error| error.to_string())?,
            Action::Clear => {
                *self = Self::default();
                return Ok(Outcome::Replaced);
            }
        }
        Ok(Outcome::Moved)
    }

    pub fn enter(&mut self, written: &WrittenPlay) -> Result<(), Hint> {
        self.pegging = replay(&written.moves).map_err(|error| error.to_string())?;
        Ok(())
    }

    fn moves(&self) -> Vec<Move> {
        self.pegging.calls().iter().filter_map(|call| call.action).collect()
    }
}

fn replay(moves: &[Move]) -> Result<Pegging, PlayError> {
    let mut pegging = Pegging::default();
    moves.iter().try_for_each(|&action| pegging.make(action))?;
    Ok(pegging)
}

impl Tab for Peg {
    fn read(&mut self, link: &mut Reader, _: Table) {
        let pegging = link.play("peg");
        *self = Self { guessed: link.guessed(TabName::Peg, pegging.laid()), pegging };
    }

    fn write(&self, link: &mut Writer) {
        link.tab(TabName::Peg, &compact_moves(&self.moves()));
        link.guessed(TabName::Peg, &self.guessed.iter().collect::<Vec<_>>(), self.cards().len());
    }

    fn cards(&self) -> Vec<Card> {
        self.pegging.laid().to_vec()
    }

    fn take_back(&mut self) {
        let mut moves = self.moves();
        if let Some(Move::Lay(card)) = moves.pop() {
            self.guessed = self.guessed.without(card);
        }
        self.pegging = replay(&moves).unwrap_or_default();
    }
}
