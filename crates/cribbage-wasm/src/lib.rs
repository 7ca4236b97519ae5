//! The functions of the npm package. `npm/index.d.ts` gives their types.

#![allow(missing_docs, reason = "`npm/index.d.ts` documents each function")]

mod input;
mod parse;
mod refusal;
mod results;
mod throws;
#[cfg(test)]
mod types;

use cribbage::{Hand, Pegging, WrittenPlay};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use input::{Options, Question, text};
use refusal::Refusal;
use results::{Count, Explanation, Peg};

#[wasm_bindgen]
pub fn count(hand: &JsValue, starter: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let (table, counted_as) = options.for_count()?;
    let expected = table.hand_size(counted_as);
    let (hand, starter) = (cards(hand)?, cards(starter)?);
    let (&[starter], true) = (&starter[..], hand.len() == expected) else {
        let (found, starters) = (hand.len(), starter.len());
        let message =
            format!("A count needs {expected} cards and 1 starter, not {found} and {starters}.");
        return Err(Refusal::new("card-count", &message));
    };
    Ok(to_js(&Count::new(&table.show(hand, starter, counted_as)?, table.wording)))
}

#[wasm_bindgen]
pub fn advise(deal: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let Question { table, crib, advice, board } = options.for_advice()?;
    Ok(throws::to_js(&advice.throws(&table.deal(cards(deal)?, crib)?, board)?))
}

#[wasm_bindgen]
pub fn explain(deal: &JsValue, discard: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let Question { table, crib, advice, .. } = options.for_advice()?;
    let (deal, discard) = (cards(deal)?, cards(discard)?);
    Ok(to_js(&Explanation::new(&advice.explain(&table.deal(deal, crib)?, discard)?)))
}

#[wasm_bindgen]
pub fn parse(typed: &JsValue, options: &Options) -> Result<JsValue, Refusal> {
    let (table, tab) = options.for_parse()?;
    Ok(to_js(&parse::parse(&text(typed)?, table, tab)?))
}

#[wasm_bindgen]
pub fn peg(moves: &JsValue) -> Result<JsValue, Refusal> {
    let written: WrittenPlay = text(moves)?.parse()?;
    let mut pegging = Pegging::default();
    written.moves.iter().try_for_each(|&action| pegging.make(action))?;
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
