//! What is kept of a review, so that Your games need not judge every game again.

use cribbage::{Hand, Record};
use cribbage_advisor::{Decision, Judgement};
use cribbage_coach::Severity;
use fifteen_two_link::{Reader, Writer, compact};

use super::fields::{self, joined, numbers};

const NONE: &str = "none";
/// So many of the costliest fit in one key.
const MOST_MISTAKES: usize = 50;

/// Figures are in thousandths of the game's [`Measure`].
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewSummary {
    pub errors: Errors,
    /// `None` in a game that was reviewed before it was kept, or that had no choice in it.
    pub accuracy: Option<u8>,
    /// `None` in a game that was reviewed before they were kept.
    pub mistakes: Option<Vec<Mistake>>,
}

/// In throwing, in pegging and in counting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errors(pub [u32; 3]);

/// A choice of mine that was worth a lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Its place in the record.
    pub event: usize,
    pub cost: u32,
    pub best: Hand,
}

impl ReviewSummary {
    /// Takes my decisions, the costliest first.
    pub fn new(mine: Vec<&(Decision, Judgement)>, accuracy: Option<u8>) -> Self {
        let thousandths = |cost: f64| (cost * 1000.0).round() as u32;
        let errors = ["throw", "peg", "count"].map(|kind| {
            let of_kind = mine.iter().filter(|(decision, _)| decision.chosen.kind() == kind);
            // A miscount in my favour makes up for no other.
            thousandths(of_kind.map(|(_, judged)| judged.cost().max(0.0)).sum())
        });
        let mistakes = mine.iter().filter(|(decision, judged)| {
            Severity::of_choice(decision, judged.cost()) >= Severity::Mistake
        });
        let mistakes = mistakes.take(MOST_MISTAKES).map(|(decision, judged)| Mistake {
            event: decision.event,
            cost: thousandths(judged.cost()),
            best: judged.best,
        });
        Self { errors: Errors(errors), accuracy, mistakes: Some(mistakes.collect()) }
    }

    pub fn read(keys: &mut Reader) -> Option<Self> {
        let mistakes = keys.value("slips", |text| {
            text.split('-').filter(|&mistake| mistake != NONE).map(Mistake::read).collect()
        });
        let accuracy = keys.value("accuracy", fields::accuracy);
        Some(Self { errors: Errors::read(keys)?, accuracy, mistakes })
    }

    pub fn write(&self, keys: &mut Writer) {
        self.errors.write(keys);
        self.accuracy.iter().for_each(|it| _ = keys.text("accuracy", &it.to_string()));
        if let Some(mistakes) = &self.mistakes {
            let token = |it: &Mistake| format!("{}.{}.{}", compact(&it.best), it.event, it.cost);
            let text = joined(mistakes.iter().map(token));
            keys.text("slips", if mistakes.is_empty() { NONE } else { &text });
        }
    }
}

impl Errors {
    /// Version 1 has no figure for counting.
    pub fn read(keys: &mut Reader) -> Option<Self> {
        keys.value("errors", |text| match numbers(text)?[..] {
            [throws, pegging] => Some(Self([throws, pegging, 0])),
            [throws, pegging, counting] => Some(Self([throws, pegging, counting])),
            _ => None,
        })
    }

    pub fn write(self, keys: &mut Writer) {
        keys.text("errors", &joined(self.0));
    }
}

impl Mistake {
    fn read(token: &str) -> Option<Self> {
        let [best, event, cost] = token.split('.').collect::<Vec<_>>()[..] else { return None };
        let best = if best.is_empty() { Hand::default() } else { best.parse().ok()? };
        Some(Self { event: event.parse().ok()?, cost: cost.parse().ok()?, best })
    }

    pub fn decision(self, record: &Record) -> Option<Decision> {
        Decision::new(record.state_after(self.event), *record.events().get(self.event)?, self.event)
    }
}
