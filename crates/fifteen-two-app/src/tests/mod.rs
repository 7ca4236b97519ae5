//! Tests of the page's logic, without a browser.

mod felt;
mod guide;
mod links;
mod progress;
mod taps;
mod typed;
mod types;
mod why;

use fastrand::Rng;
use serde_json::Value;

use crate::link;
use crate::state::{Action, Chance, State};
use crate::view::View;

fn chance() -> Chance {
    Chance { random: Rng::with_seed(1), today: 20_000 }
}

/// The state of a sound link.
fn open(query: &str) -> State {
    let reading = link::read(query);
    assert_eq!(reading.notice, None, "{query}");
    reading.state
}

/// Acts, and returns any notice.
fn act(state: &mut State, action: Action, value: &str) -> Option<String> {
    state.act(action, value, &mut chance()).notice
}

/// The view as TypeScript gets it.
fn view(state: &State) -> Value {
    serde_json::to_value(View::new(state, None, &chance(), &Default::default)).unwrap()
}
