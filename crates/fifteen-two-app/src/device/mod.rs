//! What is kept on the player's device. `docs/progress.md` gives the formats.

pub mod data_file;
pub mod options;

/// Other sites may share the origin, so every key starts with this.
const PREFIX: &str = "fifteen-two.";
/// Stands between a key and the number of a further copy.
const COPY: char = '~';

/// A key, and the text that is stored under it.
pub type Entry = (String, String);

/// What came of adding games or matches from elsewhere.
#[derive(Default)]
pub struct Added {
    /// How many were new, or had got further.
    pub added: usize,
    /// How many are damaged, or from a later release.
    pub unread: usize,
    /// Whether one had gone another way here, so that there are now two.
    pub forked: bool,
}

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

/// The page's records. One that the store refuses is kept in memory, and offered again later.
pub struct Device {
    store: Box<dyn Store>,
    unsaved: Vec<Unsaved>,
}

struct Unsaved {
    key: String,
    record: String,
    /// What it was to replace. Anything else found there is another tab's work.
    over: Option<String>,
}

impl Device {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    /// Whether every record whose key starts so will outlast the page.
    pub fn is_saving(&self, start: &str) -> bool {
        !self.unsaved.iter().any(|it| it.key.starts_with(start)) && self.store.get(PREFIX).is_ok()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|it| it.key == key);
        unsaved.map(|it| it.record.clone()).or_else(|| self.stored(key))
    }

    /// Every key that starts so, in order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys().unwrap_or_default();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let keys = stored.chain(self.unsaved.iter().map(|it| it.key.as_str()));
        let mut keys: Vec<&str> = keys.filter(|key| key.starts_with(start)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().map(Into::into).collect()
    }

    /// Those keys with their records.
    pub fn records(&self, start: &str) -> Vec<Entry> {
        self.keys(start)
            .into_iter()
            .filter_map(|key| self.get(&key).map(|record| (key, record)))
            .collect()
    }

    /// This key, or if it is taken, one beside it.
    pub fn free_key(&self, key: &str) -> String {
        self.first_copy(key, |record| record.is_none())
    }

    /// The first of `key`, `key~2`, `key~3`, … whose record, or lack of one, `will_do`.
    pub fn first_copy(&self, key: &str, will_do: impl Fn(Option<&str>) -> bool) -> String {
        let (key, mut copy) = (original(key), key.to_owned());
        for number in 2.. {
            if will_do(self.get(&copy).as_deref()) {
                break;
            }
            copy = format!("{key}{COPY}{number}");
        }
        copy
    }

    /// Keeps a record, in memory if need be.
    pub fn keep(&mut self, key: &str, record: String) {
        if self.save(key, Some(&record)).is_err() {
            self.unsaved.retain(|it| it.key != key);
            self.unsaved.push(Unsaved { key: key.into(), record, over: self.stored(key) });
        }
    }

    /// Offers the unsaved records again. Those that another tab has since written are handed back.
    pub fn retry(&mut self) -> Vec<Entry> {
        let (mut overtaken, mut has_room) = (Vec::new(), true);
        for unsaved in std::mem::take(&mut self.unsaved) {
            if self.stored(&unsaved.key) != unsaved.over {
                overtaken.push((unsaved.key, unsaved.record));
                continue;
            }
            has_room = has_room && self.save(&unsaved.key, Some(&unsaved.record)).is_ok();
            self.unsaved.extend((!has_room).then_some(unsaved));
        }
        overtaken
    }

    /// Stores a record, or with `None` removes it. If that is refused, the old one stands.
    pub fn save(&mut self, key: &str, record: Option<&str>) -> Result<(), Refused> {
        let saved = self.store.set(&format!("{PREFIX}{key}"), record);
        if saved.is_ok() || record.is_none() {
            self.unsaved.retain(|it| it.key != key);
        }
        saved
    }

    /// Removes every record whose key starts so.
    pub fn forget(&mut self, start: &str) -> Result<(), Refused> {
        let removals: Vec<_> = self.keys(start).iter().map(|key| self.save(key, None)).collect();
        removals.into_iter().collect()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}")).ok()?
    }
}

/// The key of which this may be a further copy.
pub fn original(key: &str) -> &str {
    key.split(COPY).next().unwrap_or(key)
}
