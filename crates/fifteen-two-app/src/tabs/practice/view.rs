//! What Practice shows.

use cribbage::{Card, Player};
use cribbage_advisor::Crib;
use cribbage_coach::{Forecast, Habit};
use fifteen_two_link::{Keyword, TableRules, Word, compact};
use serde::Serialize;
use ts_rs::TS;

use super::PracticeTab;
use super::problem::{Drill, Problem, Task};
use super::progress::Progress;
use super::record::PracticeRecord;
use super::verdict::{Verdict, Working};
use crate::tab::{Context, Screen};
use crate::widgets::felt::{Felt, Slot};
use crate::widgets::pegboard::Pegboard;
use crate::widgets::play;
use crate::words::{names, ranks, sentences, with_pip};

#[derive(Serialize, TS)]
pub struct PracticeView {
    /// The word and title of each drill.
    drills: Vec<(Word<Drill>, &'static str)>,
    drill: Word<Drill>,
    /// That this is the deal of the day, or the habit that it is about.
    heading: Option<&'static str>,
    /// The review to go back to, if any.
    review: String,
    board: Option<Pegboard>,
    /// The cards on the table, in a pegging drill.
    laid: Vec<Slot>,
    stage: PracticeStage,
    record: PracticeRecord,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum PracticeStage {
    /// A total is waited for, of these cards.
    Counting(String),
    /// Cards are being chosen, to be confirmed with this button.
    Choosing {
        button: &'static str,
        ready: bool,
    },
    Judged {
        right: bool,
        working: Working,
    },
}

impl PracticeTab {
    pub fn view(&self, table: TableRules, context: &Context, screen: &mut Screen) -> PracticeView {
        let progress = Progress::read(&context.device, self.more_mistakes + 1);
        let problem = self.problem.as_ref();
        let daily = self.today(context).map(|day| {
            match self.judged_by.is_none() && progress.has_counted(self.drill, day) {
                true => "Deal of the day. Your first answer is the one that counts.",
                false => "Deal of the day",
            }
        });
        screen.complete = true;
        let stage = problem.map_or(PracticeStage::Counting(String::new()), |problem| {
            let stage = self.stage(problem, table, context, screen);
            screen.felt.hide_suits(problem.task.suitless());
            stage
        });
        PracticeView {
            drills: Drill::WORDS.iter().map(|&(drill, _)| (Word(drill), drill.title())).collect(),
            drill: Word(self.drill),
            heading: daily.or(self.habit.map(Habit::title)),
            review: self.review.clone(),
            board: problem
                .and_then(|it| forecast(it, table, context))
                .as_ref()
                .map(Pegboard::with_forecast),
            laid: problem.map_or(Vec::new(), laid),
            stage,
            record: PracticeRecord::new(&progress),
        }
    }

    fn stage(
        &self,
        problem: &Problem,
        table: TableRules,
        context: &Context,
        screen: &mut Screen,
    ) -> PracticeStage {
        let verdict = self.judged_by.and_then(|flush| {
            Verdict::new(problem, self.answer, TableRules { flush, ..table }, &context.pegger)
        });
        let felt = &mut screen.felt;
        felt.slots = match problem.task {
            Task::Count { hand, starter, .. } => Slot::row(&hand, "")
                .into_iter()
                .chain([Slot::new(Some(starter), "").starter()])
                .collect(),
            Task::Throw { deal, .. } => {
                Slot::row(&deal, if verdict.is_some() { "" } else { "Throw" })
            }
            Task::Lay(ref turn) => {
                let can_lay = |card: &Card| verdict.is_none() && turn.playable().contains(card);
                turn.held()
                    .iter()
                    .map(|card| Slot::new(Some(*card), if can_lay(card) { "Lay" } else { "" }))
                    .collect()
            }
        };
        let Some(verdict) = verdict else {
            let stage = self.asking(problem, felt);
            screen.said = format!(
                "{} {}.",
                felt.sentence(),
                names(&problem.task.known(&problem.task.cards()))
            );
            return stage;
        };
        felt.mark(&self.answer.pick, "Yours");
        for slot in felt.slots.iter_mut().filter(|slot| slot.holds(&verdict.better)) {
            slot.label = if slot.marked { "Both" } else { "Best" };
        }
        felt.say(verdict.headline, verdict.detail);
        screen.said = felt.sentence();
        if let Working::Counted(counted) = &verdict.working {
            felt.figure = Some(counted.total);
            screen.said = sentences(&[&screen.said, &counted.spoken]);
        }
        PracticeStage::Judged { right: verdict.right, working: verdict.working }
    }

    fn asking(&self, problem: &Problem, felt: &mut Felt) -> PracticeStage {
        let pick = self.answer.pick;
        let score = problem.board.map_or(String::new(), |at| {
            format!("You have {} and they have {}.", at.mine(), at.theirs())
        });
        match problem.task {
            Task::Count { counted_as, .. } => {
                felt.say(
                    format!("Count this {}", counted_as.word()),
                    "The starter counts with it.",
                );
                PracticeStage::Counting(compact(&problem.task.cards()))
            }
            Task::Throw { crib, .. } => {
                let (headline, button) = match crib {
                    Crib::Mine => ("Throw two cards to your crib", "Throw to your crib"),
                    Crib::Theirs => ("Throw two cards to their crib", "Throw to their crib"),
                };
                let next = ["Tap two cards.", "Tap one more.", "Tap again to change."][pick.len()];
                felt.mark(&pick, "Throw");
                felt.say(headline, sentences(&[&score, next]));
                PracticeStage::Choosing { button, ready: pick.len() == 2 }
            }
            Task::Lay(ref turn) => {
                let has_said_go = turn.play().said_go(turn.player.other());
                let headline = match turn.play().pile().count() {
                    0 => "Which card do you lead?".into(),
                    count if has_said_go => format!("They say go at {count}. Which card?"),
                    count => format!("The count is {count}. Which card?"),
                };
                let gone = (!turn.thrown.is_empty())
                    .then(|| format!("You threw {}.", ranks(&turn.thrown)));
                let up = turn.starter.map(|starter| {
                    format!("The starter is the {}.", with_pip(starter.partial(turn.suitless)))
                });
                let seat = if turn.player == Player::Dealer { "You dealt." } else { "They dealt." };
                felt.mark(&pick, "Lay");
                felt.say(
                    headline,
                    sentences(&[&score, seat, &gone.unwrap_or_default(), &up.unwrap_or_default()]),
                );
                PracticeStage::Choosing { button: "Lay it", ready: !pick.is_empty() }
            }
        }
    }
}

/// It must not give a throw away, so it goes by no cards until the play.
fn forecast(problem: &Problem, table: TableRules, context: &Context) -> Option<Forecast> {
    match problem.task {
        Task::Count { .. } => None,
        Task::Throw { crib, .. } => Some(Forecast::before_the_cards(problem.board?, crib)),
        Task::Lay(ref turn) => Forecast::of_turn(&context.pegger.advise(turn, table.flush)?),
    }
}

fn laid(problem: &Problem) -> Vec<Slot> {
    let Task::Lay(turn) = &problem.task else { return Vec::new() };
    let mut slots = play::slots(&play::replay(&turn.moves), Some(turn.player));
    slots.retain(|slot| slot.card.is_some());
    let mut felt = Felt { slots, ..Felt::default() };
    felt.hide_suits(turn.suitless);
    felt.slots
}
