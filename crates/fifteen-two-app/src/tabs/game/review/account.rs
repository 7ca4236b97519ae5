//! What decided a game: the cards, my choices or theirs.

use cribbage::{Awaited, Record, Who};
use cribbage_advisor::{Measure, Review};
use serde::Serialize;
use ts_rs::TS;

use crate::tabs::game::marks::thousandths_by_kind;
use crate::tabs::game::{costs, seats};
use crate::words::{capitalised, rounded, sentences};

/// Less luck than this, as a share of a win, is even cards.
const EVEN_CARDS: f64 = 0.15;
/// And errors that differ by less than this are equal play.
const EVEN_PLAY: f64 = 0.02;

#[derive(Serialize, TS)]
pub struct Account {
    pub verdict: String,
    bars: Vec<AccountBar>,
    /// What the figures are in.
    basis: String,
}

#[derive(Serialize, TS)]
struct AccountBar {
    name: String,
    figure: String,
    /// From -1 to 1, the longest bar being whole. It is above zero if it helped my side.
    length: f64,
}

impl Account {
    pub fn new(review: &Review, record: &Record) -> Self {
        let (measure, variant) = (Measure::of(record.setup().rules), record.setup().rules.variant);
        // Some of another player's errors would pass for all of them.
        let is_known = record.is_fully_known();
        let is_judged = |who: &Who| has_chosen(review, *who) && (is_known || *who == Who::Me);
        let is_dealt_out = !matches!(
            record.state().awaited(),
            Awaited::Throw(_) | Awaited::Starter | Awaited::Move(_)
        );
        let has_luck = is_known && record.state().deal_number() > u32::from(!is_dealt_out);
        let luck = review.luck.filter(|_| has_luck);
        let choices = variant.seats().iter().copied().filter(is_judged).map(|who| {
            let for_me = if variant.side(who) == variant.side(Who::Me) { -1.0 } else { 1.0 };
            let name = capitalised(seats::whose(who)) + " errors";
            (name, rounded(for_me * errors(review, who)))
        });
        let mut figures: Vec<(String, f64)> = choices.collect();
        let unit = costs::unit(measure);
        let basis = match review.start.zip(luck) {
            Some((start, luck)) => {
                let [start, end] =
                    [start, start + luck - review.errors[0] + review.errors[1]].map(rounded);
                // Luck takes up the rounding, so that the figures add up as they are shown.
                let luck = end - start - figures.iter().map(|(_, figure)| figure).sum::<f64>();
                figures.insert(0, ("The cards".into(), rounded(luck)));
                let [start, end] =
                    [start, end].map(|figure| costs::sum(figure, measure).replace('-', "−"));
                let scale = match measure {
                    Measure::Chance => "A sure win is 1.00".into(),
                    _ => format!("In {unit}"),
                };
                format!("{scale}. You began at {start}, and the bars take you to {end}.")
            }
            None if measure == Measure::Points => {
                "In points, added up over the game. Luck is not measured at this table.".into()
            }
            None if is_known => {
                format!("In {unit}. Luck cannot be told until a deal is played out.")
            }
            None => format!("In {unit}. Luck cannot be told unless every card is known."),
        };
        let longest = figures.iter().map(|(_, figure)| figure.abs()).fold(0.01, f64::max);
        let bar = |(name, figure): (String, f64)| {
            let size = costs::sum(figure.abs(), measure);
            let sign = match figure {
                _ if size == costs::sum(0.0, measure) => "",
                ..0.0 => "−",
                _ => "+",
            };
            AccountBar { name, figure: format!("{sign}{size}"), length: figure / longest }
        };
        Self {
            verdict: verdict(review, luck, measure),
            bars: figures.into_iter().map(bar).collect(),
            basis,
        }
    }
}

/// Rounded as they are when a game is saved, so that every screen gives one figure.
fn errors(review: &Review, who: Who) -> f64 {
    let own = review.decisions.iter().filter(|(decision, _)| decision.who == who);
    thousandths_by_kind(own).iter().sum::<f64>() / 1000.0
}

fn has_chosen(review: &Review, who: Who) -> bool {
    review.decisions.iter().any(|(decision, _)| decision.who == who)
}

fn verdict(review: &Review, luck: Option<f64>, measure: Measure) -> String {
    let [mine, theirs] = review.errors;
    if !has_chosen(review, Who::Me) {
        return "The record has no choice of yours to judge.".into();
    }
    let Some((luck, win)) = luck.zip(measure.win()) else {
        return format!(
            "Your errors came to {} {}.",
            costs::sum(mine, measure),
            costs::unit(measure)
        );
    };
    let cards = match luck / win {
        EVEN_CARDS.. => "The cards were with you.",
        luck if luck <= -EVEN_CARDS => "The cards were against you.",
        _ => "The cards were about even.",
    };
    let play = match (theirs - mine) / win {
        EVEN_PLAY.. => "You played better than they did.",
        edge if edge <= -EVEN_PLAY => "They played better than you did.",
        _ => "You played about as well as they did.",
    };
    sentences(&[cards, play])
}
