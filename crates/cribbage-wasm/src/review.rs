//! `review`: a game's luck and errors. The doc comments go into the package's types.

use cribbage::{Card, Caveat, Record, Who};
use cribbage_advisor::{Chosen, Decision, Judgement, Measure};
use fifteen_two_link::{Keyword, Word, keywords};
use serde::Serialize;

keywords! {
    enum Unit {
        Chance = "chance",
        GamePoints = "game-points",
        Points = "points",
    }
}

keywords! {
    enum Kind {
        Throw = "throw",
        Peg = "peg",
        Count = "count",
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// One for each side: mine, and then round to the left.
    score: Vec<u8>,
    /// Null when the game is unfinished. A partnership goes by "me" or "left".
    #[cfg_attr(test, ts(type = r#""me" | "them" | "left" | "right" | null"#))]
    winner: Option<&'static str>,
    /// What `start`, `luck`, `errors` and each `cost` are in: the chance of winning from 0 to 1,
    /// game points at stakes that pay for a skunk, or points with three, four or five-card.
    #[cfg_attr(test, ts(inline))]
    measure: Word<Unit>,
    /// Where I stood before the first deal. Null if the measure is points.
    start: Option<f64>,
    /// `start + luck - errors.me + errors.them` is the result: as a chance, 1 for a win and 0 for
    /// a loss. Null if the measure is points, or a card is not known.
    luck: Option<f64>,
    errors: Errors,
    /// My chance before each deal, and then at the end of the record, if that can be known. Null
    /// if the measure is points.
    chances: Option<Vec<f64>>,
    /// Everyone's throws, unforced cards and miscounts, in order, as far as their cards are known.
    decisions: Vec<ReviewedDecision>,
    /// Each written score or claim that its cards do not come to. It may be a card that is mistyped.
    miscounts: Vec<Miscount>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Miscount {
    /// From 1.
    deal: u32,
    #[cfg_attr(test, ts(inline))]
    player: Word<Who>,
    /// The score after the deal, or the claim for a hand or the crib.
    written: u8,
    /// What the cards come to.
    counted: u8,
}

/// The sum of my costs, and of my opponents'.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Errors {
    me: f64,
    /// Null if any of their cards are not known.
    them: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedDecision {
    /// From 1.
    deal: u32,
    #[cfg_attr(test, ts(inline))]
    player: Word<Who>,
    #[cfg_attr(test, ts(inline))]
    kind: Word<Kind>,
    /// The cards thrown or the card laid. A miscount has none. One with no known suit is its rank
    /// alone, as in "T".
    chosen: Vec<String>,
    best: Vec<String>,
    /// What was given up, from the chooser's own view. A miscount's can be negative.
    cost: f64,
}

impl Review {
    pub fn new(record: &Record) -> Self {
        let (state, review) = (record.state(), cribbage_advisor::Review::new(record));
        let codes = |cards: &[Card], decision: &Decision| {
            cards.iter().map(|card| card.partial(decision.state().suitless()).to_string()).collect()
        };
        let miscount = |(deal, caveat)| match caveat {
            Caveat::Score { who, written, counted }
            | Caveat::Claim { who, claimed: written, total: counted, .. } => {
                Some(Miscount { deal, player: Word(who), written, counted })
            }
            _ => None,
        };
        let decision = |(decision, judgement): &(Decision, Judgement)| ReviewedDecision {
            deal: decision.deal,
            player: Word(decision.who),
            kind: Word(match decision.chosen {
                Chosen::Throw { .. } => Kind::Throw,
                Chosen::Peg { .. } => Kind::Peg,
                _ => Kind::Count,
            }),
            chosen: codes(decision.chosen.cards(), decision),
            best: codes(&judgement.best, decision),
            cost: judgement.cost(),
        };
        Self {
            score: state.rules().variant.sides().iter().map(|&side| state.scores()[side]).collect(),
            winner: state.winner().map(Keyword::word),
            measure: Word(match Measure::of(state.rules()) {
                Measure::Chance => Unit::Chance,
                Measure::GamePoints(_) => Unit::GamePoints,
                Measure::Points => Unit::Points,
            }),
            start: review.start,
            luck: review.luck,
            errors: Errors {
                me: review.errors[0],
                them: record.is_fully_known().then_some(review.errors[1]),
            },
            decisions: review.decisions.iter().map(decision).collect(),
            miscounts: record.caveats().into_iter().filter_map(miscount).collect(),
            chances: Some(review.chances).filter(|chances| !chances.is_empty()),
        }
    }
}
