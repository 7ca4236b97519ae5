//! The saved games, and how the player has done over time.

mod figures;
mod leaks;

use cribbage::Skunk;
use fifteen_two_store::key_of;
use serde::Serialize;
use ts_rs::TS;

use super::judging::Judging;
use super::open_game::OpenGame;
use super::saved_games;
use super::summary::Summary;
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
    leaks: Option<leaks::Leaks>,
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
}

impl YourGames {
    pub fn at(page: usize) -> Self {
        Self { page, marking: None }
    }

    /// Judges a little more of the latest game that was finished and never reviewed.
    pub fn mark(&mut self, context: &mut Context) {
        let is_waiting = |open: &OpenGame| {
            let saved = open.key.as_ref().map(|key| saved_games::fetch(key, &context.device));
            saved.is_some_and(|saved| saved.is_ok()) && !open.game.is_marked()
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
        let last_page = all.len().saturating_sub(1) / PAGE;
        let page = self.page.min(last_page);
        let unsaved = all.iter().filter(|(key, _)| !device.is_saved(key_of(key))).count();
        let saved = format!("{} saved on this device.", plural(all.len() - unsaved, "game"));
        let unsaved = match unsaved {
            0 => String::new(),
            _ => format!("{unsaved} more will last only until you leave the page."),
        };
        screen.felt.say("Your games", sentences(&[&saved, &unsaved]));
        let list = |(key, game): &(String, Option<Summary>)| Listed {
            began: saved_games::began(key).unwrap_or(0) as f64,
            key: key.clone(),
            words: sentences(&[
                &game.as_ref().map_or("Could not be read.".into(), in_words),
                if device.is_saved(key_of(key)) { "" } else { "Not saved." },
            ]),
            question: match game.map(|game| (game.winner(), game.is_part)) {
                Some((Some(_), false)) => "Delete this game? Its result will still count.",
                Some((Some(_), true)) => "Delete this game?",
                Some((None, _)) => "Delete this unfinished game?",
                None => "Delete this game? A later release might be able to read it.",
            },
        };
        let unmarked = Some(unmarked(&all).count()).filter(|&games| games > 0);
        YourGamesView {
            figures: figures::Figures::new(&saved_games::results(device)),
            leaks: leaks::Leaks::new(&all, device),
            unmarked: unmarked.map(|games| {
                format!("Going over {} that you have not reviewed…", plural(games, "game"))
            }),
            games: all.chunks(PAGE).nth(page).unwrap_or_default().iter().map(list).collect(),
            has_finished: all.iter().any(|(_, game)| game.and_then(|it| it.winner()).is_some()),
            newer: page.checked_sub(1),
            older: (page < last_page).then(|| page + 1),
        }
    }
}

fn unmarked(all: &[(String, Option<Summary>)]) -> impl Iterator<Item = &String> {
    let is_unmarked = |game: Summary| game.winner().is_some() && !game.is_marked;
    all.iter().filter(move |(_, game)| game.is_some_and(is_unmarked)).map(|(key, _)| key)
}

fn in_words(game: &Summary) -> String {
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
    let part = if game.is_part { " Begun from a score, so not in your record." } else { "" };
    let occasion = game.occasion.map_or(String::new(), |it| format!("{it}: "));
    format!(
        "{occasion}{result} {score}{skunk}. Level: {}{helped}.{part}",
        figures::opponent(game.level, game.rules.variant)
    )
}
