//! The open row of the ranking.

use cribbage::Board;
use cribbage_advisor::{Crib, Odds, Throw};
use cribbage_coach::Advised;
use fifteen_two_link::{CountedAs, Held, TableRules};
use serde::Serialize;
use ts_rs::TS;

use crate::widgets::cuts::{Cut, Cuts};
use crate::words::{one_place, percent, plural, two_places};

#[derive(Serialize, TS)]
pub struct Detail {
    summary: String,
    /// The pegging, under Expert advice.
    estimates: Option<String>,
    charts: Vec<Chart>,
    /// The chance of going out, for a player who needs 1, 2, … points.
    needs: Vec<String>,
    /// The need to show first.
    need: u8,
    cuts: Cuts,
}

#[derive(Serialize, TS)]
struct Chart {
    title: &'static str,
    range: String,
    /// One for each score from zero to the highest.
    bars: Vec<Bar>,
}

#[derive(Serialize, TS)]
struct Bar {
    /// From 0 to 100, the tallest being 100. Only an impossible score has 0.
    height: u8,
    exactly: String,
    #[serde(rename = "atLeast")]
    at_least: String,
}

impl Detail {
    pub fn new(throw: &Throw, keep: &Held, advised: &Advised, table: TableRules) -> Option<Self> {
        let detail = advised.advice.explain(&advised.deal, throw.discard).ok()?;
        let need = advised.board.map(Board::i_need).filter(|&need| need <= 29);
        let estimates = throw.pegging.map(|pegging| match one_place(pegging.abs()).as_str() {
            "0.0" => "You can expect to peg as much as they do.".into(),
            points if pegging < 0.0 => format!("They can expect to outpeg you by {points}."),
            points => format!("You can expect to outpeg them by {points}."),
        });
        let mine = advised.crib == Crib::Mine;
        let most = if mine { &detail.together } else { &detail.hand }.highest();
        let needs = (1..=most.max(need.unwrap_or(0)).max(1)).map(|points| {
            let (hand, both) = (detail.hand.at_least(points), detail.together.at_least(points));
            let with_crib =
                if mine { format!(", {} with the crib", percent(both)) } else { String::new() };
            format!("{} from the hand{with_crib}", percent(hand))
        });
        let cuts: Vec<_> = detail
            .cuts
            .iter()
            .map(|cut| Cut::new(cut.card, advised.suitless.count() == 0, Some(cut.crib)))
            .collect();
        Some(Self {
            summary: format!("{} in hand before the cut", plural(detail.in_hand.into(), "point")),
            estimates,
            charts: vec![
                Chart::new("Hand", &detail.hand),
                Chart::new(if mine { "Your crib" } else { "Their crib" }, &detail.crib),
            ],
            needs: needs.collect(),
            need: need.unwrap_or(throw.hand as u8 + 1).max(1),
            cuts: Cuts::new(
                &cuts,
                |starter| keep.total(starter, CountedAs::Hand, table),
                |_| {
                    "What each starter makes your hand, and what the crib then averages. Tap one to count it.".into()
                },
            ),
        })
    }
}

impl Chart {
    fn new(title: &'static str, odds: &Odds) -> Self {
        let (lowest, mean, highest) = (odds.lowest(), two_places(odds.mean()), odds.highest());
        let tallest = (0..=highest).map(|points| odds.exactly(points)).fold(0.0, f64::max);
        let bars = (0..=highest).map(|points| Bar {
            height: (odds.exactly(points) / tallest * 99.0) as u8
                + u8::from(odds.exactly(points) > 0.0),
            exactly: percent(odds.exactly(points)),
            at_least: percent(odds.at_least(points)),
        });
        Self {
            title,
            range: format!("lowest {lowest}, average {mean}, highest {highest}"),
            bars: bars.collect(),
        }
    }
}
