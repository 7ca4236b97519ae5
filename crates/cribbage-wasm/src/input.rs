//! The options, as `npm/arguments.js` has copied them: safe to read, but of any type.

use cribbage::{Board, HouseRules, Rules, Target, Variant};
use cribbage_advisor::Crib;
use fifteen_two_link::{Advice, CountedAs, Keyword, TabName, TableRules, keywords};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::advise_peg::Known;
use crate::refusal::{Code, Refusal};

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
    fn gos(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn muggins(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn score(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn stakes(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn starter(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn thrown(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn tab(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn to(this: &Options) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn wording(this: &Options) -> JsValue;
}

/// What is asked about a deal.
pub struct Question {
    pub table: TableRules,
    pub crib: Crib,
    pub advice: Advice,
    pub board: Option<Board>,
}

keywords! {
    /// Whether a play's gos must all be written.
    #[derive(Default)]
    pub enum Gos {
        #[default]
        Written = "written",
        Inferred = "inferred",
    }
}

impl Options {
    pub(super) fn for_totals(&self) -> Result<(TableRules, CountedAs), Refusal> {
        let (table, is_crib) = (self.table()?, self.is_on("crib", Self::crib)?);
        Ok((table, if is_crib { CountedAs::Crib } else { CountedAs::Hand }))
    }

    pub(super) fn for_count(&self) -> Result<(TableRules, CountedAs), Refusal> {
        let (table, counted_as) = self.for_totals()?;
        let wording = self.keyword("wording", Self::wording)?.unwrap_or_default();
        Ok((TableRules { wording, ..table }, counted_as))
    }

    pub(super) fn for_advice(&self) -> Result<Question, Refusal> {
        let table = self.table()?;
        let board = self.board()?;
        let advice = match (self.keyword("advice", Self::advice)?, board) {
            (Some(Advice::Basic), Some(_)) => {
                return Err(bad_option("advice", "\"expert\" when there is a score"));
            }
            (None, Some(_)) => Advice::Expert,
            (advice, _) => advice.unwrap_or_default(),
        };
        let crib = self.keyword("crib", Self::crib)?.unwrap_or_default();
        Ok(Question { table, crib, advice, board })
    }

    pub(super) fn for_parse(&self) -> Result<(TableRules, TabName), Refusal> {
        let table = self.table()?;
        match self.keyword("tab", Self::tab) {
            Ok(None) => Ok((table, TabName::Count)),
            Ok(Some(tab @ (TabName::Count | TabName::Throw | TabName::Peg))) => Ok((table, tab)),
            _ => Err(bad_option("tab", r#""count" or "throw" or "peg""#)),
        }
    }

    pub(super) fn for_peg(&self) -> Result<(Gos, Variant), Refusal> {
        let variant = self.keyword("game", Self::game)?.unwrap_or_default();
        Ok((self.keyword("gos", Self::gos)?.unwrap_or_default(), variant))
    }

    pub(super) fn for_peg_advice(&self) -> Result<Known, Refusal> {
        let table = self.table_for_two()?;
        let [thrown, starter] = [Self::thrown, Self::starter].map(|cards| cards(self).as_string());
        Ok(Known { thrown, starter, board: self.board()?, table })
    }

    pub(super) fn for_review(&self) -> Result<Rules, Refusal> {
        let TableRules { variant, flush, stakes, .. } = self.table()?;
        let house = HouseRules::new(flush, self.is_on("muggins", Self::muggins)?);
        let usual = Rules::of(variant);
        let target = if self.get(Self::to).is_some() { self.target()? } else { usual.target };
        Ok(Rules { house, stakes, target, ..usual })
    }

    fn table_for_two(&self) -> Result<TableRules, Refusal> {
        let table = Some(self.table()?).filter(|table| table.variant == Variant::TwoPlayer);
        table.ok_or_else(|| bad_option("game", "\"two\" here"))
    }

    fn is_on(&self, name: &str, getter: fn(&Self) -> JsValue) -> Result<bool, Refusal> {
        self.get(getter)
            .map_or(Some(false), |value| value.as_bool())
            .ok_or_else(|| bad_option(name, "true or false"))
    }

    fn target(&self) -> Result<Target, Refusal> {
        match self.get(Self::to).map(|to| to.as_f64()) {
            None | Some(Some(121.0)) => Ok(Target::Long),
            Some(Some(61.0)) => Ok(Target::Short),
            Some(_) => Err(bad_option("to", "121 or 61")),
        }
    }

    fn board(&self) -> Result<Option<Board>, Refusal> {
        let target = self.target()?;
        let Some(score) = self.get(Self::score) else { return Ok(None) };
        let [mine, theirs] = scores(&score)?;
        Ok(Some(Board::new(mine, theirs, target)?))
    }

    /// The game, its house rule and its stakes.
    fn table(&self) -> Result<TableRules, Refusal> {
        Ok(TableRules {
            variant: self.keyword("game", Self::game)?.unwrap_or_default(),
            flush: self.keyword("flush", Self::flush)?.unwrap_or_default(),
            stakes: self.keyword("stakes", Self::stakes)?.unwrap_or_default(),
            ..TableRules::default()
        })
    }

    fn get(&self, getter: fn(&Self) -> JsValue) -> Option<JsValue> {
        Some(getter(self)).filter(|value| !value.is_undefined())
    }

    fn keyword<K: Keyword>(
        &self,
        name: &str,
        getter: fn(&Self) -> JsValue,
    ) -> Result<Option<K>, Refusal> {
        let Some(value) = self.get(getter) else { return Ok(None) };
        let keyword = value.as_string().and_then(|word| K::from_word(&word));
        keyword.map(Some).ok_or_else(|| {
            let choices: Vec<_> = K::WORDS.iter().map(|(_, word)| format!("\"{word}\"")).collect();
            bad_option(name, &choices.join(" or "))
        })
    }
}

fn scores(value: &JsValue) -> Result<[u32; 2], Refusal> {
    let pair = value.unchecked_ref::<Array>();
    let whole = |place| {
        let number = pair.get(place).as_f64()?;
        Some(number as u32).filter(|&whole| f64::from(whole) == number)
    };
    let message = "A score is two whole numbers, yours first, such as [94, 86].";
    whole(0).zip(whole(1)).map(Into::into).ok_or_else(|| Refusal::new(Code::BadScore, &message))
}

fn bad_option(name: &str, choices: &str) -> Refusal {
    Refusal::new(Code::BadOption, &format!("The option {name} must be {choices}."))
}
