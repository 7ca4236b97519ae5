//! The result of `advise`, built directly: serde would take several times as long as the advice.

use cribbage::Hand;
use cribbage_advisor::{Chances, Endings, Throw};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./throws.js")]
extern "C" {
    #[wasm_bindgen(js_name = noThrows)]
    fn no_throws() -> JsValue;
    #[wasm_bindgen(js_name = addThrow)]
    fn add_throw(
        to: &JsValue,
        rank: u8,
        discard: &[u8],
        keep: &[u8],
        hand: f64,
        crib: f64,
        net: f64,
    );
    #[wasm_bindgen(js_name = addPegging)]
    fn add_pegging(to: &JsValue, pegging: f64);
    #[wasm_bindgen(js_name = addChances)]
    fn add_chances(to: &JsValue, win: f64, skunk: f64, skunked: f64, value: f64);
    #[wasm_bindgen(js_name = addEndings)]
    fn add_endings(
        to: &JsValue,
        i_peg: f64,
        they_peg: f64,
        i_count: f64,
        they_count: f64,
        goes_on: f64,
    );
}

pub fn to_js(throws: &[Throw]) -> JsValue {
    let advice = no_throws();
    for throw in throws {
        let Throw { rank, discard, keep, hand, crib, net, .. } = *throw;
        let (thrown, kept) = (numbers(discard), numbers(keep));
        add_throw(&advice, rank, &thrown[..discard.len()], &kept[..keep.len()], hand, crib, net);
        if let Some(pegging) = throw.pegging {
            add_pegging(&advice, pegging);
        }
        if let Some(Chances { win, skunk, skunked, value, .. }) = throw.chances() {
            add_chances(&advice, win, skunk, skunked, value);
        }
        if let Some(Endings {
            i_peg_out, they_peg_out, i_count_out, they_count_out, goes_on, ..
        }) = throw.endings
        {
            add_endings(&advice, i_peg_out, they_peg_out, i_count_out, they_count_out, goes_on);
        }
    }
    advice
}

fn numbers(cards: Hand) -> [u8; 4] {
    std::array::from_fn(|place| cards.get(place).map_or(0, |card| card.index() as u8))
}
