//! The address, history and storage. Nothing else touches the browser, so the rest runs in Node.

use wasm_bindgen::JsValue;
use web_sys::{Storage, window};

use fifteen_two_app::practice::{Store, Trouble};

/// One entry in the browser's history.
#[derive(Default, PartialEq)]
pub struct Entry {
    pub query: String,
    /// The answer to a practice problem, which survives a reload but is in no link.
    pub answer: String,
}

impl Entry {
    pub fn current() -> Self {
        let read = || {
            let window = window()?;
            let answer = window.history().ok()?.state().ok()?.as_string().unwrap_or_default();
            Some(Self { query: window.location().search().ok()?, answer })
        };
        read().unwrap_or_default()
    }

    /// Makes this the current entry, and returns whether it now is. Browsers refuse, some of them
    /// silently, when the address changes too often.
    pub fn make_current(&self, push: bool) -> bool {
        let write = || {
            let window = window()?;
            let url = window.location().pathname().ok()? + &self.query;
            let (history, answer) = (window.history().ok()?, JsValue::from_str(&self.answer));
            match push {
                true => history.push_state_with_url(&answer, "", Some(&url)).ok(),
                false => history.replace_state_with_url(&answer, "", Some(&url)).ok(),
            }
        };
        *self == Self::current() || (write().is_some() && *self == Self::current())
    }
}

pub struct LocalStorage;

const KEY: &str = "fifteen-two.progress";

fn storage() -> Result<Storage, Trouble> {
    window().and_then(|window| window.local_storage().ok()?).ok_or(Trouble::Refused)
}

impl Store for LocalStorage {
    fn load(&self) -> Result<Option<String>, Trouble> {
        storage()?.get_item(KEY).map_err(|_| Trouble::Refused)
    }

    fn save(&self, record: Option<&str>) -> Result<(), Trouble> {
        let saved = match record {
            Some(record) => storage()?.set_item(KEY, record),
            None => storage()?.remove_item(KEY),
        };
        saved.map_err(|_| Trouble::Refused)
    }
}
