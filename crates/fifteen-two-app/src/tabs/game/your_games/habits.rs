//! The habits that cost the player most, found in their latest games.

use cribbage_advisor::{Decision, Measure};
use cribbage_coach::{Habit, Precision, Spot};
use fifteen_two_link::{Keyword, TabName, Writer};
use serde::Serialize;
use ts_rs::TS;

use crate::device::Device;
use crate::tabs::game::choices::in_words;
use crate::tabs::game::links::study_link;
use crate::tabs::game::saved_games;
use crate::tabs::game::summary::Summary;

const LATEST_GAMES: usize = 50;
const NAMED: usize = 3;
const EXAMPLES: usize = 2;
/// A habit takes this many mistakes, in this many games, and this share of what all mistakes cost.
const LEAST_MISTAKES: usize = 5;
const LEAST_GAMES: usize = 3;
const LEAST_SHARE: f64 = 0.1;

#[derive(Serialize, TS)]
pub struct CostlyHabits {
    named: Vec<NamedHabit>,
    /// What they were found in, or why there are none.
    basis: String,
}

#[derive(Serialize, TS)]
struct NamedHabit {
    title: &'static str,
    evidence: String,
    advice: &'static str,
    /// Each in words, with the link that shows why.
    examples: Vec<(String, Option<String>)>,
    drill: String,
}

struct Mistake {
    game: usize,
    decision: Decision,
    /// As a share of a win.
    cost: f64,
    habits: Vec<Habit>,
}

impl CostlyHabits {
    /// `None` until a six-card game for two has been reviewed.
    pub fn new(all: &[(String, Option<Summary>)], device: &Device) -> Option<Self> {
        let is_judged = |game: Summary| game.is_reviewed && Measure::of(game.rules).win().is_some();
        let keys = all.iter().filter(|(_, game)| game.is_some_and(is_judged)).take(LATEST_GAMES);
        let games: Vec<_> =
            keys.filter_map(|(key, _)| saved_games::fetch(key, device).ok()).collect();
        let mut mistakes = Vec::new();
        for (place, game) in games.iter().map(|open| &open.game).enumerate() {
            let win = Measure::of(game.rules()).win()?;
            for mistake in
                game.reviewed.iter().flat_map(|reviewed| reviewed.mistakes.iter().flatten())
            {
                let Some(decision) = mistake.decision(&game.record) else { continue };
                let habits =
                    Spot::of(&decision).habits(decision.chosen.cards(), &mistake.best).collect();
                mistakes.push(Mistake {
                    game: place,
                    cost: f64::from(mistake.cost) / 1000.0 / win,
                    decision,
                    habits,
                });
            }
        }
        let least = LEAST_SHARE * cost(&mistakes);
        let named: Vec<_> = (0..NAMED).map_while(|_| costliest(&mut mistakes, least)).collect();
        let basis = match named.len() {
            0 => format!(
                "None so far. It takes the same mistake {LEAST_MISTAKES} times, in {LEAST_GAMES} \
                 games or more."
            ),
            _ => format!("From your latest {} two-player games, the costliest first.", games.len()),
        };
        (!games.is_empty()).then_some(Self { named, basis })
    }
}

fn cost<'a>(mistakes: impl IntoIterator<Item = &'a Mistake>) -> f64 {
    mistakes.into_iter().map(|mistake| mistake.cost).sum()
}

/// Takes out the habit that explains most, so that no mistake is blamed on two.
fn costliest(mistakes: &mut Vec<Mistake>, least: f64) -> Option<NamedHabit> {
    let evidence = |habit: Habit| {
        let own: Vec<&Mistake> =
            mistakes.iter().filter(|mistake| mistake.habits.contains(&habit)).collect();
        let (games, cost) =
            (own.chunk_by(|one, other| one.game == other.game).count(), cost(own.clone()));
        (own.len() >= LEAST_MISTAKES && games >= LEAST_GAMES && cost >= least)
            .then_some((habit, games, cost))
    };
    let proven = Habit::WORDS.iter().rev().filter_map(|&(habit, _)| evidence(habit));
    let (habit, games, _) = proven.max_by(|one, other| one.2.total_cmp(&other.2))?;
    let own: Vec<Mistake> =
        mistakes.extract_if(.., |mistake| mistake.habits.contains(&habit)).collect();
    let mut costliest: Vec<&Mistake> = Vec::new();
    for mistake in &own {
        costliest.push(mistake);
        cribbage::sort_few(&mut costliest, |one, other| other.cost.total_cmp(&one.cost));
        costliest.truncate(EXAMPLES);
    }
    let example = |Mistake { decision, cost, .. }: &Mistake| {
        let (mine, theirs) = (decision.board.mine(), decision.board.theirs());
        let cost = Precision::at(Some(decision.board)).percent(*cost);
        let words = format!("At {mine}-{theirs} you {}. It cost {cost}.", in_words(decision));
        (words, study_link(decision))
    };
    Some(NamedHabit {
        title: habit.title(),
        evidence: format!("{} times in {games} games.", own.len()),
        advice: habit.advice(),
        examples: costliest.into_iter().map(example).collect(),
        drill: Writer::default().tab(TabName::Practice, "").text("leak", habit.word()).finish(),
    })
}
