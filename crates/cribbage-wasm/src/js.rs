//! Hands Rust data to JavaScript.

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Plain objects and arrays, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
