//! The functions of the npm package. `npm/index.d.ts` gives their types, and `npm/index.js` sees
//! that only plain values reach them.

#![allow(missing_docs, reason = "`npm/index.d.ts` documents each function")]

mod advise_peg;
mod input;
mod parse;
mod refusal;
mod results;
mod review;
mod throws;
mod totals;
#[cfg(test)]
mod types;

use cribbage::{Hand, Pegging, Record, WrittenPlay};
use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use input::{Gos, Options, Question};
use refusal::{Code, Refusal};
use results::{Count, Explanation, Peg};

#[wasm_bindgen]
pub fn count(hand: &str, starter: &str, options: &Options) -> Result<JsValue, Refusal> {
    let (table, counted_as) = options.for_count()?;
    let expected = table.hand_size(counted_as);
    let (hand, starter): (Hand, Hand) = (hand.parse()?, starter.parse()?);
    let (&[starter], true) = (&starter[..], hand.len() == expected) else {
        let (found, starters) = (hand.len(), starter.len());
        let message =
            format!("A count needs {expected} cards and 1 starter, not {found} and {starters}.");
        return Err(Refusal::new(Code::CardCount, &message));
    };
    Ok(to_js(&Count::new(&table.show(hand, starter, counted_as)?, table.wording)))
}

#[wasm_bindgen]
pub fn totals(cards: &Uint8Array, options: &Options) -> Result<Uint8Array, Refusal> {
    let (table, counted_as) = options.for_totals()?;
    totals::totals(cards, table, counted_as)
}

#[wasm_bindgen]
pub fn advise(deal: &str, options: &Options) -> Result<JsValue, Refusal> {
    let Question { table, crib, advice, board } = options.for_advice()?;
    Ok(throws::to_js(&advice.throws(&table.deal(deal.parse()?, crib)?, board)?))
}

#[wasm_bindgen]
pub fn explain(deal: &str, discard: &str, options: &Options) -> Result<JsValue, Refusal> {
    let Question { table, crib, advice, .. } = options.for_advice()?;
    let (deal, discard) = (deal.parse()?, discard.parse()?);
    Ok(to_js(&Explanation::new(&advice.explain(&table.deal(deal, crib)?, discard)?)))
}

#[wasm_bindgen]
pub fn parse(typed: &str, options: &Options) -> Result<JsValue, Refusal> {
    let (table, tab) = options.for_parse()?;
    Ok(to_js(&parse::parse(typed, table, tab)?))
}

#[wasm_bindgen]
pub fn peg(moves: &str, options: &Options) -> Result<JsValue, Refusal> {
    let (gos, variant) = options.for_peg()?;
    let written = WrittenPlay::read(moves, variant)?;
    let moves = match gos {
        Gos::Written => written.moves,
        Gos::Inferred => written.with_gos()?,
    };
    let mut pegging = Pegging::new(variant);
    moves.into_iter().try_for_each(|action| pegging.make(action))?;
    Ok(to_js(&Peg::new(&pegging, written.suits_assumed)))
}

#[wasm_bindgen(js_name = advisePeg)]
pub fn advise_peg(keep: &str, play: &str, options: &Options) -> Result<JsValue, Refusal> {
    Ok(to_js(&advise_peg::advise_peg(keep, play, &options.for_peg_advice()?)?))
}

#[wasm_bindgen]
pub fn review(record: &str, options: &Options) -> Result<JsValue, Refusal> {
    Ok(to_js(&review::Review::new(&Record::read_under(record, options.for_review()?)?)))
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
        error.unchecked_ref::<Coded>().set_code(&to_js(&refusal.code));
        error.into()
    }
}

#[wasm_bindgen]
extern "C" {
    type Coded;

    #[wasm_bindgen(method, setter)]
    fn set_code(this: &Coded, code: &JsValue);
}
