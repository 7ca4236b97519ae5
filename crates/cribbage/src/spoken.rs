//! The count as it is said at the table.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Combination, Hand, Line, Show};

/// How much of a count is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wording {
    /// Every combination in turn: "Fifteen two, fifteen four, …".
    #[default]
    Full,
    /// As club players shorten it: "Fifteen six, and a double run is fourteen."
    Club,
}

/// A line of a count with its words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// What scored.
    pub line: Line,
    /// The total so far, this line included.
    pub running: u8,
    /// The words, in lower case: "a pair is eight". The sentence supplies the "and".
    pub phrase: String,
}

impl Show {
    /// Every line of the count, in the order it is said.
    pub fn lines(&self, wording: Wording) -> Vec<Line> {
        match wording {
            Wording::Full => self.combinations(),
            Wording::Club => club_lines(&self.combinations()),
        }
    }

    /// The lines of the count with their words. A hand worth nothing has none.
    pub fn calls(&self, wording: Wording) -> Vec<Call> {
        let mut calls: Vec<Call> = Vec::new();
        for line in self.lines(wording) {
            let before = calls.last();
            let running = before.map_or(0, |call| call.running) + line.points;
            let total = in_words(running);
            let repeat = before.is_some_and(|call| call.line.combination == line.combination);
            let name = line.combination.name(line.cards.len());
            let phrase = match line.combination {
                Combination::Fifteen => format!("fifteen {total}"),
                Combination::Nobs => format!("his nobs is {total}"),
                _ => format!("{} {name} is {total}", if repeat { "another" } else { "a" }),
            };
            calls.push(Call { line, running, phrase });
        }
        calls
    }

    /// The whole count as one sentence. A hand worth nothing is "Nineteen."
    pub fn spoken(&self, wording: Wording) -> String {
        self.spoken_so_far(wording, usize::MAX)
    }

    /// The sentence up to the end of its first `calls` calls.
    pub fn spoken_so_far(&self, wording: Wording, calls: usize) -> String {
        let all = self.calls(wording);
        let Some(last) = all.last() else { return "Nineteen.".into() };
        let mut sentence = String::new();
        for call in all.iter().take(calls) {
            if !sentence.is_empty() {
                let closes = call == last && call.line.combination != Combination::Fifteen;
                sentence += if closes { ", and " } else { ", " };
            }
            sentence += &call.phrase;
        }
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence + if calls < all.len() { "…" } else { "." }
    }
}

impl Combination {
    /// Its name when made of this many cards.
    pub(crate) fn name(self, cards: usize) -> String {
        match self {
            Self::Fifteen => "fifteen",
            Self::Pair => "pair",
            Self::PairRoyal => "pair royal",
            Self::DoublePairRoyal => "double pair royal",
            Self::Run => return format!("run of {}", in_words(cards as u8)),
            Self::DoubleRun if cards == 5 => "double run of four",
            Self::DoubleRun => "double run",
            Self::TripleRun => "triple run",
            Self::DoubleDoubleRun => "double-double run",
            Self::Flush => "flush",
            Self::Nobs => "his nobs",
        }
        .into()
    }
}

/// Merges the fifteens into one line, and repeated runs with the pairs inside them.
fn club_lines(lines: &[Line]) -> Vec<Line> {
    use Combination::*;
    // Runs repeat only through pairs, and five cards leave no room for a pair outside such runs.
    let multiple_run = match lines.iter().filter(|line| line.combination == Run).count() {
        2 => Some(DoubleRun),
        3 => Some(TripleRun),
        4 => Some(DoubleDoubleRun),
        _ => None,
    };
    let mut merged: Vec<Line> = Vec::new();
    for line in lines {
        let combination = match line.combination {
            Pair | PairRoyal | Run => multiple_run.unwrap_or(line.combination),
            other => other,
        };
        match merged.last_mut() {
            Some(group) if group.combination == combination && combination != Pair => {
                let cards = line.cards.iter().fold(group.cards.set(), |set, &card| set.with(card));
                group.cards = Hand::of_distinct(cards.iter());
                group.points += line.points;
            }
            _ => merged.push(Line { combination, ..*line }),
        }
    }
    merged
}

/// A number below forty, which covers every count and total.
pub(crate) fn in_words(number: u8) -> String {
    const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    let unit = |number: u8| UNITS.split(' ').nth(number.into()).unwrap_or_default();
    let tens = if number < 30 { "twenty" } else { "thirty" };
    match number {
        ..20 => unit(number).into(),
        20 | 30 => tens.into(),
        _ => format!("{tens}-{}", unit(number % 10)),
    }
}
