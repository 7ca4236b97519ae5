//! What Undo reverses: the latest change to the open tab's cards, and nothing chosen since.

use cribbage::Variant;
use fifteen_two_link::TabName;

use crate::state::{State, tab_names};
use crate::tab::put_back;

const MOST_STEPS: usize = 100;

/// The latest last.
#[derive(Clone, Default)]
pub struct Steps(Vec<Step>);

#[derive(Clone)]
pub struct Step {
    before: State,
    after: State,
    /// The tabs whose Undo reverses it.
    tabs: Vec<TabName>,
    /// The game that was remembered before, if this step chose another.
    pub own_game: Option<Variant>,
}

impl Steps {
    pub fn add(&mut self, before: State, after: &State, own_game: Option<Variant>) {
        let tabs: Vec<_> = tab_names().filter(|&name| before.differs(after, name)).collect();
        let places = (0..self.0.len()).filter(|&place| self.0[place].tabs == tabs);
        if let Some(oldest) = places.rev().nth(MOST_STEPS - 1) {
            self.0.remove(oldest);
        }
        self.0.push(Step { before, after: after.clone(), tabs, own_game });
    }

    pub fn has(&self, tab: TabName) -> bool {
        self.0.iter().any(|step| step.tabs.contains(&tab))
    }

    pub fn take(&mut self, tab: TabName) -> Option<Step> {
        let latest = self.0.iter().rposition(|step| step.tabs.contains(&tab))?;
        Some(self.0.remove(latest))
    }

    /// Once the player has chosen a tab, Undo no longer returns to the one that a step came from.
    pub fn stay_on_each_tab(&mut self) {
        self.0.iter_mut().for_each(|step| step.before.open = step.after.open);
    }

    /// Forgets the tabs whose cards Back or Forward has changed.
    pub fn forget_changed(&mut self, before: &State, after: &State) {
        self.0.retain(|step| !step.tabs.iter().any(|&name| before.differs(after, name)));
    }
}

impl Step {
    pub fn reverse(&self, now: &mut State) {
        let Self { before, after, .. } = self;
        for &name in &self.tabs {
            if name == now.open || !now.differs(after, name) {
                now.tabs.reverse(name, &before.tabs, &after.tabs);
            }
        }
        put_back(&mut now.open, &before.open, &after.open);
        put_back(&mut now.table.variant, &before.table.variant, &after.table.variant);
        put_back(&mut now.table.flush, &before.table.flush, &after.table.flush);
        put_back(&mut now.table.wording, &before.table.wording, &after.table.wording);
        put_back(&mut now.table.stakes, &before.table.stakes, &after.table.stakes);
        put_back(&mut now.example, &before.example, &after.example);
    }
}
