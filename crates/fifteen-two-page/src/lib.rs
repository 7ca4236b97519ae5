//! The object that the page's TypeScript talks to. It is no part of the npm package's API.

mod browser;

use fifteen_two_app::{Address, App, IS_WHOLE};
use wasm_bindgen::prelude::*;

use browser::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    r#"import type { Action, Complaint, CribTable, Face, Slot, View } from "../../www/view.d.ts";"#;

/// The app, kept in step with the address and the clock.
#[wasm_bindgen]
pub struct Page(App);

#[wasm_bindgen]
impl Page {
    /// Opens the query that the visit began with, and takes the actions that a preview has shown.
    #[wasm_bindgen(constructor)]
    pub fn open(seed: f64, query: String, previewed: &str) -> Result<Self, JsValue> {
        console_error_panic_hook::set_once();
        let mut page = Self(App::new(Box::new(browser::LocalStorage::default()), seed.to_bits()));
        let address = Address { query, ..browser::address() };
        page.app().take_over(&address, browser::from_json(previewed)?);
        Ok(page)
    }

    /// The 52 cards, suit by suit.
    #[wasm_bindgen(unchecked_return_type = "Face[]")]
    pub fn deck() -> JsValue {
        to_js(&fifteen_two_app::deck())
    }

    /// Whether this module has what the open tab needs.
    #[wasm_bindgen(js_name = canShow)]
    pub fn can_show(&self) -> bool {
        self.0.can_show()
    }

    /// Puts the state in the address. If the browser refuses, this returns false and can be retried.
    #[wasm_bindgen(js_name = writeAddress)]
    pub fn write_address(&mut self) -> bool {
        self.app().write_address(browser::go_to)
    }

    /// Does what the player asked: an `Action`, as JSON. Returns false if it is beyond the preview.
    pub fn act(&mut self, action: &str) -> Result<bool, JsValue> {
        match browser::from_json(action) {
            Err(_) if !IS_WHOLE => Ok(false),
            action => Ok(self.app().act(action?)),
        }
    }

    /// What was wrong with the text that was just entered.
    #[wasm_bindgen(unchecked_return_type = "Complaint | null")]
    pub fn complaint(&self) -> JsValue {
        to_js(&self.0.complaint())
    }

    /// Everything to draw.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&mut self) -> JsValue {
        to_js(&self.app().view())
    }

    fn app(&mut self) -> &mut App {
        self.0.set_clock(js_sys::Date::now() as u64);
        &mut self.0
    }
}

#[cfg(feature = "whole")]
#[wasm_bindgen]
impl Page {
    /// Takes the state from the address, as after Back. Returns whether that changed anything.
    #[wasm_bindgen(js_name = readAddress)]
    pub fn read_address(&mut self) -> bool {
        let (address, shown) = (browser::address(), self.app().address());
        // An entry that the browser made for the guide has nothing private yet.
        let is_new =
            address != shown && (address.query != shown.query || !address.private.is_empty());
        if is_new {
            self.app().visit(&address);
        }
        is_new
    }

    /// Takes in what another tab of the browser has stored.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) {
        self.app().arrive();
    }

    /// Does a little to make the open tab's first answer quick, and returns whether to call again.
    #[wasm_bindgen(js_name = warmUp)]
    pub fn warm_up(&mut self) -> bool {
        self.0.warm_up()
    }

    /// The cards that a link lays on the felt.
    #[wasm_bindgen(unchecked_return_type = "Slot[]")]
    pub fn example(&mut self, link: &str) -> JsValue {
        to_js(&self.app().example(link))
    }

    /// What each throw gives each crib.
    #[wasm_bindgen(js_name = cribTables, unchecked_return_type = "CribTable[]")]
    pub fn crib_tables(&self) -> JsValue {
        to_js(&fifteen_two_app::crib_tables())
    }

    /// Everything kept on the device, as the text of a file.
    #[wasm_bindgen(js_name = dataFile)]
    pub fn data_file(&mut self) -> String {
        self.app().data_file()
    }

    /// Whether to ask the browser now not to delete the data.
    #[wasm_bindgen(js_name = asksToKeepData)]
    pub fn asks_to_keep_data(&mut self) -> bool {
        self.app().asks_to_keep_data()
    }

    /// Notes that the browser answered that without asking the player.
    #[wasm_bindgen(js_name = askToKeepDataAgain)]
    pub fn ask_to_keep_data_again(&mut self) {
        self.app().ask_to_keep_data_again();
    }
}
