//! The list of tabs. A new tab is a folder here, its `TabName`, and a line in each list below.

pub mod board;
pub mod count;
pub mod game;
pub mod peg;
pub mod practice;
pub mod throw;

use fifteen_two_link::{Advice, Reader, TabName, TableRules, Writer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::IS_WHOLE;
use crate::device::Device;
use crate::tab::{Context, Effect, Objection, Screen, Tab};
use crate::widgets::dispute::{Names, Scored};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tabs {
    pub count: count::CountTab,
    pub throw: throw::ThrowTab,
    pub peg: peg::PegTab,
    pub practice: practice::PracticeTab,
    pub play: game::PlayTab,
    pub board: board::BoardTab,
    absent: Absent,
}

/// What the preview has in place of each tab that it lacks.
#[derive(Clone, Debug, Default, PartialEq)]
struct Absent;

impl Tab for Absent {
    fn read(&mut self, _: &mut Reader, _: TableRules) {}

    fn write(&self, _: &mut Writer) {}
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TabAction {
    Count(count::Action),
    Throw(throw::Action),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Peg(peg::Action),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Practice(practice::Action),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Play(game::Action),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Board(board::Action),
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
#[cfg_attr(not(feature = "whole"), expect(dead_code))]
pub enum TabView {
    Count(Box<count::CountView>),
    Throw(Box<throw::ThrowView>),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Peg(Box<peg::PegView>),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Practice(Box<practice::PracticeView>),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Play(Box<game::PlayView>),
    #[cfg_attr(not(feature = "whole"), serde(skip))]
    Board(Box<board::BoardView>),
}

impl Tabs {
    pub fn get(&self, name: TabName) -> &dyn Tab {
        match name {
            TabName::Count => &self.count,
            TabName::Throw => &self.throw,
            _ if !IS_WHOLE => &self.absent,
            TabName::Peg => &self.peg,
            TabName::Practice => &self.practice,
            TabName::Play => &self.play,
            TabName::Board => &self.board,
        }
    }

    pub fn get_mut(&mut self, name: TabName) -> &mut dyn Tab {
        match name {
            TabName::Count => &mut self.count,
            TabName::Throw => &mut self.throw,
            _ if !IS_WHOLE => &mut self.absent,
            TabName::Peg => &mut self.peg,
            TabName::Practice => &mut self.practice,
            TabName::Play => &mut self.play,
            TabName::Board => &mut self.board,
        }
    }

    pub fn act(
        &mut self,
        action: TabAction,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        match action {
            TabAction::Count(action) => self.count.act(action, table, context),
            TabAction::Throw(action) => self.throw.act(action, table, context),
            _ if !IS_WHOLE => Ok(Effect::Unchanged),
            TabAction::Peg(action) => {
                if matches!(action, peg::Action::CountHands) {
                    self.board.dispute_hands_too();
                }
                self.peg.act(action, table)
            }
            TabAction::Practice(action) => self.practice.act(action, table, context),
            TabAction::Board(action) => self.board.act(action, &self.scored(table), table, context),
            TabAction::Play(action) => self.play.act(action, table, context),
        }
    }

    /// Whether this build has what the tab needs.
    pub fn can_show(&self, name: TabName) -> bool {
        IS_WHOLE
            || name == TabName::Count
            || (name == TabName::Throw && self.throw.advice == Advice::Basic)
    }

    /// The tab's own view. What all tabs have goes on the `screen`.
    pub fn view(
        &self,
        name: TabName,
        table: TableRules,
        context: &Context,
        screen: &mut Screen,
    ) -> TabView {
        let is_disputed = IS_WHOLE && self.board.is_disputing_in(name);
        let names =
            || if is_disputed { self.board.names(&context.device) } else { Names::default() };
        match name {
            TabName::Play if IS_WHOLE => {
                TabView::Play(self.play.view(table, context, screen).into())
            }
            TabName::Board if IS_WHOLE => {
                TabView::Board(self.board.view(table, context, screen).into())
            }
            TabName::Peg if IS_WHOLE => {
                TabView::Peg(self.peg.view(table, &names(), context, screen).into())
            }
            TabName::Practice if IS_WHOLE => {
                TabView::Practice(self.practice.view(table, context, screen).into())
            }
            TabName::Throw => TabView::Throw(self.throw.view(table, screen).into()),
            _ => TabView::Count(self.count.view(table, &names(), screen).into()),
        }
    }

    /// What can be pegged from the board, or from the tab that is settling one of its disputes.
    pub fn offer(&self, open: TabName, table: TableRules, device: &Device) -> Option<board::Offer> {
        let is_disputed = IS_WHOLE && self.board.is_disputing_in(open);
        is_disputed.then(|| self.board.offer(&self.scored(table), table, device))?
    }

    /// Keeps the hand in dispute its owner's, whatever has been cleared or typed in Count.
    pub fn follow_dispute(&mut self, table: TableRules, device: &Device) {
        let showing = self.count.showing();
        if let Some(whose) = self.board.disputed_hand(showing, device).filter(|_| showing.is_none())
        {
            self.count.give_to(whose, table);
        }
    }

    fn scored(&self, table: TableRules) -> Scored {
        let is_in = |tab| self.board.is_disputing_in(tab);
        let hands =
            if is_in(TabName::Count) { self.count.scored(table) } else { Scored::default() };
        if is_in(TabName::Peg) { self.peg.scored(hands) } else { hands }
    }

    /// Takes a tab's cards back to how they were `before` a step that led to `after`.
    pub fn reverse(&mut self, name: TabName, before: &Self, after: &Self) {
        match name {
            TabName::Count => self.count.reverse(&before.count, &after.count),
            TabName::Throw => self.throw.reverse(&before.throw, &after.throw),
            TabName::Peg if IS_WHOLE => self.peg.reverse(&before.peg, &after.peg),
            // An answer stands, and a game has its own Undo.
            _ => {}
        }
    }
}

impl TabAction {
    /// Whether it is done with the cards on the felt.
    pub fn sweeps(&self) -> bool {
        matches!(
            self,
            Self::Count(count::Action::Deal | count::Action::Clear)
                | Self::Throw(throw::Action::Deal | throw::Action::Clear)
                | Self::Peg(peg::Action::Clear)
                | Self::Practice(
                    practice::Action::Next | practice::Action::Daily | practice::Action::Drill(_)
                )
        )
    }
}
