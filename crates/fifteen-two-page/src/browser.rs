//! The address, history and storage, and the way that values go to and from JavaScript.

use std::cell::RefCell;

use fifteen_two_app::{Address, IS_WHOLE, Refused, Store};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::{Storage, window};

/// A value as `www/view.d.ts` describes it.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// Reads an action. This parser words no errors, which spares the preview the code to print a float.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsValue> {
    let read = serde_json_core::from_str_escaped(json, &mut vec![0; json.len()]);
    read.map(|(value, _)| value).map_err(|_| format!("No such action: {json}").into())
}

/// The current address.
pub fn address() -> Address {
    let read = || {
        let window = window()?;
        let private = window.history().ok()?.state().ok()?.as_string().unwrap_or_default();
        Some(Address { query: window.location().search().ok()?, private })
    };
    read().unwrap_or_default()
}

/// Makes this the current address, and returns whether it now is. Browsers refuse, some of them
/// silently, when the address changes too often.
pub fn go_to(to: &Address, new_entry: bool) -> bool {
    let write = || {
        let (location, history) = (window()?.location(), window()?.history().ok()?);
        let (url, private) =
            (location.pathname().ok()? + &to.query, JsValue::from_str(&to.private));
        match new_entry {
            true => history.push_state_with_url(&private, "", Some(&url)).ok(),
            false => history
                .replace_state_with_url(&private, "", Some(&(url + &location.hash().ok()?)))
                .ok(),
        }
    };
    *to == address() || (write().is_some() && *to == address())
}

/// The browser's `localStorage`.
#[derive(Default)]
pub struct LocalStorage {
    /// The preview's own writes, the latest last. The page makes them again when it takes over.
    unwritten: RefCell<Vec<(String, Option<String>)>>,
}

fn storage() -> Result<Storage, Refused> {
    window().and_then(|window| window.local_storage().ok()?).ok_or(Refused)
}

impl Store for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(js_sys::Object::keys(&storage()?.into())
            .iter()
            .filter_map(|key| key.as_string())
            .collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        match self.unwritten.borrow().iter().rfind(|it| it.0 == key) {
            Some((_, text)) => Ok(text.clone()),
            None => storage()?.get_item(key).or(Err(Refused)),
        }
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let saved = match text {
            _ if !IS_WHOLE => {
                self.unwritten.borrow_mut().push((key.into(), text.map(Into::into)));
                Ok(())
            }
            Some(text) => storage()?.set_item(key, text),
            None => storage()?.remove_item(key),
        };
        saved.or(Err(Refused))
    }
}
