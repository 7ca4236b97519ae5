//! The Practice tab.

use std::cmp::Ordering;

use cribbage_advisor::Crib;
use serde::Serialize;

use super::count::Counted;
use super::felt::{Felt, Slot};
use super::ranking::Ranking;
use super::throw::Position;
use super::why::gap_in_words;
use super::{Panel, Screen};
use crate::link;
use crate::practice::{Problem, Progress, Role, Skill, Trouble, Verdict};
use crate::state::{Chance, State, Tab};
use crate::words::{codes, names, percent, plural, ranks, two_places};
use fifteen_two_link::Keyword;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    /// Whether a total is being waited for.
    asking: bool,
    answered: bool,
    /// A line for each skill tried.
    record: Vec<String>,
    mistakes: Vec<Mistake>,
    /// Why progress is not being saved.
    trouble: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    task: &'static str,
    cards: Vec<String>,
    link: String,
}

pub(super) fn screen(
    state: &State,
    chance: &Chance,
    (progress, trouble): (Progress, Option<Trouble>),
) -> Screen {
    let (drill, verdict) = (state.practice.drill, state.practice.verdict(state.settings));
    let (mut felt, mut panel) = (Felt::default(), Panel::default());
    let mut more = String::new();
    if let Some(problem) = state.practice.problem {
        panel.position = problem.board.map(Position::on);
        let shown = match problem.role {
            Role::Count(_) => count(state, problem, &mut panel),
            Role::Throw(crib) => throw(state, problem, crib, verdict, &mut panel),
        };
        (felt, more) = shown.unwrap_or_default();
    }
    if state.practice.problem == Some(Problem::deal(drill, &mut chance.daily())) {
        felt.detail.insert_str(0, "Deal of the day. ");
    }
    panel.practice = Some(Practice {
        asking: drill.counts() && verdict.is_none(),
        answered: verdict.is_some(),
        record: record(&progress),
        mistakes: progress.mistakes.into_iter().filter_map(mistake).collect(),
        trouble: trouble.map(|trouble| match trouble {
            Trouble::Refused => {
                "This browser is not saving your progress, so it lasts until you leave the page."
            }
            Trouble::Unreadable => {
                "Your saved progress could not be read, and has been left as it is. \
                New answers last until you leave the page, or reset to start afresh."
            }
        }),
    });
    Screen { said: format!("{} {more}", felt.sentence()), felt, panel }
}

/// The felt, and what a listener needs besides.
fn count(state: &State, problem: Problem, panel: &mut Panel) -> Option<(Felt, String)> {
    let settings = problem.settings(state.practice.drill, state.settings);
    let (hand, starter) = (problem.cards.select(0b1111), problem.cards[4]);
    let mut slots = Slot::deal(&hand, &[], "", "");
    slots.push(Slot::starter(Some(starter), ""));
    let Some(claimed) = state.practice.claimed else {
        let headline = format!("Count this {}", settings.counted_as.word());
        let felt =
            Felt { slots, headline, detail: "Enter your total below.".into(), ..Felt::default() };
        return Some((felt, format!("{}, starter {}.", names(&hand), starter.name())));
    };
    let show = problem.show(state.settings)?;
    let (total, off_by) = (show.total(), plural(show.total().abs_diff(claimed).into(), "point"));
    let (headline, detail) = match claimed.cmp(&total) {
        Ordering::Equal => (format!("Right: {total}"), "Nothing for muggins.".into()),
        Ordering::Less => (
            format!("You said {claimed}, and it is {total}"),
            format!("Muggins! They take the {off_by} you missed."),
        ),
        Ordering::Greater => (
            format!("You said {claimed}, and it is {total}"),
            format!("{off_by} too many, which you would peg back."),
        ),
    };
    panel.counted = Some(Counted::new(&show, hand, starter, settings));
    let felt = Felt { slots, figure: format!("{total}"), headline, detail, lit: Vec::new() };
    Some((felt, show.spoken(settings.wording)))
}

fn throw(
    state: &State,
    problem: Problem,
    crib: Crib,
    verdict: Option<Verdict>,
    panel: &mut Panel,
) -> Option<(Felt, String)> {
    let (drill, pick) = (state.practice.drill, state.practice.pick);
    let Some(verdict) = verdict else {
        let whose = if crib == Crib::Mine { "your" } else { "their" };
        let score = problem.board.map_or(String::new(), |at| {
            format!("You have {} and they have {}. ", at.mine(), at.theirs())
        });
        let felt = Felt {
            slots: Slot::deal(&problem.cards, &pick, "Throw", "Throw"),
            headline: format!("Throw two cards to {whose} crib"),
            detail: score + if pick.is_empty() { "Tap two cards above." } else { "Tap one more." },
            ..Felt::default()
        };
        return Some((felt, names(&problem.cards) + "."));
    };
    let throws = problem.throws(drill, state.settings)?;
    let rank = throws.iter().find(|throw| throw.discard == pick)?.rank;
    let unit = if verdict.skill == Skill::Board { "games in 100" } else { "points" };
    let (headline, detail) = match verdict.right {
        true => (format!("Right: {}", ranks(&pick)), "No throw does better.".into()),
        false => (
            format!("{} ranks {rank} of {}", ranks(&pick), throws.len()),
            format!(
                "It cost {} {unit}. The best is {}.",
                gap_in_words(verdict.lost),
                ranks(&throws[0].discard)
            ),
        ),
    };
    let ranking =
        Ranking::new(&throws, pick, problem.settings(drill, state.settings), problem.board);
    let why = ranking.why.clone();
    panel.ranking = Some(ranking);
    let mut slots = Slot::deal(&problem.cards, &pick, "Thrown", "");
    for (slot, card) in slots.iter_mut().zip(&*problem.cards) {
        if !verdict.right && throws[0].discard.contains(card) {
            slot.label = "Best";
        }
    }
    Some((Felt { slots, headline, detail, ..Felt::default() }, why))
}

fn record(progress: &Progress) -> Vec<String> {
    let skills = [
        ("Counting", "points out"),
        ("Throwing", "points lost"),
        ("Throwing at a score", "games in 100 lost"),
    ];
    let tried = skills.into_iter().zip(progress.tallies).filter(|(_, tally)| tally.tried > 0);
    let lines = tried.map(|((skill, unit), tally)| {
        let (right, tried) = (tally.right, tally.tried);
        let accuracy = percent(f64::from(right) / f64::from(tried));
        let lost = two_places(f64::from(tally.lost_thousandths) / 1000.0 / f64::from(tried));
        format!("{skill}: {right} of {tried} right ({accuracy}), {lost} {unit} on average.")
    });
    lines.collect()
}

fn mistake(stored: String) -> Option<Mistake> {
    let state = link::read(&stored).state;
    let task = if state.practice.drill.counts() { "Count" } else { "Throw from" };
    let cards = codes(&state.practice.problem?.cards);
    (state.tab == Tab::Practice).then(|| Mistake { task, cards, link: link::share(&state) })
}
