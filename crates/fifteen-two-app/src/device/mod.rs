//! What is kept on the player's device. `docs/progress.md` gives the formats.

pub mod data_file;
mod options;

/// Other sites may share the origin, so every key starts with this.
const PREFIX: &str = "fifteen-two.";

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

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
    unsaved: Vec<(String, String)>,
}

impl Device {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    /// Whether all that is known will outlast the page.
    pub fn is_saving(&self) -> bool {
        self.unsaved.is_empty() && self.store.get(PREFIX).is_ok()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(other, _)| other == key);
        unsaved
            .map(|(_, record)| record.clone())
            .or_else(|| self.store.get(&format!("{PREFIX}{key}")).ok()?)
    }

    /// Every key that starts so, in order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.store.keys().unwrap_or_default();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let keys = stored.chain(self.unsaved.iter().map(|(key, _)| key.as_str()));
        let mut keys: Vec<&str> = keys.filter(|key| key.starts_with(start)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().map(Into::into).collect()
    }

    /// Those keys with their records.
    pub fn records(&self, start: &str) -> Vec<(String, String)> {
        self.keys(start)
            .into_iter()
            .filter_map(|key| self.get(&key).map(|record| (key, record)))
            .collect()
    }

    /// Keeps a record, in memory if need be.
    pub fn keep(&mut self, key: &str, record: String) {
        let mut waiting = std::mem::take(&mut self.unsaved);
        waiting.retain(|(other, _)| other != key);
        waiting.push((key.into(), record));
        waiting.retain(|(key, record)| self.save(key, Some(record)).is_err());
        self.unsaved = waiting;
    }

    /// Stores a record, or with `None` removes it. If that is refused, the old one stands.
    pub fn save(&mut self, key: &str, record: Option<&str>) -> Result<(), Refused> {
        let saved = self.store.set(&format!("{PREFIX}{key}"), record);
        if saved.is_ok() || record.is_none() {
            self.unsaved.retain(|(other, _)| other != key);
        }
        saved
    }

    /// Removes every record whose key starts so.
    pub fn forget(&mut self, start: &str) -> Result<(), Refused> {
        let removals: Vec<_> =
            self.records(start).iter().map(|(key, _)| self.save(key, None)).collect();
        removals.into_iter().collect()
    }
}
