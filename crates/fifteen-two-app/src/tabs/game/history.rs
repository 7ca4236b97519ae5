//! The saved games, and how the player has done over time.

use cribbage::{Skunk, Who};
use serde::Serialize;
use ts_rs::TS;

use super::saved::Summary;
use super::shelf;
use crate::device::Device;
use crate::tab::Screen;
use crate::words::{in_hundred, plural, sentences};

const PAGE: usize = 20;
/// How many games count as recent form.
const LATELY: usize = 10;

#[derive(Serialize, TS)]
#[ts(rename = "GameHistory")]
pub struct History {
    /// Each figure's name, for all finished games and for the latest.
    figures: Vec<[String; 3]>,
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

impl History {
    pub fn new(page: usize, device: &Device, screen: &mut Screen) -> Self {
        let all = shelf::all(device);
        let finished = shelf::results(&all, device);
        let last_page = all.len().saturating_sub(1) / PAGE;
        let page = page.min(last_page);
        let (overall, lately) =
            (figures(&finished), figures(&finished[..finished.len().min(LATELY)]));
        let names = [
            "Games",
            "Won",
            "Skunks given",
            "Skunks taken",
            "Helped",
            "Throw errors a game",
            "Pegging errors a game",
        ];
        let rows = names
            .into_iter()
            .zip(overall.into_iter().zip(lately))
            .map(|(name, (all, lately))| [name.into(), all, lately]);
        let unsaved = all.iter().filter(|(key, _)| !device.is_saving(key)).count();
        let saved = format!("{} saved on this device.", plural(all.len() - unsaved, "game"));
        let unsaved = match unsaved {
            0 => String::new(),
            _ => format!("{unsaved} more will last only until you leave the page."),
        };
        screen.felt.say("Your games", sentences(&[&saved, &unsaved]));
        let list = |(key, game): &(String, Option<Summary>)| Listed {
            began: shelf::began(key).unwrap_or(0) as f64,
            key: key.clone(),
            words: sentences(&[
                &game.as_ref().map_or("Could not be read.".into(), in_words),
                if device.is_saving(key) { "" } else { "Not saved." },
            ]),
            question: match game.map(|game| game.winner()) {
                Some(Some(_)) => "Delete this game? Its result will still count.",
                Some(None) => "Delete this unfinished game?",
                None => "Delete this game? A later release might be able to read it.",
            },
        };
        Self {
            figures: rows.filter(|_| !finished.is_empty()).collect(),
            games: all.chunks(PAGE).nth(page).unwrap_or_default().iter().map(list).collect(),
            has_finished: all.iter().any(|(_, game)| game.and_then(|it| it.winner()).is_some()),
            newer: page.checked_sub(1),
            older: (page < last_page).then(|| page + 1),
        }
    }
}

fn figures(games: &[Summary]) -> [String; 7] {
    let count = |test: &dyn Fn(&Summary) -> bool| {
        games.iter().filter(|game| test(game)).count().to_string()
    };
    let skunks = |by| count(&|game| game.winner() == Some(by) && game.skunk.is_some());
    let reviewed: Vec<[u32; 2]> = games.iter().filter_map(|game| game.errors).collect();
    let mean = |kind: usize| match reviewed.len() {
        0 => "none yet".into(),
        games => {
            in_hundred(
                reviewed.iter().map(|errors| f64::from(errors[kind])).sum::<f64>()
                    / 1000.0
                    / games as f64,
            ) + "%"
        }
    };
    let won = count(&|game| game.winner() == Some(Who::Me));
    [
        games.len().to_string(),
        won,
        skunks(Who::Me),
        skunks(Who::Them),
        count(&|game| game.helped),
        mean(0),
        mean(1),
    ]
}

fn in_words(game: &Summary) -> String {
    let result = match game.winner() {
        Some(Who::Me) => "Won",
        Some(_) => "Lost",
        None => "Unfinished at",
    };
    let skunk = match game.skunk {
        Some(Skunk::Double) => ", a double skunk",
        Some(Skunk::Single) => ", a skunk",
        None => "",
    };
    let ([mine, theirs], helped) = (game.score, if game.helped { ", helped" } else { "" });
    format!("{result} {mine}-{theirs}{skunk}. Level: {}{helped}.", game.level.name())
}
