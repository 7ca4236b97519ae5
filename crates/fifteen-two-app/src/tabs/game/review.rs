//! The review: how much of the result was luck, and which choices cost most.

use cribbage::{Event, Skunk, Who};
use cribbage_advisor::{Chosen, Decision, Judgement, Review};
use fifteen_two_link::Writer;
use serde::Serialize;
use ts_rs::TS;

use super::choice::{in_words, practice_link, study_link};
use super::coach::COSTLY;
use super::turns::Game;
use super::{shelf, subject};
use crate::device::Device;
use crate::parts::gap::CLOSE_IN_GAMES;
use crate::parts::pegboard::Pegboard;
use crate::tab::{Effect, Screen};
use crate::words::{percent, sentences};

/// How many decisions are judged between one drawing and the next, so that the page never freezes.
const AT_A_TIME: usize = 4;
const COSTLIEST: usize = 3;

/// The work done on a review, which is not saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reviewing {
    waiting: Option<Vec<Decision>>,
    judged: Vec<(Decision, Judgement)>,
    /// How many events are on the table, during a replay.
    pub replay: Option<usize>,
}

#[derive(Serialize, TS)]
pub struct ReviewView {
    board: Pegboard,
    findings: Findings,
    /// Whether it was played here, and so can be played again from the other seat.
    has_code: bool,
    about: String,
    /// That it is not saved.
    warning: Option<&'static str>,
    /// The record, and the query of a link that holds it.
    text: String,
    link: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
enum Findings {
    /// Ask for the next step until they are ready.
    Working {
        step: usize,
        percent: usize,
    },
    Ready {
        account: String,
        deals: Vec<ReviewedDeal>,
        end: u8,
        costliest: Vec<CostlyChoice>,
    },
}

#[derive(Serialize, TS)]
struct ReviewedDeal {
    /// My chance in 100 before it.
    chance: u8,
    score: String,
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

/// The controls of a replay.
#[derive(Serialize, TS)]
pub struct Replay {
    back: Option<usize>,
    forward: Option<usize>,
    /// The link that opens the last move in Throw or Peg.
    study: Option<String>,
}

impl Reviewing {
    pub fn done(&self) -> usize {
        self.judged.len() + usize::from(self.waiting.is_some())
    }

    fn is_ready(&self) -> bool {
        self.waiting.as_ref().is_some_and(Vec::is_empty)
    }

    /// My choices that cost something, the costliest first.
    fn costliest(&self) -> Vec<&(Decision, Judgement)> {
        let mut mine: Vec<_> = self
            .judged
            .iter()
            .filter(|(it, judged)| it.who == Who::Me && judged.cost() >= CLOSE_IN_GAMES)
            .collect();
        let most = |mine: &Vec<&(Decision, Judgement)>| {
            (0..mine.len())
                .max_by(|&one, &other| mine[one].1.cost().total_cmp(&mine[other].1.cost()))
        };
        (0..COSTLIEST).map_while(|_| most(&mine).map(|place| mine.remove(place))).collect()
    }
}

impl Game {
    /// Judges a few more decisions. The first time a game of mine is done, its costly ones are missed.
    pub fn review_more(&mut self) -> Effect {
        let waiting = self.review.waiting.get_or_insert_with(|| Decision::all(&self.record));
        for decision in waiting.drain(..waiting.len().min(AT_A_TIME)) {
            let judgement = decision.judge();
            self.review.judged.push((decision, judgement));
        }
        if !self.review.is_ready() || self.key.is_none() || self.errors.is_some() {
            return Effect::Looked;
        }
        let errors = |kind| {
            let mine = self
                .review
                .judged
                .iter()
                .filter(|(it, _)| it.who == Who::Me && it.chosen.kind() == kind);
            (mine.map(|(_, judged)| judged.cost()).sum::<f64>() * 1000.0).round() as u32
        };
        self.errors = Some(["throw", "peg"].map(errors));
        let costly =
            self.review.costliest().into_iter().rev().filter(|(_, judged)| judged.cost() >= COSTLY);
        Effect::Missed(
            costly.filter_map(|(decision, _)| self.costly(decision, 0.0).again).collect(),
        )
    }

