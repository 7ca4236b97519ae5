//! Arguments from JavaScript, which may be of any type.

use alloc::format;
use alloc::string::String;

use cribbage::{Board, LONGEST_TEXT};
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use crate::keyword::Keyword;
use crate::refusal::Refusal;
use crate::state::{Advice, CountedAs, Settings, Tab};
use crate::words::append;

/// Cards as a string, or as an array such as the results hold.
pub fn text(value: &JsValue) -> Result<String, Refusal> {
    // Text far past the limit is cut short, so that it is refused without being copied in.
    const ENOUGH: u32 = 2 * LONGEST_TEXT as u32 + 1;
    let text = match value.dyn_ref::<JsString>() {
        Some(text) => Some(text.slice(0, ENOUGH)),
        None => {
            value.dyn_ref::<Array>().map(|cards| cards.slice(0, ENOUGH).join(" ").slice(0, ENOUGH))
        }
    };
    let text = text.and_then(|text| text.as_string());
    text.ok_or_else(|| {
        Refusal::new("not-text", &"Cards are given as text, such as \"4C 5D 5H 6S\".")
    })
}

#[wasm_bindgen]
extern "C" {
    pub type Options;

    #[wasm_bindgen(method, getter)]
    fn advice(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn crib(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn flush(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn game(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn score(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn tab(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn to(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn wording(this: &Options) -> JsValue;
}

impl Options {
    pub(super) fn for_count(&self) -> Result<Settings, Refusal> {
        let table = self.table()?;
        let counted_as = match self.get(Self::crib).map(|crib| crib.as_bool()) {
            None | Some(Some(false)) => CountedAs::Hand,
            Some(Some(true)) => CountedAs::Crib,
            Some(None) => return Err(bad_option("crib", "true or false")),
        };
        let wording = self.keyword("wording", Self::wording)?.unwrap_or_default();
        Ok(Settings { counted_as, wording, ..table })
    }

    pub(super) fn for_advice(&self) -> Result<(Settings, Option<Board>), Refusal> {
        let table = self.table()?;
        let target = match self.get(Self::to).map(|to| to.as_f64()) {
            None | Some(Some(121.0)) => cribbage::Target::Long,
            Some(Some(61.0)) => cribbage::Target::Short,
            Some(_) => return Err(bad_option("to", "121 or 61")),
        };
        let board = match self.get(Self::score) {
            Some(score) => Some(
                scores(&score).and_then(|[mine, theirs]| Ok(Board::new(mine, theirs, target)?))?,
            ),
            None => None,
        };
        let advice = match (self.keyword("advice", Self::advice)?, board) {
            (Some(Advice::Basic), Some(_)) => {
                return Err(bad_option("advice", "\"expert\" when there is a score"));
            }
            (None, Some(_)) => Advice::Expert,
            (advice, _) => advice.unwrap_or_default(),
        };
        let crib = self.keyword("crib", Self::crib)?.unwrap_or_default();
        Ok((Settings { advice, crib, target, ..table }, board))
    }

    pub(super) fn for_parse(&self) -> Result<(Settings, Tab), Refusal> {
        let table = self.table()?;
        match self.keyword("tab", Self::tab) {
            Ok(None) => Ok((table, Tab::Count)),
            Ok(Some(tab @ (Tab::Count | Tab::Throw))) => Ok((table, tab)),
            _ => Err(bad_option("tab", "\"count\" or \"throw\"")),
        }
    }

    /// The game and its house rule, which every function takes.
    fn table(&self) -> Result<Settings, Refusal> {
        if !(self.is_object() || self.is_null_or_undefined()) {
            return Err(Refusal::new("bad-option", &"Options are given as an object."));
        }
        Ok(Settings {
            variant: self.keyword("game", Self::game)?.unwrap_or_default(),
            flush: self.keyword("flush", Self::flush)?.unwrap_or_default(),
            ..Settings::default()
        })
    }

    fn get(&self, getter: fn(&Self) -> JsValue) -> Option<JsValue> {
        self.is_object().then(|| getter(self)).filter(|value| !value.is_null_or_undefined())
    }

    fn keyword<K: Keyword>(
        &self,
        name: &str,
        getter: fn(&Self) -> JsValue,
    ) -> Result<Option<K>, Refusal> {
        let Some(value) = self.get(getter) else { return Ok(None) };
        let keyword = text(&value).ok().and_then(|word| K::from_word(&word));
        keyword.map(Some).ok_or_else(|| {
            let mut choices = String::new();
            K::WORDS
                .iter()
                .for_each(|(_, word)| append(&mut choices, " or ", &format!("\"{word}\"")));
            bad_option(name, &choices)
        })
    }
}

fn scores(value: &JsValue) -> Result<[u32; 2], Refusal> {
    let pair = value.dyn_ref::<Array>().filter(|pair| pair.length() == 2);
    let whole = |place| {
        let number = pair?.get(place).as_f64()?;
        Some(number as u32).filter(|&whole| f64::from(whole) == number)
    };
    let message = "A score is two whole numbers, yours first, such as [94, 86].";
    whole(0).zip(whole(1)).map(Into::into).ok_or_else(|| Refusal::new("bad-score", &message))
}

fn bad_option(name: &str, choices: &str) -> Refusal {
    Refusal::new("bad-option", &format!("The option {name} must be {choices}."))
}
