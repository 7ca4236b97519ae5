//! The whole page: its state, what can be undone, and what it has to tell the player.

use fastrand::Rng;
use fifteen_two_link::{Reader, TableRules};

use crate::device::{Device, Store, data_file};
use crate::parts::felt::Slot;
use crate::state::State;
use crate::tab::{Context, Effect, Objection, Screen};
use crate::tabs::{Tabs, practice};
use crate::typed::Complaint;
use crate::view::View;
use crate::{Action, words};

const UNDO_STEPS: usize = 100;

/// The page.
pub struct App {
    state: State,
    /// What Undo brings back, the latest last.
    earlier: Vec<State>,
    /// What was wrong with a link, or what has become of some cards.
    notice: Option<String>,
    /// Why the last action did nothing.
    objection: Option<Objection>,
    /// Whether the next address is to have a history entry of its own.
    jumped: bool,
    context: Context,
}

/// One entry in the browser's history.
#[derive(Debug, Default, PartialEq)]
pub struct Address {
    /// The query string.
    pub query: String,
    /// What survives a reload but is in no link, such as a practice answer.
    pub private: String,
}

impl App {
    /// An empty page, with `seed` for its shuffles.
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        let (random, device) = (Rng::with_seed(seed), Device::new(store));
        let context = Context { random, now: 0, device, pegger: Default::default() };
        Self {
            state: State::default(),
            earlier: Vec::new(),
            notice: None,
            objection: None,
            jumped: false,
            context,
        }
    }

    /// Tells it the time, in milliseconds since 1970.
    pub fn set_clock(&mut self, now: u64) {
        self.context.now = now;
    }

    /// Shows an address, as on arriving or after Back.
    pub fn visit(&mut self, address: &Address) {
        let mut link = Reader::new(&address.query);
        self.state = State::read(&mut link, &self.context.device.remembered());
        self.state.read_private(&address.private);
        (self.earlier, self.notice, self.objection, self.jumped) =
            (Vec::new(), link.damage(), None, false);
        self.arrive();
    }

    /// The address that holds all of this.
    pub fn address(&self) -> Address {
        let query = self.state.address(&self.context.device.remembered());
        Address { query, private: self.state.private() }
    }

    /// Offers the address to `write`, with whether Back should return to the one before. Returns
    /// what `write` does: whether the browser took it.
    pub fn write_address(&mut self, write: impl FnOnce(&Address, bool) -> bool) -> bool {
        let written = write(&self.address(), self.jumped);
        self.jumped &= !written;
        written
    }

    /// Does what the player asked.
    pub fn act(&mut self, action: Action) {
        let before = self.state.clone();
        (self.notice, self.objection) = (None, None);
        match self.apply(action) {
            Ok(effect) => self.settle(before, effect),
            Err(objection) => self.objection = Some(objection),
        }
    }

    /// Takes a hand, a deal, a play, a score or a link. Refused text changes nothing.
    pub fn enter(&mut self, text: &str) -> Result<(), Complaint> {
        let before = self.state.clone();
        self.notice = self.state.enter(text).map_err(|refusal| refusal.about(text))?;
        self.objection = None;
        self.settle(before, Effect::Replaced);
        Ok(())
    }

    /// Everything to draw.
    pub fn view(&self) -> View {
        let mut view = View::new(&self.state, &self.context, !self.earlier.is_empty());
        (view.notice, view.objection) = (self.notice.clone(), self.objection.clone());
        view
    }

    /// The cards that a link lays on the felt, for the guide's examples.
    pub fn example(&self, link: &str) -> Vec<Slot> {
        let state = State::read(&mut Reader::new(link), &Reader::default());
        let slots = self.screen_of(&state).felt.slots.into_iter();
        slots.filter(|slot| slot.card.is_some()).collect()
    }

    /// Everything kept on the device, as the text of a file.
    pub fn data_file(&self) -> String {
        data_file::write(&self.context.device)
    }

    fn apply(&mut self, action: Action) -> Result<Effect, Objection> {
        let (state, device) = (&mut self.state, &mut self.context.device);
        match action {
            Action::On(action) => return state.tabs.act(action, state.table, &mut self.context),
            Action::Follow(link) => return Ok(Effect::Opens(link)),
            Action::Dismiss => return Ok(Effect::Looked),
            Action::Undo => {
                match self.earlier.pop() {
                    Some(earlier) => *state = earlier,
                    None => state.tabs.get_mut(state.open).take_back(),
                }
                return Ok(Effect::Looked);
            }
            Action::Open(name) => state.open = name,
            Action::Game(variant) => state.table.variant = device.remember("game", variant),
            Action::Flush(flush) => state.table.flush = device.remember("flush", flush),
            Action::Wording(wording) => state.table.wording = device.remember("wording", wording),
            Action::OwnOptions => state.table = TableRules::read(&mut device.remembered()),
            Action::Load(file) => {
                data_file::load(&file, device, Tabs::understands)?;
                state.table = TableRules::read(&mut device.remembered());
                self.notice = Some("Your data is loaded.".into());
            }
        }
        // Undo would otherwise reverse this too, and the player did not ask for that.
        self.earlier.clear();
        Ok(Effect::Looked)
    }

    /// Restores what must hold after any change, and keeps the state `before` it for Undo.
    fn settle(&mut self, before: State, effect: Effect) {
        match &effect {
            Effect::Opens(link) => self.follow(link),
            Effect::Missed(links) => practice::add_mistakes(links, &mut self.context),
            Effect::Looked | Effect::Moved | Effect::Replaced => {}
        }
        let left_out = self.state.fit();
        if !left_out.is_empty() {
            let cards = words::names(&left_out);
            self.notice =
                Some(format!("This game has no place for the {cards}. Undo brings it back."));
        }
        self.arrive();
        let jumps = matches!(effect, Effect::Replaced | Effect::Opens(_)) || !left_out.is_empty();
        if self.state != before && (jumps || effect == Effect::Moved) {
            self.jumped |= jumps;
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS - 1));
            self.earlier.push(before);
        }
    }

    /// Follows one of the page's own links. The player's options stay as they are, as far as the
    /// link still shows the answer that it promised.
    fn follow(&mut self, query: &str) {
        let (own, linked) = (self.state.table, TableRules::read(&mut Reader::new(query)));
        let answer = |table| {
            let mut state = self.state.clone();
            state.follow(&mut Reader::new(query), table);
            let felt = self.screen_of(&state).felt;
            (felt.figure, felt.headline, state.tabs.get(state.open).cards())
        };
        let promised = answer(linked);
        let nearest_first = [
            own,
            TableRules { variant: linked.variant, ..own },
            TableRules { flush: linked.flush, ..own },
        ];
        let table = nearest_first.into_iter().find(|&table| answer(table) == promised);
        let table = table.unwrap_or(TableRules { wording: own.wording, ..linked });
        self.state.follow(&mut Reader::new(query), table);
    }

    fn screen_of(&self, state: &State) -> Screen {
        let mut screen = Screen::default();
        state.tabs.view(state.open, state.table, &self.context, &mut screen);
        screen
    }

    /// Has the open tab get ready, as it must after another tab of the browser has stored something.
    pub fn arrive(&mut self) {
        let arrived = self.state.tabs.get_mut(self.state.open).arrive(&mut self.context);
        self.notice = arrived.err().or(self.notice.take());
    }
}
