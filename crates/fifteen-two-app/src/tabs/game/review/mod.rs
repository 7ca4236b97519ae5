//! The review: how well a game was played, and what to do next time.

mod caveats;
mod deals;
mod lesson;
mod report;

use cribbage::Rules;
use cribbage_advisor::Review;
use cribbage_coach::Severity;
use fifteen_two_link::Writer;
use serde::Serialize;
use ts_rs::TS;

use super::challenge::{Challenge, Comparison};
use super::ending::Ending;
use super::open_game::OpenGame;
use super::{keys, table, written};
use crate::tab::{Context, Screen};
use crate::words::{self, sentences};
use caveats::Caveats;
use deals::ReviewedDeal;
use lesson::Lesson;
use report::Report;

const CUT_SHORT: &str =
    "This link was cut short or damaged, so the game may have gone on from here.";

#[derive(Serialize, TS)]
pub struct ReviewView {
    ending: Option<Ending>,
    findings: Findings,
    /// The words that start another game, if this one was played here.
    again: Option<&'static str>,
    can_swap: bool,
    /// Whether it is the record that the player has written.
    can_edit: bool,
    challenge: Option<Challenge>,
    comparison: Option<Comparison>,
    about: String,
    /// That it is not saved, or not whole.
    warning: Option<&'static str>,
    caveats: Caveats,
    /// The record, and the query of a link that holds it.
    text: String,
    link: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum Findings {
    /// Wake it at this step until they are ready.
    Working { step: usize, percent: usize },
    Ready {
        report: Report,
        deals: Vec<ReviewedDeal>,
        /// My chance in 100 before each deal and at the end, if it is known.
        chances: Vec<f64>,
        /// `None` if no choice of mine is known.
        costliest: Option<Vec<Lesson>>,
        praise: Option<Box<Lesson>>,
    },
}

impl ReviewView {
    /// `chosen` are the rules that the player's own text is read under.
    pub fn new(open: &OpenGame, chosen: Rules, context: &Context, screen: &mut Screen) -> Self {
        let (game, ending) = (&open.game, Ending::of(&open.game));
        match &ending {
            Some(ending) => screen.felt.say(&ending.headline, &ending.detail),
            None => {
                let score = words::score(game.rules().variant, game.state().scores());
                screen.felt.say(format!("Unfinished at {score}"), "")
            }
        }
        let warning = game.is_cut_short.then_some(CUT_SHORT);
        let caveats = match game.computer {
            Some(_) => Caveats::default(),
            None => Caveats::new(&game.record),
        };
        let findings = Findings::new(open, context);
        if let Findings::Ready { report, .. } = &findings {
            screen.said = sentences(&[
                &screen.felt.sentence(),
                warning.unwrap_or(""),
                &caveats.miscounts.join(" "),
                report.in_words().trim(),
            ]);
        }
        let mut link = Writer::default();
        keys::write_shared(game, &mut link);
        Self {
            ending,
            findings,
            again: table::again(game),
            can_swap: game.with_seats_swapped().is_some(),
            can_edit: open.key.is_none()
                && written::is_draft(&game.record, chosen, &context.device),
            challenge: Challenge::new(open, &context.device),
            comparison: Comparison::of(open, &context.device),
            about: table::about(game),
            warning,
            caveats,
            text: game.record.to_string(),
            link: link.finish(),
        }
    }
}

impl Findings {
    fn new(open: &OpenGame, context: &Context) -> Self {
        let (record, judging) = (&open.game.record, &open.judging);
        if !judging.is_done() {
            return Self::Working { step: open.step(), percent: judging.percent_done() };
        }
        let review = Review::total(record, judging.judged.clone());
        let costliest = judging.costliest(Severity::Inaccuracy).into_iter();
        let costliest = costliest.map(|mistake| Lesson::of_mistake(mistake, open, context));
        Self::Ready {
            report: Report::new(&open.game, &review),
            deals: deals::all(record, &review),
            chances: review.chances.iter().map(|chance| 100.0 * chance).collect(),
            costliest: (!judging.mine().is_empty()).then(|| costliest.collect()),
            praise: judging.resisted.as_ref().map(|it| Lesson::of_praise(it, context).into()),
        }
    }
}
