//! Practice: a problem on the felt, the player's answer, and how good it was.

mod attempt;
mod dealing;
mod fact;
mod habit_drill;
pub mod old;
mod problem;
mod progress;
mod record;
mod verdict;
mod view;

use cribbage::{Card, CardSet, CribFlush, Hand, PartialCard};
use cribbage_coach::Habit;
use fifteen_two_link::{Keyword, Reader, TabName, TableRules, Word, Writer};
use serde::Deserialize;
use ts_rs::TS;

pub use fact::Fact;
pub use view::PracticeView;

use crate::card_code::Code;
use crate::tab::{Context, Effect, Objection, Tab};
use crate::widgets::counted::claimed;
use attempt::Attempt;
use problem::{Drill, Problem};
use verdict::{Answer, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PracticeTab {
    drill: Drill,
    problem: Option<Problem>,
    answer: Answer,
    /// Once the answer is given, the flush rule that it was judged by, whatever the options become.
    judged_by: Option<CribFlush>,
    /// The day whose deal this is, if it is one.
    day: Option<u64>,
    /// Whether it has just come from a link, which does not say.
    may_be_daily: bool,
    /// The habit that each new problem is to be about.
    habit: Option<Habit>,
    /// The saved game whose review the problem came from, or "yes" for one that is only in Play.
    review: String,
    /// How often the player has asked for earlier mistakes.
    more_mistakes: usize,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PracticeAction")]
pub enum Action {
    /// Tapped a card on the felt.
    Touch(Code),
    /// Stood by the cards chosen.
    Confirm,
    /// Gave a total.
    Claim(String),
    Next,
    /// Asked for the deal of the day.
    Daily,
    Drill(Word<Drill>),
    /// Asked for earlier mistakes than those listed.
    MoreMistakes,
    /// Asked for the record to be forgotten.
    Reset,
}

/// Adds the problems at these links to the mistakes. They were met in a game, so no tally changes.
pub fn add_mistakes(links: &[String], context: &mut Context) {
    for attempt in links.iter().filter_map(|link| Attempt::to_retry(link)) {
        progress::record(attempt, context);
    }
}

impl PracticeTab {
    pub fn act(
        &mut self,
        action: Action,
        table: TableRules,
        context: &mut Context,
    ) -> Result<Effect, Objection> {
        match action {
            // An answer, once given, stands.
            Action::Touch(_) | Action::Confirm | Action::Claim(_) if self.judged_by.is_some() => {}
            Action::Touch(code) => self.card(code).into_iter().for_each(|card| self.touch(card)),
            Action::Confirm => self.judge(table, context),
            Action::Claim(text) => {
                self.answer.total = Some(claimed(&text)?);
                self.judge(table, context);
            }
            Action::Next => self.deal(context),
            Action::Daily => {
                self.set(Problem::of_the_day(self.drill, context));
                self.day = Some(context.day());
            }
            Action::Drill(Word(drill)) => {
                self.set(Problem::deal(
                    context.device.remember("drill", drill),
                    &mut context.random,
                    &context.pegger,
                ));
            }
            Action::MoreMistakes => self.more_mistakes += 1,
            Action::Reset => progress::reset(&mut context.device)?,
        }
        Ok(Effect::Unchanged)
    }

    fn deal(&mut self, context: &mut Context) {
        let (habit, Context { random, pegger, .. }) = (self.habit, context);
        self.set(match habit {
            Some(habit) => Problem::against(habit, random, pegger),
            None => Problem::deal(self.drill, random, pegger),
        });
        self.habit = habit;
    }

    fn set(&mut self, problem: Problem) {
        *self = Self { drill: problem.drill, problem: Some(problem), ..Self::default() };
    }

    /// Today's number, if the problem is the deal of the day.
    fn today(&self, context: &Context) -> Option<u64> {
        self.day.filter(|&day| day == context.day())
    }

    fn card(&self, code: Code) -> Option<Card> {
        let task = &self.problem.as_ref()?.task;
        task.cards().into_iter().find(|&card| Code::new(card, task.suitless()) == code)
    }

    /// Chooses a card or puts it back. One too many starts the choice again.
    fn touch(&mut self, tapped: Card) {
        let Some((cards, wanted)) = self.problem.as_ref().and_then(Problem::choice) else { return };
        let pick = &mut self.answer.pick;
        if pick.len() == wanted && !pick.contains(&tapped) {
            *pick = Hand::default();
        }
        *pick = cards.filter(|card| pick.contains(&card) != (card == tapped));
    }

    /// Marks and records the answer, if it is whole.
    fn judge(&mut self, table: TableRules, context: &mut Context) {
        let Some(problem) = self.problem.clone() else { return };
        let Some(verdict) = Verdict::new(&problem, self.answer, table, &context.pegger) else {
            return;
        };
        self.judged_by = Some(table.flush);
        let day = self.today(context);
        progress::record(Attempt::new(&problem, verdict.right, verdict.lost, day), context);
    }
}

impl Tab for PracticeTab {
    fn read(&mut self, link: &mut Reader, _: TableRules) {
        let (drill, problem) = Problem::read(link);
        let habit = link.value("leak", Habit::from_word);
        let mut review = link.text("review");
        review.retain(|letter| letter.is_ascii_alphanumeric() || "-._~".contains(letter));
        *self = Self { drill, problem, habit, review, may_be_daily: true, ..Self::default() };
    }

    fn write(&self, link: &mut Writer) {
        match &self.problem {
            Some(problem) => problem.write(link),
            None => _ = link.tab(TabName::Practice, "").word("drill", self.drill),
        }
        link.text("leak", self.habit.map_or("", Keyword::word)).text("review", &self.review);
    }

    fn cards(&self) -> Vec<PartialCard> {
        self.problem.iter().flat_map(|it| it.task.known(&it.task.cards())).collect()
    }

    fn take_options(&mut self, options: &mut Reader) {
        if let Some(drill) = options.value("drill", Drill::from_word).filter(|&it| it != self.drill)
        {
            *self = Self { drill, ..Self::default() };
        }
    }

    /// Practice is never shown empty.
    fn arrive(&mut self, context: &mut Context) -> Result<(), Objection> {
        let may_be_daily = std::mem::take(&mut self.may_be_daily);
        match &self.problem {
            Some(problem) if may_be_daily => self.day = problem.day(context),
            Some(_) => {}
            None => self.deal(context),
        }
        Ok(())
    }

    fn write_private(&self, private: &mut Writer) {
        private
            .text("total", &self.answer.total.map_or(String::new(), |total| total.to_string()))
            .cards("chosen", &self.answer.pick)
            .text("judged", self.judged_by.map_or("", Keyword::word));
    }

    fn read_private(&mut self, private: &mut Reader) {
        private.cards("chosen", 2, CardSet::default()).iter().for_each(|&card| self.touch(card));
        self.answer.total = claimed(&private.text("total")).ok();
        self.judged_by = private.value("judged", Keyword::from_word);
    }
}
