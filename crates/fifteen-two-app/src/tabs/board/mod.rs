//! Board: the score of a game with real cards.

use cribbage::Card;
use fifteen_two_link::{Reader, TabName, TableRules, Writer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tab::{Context, Effect, Objection, Screen, Tab};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardTab;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardAction")]
pub enum Action {
    Start,
}

#[derive(Serialize, TS)]
pub struct BoardView;

impl BoardTab {
    pub fn act(&mut self, _: Action, _: TableRules, _: &mut Context) -> Result<Effect, Objection> {
        Ok(Effect::Looked)
    }

    pub fn view(&self, _: TableRules, _: &Context, _: &mut Screen) -> BoardView {
        BoardView
    }
}

impl Tab for BoardTab {
    fn read(&mut self, link: &mut Reader, _: TableRules) {
        link.text("board");
    }

    fn write(&self, link: &mut Writer) {
        link.tab(TabName::Board, "");
    }

    fn cards(&self) -> Vec<Card> {
        Vec::new()
    }
}

/// The words that offer the game on the board, if one is in progress.
pub fn in_progress(_: &crate::device::Device) -> Option<String> {
    None
}
