//! The app, with its actions and views as TypeScript has them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use cribbage::Card;
use fastrand::Rng;
use fifteen_two_app::{Address, App, Complaint, Refused, Store};
use fifteen_two_link::Keyword;
use serde_json::{Value, json};

pub const HOUR: u64 = 60 * 60 * 1000;
pub const NOON: u64 = (20_000 * 24 + 12) * HOUR;

/// One device's storage. Its clones are the same storage, as seen from other tabs.
#[derive(Clone, Default)]
pub struct Storage {
    pub records: Rc<RefCell<BTreeMap<String, String>>>,
    pub full: Rc<Cell<bool>>,
    refusal: Rc<RefCell<Option<Refusal>>>,
}

type Refusal = Box<dyn FnMut(&str) -> bool>;

impl Store for Storage {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.records.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.record(key))
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        if self.refusal.borrow_mut().as_mut().is_some_and(|refuses| refuses(key)) {
            return Err(Refused);
        }
        match text {
            Some(_) if self.full.get() => return Err(Refused),
            Some(text) => self.records.borrow_mut().insert(key.into(), text.into()),
            None => self.records.borrow_mut().remove(key),
        };
        Ok(())
    }
}

impl Storage {
    pub fn record(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }

    /// From now on it refuses to write or remove a key whenever this says so.
    pub fn refuse(&self, refuses: impl FnMut(&str) -> bool + 'static) {
        self.refusal.replace(Some(Box::new(refuses)));
    }

    pub fn holding(key: &str, record: &str) -> Self {
        let storage = Self::default();
        storage.set(key, Some(record)).unwrap();
        storage
    }

    pub fn visit(&self, address: &Address) -> Page {
        thread_local!(static VISITS: Cell<u64> = const { Cell::new(0) });
        let mut app = App::new(Box::new(self.clone()), VISITS.replace(VISITS.get() + 1));
        app.set_clock(NOON);
        app.visit(address);
        Page { app, storage: self.clone() }
    }

    pub fn open(&self, query: &str) -> Page {
        self.visit(&Address { query: query.into(), private: String::new() })
    }
}

pub struct Page {
    pub app: App,
    pub storage: Storage,
}

/// A sound link, on a new device.
pub fn open(query: &str) -> Page {
    let page = Storage::default().open(query);
    assert_eq!(page.notice(), "", "{query}");
    page
}

impl Page {
    pub fn act(&mut self, action: Value) -> &mut Self {
        self.app.act(serde_json::from_value(action).unwrap());
        self
    }

    /// An action of the open tab.
    pub fn on(&mut self, action: Value) -> &mut Self {
        let tab = self.app.open_tab().word();
        self.act(json!({ "on": { tab: action } }))
    }

    /// An action of the open tab for each of these cards in turn.
    pub fn each(&mut self, action: &str, cards: &str) -> &mut Self {
        cards.split(' ').fold(self, |page, card| page.on(json!({ action: card })))
    }

    /// Types some text, and returns why it was refused, if it was.
    pub fn try_enter(&mut self, text: &str) -> Option<Complaint> {
        self.act(json!({ "enter": text })).app.complaint()
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.try_enter(text), None, "{text}");
        self
    }

    pub fn complaint(&mut self, text: &str) -> String {
        let complaint = serde_json::to_value(self.try_enter(text).unwrap()).unwrap();
        complaint["message"].as_str().unwrap().into()
    }

    pub fn reload(&self) -> Self {
        self.storage.visit(&self.app.address())
    }

    pub fn link(&self) -> String {
        self.app.address().query
    }

    pub fn view(&self) -> Value {
        serde_json::to_value(self.app.view()).unwrap()
    }

    /// The open tab's own view.
    pub fn tab(&self) -> Value {
        self.view()["tab"]["view"].take()
    }

    pub fn notice(&self) -> String {
        let view = self.view();
        [text(&view["notice"]), text(&view["objection"])].concat()
    }

    /// Loads a file, and returns what is said of it.
    pub fn load(&mut self, file: &str) -> String {
        text(&self.act(json!({ "load": file })).view()["options"]["data"]).into()
    }

    /// Whether the address is to have an entry of its own in the history.
    pub fn adds_to_history(&mut self) -> bool {
        let mut adds_to_history = false;
        self.app.write_address(|_, new_entry| {
            adds_to_history = new_entry;
            true
        });
        adds_to_history
    }

    /// The figure, headline and detail, as they read.
    pub fn felt(&self) -> String {
        let felt = &self.view()["screen"]["felt"];
        let figure = felt["figure"].as_u64().map_or(String::new(), |figure| format!("{figure} "));
        format!("{figure}{}. {}", text(&felt["headline"]), text(&felt["detail"])).trim().into()
    }

    /// One field of every place on the felt.
    pub fn slots(&self, field: &str) -> Vec<Value> {
        list(&self.view()["screen"]["felt"]["slots"])
            .iter()
            .map(|slot| slot[field].clone())
            .collect()
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn shuffled(random: &mut Rng) -> [Card; 52] {
    let mut deck = Card::deck();
    random.shuffle(&mut deck);
    deck
}

#[track_caller]
pub fn assert_has(whole: &str, part: &str) {
    assert!(whole.contains(part), "“{whole}” lacks “{part}”");
}
