//! Today's game, as the lobby offers it.

use serde::Serialize;
use ts_rs::TS;

use super::challenge::Comparison;
use super::history::{Attempt, History};
use super::terms::{Terms, number};
use crate::tab::Context;
use crate::words::{self, sentences};

#[derive(Serialize, TS)]
pub struct Today {
    number: String,
    /// A moment of that day in UTC, in milliseconds since 1970.
    date: f64,
    /// My result or the opponent, my streak and my record.
    words: String,
    button: String,
    comparison: Option<Comparison>,
}

impl Today {
    pub fn new(history: &History, context: &Context) -> Option<Self> {
        let (day, terms) = (context.day(), Terms::of_day(context.day())?);
        let mine = history.on(terms).find(|it| it.is_finished()).map(Attempt::outcome);
        let result = mine.map_or("Everyone gets the same cards, against Expert.".into(), |it| {
            format!("{} against Expert.", it.in_words(terms.setup.rules))
        });
        let accuracy = mine.and_then(|it| it.accuracy).map(|it| format!("Accuracy {it}."));
        let streak = match history.streak(day) {
            0 => String::new(),
            days => format!("You are on a {days}-day streak."),
        };
        let mut results = history.results();
        results.retain(|it| it.terms.and_then(Terms::day).is_some());
        let won = results.iter().filter(|it| it.is_won()).count();
        let record = match results.len() {
            0 | 1 => String::new(),
            all => format!("You have won {won} of {all} daily games."),
        };
        Some(Self {
            number: number(day),
            date: context.now as f64,
            words: sentences(&[&result, &accuracy.unwrap_or_default(), &streak, &record]),
            button: match history.first_on(terms) {
                None => "Play today’s game".into(),
                Some(game) if game.is_finished() => "Review and share".into(),
                Some(game) => {
                    let score = words::score(terms.setup.rules.variant, game.summary.scores);
                    format!("Resume today’s at {score}")
                }
            },
            comparison: Comparison::new(terms, history, &context.device),
        })
    }
}