    pub fn review_view(&self, device: &Device, screen: &mut Screen) -> ReviewView {
        let (state, review) = (self.state(), &self.review);
        let [mine, theirs] = Who::BOTH.map(|who| state.score(who));
        let headline = match state.winner() {
            Some(Who::Me) => format!("You win, {mine} to {theirs}"),
            Some(_) => format!("They win, {theirs} to {mine}"),
            None => format!("Unfinished at {mine}-{theirs}"),
        };
        screen.felt.say(
            headline,
            match state.skunk() {
                Some(Skunk::Double) => "That is a double skunk.",
                Some(Skunk::Single) => "That is a skunk.",
                None => "",
            },
        );
        let findings = if review.is_ready() {
            self.findings(&Review::total(&self.record, review.judged.clone()))
        } else {
            let left = review.waiting.as_ref().map_or(1, Vec::len);
            Findings::Working {
                step: self.step(),
                percent: 100 * review.judged.len() / (review.judged.len() + left),
            }
        };
        if let Findings::Ready { account, .. } = &findings {
            screen.said = sentences(&[&screen.felt.sentence(), account]);
        }
        let mut link = Writer::default();
        self.write_shared(&mut link);
        ReviewView {
            board: Pegboard::of_game(state, |who| {
                format!("{} {}", super::subject(who), state.score(who))
            }),
            findings,
            has_code: self.opponent.is_some(),
            about: self.about(),
            warning: shelf::warning(self, device),
            text: self.record.to_string(),
            link: link.finish(),
        }
    }

    fn findings(&self, review: &Review) -> Findings {
        let dealt = self
            .record
            .replay()
            .enumerate()
            .filter(|(_, (_, event))| matches!(event, Event::Deal { .. }));
        let deals = dealt.zip(&review.chances).map(|((place, (state, _)), &chance)| ReviewedDeal {
            chance: whole(chance) as u8,
            score: format!("{}-{}", state.score(Who::Me), state.score(Who::Them)),
            replay: place + 1,
        });
        let end = review.chances.last().map_or(0, |&chance| whole(chance));
        let costliest = self
            .review
            .costliest()
            .into_iter()
            .map(|(decision, judged)| self.costly(decision, judged.cost()));
        Findings::Ready {
            account: account(review, end),
            deals: deals.collect(),
            end: end as u8,
            costliest: costliest.collect(),
        }
    }

    fn costly(&self, decision: &Decision, cost: f64) -> CostlyChoice {
        let (state, event) =
            (self.record.state_after(decision.event), self.record.events()[decision.event]);
        let study = study_link(&state, event);
        CostlyChoice {
            words: format!(
                "Deal {}: you {}. It cost {}.",
                decision.deal,
                self.what(decision),
                percent(cost)
            ),
            again: study.as_ref().and_then(|_| practice_link(&state)),
            study,
            replay: decision.event + 1,
        }
    }

    fn what(&self, decision: &Decision) -> String {
        match decision.chosen {
            Chosen::Claim { total, claimed } => {
                format!("claimed {claimed} for cards worth {total}")
            }
            Chosen::Score { written } => {
                format!("pegged to {written}, where the true score was {}", decision.board.mine())
            }
            _ => in_words(
                &self.record.state_after(decision.event),
                self.record.events()[decision.event],
            ),
        }
    }

    pub fn replay(&self, events: usize) -> Replay {
        let all = self.record.events();
        let last = events.checked_sub(1).map(|last| (self.record.state_after(last), all[last]));
        Replay {
            back: (events > 1).then(|| events - 1),
            forward: (events < all.len()).then_some(events + 1),
            study: last.and_then(|(state, event)| study_link(&state, event)),
        }
    }

    /// What the last of these events cost, if it was a choice.
    pub fn replay_note(&self, events: usize) -> Option<String> {
        let (decision, judged) =
            self.review.judged.iter().find(|(decision, _)| decision.event + 1 == events)?;
        let verdict = match judged.cost() {
            cost if cost.abs() < CLOSE_IN_GAMES && judged.best.is_empty() => {
                "It made little difference.".into()
            }
            ..0.0 => format!("It gained {}.", percent(-judged.cost())),
            0.0 => "Nothing was better.".into(),
            ..CLOSE_IN_GAMES => "It was too close to the best to matter.".into(),
            cost => format!("It cost {}.", percent(cost)),
        };
        Some(format!("{} {}. {verdict}", subject(decision.who), self.what(decision)))
    }
}

fn whole(chance: f64) -> i32 {
    (chance * 100.0).round() as i32
}

/// Luck takes up the rounding, so that the figures add up as they are shown.
fn account(review: &Review, end: i32) -> String {
    let (start, [mine, theirs]) = (whole(review.start), review.errors.map(whole));
    let change = |by: i32| format!("{} you {}%", if by < 0 { "cost" } else { "gave" }, by.abs());
    let my_choices = if mine == 0 { "cost you nothing".into() } else { change(-mine) };
    let their_choices = if theirs == 0 { "gave you nothing".into() } else { change(theirs) };
    let cards = change(end - start + mine - theirs);
    format!(
        "Your chance of winning went from {start}% to {end}%. Added up over the game, the cards {cards}, your choices {my_choices}, and theirs {their_choices}."
    )
}
