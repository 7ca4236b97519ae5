//! The result of `advise`, built directly: serde would take several times as long as the advice.

use cribbage::Card;
use cribbage_advisor::{Chances, Throw};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Making a JavaScript string is slow, and there are only 52.
    static CODES: [JsValue; 52] = Card::deck().map(|card| card.to_string().into());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Object)]
    type Fields;

    #[wasm_bindgen(method, setter)]
    fn set_throws(this: &Fields, throws: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_rank(this: &Fields, rank: u8);
    #[wasm_bindgen(method, setter)]
    fn set_discard(this: &Fields, cards: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_keep(this: &Fields, cards: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_hand(this: &Fields, points: f64);
    #[wasm_bindgen(method, setter)]
    fn set_crib(this: &Fields, points: f64);
    #[wasm_bindgen(method, setter)]
    fn set_pegging(this: &Fields, points: f64);
    #[wasm_bindgen(method, setter)]
    fn set_net(this: &Fields, points: f64);
    #[wasm_bindgen(method, setter)]
    fn set_win(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter)]
    fn set_skunk(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter)]
    fn set_skunked(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &Fields, game_points: f64);
    #[wasm_bindgen(method, setter)]
    fn set_endings(this: &Fields, endings: &Fields);
    #[wasm_bindgen(method, setter = iPegOut)]
    fn set_i_peg_out(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter = theyPegOut)]
    fn set_they_peg_out(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter = iCountOut)]
    fn set_i_count_out(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter = theyCountOut)]
    fn set_they_count_out(this: &Fields, chance: f64);
    #[wasm_bindgen(method, setter = goesOn)]
    fn set_goes_on(this: &Fields, chance: f64);
}

pub fn to_js(throws: &[Throw]) -> JsValue {
    let advice: Fields = Object::new().unchecked_into();
    advice.set_throws(&throws.iter().map(row).collect());
    advice.into()
}

fn row(throw: &Throw) -> Fields {
    let row: Fields = Object::new().unchecked_into();
    row.set_rank(throw.rank);
    row.set_discard(&codes(&throw.discard));
    row.set_keep(&codes(&throw.keep));
    row.set_hand(throw.hand);
    row.set_crib(throw.crib);
    row.set_net(throw.net);
    if let Some(pegging) = throw.pegging {
        row.set_pegging(pegging);
    }
    if let Some(Chances { win, skunk, skunked, value, .. }) = throw.chances() {
        row.set_win(win);
        row.set_skunk(skunk);
        row.set_skunked(skunked);
        row.set_value(value);
    }
    if let Some(it) = throw.endings {
        let endings: Fields = Object::new().unchecked_into();
        endings.set_i_peg_out(it.i_peg_out);
        endings.set_they_peg_out(it.they_peg_out);
        endings.set_i_count_out(it.i_count_out);
        endings.set_they_count_out(it.they_count_out);
        endings.set_goes_on(it.goes_on);
        row.set_endings(&endings);
    }
    row
}

fn codes(cards: &[Card]) -> Array {
    CODES.with(|codes| {
        let code = |card: &Card| &codes[card.index()];
        match cards {
            [a, b] => Array::of2(code(a), code(b)),
            [a, b, c, d] => Array::of4(code(a), code(b), code(c), code(d)),
            _ => cards.iter().map(code).collect(),
        }
    })
}
