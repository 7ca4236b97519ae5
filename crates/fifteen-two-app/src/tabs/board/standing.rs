//! How the match stands, in words and as a table.

use cribbage::{Format, Match, Side, Stakes, sort_few};
use serde::Serialize;
use ts_rs::TS;

use super::seating::Seating;
use super::sheet::Sheet;
use crate::widgets::matches::{self, rule};
use crate::words::plural;

/// A longer card would make every peg slow, so the rest of it is drawn when asked for.
const LATEST_GAMES: usize = 20;

#[derive(Serialize, TS)]
pub struct MatchCard {
    title: &'static str,
    rule: &'static str,
    /// Each side's name.
    sides: Vec<String>,
    /// A heading, and a figure for each side.
    games: Vec<(String, Vec<String>)>,
    /// Whether earlier games are left out.
    has_earlier: bool,
    totals: Vec<(String, Vec<String>)>,
}

pub fn title(format: Format) -> &'static str {
    matches::title(format, "Game after game")
}

impl MatchCard {
    pub fn new(standing: &Match, seating: &Seating, is_whole: bool) -> Self {
        let (format, sides) = (standing.format(), seating.variant.sides());
        let row = |heading: &str, figure: &dyn Fn(Side) -> String| {
            (heading.to_owned(), sides.iter().map(|&side| figure(side)).collect())
        };
        let earlier =
            if is_whole { 0 } else { standing.games().len().saturating_sub(LATEST_GAMES) };
        let games = standing.games().iter().zip(1..).skip(earlier).map(|(scores, number)| {
            row(&format!("Game {number}"), &|side| scores[side].to_string())
        });
        let tally = |side| standing.tally(side);
        let totals = [
            (format.stakes() != Stakes::Win)
                .then(|| row("Points", &|side| tally(side).game_points.to_string())),
            Some(row("Wins", &|side| tally(side).wins.to_string())),
            (format == Format::ClubCard)
                .then(|| row("Spread", &|side| format!("{:+}", tally(side).spread))),
        ];
        Self {
            title: title(format),
            rule: rule(format),
            sides: sides.iter().map(|&side| seating.side_name(side)).collect(),
            games: games.collect(),
            has_earlier: earlier > 0,
            totals: totals.into_iter().flatten().collect(),
        }
    }
}

/// "Ann 94, Bob 86".
pub fn scores(sheet: &Sheet) -> String {
    let (seating, scores) = (&sheet.seating, sheet.game.state().scores());
    let score = |&side: &Side| format!("{} {}", seating.side_name(side), scores[side]);
    seating.variant.sides().iter().map(score).collect::<Vec<_>>().join(", ")
}

/// "Ann leads 2-1.", or nothing before a game is finished.
pub fn sentence(standing: &Match, seating: &Seating) -> String {
    let mut sides = seating.variant.sides().to_vec();
    sort_few(&mut sides, |&one, &other| standing.tally(other).cmp(&standing.tally(one)));
    let tally = |place: usize| standing.tally(sides[place]);
    let points: Vec<u32> = sides.iter().map(|&side| standing.tally(side).game_points).collect();
    let figures = points.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
    let is_club = standing.format() == Format::ClubCard;
    match standing.winner() {
        _ if standing.games().is_empty() => String::new(),
        Some(side) if is_club => {
            format!(
                "{} the card with {}.",
                seating.side_does(side, "takes", "take"),
                own(standing, side)
            )
        }
        Some(side) => format!("{} the match {figures}.", seating.side_does(side, "takes", "take")),
        None if standing.is_over() => "The match is tied.".into(),
        None if points[0] == points[1] && is_club && tally(0) != tally(1) => {
            let by = if tally(0).wins == tally(1).wins { "spread" } else { "wins" };
            format!("At {figures}, {} on {by}.", seating.side_does(sides[0], "leads", "lead"))
        }
        None if points[0] == points[1] => format!("The match is level at {figures}."),
        None => format!("{} {figures}.", seating.side_does(sides[0], "leads", "lead")),
    }
}

/// One side's part in the match: "2 wins", "3 points", or as a club writes it, "13/6 +74".
pub fn own(standing: &Match, side: Side) -> String {
    let tally = standing.tally(side);
    match standing.format().stakes() {
        Stakes::Win => plural(tally.wins as usize, "win"),
        Stakes::Home => plural(tally.game_points as usize, "point"),
        Stakes::Club => matches::card(tally),
    }
}
