//! The object that the page's TypeScript talks to until `fifteen-two-page` has arrived.

use fifteen_two_app::Address;
use fifteen_two_browser::{self as browser, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Action, Face, View } from "../../www/view.d.ts";"#;

/// Count, and Throw's Basic advice.
#[wasm_bindgen]
pub struct Preview(fifteen_two_app::Preview);

#[wasm_bindgen]
impl Preview {
    /// Opens a query, unless that takes the whole page.
    pub fn open(seed: f64, query: &str) -> Option<Self> {
        console_error_panic_hook::set_once();
        let store = Box::new(browser::LocalStorage);
        fifteen_two_app::Preview::open(store, seed.to_bits(), query).map(Self)
    }

    /// The 52 cards, suit by suit.
    #[wasm_bindgen(unchecked_return_type = "Face[]")]
    pub fn deck() -> JsValue {
        to_js(&fifteen_two_app::deck())
    }

    /// Does what the player asked and returns true, unless that takes the whole page.
    pub fn act(&mut self, action: &str) -> bool {
        let is_done = browser::from_json(action).is_ok_and(|action| self.0.act(action));
        if is_done && let Some(query) = self.0.address() {
            // If the browser refuses, the whole page will write it.
            browser::go_to(&Address { query, ..browser::address() }, false);
        }
        is_done
    }

    /// Everything to draw.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }
}
