//! How a game ended, and where that leaves its match.

use cribbage::{Format, GameState, Match, Side, Skunk, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::seats::Names;
use super::state::Game;
use crate::widgets::matches;
use crate::words::{plural, sentences};

#[derive(Serialize, TS)]
pub struct Ending {
    won: bool,
    /// Whether I gave one or took one.
    skunk: bool,
    pub headline: String,
    pub detail: String,
}

impl Ending {
    pub fn of(game: &Game) -> Option<Self> {
        let (state, names) = (game.state(), game.names());
        let winner = names.variant.side(state.winner()?);
        let won = winner == Side::First;
        // Of two losers, each is judged alone.
        let skunk =
            if won { state.skunk() } else { game.rules().skunk(state.scores()[Side::First]) };
        let margin = margin(state, names, won, skunk);
        // A game from a score may have been that far apart before it began, which is no feat.
        let skunk = skunk.filter(|_| game.record.setup().is_whole());
        let headline = match (won, skunk) {
            (true, None) => format!("{}!", wins(names, winner)),
            (true, Some(Skunk::Single)) => format!("{} by a skunk!", wins(names, winner)),
            (true, Some(Skunk::Double)) => format!("{} by a double skunk!", wins(names, winner)),
            (false, None) => wins(names, winner),
            (false, Some(Skunk::Single)) => "Skunked!".into(),
            (false, Some(Skunk::Double)) => "Double skunked!".into(),
        };
        let detail = sentences(&[&margin, &standing(&game.series_now(), names)]);
        Some(Self { won, skunk: skunk.is_some(), headline, detail })
    }
}

/// "You win", "Left wins".
fn wins(names: Names, side: Side) -> String {
    match (names.variant, side) {
        (Variant::FourPlayer, Side::First) => "You and Partner win".into(),
        (Variant::FourPlayer, _) => "They win".into(),
        _ => names.does(names.variant.seat_on(side), "win"),
    }
}

fn margin(state: &GameState, names: Names, won: bool, skunk: Option<Skunk>) -> String {
    let score = names.each_side(state.scores());
    match skunk.map(|skunk| state.rules().target.line(skunk)) {
        Some(line) if won => format!("{score}. You went out before they reached {line}."),
        Some(line) => format!("{score}. You needed {line} to escape."),
        None => format!("{score}."),
    }
}

/// "Best of three: You 1, Expert 0.", or nothing outside a match.
pub fn standing(series: &Match, names: Names) -> String {
    let (mine, played) = (series.tally(Side::First), series.games().len());
    let points = names.variant.sides().iter().map(|&it| (it, series.tally(it).game_points as u8));
    let figures = match series.format() {
        Format::Open => return String::new(),
        Format::ClubCard => format!("{} after {}", matches::card(mine), plural(played, "game")),
        _ => names.each_side(points.collect()),
    };
    let outcome = match series.winner() {
        Some(Side::First) => "The match is yours.".into(),
        Some(side) => format!("The match goes to {}.", names.side(side)),
        None if series.is_over() => "The match is tied.".into(),
        None => String::new(),
    };
    sentences(&[&format!("{}: {figures}.", match_name(series.format())), &outcome])
}

pub fn match_name(format: Format) -> &'static str {
    matches::title(format, "One game")
}
