//! What the API returns. The doc comments go into the package's types.

use cribbage::{Card, Pegging, Player, Show, Wording};
use fifteen_two_link::{Heading, Word};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Count {
    total: u8,
    /// The whole count as a sentence.
    spoken: String,
    /// In the order they are said.
    lines: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    #[cfg_attr(test, ts(inline))]
    kind: Word<Heading>,
    cards: Vec<String>,
    points: u8,
    /// The total so far, this line included.
    running: u8,
    phrase: String,
}

impl Count {
    pub fn new(show: &Show, wording: Wording) -> Self {
        let lines = show.calls(wording).into_iter().map(|call| Line {
            kind: Word(call.line.combination.into()),
            cards: codes(&call.line.cards),
            points: call.line.points,
            running: call.running,
            phrase: call.phrase,
        });
        Self { total: show.total(), spoken: show.spoken(wording), lines: lines.collect() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    keep: Vec<String>,
    /// What the keep is worth before any starter.
    in_hand: u8,
    /// One for each possible starter.
    cuts: Vec<Cut>,
    hand: Odds,
    crib: Odds,
    /// Hand plus crib, as the dealer counts them.
    together: Odds,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cut {
    card: String,
    /// The keep's count with this starter.
    hand: u8,
    /// The crib's mean count with this starter.
    crib: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    lowest: u8,
    mean: f64,
    highest: u8,
    /// `exactly[n]` is the chance of n points, for n from 0 to `highest`.
    exactly: Vec<f64>,
    /// `atLeast[n]` is the chance of n points or more, for n from 0 to `highest`.
    at_least: Vec<f64>,
}

impl Explanation {
    pub fn new(detail: &cribbage_advisor::Explanation) -> Self {
        let cuts = detail.cuts.iter().map(|cut| Cut {
            card: cut.card.to_string(),
            hand: cut.hand,
            crib: cut.crib,
        });
        Self {
            keep: codes(&detail.keep),
            in_hand: detail.in_hand,
            cuts: cuts.collect(),
            hand: Odds::new(&detail.hand),
            crib: Odds::new(&detail.crib),
            together: Odds::new(&detail.together),
        }
    }
}

impl Odds {
    fn new(odds: &cribbage_advisor::Odds) -> Self {
        let scores = 0..=odds.highest();
        Self {
            lowest: odds.lowest(),
            mean: odds.mean(),
            highest: odds.highest(),
            exactly: scores.clone().map(|points| odds.exactly(points)).collect(),
            at_least: scores.map(|points| odds.at_least(points)).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Peg {
    calls: Vec<Call>,
    /// What each seat has pegged, from the dealer's left round to the dealer.
    seats: Vec<u8>,
    /// What pone has pegged.
    pone: u8,
    /// What the dealer has pegged.
    dealer: u8,
    /// Who plays next, or null when the play is over.
    #[cfg_attr(test, ts(inline))]
    turn: Option<Word<Player>>,
    /// Whether any suit was chosen for the writer. Suits never score in the play.
    suits_assumed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Call {
    /// Null for a go, and for the point that a go or the last card earns.
    card: Option<String>,
    #[cfg_attr(test, ts(inline))]
    player: Word<Player>,
    /// That player's place in `seats`.
    seat: usize,
    count: u8,
    points: u8,
    phrase: String,
    /// The cards that made the points.
    scoring: Vec<String>,
    /// Why something that looks like a pair or a run is not one.
    near_miss: Option<String>,
    /// That this card should have been played when its holder said go.
    renege: Option<String>,
}

impl Peg {
    pub fn new(pegging: &Pegging, suits_assumed: bool) -> Self {
        let players = pegging.play().variant().players();
        let calls = pegging.calls().iter().cloned().map(|call| Call {
            card: call.card().map(|card| card.to_string()),
            player: Word(call.player),
            seat: players.iter().take_while(|&&player| player != call.player).count(),
            count: call.count,
            points: call.points,
            phrase: call.phrase,
            scoring: codes(&call.scoring),
            near_miss: call.near_miss,
            renege: call.renege,
        });
        Self {
            calls: calls.collect(),
            seats: players.iter().map(|&player| pegging.total(player)).collect(),
            pone: pegging.total(Player::Pone),
            dealer: pegging.total(Player::Dealer),
            turn: pegging.play().turn().map(Word),
            suits_assumed,
        }
    }
}

/// The two-letter codes by which JavaScript knows cards.
pub fn codes(cards: &[Card]) -> Vec<String> {
    cards.iter().map(Card::to_string).collect()
}
