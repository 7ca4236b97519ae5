//! How a game ended, and where that leaves its match.

use cribbage::{Format, GameState, Match, Side, Skunk, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::course::Game;
use super::seats::{self, side_name};
use crate::parts::matches;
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
        let (state, variant) = (game.state(), game.rules().variant);
        let winner = variant.side(state.winner()?);
        let won = winner == Side::First;
        // Of two losers, each is judged alone.
        let skunk =
            if won { state.skunk() } else { game.rules().skunk(state.scores()[Side::First]) };
        let headline = match (won, skunk) {
            (true, None) => format!("{}!", wins(variant, winner)),
            (true, Some(Skunk::Single)) => format!("{} by a skunk!", wins(variant, winner)),
            (true, Some(Skunk::Double)) => format!("{} by a double skunk!", wins(variant, winner)),
            (false, None) => wins(variant, winner),
            (false, Some(Skunk::Single)) => "Skunked!".into(),
            (false, Some(Skunk::Double)) => "Double skunked!".into(),
        };
        let detail =
            sentences(&[&margin(state, won, skunk), &standing(&game.series_now(), variant)]);
        Some(Self { won, skunk: skunk.is_some(), headline, detail })
    }
}

/// "You win", "Left wins".
fn wins(variant: Variant, side: Side) -> String {
    match (variant, side) {
        (Variant::FourPlayer, Side::First) => "You and Partner win".into(),
        (Variant::FourPlayer, _) => "They win".into(),
        _ => seats::does(variant.seat_on(side), "win"),
    }
}

fn margin(state: &GameState, won: bool, skunk: Option<Skunk>) -> String {
    let score = seats::each_side(state.rules().variant, state.scores());
    match skunk.map(|skunk| state.rules().target.line(skunk)) {
        Some(line) if won => format!("{score}. You went out before they reached {line}."),
        Some(line) => format!("{score}. That is a loss before you reach {line}."),
        None => format!("{score}."),
    }
}

/// "Best of three: You 1, Them 0.", or nothing outside a match.
pub fn standing(series: &Match, variant: Variant) -> String {
    let (mine, played) = (series.tally(Side::First), series.games().len());
    let points = variant.sides().iter().map(|&it| (it, series.tally(it).game_points as u8));
    let figures = match series.format() {
        Format::Open => return String::new(),
        Format::ClubCard => format!("{} after {}", matches::card(mine), plural(played, "game")),
        _ => seats::each_side(variant, points.collect()),
    };
    let outcome = match series.winner() {
        Some(Side::First) => "The match is yours.".into(),
        Some(side) => {
            format!("The match goes to {}.", side_name(variant, side).replace("Them", "them"))
        }
        None if series.is_over() => "The match is tied.".into(),
        None => String::new(),
    };
    sentences(&[&format!("{}: {figures}.", match_name(series.format())), &outcome])
}

pub fn match_name(format: Format) -> &'static str {
    matches::title(format, "One game")
}
