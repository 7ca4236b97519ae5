//! The review: how much of the result was luck, and which choices cost most.

mod account;
mod caveats;
mod judging;

use cribbage::{Event, Rules};
use cribbage_advisor::{Decision, Judgement, Review};
use cribbage_coach::Severity;
use fifteen_two_link::Writer;
use serde::Serialize;
use ts_rs::TS;

use super::challenge::{Challenge, Comparison};
use super::choices::in_words;
use super::costs;
use super::ending::Ending;
use super::links::{practice_link, study_link};
use super::open_game::OpenGame;
use super::{keys, saved_games, seats, table, written};
use crate::parts::pegboard::Pegboard;
use crate::tab::{Context, Screen};
use crate::words::{self, sentences};
use account::Account;
use caveats::Caveats;
pub use judging::Judging;

const CUT_SHORT: &str =
    "This link was cut short or damaged, so the game may have gone on from here.";

#[derive(Serialize, TS)]
pub struct ReviewView {
    board: Pegboard,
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
        account: Account,
        deals: Vec<ReviewedDeal>,
        /// My chance in 100 before each deal and at the end, if it is known.
        chances: Vec<f64>,
        /// `None` if no choice of mine is known.
        costliest: Option<Vec<CostlyChoice>>,
    },
}

#[derive(Serialize, TS)]
struct ReviewedDeal {
    words: String,
    chance: String,
    /// Where its replay starts.
    replay: usize,
}

#[derive(Serialize, TS)]
struct CostlyChoice {
    words: String,
    /// The links to Practice, and to Throw or Peg. A miscount has neither.
    again: Option<String>,
    study: Option<String>,
    replay: usize,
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
        let warning =
            saved_games::warning(open, &context.device).or(game.is_cut_short.then_some(CUT_SHORT));
        let caveats = match game.computer {
            Some(_) => Caveats::default(),
            None => Caveats::new(&game.record),
        };
        let findings = Findings::new(open);
        if let Findings::Ready { account, .. } = &findings {
            screen.said = sentences(&[
                &screen.felt.sentence(),
                warning.unwrap_or(""),
                &caveats.miscounts.join(" "),
                &account.verdict,
            ]);
        }
        let mut link = Writer::default();
        keys::write_shared(game, &mut link);
        Self {
            board: table::pegboard(game.state()),
            ending,
            findings,
            again: table::again(game),
            can_swap: game.with_seats_swapped().is_some(),
            can_edit: open.key.is_none()
                && written::is_draft(&game.record, chosen, &context.device),
            challenge: Challenge::new(game, context),
            comparison: Comparison::new(game),
            about: table::about(game),
            warning,
            caveats,
            text: game.record.to_string(),
            link: link.finish(),
        }
    }
}

impl Findings {
    fn new(open: &OpenGame) -> Self {
        let (record, judging) = (&open.game.record, &open.judging);
        if !judging.is_done() {
            return Self::Working { step: open.step(), percent: judging.percent_done() };
        }
        let review = Review::total(record, judging.judged.clone());
        let dealt =
            record.replay().enumerate().filter(|(_, (_, it))| matches!(it, Event::Deal { .. }));
        let deals = dealt.enumerate().map(|(deal, (place, (state, _)))| ReviewedDeal {
            words: format!(
                "Deal {}, at {}",
                deal + 1,
                words::score(state.rules().variant, state.scores())
            ),
            chance: review.chances.get(deal).map_or(String::new(), |&it| to_win(it)),
            replay: place + 1,
        });
        Self::Ready {
            account: Account::new(&review, record),
            deals: deals.collect(),
            chances: review.chances.iter().map(|chance| 100.0 * chance).collect(),
            costliest: (!judging.mine().is_empty())
                .then(|| judging.costliest(Severity::Inaccuracy).into_iter().map(costly).collect()),
        }
    }
}

/// No game is certain before its last deal.
fn to_win(chance: f64) -> String {
    match (100.0 * chance).round() {
        ..1.0 => "under 1% to win".into(),
        100.0.. => "over 99% to win".into(),
        percent => format!("{percent}% to win"),
    }
}

fn costly((decision, judged): &(Decision, Judgement)) -> CostlyChoice {
    let cost = costs::in_words(decision, judged.cost());
    CostlyChoice {
        words: format!("Deal {}: you {}. It cost {cost}.", decision.deal, in_words(decision)),
        again: practice_link(decision).map(|link| link + "&review=yes"),
        study: study_link(decision),
        replay: decision.event + 1,
    }
}

/// What a choice in a replay cost.
pub fn note(decision: &Decision) -> String {
    let judged = costs::judged(decision);
    let cost = judged.cost();
    let verdict = match Severity::of_choice(decision, cost.abs()) {
        Severity::Negligible if judged.best.is_empty() => "It made little difference.".into(),
        Severity::Negligible if cost == 0.0 => "Nothing was better.".into(),
        Severity::Negligible => "It was too close to the best to matter.".into(),
        _ if cost < 0.0 => format!("It gained {}.", costs::in_words(decision, -cost)),
        _ if judged.best.is_empty() => format!("It cost {}.", costs::in_words(decision, cost)),
        _ => {
            let best = words::listed(&judged.best, " ", |card| {
                words::with_pip(card.partial(decision.state().suitless()))
            });
            format!("It cost {} beside the {best}.", costs::in_words(decision, cost))
        }
    };
    format!("{} {}. {verdict}", seats::subject(decision.who), in_words(decision))
}
