//! Cards as people write them.

mod generated;
mod hands;
mod lists;
mod misreadings;
mod plays;
mod prose;

use cribbage::{Card, Written};

/// The cards, with any starter after a bar. Suits are left off if any was assumed.
fn read(text: &str) -> String {
    let written: Written = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let name =
        |card: &Card| card.to_string()[..if written.suits_assumed { 1 } else { 2 }].to_owned();
    let cards: Vec<_> = written.cards.iter().map(name).collect();
    cards.join(" ") + &written.starter.map_or(String::new(), |card| format!(" | {}", name(&card)))
}
