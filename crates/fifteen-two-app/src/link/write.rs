//! Writes the state as a query string. Nothing in it needs escaping.

use cribbage::Move;

use super::cards::{GAP, GO, compact};
use crate::practice::Drill;
use crate::state::{Slots, State, Tab};
use crate::words::append;
use fifteen_two_link::Keyword;

/// The address: every tab that holds anything, the open one first.
pub fn write(state: &State) -> String {
    let others = Tab::WORDS.iter().map(|&(tab, _)| tab).filter(|&tab| tab != state.tab);
    let in_use = others.filter(|&tab| tab_keys(state, tab) != tab_keys(&State::default(), tab));
    query(state, [state.tab].into_iter().chain(in_use).collect())
}

/// The link to send someone: the open tab alone.
pub fn share(state: &State) -> String {
    query(state, vec![state.tab])
}

fn query(state: &State, tabs: Vec<Tab>) -> String {
    let (mut query, mut assumed) = (String::new(), String::new());
    for tab in tabs {
        append(&mut query, "&", &tab_keys(state, tab));
        if state.assumed[tab as usize] {
            append(&mut assumed, "-", tab.word());
        }
    }
    add_settings(&mut query, state, None);
    add(&mut query, "assumed", &assumed);
    if query == "count=" { String::new() } else { format!("?{query}") }
}

fn tab_keys(state: &State, tab: Tab) -> String {
    let cards = match tab {
        Tab::Count => with_gaps(&state.hand),
        Tab::Throw => with_gaps(&state.deal),
        Tab::Peg => state.moves().into_iter().fold(String::new(), |text, action| match action {
            Move::Lay(card) => format!("{text}{card}"),
            Move::Go => format!("{text}{GO}"),
        }),
        Tab::Practice => compact(&state.cards(tab)),
    };
    let mut keys = format!("{}={cards}", tab.word());
    if tab == Tab::Count {
        add(&mut keys, "cut", &compact(state.starter.as_slice()));
    }
    add_settings(&mut keys, state, Some(tab));
    if tab == Tab::Throw {
        add(&mut keys, "score", &score(state.score));
        add(&mut keys, "pick", &compact(&state.pick));
    }
    if tab == Tab::Practice {
        if state.practice.drill != Drill::default() {
            add(&mut keys, "drill", state.practice.drill.word());
        }
        if let Some(problem) = state.practice.problem {
            add(&mut keys, "for", problem.role.word());
            add(
                &mut keys,
                "at",
                &score(problem.board.map(|at| [at.mine().into(), at.theirs().into()])),
            );
        }
    }
    keys
}

fn add_settings(query: &mut String, state: &State, tab: Option<Tab>) {
    let mut settings = state.settings;
    for setting in settings.each() {
        // Whose crib it is changes every answer, so it is never left to a default.
        if setting.tab == tab && (!setting.choice.is_default() || setting.key == "crib") {
            add(query, setting.key, setting.choice.chosen());
        }
    }
}

fn add(query: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        append(query, "&", &format!("{key}={value}"));
    }
}

fn score(score: Option<[u32; 2]>) -> String {
    score.map_or(String::new(), |[mine, theirs]| format!("{mine}-{theirs}"))
}

fn with_gaps(slots: &Slots) -> String {
    let used = slots.places().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    slots.places()[..used].iter().fold(String::new(), |text, slot| match slot {
        Some(card) => format!("{text}{card}"),
        None => format!("{text}{GAP}"),
    })
}
