//! The functions of the npm package. `npm/index.d.ts` gives their types.

mod input;
pub mod results;
mod throws;

use alloc::format;

use cribbage::{Hand, Pegging, WrittenPlay};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;
use crate::state::{State, replay};
use input::{Options, text};
use results::{Count, Explanation, Parsed, Peg};

#[wasm_bindgen]
pub fn count(hand: &JsValue, starter: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let settings = options.for_count()?;
    let (hand, starter) = (cards(hand)?, cards(starter)?);
    let (&[starter], true) = (&starter[..], hand.len() == settings.hand_size()) else {
        let (expected, found, starters) = (settings.hand_size(), hand.len(), starter.len());
        let message =
            format!("A count needs {expected} cards and 1 starter, not {found} and {starters}.");
        return Err(Refusal::new("card-count", &message));
    };
    Ok(to_js(&Count::new(&settings.show(hand, starter)?, settings.wording)))
}

#[wasm_bindgen]
pub fn advise(deal: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let (settings, board) = options.for_advice()?;
    Ok(throws::to_js(&settings.throws(cards(deal)?, board)?))
}

#[wasm_bindgen]
pub fn explain(deal: &JsValue, discard: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let (settings, _) = options.for_advice()?;
    Ok(to_js(&Explanation::new(&settings.explain(cards(deal)?, cards(discard)?)?)))
}

#[wasm_bindgen]
pub fn parse(typed: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let (settings, tab) = options.for_parse()?;
    let mut state = State { tab, settings, ..State::default() };
    match state.enter(&text(typed)?)? {
        Some(damage) => Err(Refusal::new("damaged-link", &damage)),
        None => Ok(to_js(&Parsed::new(&state))),
    }
}

#[wasm_bindgen]
pub fn peg(moves: &JsValue) -> Result<JsValue, Refusal> {
    let written: WrittenPlay = text(moves)?.parse()?;
    let pegging: Pegging = replay(&written.moves)?;
    Ok(to_js(&Peg::new(&pegging, written.suits_assumed)))
}

fn cards(value: &JsValue) -> Result<Hand, Refusal> {
    Ok(text(value)?.parse()?)
}

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        error.unchecked_ref::<Coded>().set_code(refusal.code);
        error.into()
    }
}

#[wasm_bindgen]
extern "C" {
    type Coded;

    #[wasm_bindgen(method, setter)]
    fn set_code(this: &Coded, code: &str);
}
