//! `parse`: typed text or a link, as cards. The doc comments go into the package's types.

use cribbage::{Card, CardSet, Written};
use fifteen_two_link::{CountedAs, Reader, TabName, Table, Typed, query_in};
use serde::Serialize;

use crate::refusal::Refusal;
use crate::results::codes;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Parsed {
    /// The hand without its starter, or the deal.
    cards: Vec<String>,
    starter: Option<String>,
    /// Whether any suit was chosen for the writer.
    suits_assumed: bool,
    /// The writer's score, then the opponent's, if the text gave them.
    score: Option<[u32; 2]>,
}

pub fn parse(text: &str, table: Table, tab: TabName) -> Result<Parsed, Refusal> {
    match query_in(text) {
        Some(query) => from_link(Reader::new(query)),
        None => from_written(&text.parse()?, table, tab),
    }
}

fn from_written(written: &Written, table: Table, tab: TabName) -> Result<Parsed, Refusal> {
    let (cards, starter) = match Typed::new(written, table, tab, CountedAs::Hand)? {
        Typed::Show(hand, starter) => (hand, starter),
        Typed::Deal(deal) => (deal, None),
        Typed::Score => Default::default(),
    };
    Ok(Parsed {
        cards: codes(&cards),
        starter: starter.map(|card| card.to_string()),
        suits_assumed: written.suits_assumed,
        score: written.score.map(|score| [score.mine, score.theirs]),
    })
}

/// The cards of the link's open tab.
fn from_link(mut link: Reader) -> Result<Parsed, Refusal> {
    let (table, tab) = (Table::read(&mut link), link.open_tab().unwrap_or_default());
    let none = CardSet::default();
    let (cards, starter, score): (Vec<Card>, _, _) = match tab {
        TabName::Count => {
            let size = table.hand_size(link.word("as"));
            let hand = link.cards("count", size, none);
            (hand.to_vec(), link.cards("cut", 1, hand.set()).first().copied(), None)
        }
        TabName::Throw => {
            (link.cards("throw", table.variant.dealt(), none).to_vec(), None, link.score("score"))
        }
        TabName::Peg => (link.play("peg").laid().to_vec(), None, None),
        TabName::Practice => {
            let mut cards = link.cards("practice", 6, none).to_vec();
            let is_count = cards.len() == 5;
            let starter = cards.pop_if(|_| is_count);
            (cards, starter, None)
        }
    };
    let guessed = link.guessed(tab, &[&cards[..], starter.as_slice()].concat());
    if let Some(damage) = link.damage() {
        return Err(Refusal::new("damaged-link", &damage));
    }
    Ok(Parsed {
        cards: codes(&cards),
        starter: starter.map(|card| card.to_string()),
        suits_assumed: guessed.count() > 0,
        score,
    })
}
