//! Count, and Throw's Basic advice, in a module small enough to arrive first.
//!
//! A preview stands in for the [`App`](crate::App) and hands nothing over. It stores nothing, and
//! declines whatever is beyond it. The app then opens the same address with the same seed, and is
//! given the same actions.
//!
//! Whatever this file can reach is in that module, so it names no other tab, and not Expert.

use fastrand::Rng;
use fifteen_two_link::{Advice, Reader, TabName, TableRules};
use serde::{Deserialize, Serialize};

use crate::code::word;
use crate::device::{Device, Store};
use crate::parts::dispute::Names;
use crate::state::{link_to, read_link};
use crate::tab::{Context, Effect, Objection, Screen, Tab};
use crate::tabs::count::{self, CountTab, CountView};
use crate::tabs::throw::{self, ThrowTab, ThrowView};
use crate::view::View;
use crate::welcome::Welcome;

/// The page, until the rest of it has arrived.
pub struct Preview {
    tabs: Tabs,
    table: TableRules,
    notice: Option<String>,
    objection: Option<Objection>,
    /// The tabs whose cards have changed, so that they have something to undo.
    changed: Vec<TabName>,
    /// Whether the link has keys that only the app can keep.
    has_other_keys: bool,
    context: Context,
}

#[derive(Clone, Default, PartialEq)]
struct Tabs {
    open: TabName,
    count: CountTab,
    throw: ThrowTab,
}

/// Those of the [`Action`](crate::Action)s that a preview may take, in the same form.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PreviewAction {
    /// Did something on a tab.
    On(TabAction),
    /// Opened a tab.
    Open(#[serde(deserialize_with = "word")] TabName),
    /// Closed the notice.
    Dismiss,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TabAction {
    Count(count::Action),
    Throw(throw::Action),
}

#[derive(Serialize)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum TabView {
    Count(Box<CountView>),
    Throw(Box<ThrowView>),
}

impl Preview {
    /// Shows a link, unless it opens something that only the app has.
    pub fn open(store: Box<dyn Store>, seed: u64, query: &str) -> Option<Self> {
        let context = Context::new(Rng::with_seed(seed), Device::new(store));
        let (mut link, mut tabs) = (Reader::new(query), Tabs::default());
        let read = |name, link: &mut Reader, table| match name {
            TabName::Count => tabs.count.read(link, table),
            TabName::Throw => tabs.throw.read(link, table),
            _ => {}
        };
        let (open, table) = read_link(&mut link, &context.device.remembered(), read);
        tabs.open = open;
        tabs.can_be_shown().then(|| Self {
            tabs,
            table,
            notice: link.damage(),
            objection: None,
            changed: Vec::new(),
            has_other_keys: link.has_unknown_keys(),
            context,
        })
    }

    /// Does what the player asked and returns true, or else leaves it, and all that follows it,
    /// for the app.
    pub fn act(&mut self, action: PreviewAction) -> bool {
        let (mut after, table) = (self.tabs.clone(), self.table);
        let done = match action {
            // The choice is stored.
            PreviewAction::On(TabAction::Throw(throw::Action::Advice(_))) => return false,
            PreviewAction::On(TabAction::Throw(it)) => {
                after.throw.act(it, table, &mut self.context)
            }
            PreviewAction::On(TabAction::Count(it)) => {
                after.count.act(it, table, &mut self.context)
            }
            PreviewAction::Open(name) => {
                after.open = name;
                Ok(Effect::Looked)
            }
            PreviewAction::Dismiss => Ok(Effect::Looked),
        };
        let cards_fit = after.count.fit(table).is_empty() && after.throw.fit(table).is_empty();
        if !cards_fit || !after.can_be_shown() || matches!(done, Ok(Effect::Opens(_))) {
            return false;
        }
        if matches!(done, Ok(Effect::Moved | Effect::Replaced)) && after != self.tabs {
            self.changed.push(after.open);
        }
        (self.tabs, self.notice, self.objection) = (after, None, done.err());
        true
    }

    /// A query that brings the cards back after a reload, unless it would lose part of the link.
    pub fn address(&self) -> Option<String> {
        let [open, other] = self.tabs.open_first();
        let in_use = [open].into_iter().chain(Some(other).filter(|tab| !tab.cards().is_empty()));
        (!self.has_other_keys).then(|| link_to(in_use, self.table))
    }

    /// Everything to draw: the app's own view, less Expert's dissent, the open row's detail and any
    /// game to resume.
    pub fn view(&self) -> impl Serialize {
        let (Tabs { open, count, throw }, table) = (&self.tabs, self.table);
        let mut screen = Screen::default();
        let tab = match open {
            TabName::Throw => TabView::Throw(throw.basic_view(table, &mut screen).into()),
            _ => TabView::Count(count.view(table, &Names::default(), &mut screen).into()),
        };
        let [state, _] = self.tabs.open_first();
        let mut view = View::around(tab, screen, *open, state, table, &self.context.device);
        (view.notice, view.objection) = (self.notice.clone(), self.objection.clone());
        view.undoable |= self.changed.contains(open);
        view.welcome = (*open == TabName::Count && count.is_picking()).then(Welcome::default);
        view
    }
}

impl Tabs {
    fn can_be_shown(&self) -> bool {
        self.open == TabName::Count
            || (self.open == TabName::Throw && self.throw.advice == Advice::Basic)
    }

    fn open_first(&self) -> [&dyn Tab; 2] {
        match self.open {
            TabName::Throw => [&self.throw, &self.count],
            _ => [&self.count, &self.throw],
        }
    }
}
