//! How an answer compares with the right one, in figures and in words.

use std::cmp::Ordering;

use cribbage::{Card, Hand, Stakes, Variant};
use cribbage_advisor::Crib;
use cribbage_coach::{Advised, AdvisedTurn, LayCache};
use fifteen_two_link::{Advice, TableRules};
use serde::Serialize;
use ts_rs::TS;

use super::problem::{Problem, Task};
use crate::widgets::column::Sort;
use crate::widgets::counted::Counted;
use crate::widgets::lays::LayTable;
use crate::widgets::ranking::Ranking;
use crate::words::{plural, sentences};

/// What the player has said so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Answer {
    pub total: Option<u8>,
    pub pick: Hand,
}

pub struct Verdict {
    pub right: bool,
    /// Points, or the chance of winning when there is a score.
    pub lost: f64,
    pub headline: String,
    pub detail: String,
    /// The cards that should have been chosen instead.
    pub better: Hand,
    pub working: Working,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum Working {
    Counted(Counted),
    Ranked(Ranking),
    Laid(LayTable),
}

/// What players call a hand worth nothing.
const NINETEEN: u8 = 19;

impl Verdict {
    /// `None` until the answer is whole.
    pub fn new(
        problem: &Problem,
        answer: Answer,
        table: TableRules,
        pegger: &LayCache,
    ) -> Option<Self> {
        let table = TableRules { variant: Variant::TwoPlayer, stakes: Stakes::Win, ..table };
        match problem.task {
            Task::Count { hand, starter, counted_as } => Some(Self::of_count(
                answer.total?,
                Counted::new(hand, starter, Default::default(), counted_as, table)?,
            )),
            Task::Throw { deal, crib, .. } => {
                Self::of_throw(answer.pick, problem, deal, crib, table)
            }
            Task::Lay(ref turn) => {
                Self::of_lay(*answer.pick.first()?, &pegger.advise(turn, table.flush)?)
            }
        }
    }

    fn of_count(said: u8, counted: Counted) -> Self {
        let total = counted.total;
        let meant = if (said, total) == (NINETEEN, 0) { 0 } else { said };
        let off_by = plural(total.abs_diff(meant).into(), "point");
        let (headline, slip) = match meant.cmp(&total) {
            Ordering::Equal => ("Right".into(), String::new()),
            _ if said == NINETEEN => (format!("You said {said}"), "No hand scores 19.".into()),
            Ordering::Less => {
                (format!("You said {said}"), format!("There {} to find.", more(total - said)))
            }
            Ordering::Greater => {
                (format!("You said {said}"), format!("That is {off_by} too many."))
            }
        };
        Self {
            right: meant == total,
            lost: total.abs_diff(meant).into(),
            headline: if meant == total {
                headline
            } else {
                format!("{headline}, and it is {total}")
            },
            detail: sentences(&[&slip, &counted.summary]),
            better: Hand::default(),
            working: Working::Counted(counted),
        }
    }

    /// A throw is right if it is too close to the best to matter, or if Expert would make it.
    fn of_throw(
        pick: Hand,
        problem: &Problem,
        deal: Hand,
        crib: Crib,
        table: TableRules,
    ) -> Option<Self> {
        let ranked_by = |advice| {
            let advised = Advised::new(deal, crib, advice, problem.board, table)?;
            Some(advised.without_suits(problem.task.suitless()))
        };
        let advised = ranked_by(problem.drill.advice())?;
        let chosen = advised.find(pick)?;
        let (gap, name) = (advised.compare(chosen).gap(), advised.name(pick));
        let ranking = Ranking::new(&advised, pick, Sort::Rank);
        let is_experts = || ranked_by(Advice::Expert)?.find(pick).map(|throw| throw.rank == 1);
        let (right, lost, headline, detail) = if chosen.rank == 1 {
            (true, 0.0, format!("Right: {name}"), ranking.why.clone())
        } else if gap.is_close() {
            (true, gap.cost(), format!("Right: {name} is as good"), ranking.why.clone())
        } else if is_experts() == Some(true) {
            let best = advised.name(advised.best().discard);
            let why =
                format!("{best} is ahead on hand and crib alone, but yours is best in real play.");
            (true, 0.0, format!("Right: {name} is Expert’s throw"), why)
        } else {
            let headline = format!("{name} costs {}", gap.cost_in_words());
            (false, gap.cost(), headline, ranking.why.clone())
        };
        let better = if right { Hand::default() } else { advised.best().discard };
        Some(Self { right, lost, headline, detail, better, working: Working::Ranked(ranking) })
    }

    fn of_lay(card: Card, advised: &AdvisedTurn) -> Option<Self> {
        let (chosen, name, table) =
            (advised.find(card)?, card.rank.name(), LayTable::new(advised, Some(card)));
        let gap = advised.compare(chosen).gap();
        let (right, best) = (gap.is_close(), advised.best().card);
        let headline = match chosen.rank {
            1 => format!("Right: the {name}"),
            _ if right => format!("Right: the {name} is as good"),
            _ => format!("The {name} costs {}", gap.cost_in_words()),
        };
        let better = advised.turn.keep.filter(|card| !right && card == best);
        Some(Self {
            right,
            lost: gap.cost(),
            headline,
            detail: table.why.clone(),
            better,
            working: Working::Laid(table),
        })
    }
}

fn more(points: u8) -> String {
    format!("{} {}", if points == 1 { "is" } else { "are" }, plural(points.into(), "more point"))
}
