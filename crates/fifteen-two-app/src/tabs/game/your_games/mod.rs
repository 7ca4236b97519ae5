//! The saved games, and how the player has done over time.

mod figures;
mod habits;

use cribbage::Skunk;
use fifteen_two_store::key_of;
use serde::Serialize;
use ts_rs::TS;

use super::history::{Attempt, History};
use super::judging::Judging;
use super::open_game::OpenGame;
use super::saved_games;
use super::summary::Summary;
use super::terms::{Terms, number};
use crate::device::Device;
use crate::tab::{Context, Screen};
use crate::words::{self, plural, sentences};

const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct YourGames {
    pub page: usize,
    /// A game that was never reviewed, which is being gone over meanwhile.
    marking: Option<Box<OpenGame>>,
}

#[derive(Serialize, TS)]
pub struct YourGamesView {
    figures: Option<figures::Figures>,
    habits: Option<habits::CostlyHabits>,
    /// That some games are still being gone over. Ask for more marking while they are.
    unmarked: Option<String>,
    games: Vec<Listed>,
    has_finished: bool,
    newer: Option<usize>,
    older: Option<usize>,
}

#[derive(Serialize, TS)]
struct Listed {
    key: String,
    /// Milliseconds since 1970.
    began: f64,
    words: String,
    /// What to ask before deleting it.
    question: &'static str,
    /// How its match stands, if it is the latest game of one. The others come next.
    standing: Option<String>,
    is_in_match: bool,
}

impl YourGames {
    pub fn at(page: usize) -> Self {
        Self { page, marking: None }
    }

    /// Judges a little more of the latest game that was finished and never reviewed.
    pub fn mark(&mut self, context: &mut Context) {
        let is_waiting = |open: &OpenGame| {
            let saved = open.key.as_ref().map(|key| saved_games::fetch(key, &context.device));
            saved.is_some_and(|saved| saved.is_ok()) && !open.game.is_reviewed()
        };
        if !self.marking.as_deref().is_some_and(is_waiting) {
            let all = saved_games::all(&context.device);
            let next = unmarked(&all).find_map(|key| saved_games::fetch(key, &context.device).ok());
            self.marking = next.map(|open| {
                OpenGame { judging: Judging::mine_alone(&open.game.record), ..open }.into()
            });
        }
        if let Some(open) = &mut self.marking {
            // Its mistakes are let go, or they would crowd the player's latest out of Practice.
            saved_games::with_saving(open, context, |open, context| Ok(open.review_more(context)))
                .ok();
        }
    }

    pub fn view(&self, device: &Device, screen: &mut Screen) -> YourGamesView {
        let all = saved_games::all(device);
        let history = History::of(device);
        let unread = all.iter().filter(|(_, game)| game.is_none());
        let mut rows: Vec<(String, Vec<&Attempt>)> =
            unread.map(|(key, _)| (key.clone(), Vec::new())).collect();
        rows.extend(history.grouped().into_iter().map(|games| (games[0].id(), games)));
        let last_page = rows.len().saturating_sub(1) / PAGE;
        let page = self.page.min(last_page);
        let unsaved = all.iter().filter(|(key, _)| !device.is_saved(key_of(key))).count();
        let saved = format!("{} saved on this device.", plural(all.len() - unsaved, "game"));
        let unsaved = match unsaved {
            0 => String::new(),
            _ => format!("{unsaved} more will last only until you leave the page."),
        };
        screen.felt.say("Your games", sentences(&[&saved, &unsaved]));
        let mut listed = Vec::new();
        for (key, games) in rows.chunks(PAGE).nth(page).unwrap_or_default() {
            let latest = games.first().copied();
            let standing = latest.and_then(Attempt::standing);
            listed.push(Listed { standing, ..Listed::new(key.clone(), latest, device) });
            listed.extend(games.iter().skip(1).map(|it| Listed::new(it.id(), Some(it), device)));
        }
        let unmarked = Some(unmarked(&all).count()).filter(|&games| games > 0);
        YourGamesView {
            figures: figures::Figures::new(&history.results()),
            habits: habits::CostlyHabits::new(&all, device),
            unmarked: unmarked.map(|games| {
                format!("Going over {} that you have not reviewed…", plural(games, "game"))
            }),
            games: listed,
            has_finished: all.iter().any(|(_, game)| game.and_then(|it| it.winner()).is_some()),
            newer: page.checked_sub(1),
            older: (page < last_page).then(|| page + 1),
        }
    }
}

impl Listed {
    fn new(key: String, game: Option<&Attempt>, device: &Device) -> Self {
        Self {
            began: saved_games::began(&key).unwrap_or(0) as f64,
            words: sentences(&[
                &game.map_or("Could not be read.".into(), in_words),
                if device.is_saved(key_of(&key)) { "" } else { "Not saved." },
            ]),
            question: match game.map(|it| (it.is_finished(), it.summary.is_part || it.is_replay)) {
                Some((true, false)) => "Delete this game? Its result will still count.",
                Some((true, true)) => "Delete this game?",
                Some((false, _)) => "Delete this unfinished game?",
                None => "Delete this game? A later release might be able to read it.",
            },
            key,
            standing: None,
            is_in_match: game.is_some_and(|it| it.record().series.is_some()),
        }
    }
}

fn unmarked(all: &[(String, Option<Summary>)]) -> impl Iterator<Item = &String> {
    let is_unmarked = |game: Summary| game.winner().is_some() && !game.is_reviewed;
    all.iter().filter(move |(_, game)| game.is_some_and(is_unmarked)).map(|(key, _)| key)
}

fn in_words(attempt: &Attempt) -> String {
    let game = &attempt.summary;
    let result = match game.winner() {
        Some(_) if game.is_won() => "Won",
        Some(_) => "Lost",
        None => "Unfinished at",
    };
    let skunk = match game.skunk().filter(|_| !game.is_part) {
        Some(Skunk::Double) => ", a double skunk",
        Some(Skunk::Single) => ", a skunk",
        None => "",
    };
    let score = words::score(game.rules.variant, game.scores);
    let helped = if game.helped { ", helped" } else { "" };
    let title = match (&attempt.record().series, game.terms.and_then(Terms::day)) {
        (Some(series), _) => format!("Game {}: ", series.games().len() + 1),
        (None, Some(day)) => format!("Daily game {}: ", number(day)),
        (None, None) => String::new(),
    };
    let opponent = figures::opponent(game.level, game.rules.variant);
    sentences(&[
        &format!("{title}{result} {score}{skunk}. Level: {opponent}{helped}."),
        &game.accuracy.map_or(String::new(), |it| format!("Accuracy {it}.")),
        match (game.is_part, attempt.is_replay) {
            (true, _) => "Begun from a score, so not in your record.",
            (_, true) => "A replay, so not in your record.",
            _ => "",
        },
    ])
}
