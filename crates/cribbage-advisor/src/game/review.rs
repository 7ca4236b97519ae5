//! How much of a result was luck.

use cribbage::{Event, Record, Rules, Side, Skunk, Who};

use super::decision::Decision;
use super::judgement::Judgement;
use super::measure::Measure;
use super::state::{after_the_show, figure};

/// A game's result, split into luck and errors. Every figure is a chance of winning, from 0 to 1,
/// and `start + luck - errors[0] + errors[1]` is the last of `chances`: 1 if I won, 0 if I lost.
///
/// At stakes that pay for a skunk, all but `chances` are in game points, mine less theirs, and that
/// sum is what the game was won or lost by. With three, four or five-card there are only errors,
/// in points.
///
/// ```
/// use cribbage::{HouseRules, Record, Target};
/// use cribbage_advisor::Review;
///
/// // I need 2, and lay a 10 on their 7 when an 8 would go out. They count out first.
/// let text = "119*-115 | 8D TH QC KD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 9 3 Q 8 K 8";
/// let review = Review::new(&Record::read(text, Target::Long, HouseRules::default())?);
/// let (decision, judgement) = &review.decisions[3];
/// assert_eq!((decision.chosen.kind(), judgement.best), ("peg", "8D".parse()?));
/// assert!(judgement.with_best == 1.0 && judgement.cost() > 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Where I stood before the first deal.
    pub start: Option<f64>,
    /// What the cards gave me. A deal whose play is unfinished has added nothing to it yet. It
    /// cannot be told unless every card of the finished deals is known.
    pub luck: Option<f64>,
    /// The sum of my costs, and the sum of my opponents'.
    pub errors: [f64; 2],
    /// My chance of winning before each deal, and then at the end of the record, unless that is in
    /// the middle of a deal whose cards are not all known.
    pub chances: Vec<f64>,
    /// Everyone's decisions, in order.
    pub decisions: Vec<(Decision, Judgement)>,
}

impl Review {
    /// Judges every decision of a game, finished or not.
    pub fn new(record: &Record) -> Self {
        let judged = |decision: Decision| {
            let judgement = decision.judge();
            (decision, judgement)
        };
        Self::total(record, Decision::all(record).into_iter().map(judged).collect())
    }

    /// Adds up decisions that were judged one at a time, for a caller that must not pause for
    /// long. Any of [`Decision::all`] that are left out are taken to have cost nothing.
    pub fn total(record: &Record, decisions: Vec<(Decision, Judgement)>) -> Self {
        let Rules { variant, stakes, .. } = record.setup().rules;
        let (mut errors, mut in_last_deal) = ([0.0; 2], [0.0; 2]);
        for (decision, judgement) in decisions.iter().filter(|(it, _)| it.who != Who::Partner) {
            let side = usize::from(variant.side(decision.who) != Side::First);
            errors[side] += judgement.cost();
            if decision.deal == record.state().deal_number() {
                in_last_deal[side] += judgement.cost();
            }
        }
        if Measure::of(record.setup().rules) == Measure::Points {
            return Self { start: None, luck: None, errors, chances: Vec::new(), decisions };
        }
        let dealt = record.replay().filter(|(_, event)| matches!(event, Event::Deal { .. }));
        let mut deals: Vec<_> = dealt.filter_map(|(it, _)| after_the_show(it, Who::Me)).collect();
        let finished = after_the_show(record.state().clone(), Who::Me);
        deals.extend(finished);
        let [start, mut end] =
            [deals[0], deals[deals.len() - 1]].map(|it| figure(stakes, it.win, it.value));
        let mut chances: Vec<f64> = deals.iter().map(|it| it.win).collect();
        let (gaps, last) = (record.deals_with_gaps(), record.state().deal_number());
        if finished.is_none() {
            // The errors of an unfinished deal move the figure, and its cards do not.
            let most = f64::from(stakes.points(Some(Skunk::Double)));
            end = (end - in_last_deal[0] + in_last_deal[1]).clamp(figure(stakes, 0.0, -most), most);
            if !gaps.contains(&last) {
                chances.push(figure(stakes, end, chances[chances.len() - 1]));
            }
        }
        let is_harmless = |&deal: &u32| deal == last && deal > 1 && finished.is_none();
        let luck = gaps.iter().all(is_harmless).then_some(end - start + errors[0] - errors[1]);
        Self { start: Some(start), luck, errors, chances, decisions }
    }
}
