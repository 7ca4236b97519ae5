//! Each deal's place on the graph.

use cribbage::{Event, Record, Who};
use cribbage_advisor::Review;
use cribbage_coach::Severity;
use serde::Serialize;
use ts_rs::TS;

use crate::words::score;

#[derive(Serialize, TS)]
pub struct ReviewedDeal {
    words: String,
    /// "?" or "??" if it holds a mistake of mine or a blunder, as in chess.
    mark: &'static str,
    /// Where its replay starts.
    replay: usize,
}

pub fn all(record: &Record, review: &Review) -> Vec<ReviewedDeal> {
    let dealt = record.replay().enumerate().filter(|(_, (_, it))| matches!(it, Event::Deal { .. }));
    let deals = dealt.zip(1..).map(|((place, (state, _)), deal)| {
        let mine = review.decisions.iter().filter(|(it, _)| (it.who, it.deal) == (Who::Me, deal));
        let worst = mine.map(|(it, judged)| Severity::of_choice(it, judged.cost())).max();
        let (mark, fault) = match worst {
            Some(Severity::Blunder) => ("??", ", with a bad mistake"),
            Some(Severity::Mistake) => ("?", ", with a mistake"),
            _ => ("", ""),
        };
        let score = score(state.rules().variant, state.scores());
        let chance = review.chances.get(deal as usize - 1).map_or(String::new(), |&it| to_win(it));
        let words = format!("Deal {deal}, at {score}{chance}{fault}");
        ReviewedDeal { words, mark, replay: place + 1 }
    });
    deals.collect()
}

/// No game is certain before its last deal.
fn to_win(chance: f64) -> String {
    match (100.0 * chance).round() {
        ..1.0 => ", under 1% to win".into(),
        100.0.. => ", over 99% to win".into(),
        percent => format!(", {percent}% to win"),
    }
}
