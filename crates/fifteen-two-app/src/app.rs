//! The whole page: its state, what can be undone, and what it has to tell the player.

use cribbage::Variant;
use fastrand::Rng;
use fifteen_two_link::{Keyword, Reader, TabName, TableRules, Word};
use fifteen_two_store::Store;

use crate::backup::{self, Report};
use crate::device::Device;
use crate::entered::Complaint;
use crate::migration::migrate;
use crate::read_back::read_back;
use crate::state::State;
use crate::tab::{Context, Effect, Objection, Screen};
use crate::tabs::{TabAction, board, game, practice};
use crate::typed::can_read;
use crate::undo::Steps;
use crate::view::View;
use crate::warm_up::WarmUp;
use crate::widgets::felt::Slot;
use crate::widgets::scores::Setting;
use crate::{Action, IS_WHOLE, words};

/// The page.
pub struct App {
    state: State,
    steps: Steps,
    /// What was wrong with a link, or what has become of some cards.
    notice: Option<String>,
    /// What came of loading a file.
    loaded: Option<Report>,
    /// Whether the browser has been asked, in this visit, not to delete the data.
    has_asked_to_keep: bool,
    /// What the last text gave of the score and the crib.
    typed: Setting,
    /// Why the last action did nothing.
    objection: Option<Objection>,
    /// Why the last text was refused.
    complaint: Option<Complaint>,
    /// Whether the next address is to have a history entry of its own.
    adds_to_history: bool,
    /// A link with keys that only a later release may know. It stays until something changes.
    strange_link: Option<String>,
    warm_up: WarmUp,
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
        let mut device = Device::new(store, seed);
        if IS_WHOLE {
            migrate(&mut device);
        }
        Self {
            state: State::default(),
            steps: Steps::default(),
            notice: None,
            loaded: None,
            has_asked_to_keep: false,
            typed: Setting::default(),
            objection: None,
            complaint: None,
            adds_to_history: false,
            strange_link: None,
            warm_up: WarmUp::default(),
            context: Context::new(Rng::with_seed(seed), device),
        }
    }

    /// Tells it the time, in milliseconds since 1970.
    pub fn set_clock(&mut self, now: u64) {
        self.context.now = now;
    }

    /// Shows an address, as on arriving or after Back.
    pub fn visit(&mut self, address: &Address) {
        let mut link = Reader::new(&address.query);
        let mut state = State::read(&mut link, &self.context.device.remembered());
        state.read_private(&address.private);
        self.steps.forget_changed(&self.state, &state);
        (self.state, self.adds_to_history, self.typed) = (state, false, Setting::default());
        (self.notice, self.loaded, self.objection) = (link.damage(), None, None);
        self.strange_link = link.has_unknown_keys().then(|| address.query.clone());
        self.arrive();
    }

    /// Takes over from a preview with the same seed, which opened this address
    /// and has shown these actions.
    pub fn take_over(&mut self, address: &Address, actions: Vec<Action>) {
        self.visit(address);
        actions.into_iter().for_each(|action| _ = self.act(action));
        // The preview has had one entry in the history, and the app goes on in it.
        self.adds_to_history = false;
    }

    /// The address that holds all of this.
    pub fn address(&self) -> Address {
        let own = || self.state.address(&self.context.device.remembered());
        Address {
            query: self.strange_link.clone().unwrap_or_else(own),
            private: self.state.private(),
        }
    }

    /// Offers the address to `write`, with whether Back should return to the one before. Returns
    /// what `write` does: whether the browser took it.
    pub fn write_address(&mut self, write: impl FnOnce(&Address, bool) -> bool) -> bool {
        let written = write(&self.address(), self.adds_to_history && IS_WHOLE);
        self.adds_to_history &= !written;
        written
    }

    /// Whether this build has what the open tab needs. The whole page always does.
    pub fn can_show(&self) -> bool {
        self.state.tabs.can_show(self.state.open)
    }

    /// Does what the player asked and returns true, unless that is beyond the preview.
    pub fn act(&mut self, action: Action) -> bool {
        let earlier = (!IS_WHOLE).then(|| (self.state.clone(), self.steps.clone()));
        self.complaint = None;
        match action {
            Action::Load(_) | Action::BringBack if !IS_WHOLE => return false,
            Action::Enter(text) if !can_read(&text) => return false,
            Action::Enter(text) => self.complaint = self.enter(&text).err(),
            action => self.tap(action),
        }
        match earlier.filter(|_| !self.can_show()) {
            Some(earlier) => {
                ((self.state, self.steps), self.typed) = (earlier, Setting::default());
                false
            }
            None => true,
        }
    }

    /// What was wrong with the text that was just entered, if it was refused.
    pub fn complaint(&self) -> Option<Complaint> {
        self.complaint.clone()
    }

    fn tap(&mut self, action: Action) {
        // A message stays until the player has done something since.
        if !matches!(&action, Action::On(TabAction::Play(action)) if action.is_timed()) {
            self.notice = None;
            self.loaded.take_if(|_| !matches!(action, Action::BringBack));
        }
        if !matches!(action, Action::Swap(_)) {
            self.typed = Setting::default();
        }
        self.objection = None;
        self.retry_saving();
        let (before, own_game) = (self.state.clone(), self.own_rules().variant);
        match self.apply(action) {
            Ok(effect) => self.settle(before, own_game, effect),
            Err(objection) => self.objection = Some(objection),
        }
    }

    /// Takes a hand, a deal, a play, a score or a link. Refused text changes nothing.
    fn enter(&mut self, text: &str) -> Result<(), Complaint> {
        let (after, entered) = self.state.with_text(text).map_err(|refusal| refusal.about(text))?;
        let before = std::mem::replace(&mut self.state, after);
        (self.notice, self.loaded, self.objection) = (entered.notice(), None, None);
        self.typed = entered.setting;
        self.settle(before, self.own_rules().variant, Effect::Replaced);
        Ok(())
    }

    /// The tab that is showing.
    pub fn open_tab(&self) -> TabName {
        self.state.open
    }

    /// Everything to draw.
    pub fn view(&self) -> View {
        let mut view = View::new(&self.state, &self.context, self.steps.has(self.state.open));
        (view.notice, view.objection) = (self.notice.clone(), self.objection.clone());
        view.read_back = read_back(self.typed, self.state.tabs.get(self.state.open).setting());
        if let Some(Report { words, deleted, .. }) = &self.loaded {
            (view.options.data, view.options.has_deleted) =
                (Some(words.clone()), !deleted.is_empty());
        }
        view
    }

    /// The cards that a link lays on the felt, for the guide's examples.
    pub fn example(&self, link: &str) -> Vec<Slot> {
        let slots = screen_at(link, &self.context).felt.slots.into_iter();
        slots.filter(|slot| slot.card.is_some()).collect()
    }

    /// Does a little to make the open tab's next answer quick, and returns whether to call again.
    pub fn warm_up(&mut self) -> bool {
        self.warm_up.step(self.state.open, |link| drop(screen_at(link, &self.context)))
            || (self.state.open == TabName::Play && self.state.tabs.play.think_ahead(&self.context))
            || self.warm_up.read_games(&self.context.device)
    }

    /// Everything kept on the device, as the text of a file.
    pub fn data_file(&self) -> String {
        backup::save(&self.context.device)
    }

    /// Whether to ask the browser now not to delete the data. It is true at most once in a visit.
    pub fn asks_to_keep_data(&mut self) -> bool {
        let asks = !self.has_asked_to_keep && backup::asks_to_keep(&mut self.context.device);
        self.has_asked_to_keep |= asks;
        asks
    }

    /// Notes that the browser answered that without asking the player, so a later visit may ask.
    pub fn ask_to_keep_data_again(&mut self) {
        backup::ask_again(&mut self.context.device);
    }

    /// Has the open tab get ready, as it must after another tab of the browser has stored something.
    pub fn arrive(&mut self) {
        self.retry_saving();
        let arrived = self.state.tabs.get_mut(self.state.open).arrive(&mut self.context);
        self.notice = arrived.err().or(self.notice.take());
    }

    fn retry_saving(&mut self) {
        if !IS_WHOLE {
            return;
        }
        let device = &mut self.context.device;
        let shared = device.retry();
        let fork =
            shared.iter().find_map(|key| game::fork(key, device).or(board::fork(key, device)));
        self.notice = fork.map(Into::into).or(self.notice.take());
    }

    fn own_rules(&self) -> TableRules {
        TableRules::read(&mut self.context.device.remembered())
    }

    fn apply(&mut self, action: Action) -> Result<Effect, Objection> {
        let (state, device) = (&mut self.state, &mut self.context.device);
        match action {
            Action::On(action) => {
                if action.sweeps() {
                    state.end_example();
                }
                return state.tabs.act(action, state.table, &mut self.context);
            }
            Action::Follow(link) => return Ok(Effect::Opens(link)),
            Action::Dismiss | Action::Enter(_) => {}
            Action::Undo => self.undo(),
            Action::Open(Word(name)) => {
                // Back from the first screen's ways in returns to it, and does not leave the site.
                let is_first = state.address(&device.remembered()).is_empty();
                state.open = name;
                self.steps.stay_on_each_tab();
                return Ok(if is_first { Effect::NewScreen } else { Effect::Unchanged });
            }
            Action::Game(Word(variant)) => {
                device.remember("game", variant);
                state.choose(|table| table.variant = variant);
            }
            Action::Flush(Word(flush)) => {
                device.remember("flush", flush);
                state.choose(|table| table.flush = flush);
            }
            Action::Wording(Word(wording)) => {
                device.remember("wording", wording);
                state.choose(|table| table.wording = wording);
            }
            Action::Stakes(Word(stakes)) => {
                device.remember("stakes", stakes);
                state.choose(|table| table.stakes = stakes);
            }
            Action::Keys(Word(keys)) => _ = device.remember("keys", keys),
            Action::Swap(swap) => {
                let tab = state.tabs.get_mut(state.open);
                tab.take_setting(swap.of(tab.setting()));
            }
            Action::OwnOptions => {
                (state.table, state.example) = (TableRules::read(&mut device.remembered()), None)
            }
            Action::Load(_) | Action::BringBack if !IS_WHOLE => {}
            Action::Load(file) => {
                let report = backup::load(&file, device);
                if report.has_options {
                    state.take_options(&mut device.remembered());
                }
                self.loaded = Some(report);
            }
            Action::BringBack => {
                self.loaded = self.loaded.take().map(|it| backup::restore(&it.deleted, device))
            }
        }
        Ok(Effect::Unchanged)
    }

    fn undo(&mut self) {
        let state = &mut self.state;
        let Some(step) = self.steps.take(state.open) else {
            return state.tabs.get_mut(state.open).take_back();
        };
        let chosen = state.table.variant;
        step.reverse(state);
        if let Some(own_game) = step.own_game.filter(|_| state.table.variant != chosen) {
            self.context.device.remember("game", own_game);
        }
        self.notice = state.fit().first().map(|(_, cards)| no_place(cards));
    }

    /// Restores what must hold after any change, and keeps what was `before` it for Undo.
    fn settle(&mut self, before: State, own_game: Variant, effect: Effect) {
        match &effect {
            Effect::Opens(link) => self.state.follow_own(link, &self.context),
            Effect::OpensDispute(link) if IS_WHOLE => self.state.open_dispute(link),
            Effect::Missed(links) if IS_WHOLE => practice::add_mistakes(links, &mut self.context),
            _ => {}
        }
        if IS_WHOLE {
            self.state.tabs.follow_dispute(self.state.table, &self.context.device);
        }
        let left_out = self.state.fit();
        if let Some((tab, cards)) = left_out.first() {
            let there = format!(" in {}", words::capitalised(tab.word()));
            let there = if *tab == self.state.open { "" } else { &there };
            self.notice = Some(format!("{} Undo{there} brings it back.", no_place(cards)));
        }
        self.arrive();
        if self.state.private() != before.private() || self.state.whole() != before.whole() {
            let sweeps =
                matches!(effect, Effect::Replaced | Effect::Opens(_) | Effect::OpensDispute(_))
                    || !left_out.is_empty();
            self.adds_to_history |= sweeps || effect == Effect::NewScreen;
            // The preview would drop the keys of the tabs that it lacks.
            self.strange_link.take_if(|_| IS_WHOLE);
            if sweeps || effect == Effect::Moved {
                let own_game = Some(own_game).filter(|&game| game != self.own_rules().variant);
                self.steps.add(before, &self.state, own_game);
            }
        }
    }
}

fn screen_at(link: &str, context: &Context) -> Screen {
    State::read(&mut Reader::new(link), &Reader::default()).screen(context)
}

fn no_place(cards: &[cribbage::PartialCard]) -> String {
    format!("This game has no place for the {}.", words::names(cards))
}
