//! Everything on the page that outlasts a moment, and the link that holds it.

use cribbage::PartialCard;
use fifteen_two_link::{Keyword, Reader, TabName, TableRules, Writer};

use crate::example::Example;
use crate::tab::{Context, Screen, Tab};
use crate::tabs::Tabs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub open: TabName,
    pub table: TableRules,
    pub tabs: Tabs,
    pub example: Option<Example>,
}

pub fn tab_names() -> impl Iterator<Item = TabName> {
    TabName::WORDS.iter().map(|&(name, _)| name)
}

/// A link to these tabs, which opens the first.
pub fn link_to<'a>(tabs: impl IntoIterator<Item = &'a dyn Tab>, table: TableRules) -> String {
    let mut link = Writer::default();
    tabs.into_iter().for_each(|tab| tab.write(&mut link));
    table.write(&mut link);
    link.finish()
}

impl State {
    /// What a link names is as the link says. The player's `remembered` options go for the rest:
    /// the tabs that it leaves out, and the whole page if it is no link at all.
    pub fn read(link: &mut Reader, remembered: &Reader) -> Self {
        if link.open_tab().is_none() && !TableRules::KEYS.iter().any(|key| link.has(key)) {
            link.fall_back_on(remembered);
        }
        let (open, table) = (link.open_tab().unwrap_or_default(), TableRules::read(link));
        let mut tabs = Tabs::default();
        let (named, left_out): (Vec<_>, Vec<_>) =
            tab_names().partition(|name| link.has(name.word()));
        named.into_iter().for_each(|name| tabs.get_mut(name).read(link, table));
        link.fall_back_on(remembered);
        left_out.into_iter().for_each(|name| tabs.get_mut(name).read(link, table));
        Self { open, table, tabs, example: None }
    }

    /// Takes up options that have come from a file.
    pub fn take_options(&mut self, options: &mut Reader) {
        (self.table, self.example) = (TableRules::read(options), None);
        tab_names().for_each(|name| self.tabs.get_mut(name).take_options(options));
    }

    /// The address: the open tab, and then every other that reading it would not bring back.
    pub fn address(&self, remembered: &Reader) -> String {
        let fresh = Self::read(&mut Reader::default(), remembered);
        let in_use = |&name: &TabName| name != self.open && self.differs(&fresh, name);
        let address = self.link([self.open].into_iter().chain(tab_names().filter(in_use)));
        let is_bare = address == "?count=" && self.table == fresh.table;
        if is_bare { String::new() } else { address }
    }

    /// A link to every tab, the open one first.
    pub fn whole(&self) -> String {
        self.link([self.open].into_iter().chain(tab_names()))
    }

    /// Whether a tab's link is not the same in the two.
    pub fn differs(&self, other: &Self, name: TabName) -> bool {
        self.keys(name) != other.keys(name)
    }

    pub fn screen(&self, context: &Context) -> Screen {
        let mut screen = Screen::default();
        self.tabs.view(self.open, self.table, context, &mut screen);
        screen
    }

    /// Suits every tab to the game, and returns the cards that have no place in it.
    pub fn fit(&mut self) -> Vec<(TabName, Vec<PartialCard>)> {
        let left_out = tab_names().map(|name| (name, self.tabs.get_mut(name).fit(self.table)));
        left_out.filter(|(_, cards)| !cards.is_empty()).collect()
    }

    /// Shows a link's open tab under these rules, and keeps the other tabs.
    pub fn follow(&mut self, link: &mut Reader, table: TableRules) {
        (self.open, self.table) = (link.open_tab().unwrap_or_default(), table);
        self.tabs.get_mut(self.open).read(link, table);
    }

    /// What the tabs keep beside the address.
    pub fn private(&self) -> String {
        let mut private = Writer::default();
        tab_names().for_each(|name| self.tabs.get(name).write_private(&mut private));
        self.example.iter().for_each(|example| example.write(&mut private));
        private.finish()
    }

    pub fn read_private(&mut self, private: &str) {
        let private = &mut Reader::new(private);
        tab_names().for_each(|name| self.tabs.get_mut(name).read_private(private));
        self.example = Example::read(private);
    }

    fn keys(&self, name: TabName) -> Writer {
        let mut keys = Writer::default();
        self.tabs.get(name).write(&mut keys);
        keys
    }

    fn link(&self, names: impl IntoIterator<Item = TabName>) -> String {
        link_to(names.into_iter().map(|name| self.tabs.get(name)), self.table)
    }
}
