//! Text by key, kept in memory for as long as the browser refuses it.

use std::cell::RefCell;
use std::rc::Rc;

use fnv::FnvHashMap;

use crate::clock::Run;
use crate::set::Set;

/// Other sites may share the origin, so every key starts with this.
const PREFIX: &str = "fifteen-two.";

/// A key, and the text that is stored under it.
pub type Entry = (String, String);

/// What a key held when it was last read, and the versions in that.
type Cached = (Option<String>, Rc<Set>);

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

impl From<Refused> for String {
    fn from(Refused: Refused) -> Self {
        "This browser would not change its storage.".into()
    }
}

/// Text by key, which other tabs of the browser may be using too.
pub trait Store {
    /// Every key that is in use.
    fn keys(&self) -> Result<Vec<String>, Refused>;
    /// The text under a key, if there is any.
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// Puts text under a key, or with `None` removes it.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;
}

/// One tab's use of a [`Store`].
pub struct Database {
    store: Box<dyn Store>,
    /// In the order of their keys.
    unsaved: Vec<Unsaved>,
    pub(crate) cache: RefCell<FnvHashMap<String, Cached>>,
    /// Tells this tab's runs from all others. It goes up with each.
    pub(crate) seed: (u64, u32),
    /// The last step that this tab took, other than a deletion.
    pub(crate) last_step: Option<Run>,
    /// The key that this tab is adding facts to.
    pub(crate) batch: String,
}

struct Unsaved {
    key: String,
    text: String,
    /// What it was to replace. Anything else found there is another tab's work.
    over: Option<String>,
    /// Whether it is a set of versions, and so can be joined to that work.
    is_set: bool,
}

impl Database {
    /// No other tab or device may have the same `seed`.
    pub fn new(store: Box<dyn Store>, seed: u64) -> Self {
        let (unsaved, cache, last_step, batch) = Default::default();
        Self { store, unsaved, cache, seed: (seed, 0), last_step, batch }
    }

    /// Whether everything will outlast the page.
    pub fn is_saving(&self) -> bool {
        self.unsaved.is_empty() && self.store.get(PREFIX).is_ok()
    }

    /// Whether what is under this key will.
    pub fn is_saved(&self, key: &str) -> bool {
        self.place(key).is_err()
    }

    /// The text under a key, saved or not.
    pub fn get(&self, key: &str) -> Option<String> {
        match (self.place(key).ok().map(|place| &self.unsaved[place]), self.stored(key)) {
            (Some(unsaved), stored) if stored == unsaved.over => Some(unsaved.text.clone()),
            (Some(Unsaved { text, is_set: true, .. }), stored) => {
                Some(stored.map_or(text.clone(), |stored| stored + "\n" + text))
            }
            (_, stored) => stored,
        }
    }

    /// Every key that starts so, in order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys().unwrap_or_default();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let keys = stored.chain(self.unsaved.iter().map(|it| it.key.as_str()));
        let mut keys: Vec<String> =
            keys.filter(|key| key.starts_with(start)).map(Into::into).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Those keys with their texts.
    pub fn entries(&self, start: &str) -> Vec<Entry> {
        let entry = |key: String| self.get(&key).map(|text| (key, text));
        self.keys(start).into_iter().filter_map(entry).collect()
    }

    /// Keeps a plain text, in memory if need be. Another tab's later text takes its place.
    pub fn keep(&mut self, key: &str, text: String) {
        self.write(key, text, false);
    }

    /// Stores a text, or with `None` removes it. If that is refused, the old one stands.
    pub fn save(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let saved = self.store.set(&format!("{PREFIX}{key}"), text);
        if let (Ok(place), true) = (self.place(key), saved.is_ok() || text.is_none()) {
            self.unsaved.remove(place);
        }
        saved
    }

    /// Offers what is unsaved again, and returns the keys that another tab had written meanwhile.
    pub fn retry(&mut self) -> Vec<String> {
        let mut shared = Vec::new();
        while let Some(Unsaved { key, over, .. }) = self.unsaved.last() {
            let (key, is_shared) = (key.clone(), self.stored(key) != *over);
            if self.save(&key, self.get(&key).as_deref()).is_err() {
                break;
            }
            shared.extend(is_shared.then_some(key));
        }
        shared
    }

    pub(crate) fn write(&mut self, key: &str, text: String, is_set: bool) {
        if self.get(key).as_ref() != Some(&text) && self.save(key, Some(&text)).is_err() {
            let unsaved = Unsaved { key: key.into(), text, over: self.stored(key), is_set };
            match self.place(key) {
                Ok(place) => self.unsaved[place] = unsaved,
                Err(place) => self.unsaved.insert(place, unsaved),
            }
        }
    }

    /// Where this key is among the unsaved, or else where it would go.
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.unsaved.binary_search_by_key(&key, |it| &it.key)
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}")).ok()?
    }
}
