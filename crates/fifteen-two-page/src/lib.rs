//! The object that the page's TypeScript talks to. It is no part of the npm package's API.

mod browser;

use fastrand::Rng;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::browser::{Entry, LocalStorage};
use fifteen_two_app::link;
use fifteen_two_app::practice::Ledger;
use fifteen_two_app::state::{Action, Chance, State};
use fifteen_two_app::view::{self, Complaint};

const DAY_MS: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

/// The page's state, kept in step with the address.
#[wasm_bindgen]
pub struct Page {
    state: State,
    random: Rng,
    ledger: Ledger,
    notice: Option<String>,
    /// Whether the next change of address gets a history entry of its own.
    jumped: bool,
}

#[wasm_bindgen]
impl Page {
    /// Opens the current address.
    #[wasm_bindgen(constructor)]
    pub fn open() -> Self {
        console_error_panic_hook::set_once();
        let random = Rng::with_seed(js_sys::Math::random().to_bits());
        let mut page = Self {
            state: State::default(),
            random,
            ledger: Ledger::default(),
            notice: None,
            jumped: false,
        };
        page.read_address();
        page
    }

    /// The 52 cards, suit by suit.
    #[wasm_bindgen(unchecked_return_type = "import('../../www/view.d.ts').Face[]")]
    pub fn deck() -> JsValue {
        to_js(&view::deck())
    }

    /// Takes the state from the address, as after Back.
    #[wasm_bindgen(js_name = readAddress)]
    pub fn read_address(&mut self) {
        let entry = Entry::current();
        let reading = link::read(&entry.query);
        (self.state, self.notice, self.jumped) = (reading.state, reading.notice, false);
        self.state.practice.restore_answer(&entry.answer);
        let mut chance = self.chance();
        self.state.set_problem_if_none(&mut chance);
    }

    /// Puts the state in the address. If the browser refuses, this returns false and can be retried.
    #[wasm_bindgen(js_name = writeAddress)]
    pub fn write_address(&mut self) -> bool {
        let entry = Entry { query: link::write(&self.state), answer: self.state.practice.answer() };
        let written = entry.make_current(self.jumped);
        self.jumped &= !written;
        written
    }

    /// Does what the player asked.
    pub fn act(&mut self, action: Action, value: &str) {
        let mut chance = self.chance();
        let outcome = self.state.act(action, value, &mut chance);
        self.notice = outcome.notice;
        self.jumped |= outcome.is_a_jump;
        if let Some(attempt) = outcome.attempt {
            self.ledger.record(attempt, &LocalStorage);
        }
    }

    /// Takes typed text, or says what is wrong with it.
    #[wasm_bindgen(unchecked_return_type = "import('../../www/view.d.ts').Complaint | null")]
    pub fn enter(&mut self, text: &str) -> JsValue {
        let entered = self.state.enter(text);
        let mut chance = self.chance();
        self.state.set_problem_if_none(&mut chance);
        self.jumped |= entered.is_ok();
        self.notice = entered.as_ref().ok().cloned().flatten();
        to_js(&entered.err().map(|refusal| Complaint::new(refusal, text)))
    }

    /// Takes the two score fields, or says what is wrong with them.
    #[wasm_bindgen(js_name = enterScore)]
    pub fn enter_score(&mut self, mine: &str, theirs: &str) {
        self.notice = self.state.enter_score([mine, theirs]).err().map(|refusal| refusal.message);
    }

    /// Forgets all practice.
    #[wasm_bindgen(js_name = resetProgress)]
    pub fn reset_progress(&mut self) {
        let reset = self.ledger.reset(&LocalStorage);
        let notice = reset
            .map_or("This browser would not change its storage.", |()| "Your progress is reset.");
        self.notice = Some(notice.into());
    }

    /// Everything to draw.
    #[wasm_bindgen(unchecked_return_type = "import('../../www/view.d.ts').View")]
    pub fn view(&mut self) -> JsValue {
        let chance = self.chance();
        let progress = || self.ledger.progress(&LocalStorage);
        to_js(&view::View::new(&self.state, self.notice.clone(), &chance, &progress))
    }

    fn chance(&mut self) -> Chance {
        Chance { random: self.random.fork(), today: (js_sys::Date::now() / DAY_MS) as u32 }
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}
