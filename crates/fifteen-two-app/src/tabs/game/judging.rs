//! A review's work, done a little at a time so that the page never freezes.

use cribbage::{Record, Who, sort_few};
use cribbage_advisor::{Decision, Judgement};
use cribbage_coach::{Severity, tempting_throw};

use crate::tab::Context;

const AT_A_TIME: usize = 3;
const COSTLIEST: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judging {
    waiting: Option<Vec<Decision>>,
    pub judged: Vec<(Decision, Judgement)>,
    /// The costliest of the tempting throws that I passed over for the best.
    pub resisted: Option<(Decision, Judgement)>,
}

impl Judging {
    /// Leaves the others' decisions out.
    pub fn mine_alone(record: &Record) -> Self {
        let mine = Decision::all(record).into_iter().filter(|decision| decision.who == Who::Me);
        Self { waiting: Some(mine.collect()), ..Self::default() }
    }

    pub fn judge_more(&mut self, record: &Record, context: &Context) {
        let waiting = self.waiting.get_or_insert_with(|| Decision::all(record));
        for decision in waiting.drain(..waiting.len().min(AT_A_TIME)).collect::<Vec<_>>() {
            let judgement = context.judge(&decision);
            if decision.who == Who::Me && judgement.cost() <= 0.0 {
                self.note_temptation(&decision, judgement);
            }
            self.judged.push((decision, judgement));
        }
    }

    fn note_temptation(&mut self, mine: &Decision, judgement: Judgement) {
        let Some(tempting) = tempting_throw(mine) else { return };
        let mut passed = tempting.judge();
        passed.best = judgement.best;
        if Severity::of_choice(&tempting, passed.cost()) >= Severity::Mistake
            && self.resisted.as_ref().is_none_or(|(_, other)| other.cost() < passed.cost())
        {
            self.resisted = Some((tempting, passed));
        }
    }

    /// It grows with every call of [`Judging::judge_more`] that does anything.
    pub fn steps(&self) -> usize {
        self.judged.len() + usize::from(self.waiting.is_some())
    }

    pub fn is_done(&self) -> bool {
        self.waiting.as_ref().is_some_and(Vec::is_empty)
    }

    pub fn percent_done(&self) -> usize {
        let left = self.waiting.as_ref().map_or(1, Vec::len);
        100 * self.judged.len() / (self.judged.len() + left).max(1)
    }

    /// My decisions, the costliest first.
    pub fn mine(&self) -> Vec<&(Decision, Judgement)> {
        let mut mine: Vec<_> = self.judged.iter().filter(|(it, _)| it.who == Who::Me).collect();
        sort_few(&mut mine, |one, other| other.1.cost().total_cmp(&one.1.cost()));
        mine
    }

    /// The first few of those, if they are at least this bad.
    pub fn costliest(&self, least: Severity) -> Vec<&(Decision, Judgement)> {
        let mut mine = self.mine();
        mine.truncate(COSTLIEST);
        mine.retain(|(decision, judged)| Severity::of_choice(decision, judged.cost()) >= least);
        mine
    }

    /// Those that are worth practising.
    pub fn costly(&self) -> impl DoubleEndedIterator<Item = &Decision> {
        self.costliest(Severity::Blunder).into_iter().map(|(decision, _)| decision)
    }
}
