//! A match in words, in Play and on the board.

use cribbage::{Format, Tally};

/// An open one is a single game in Play and an evening on the board, so each has its own words.
pub fn title(format: Format, open: &'static str) -> &'static str {
    match format {
        Format::Open => open,
        Format::BestOfThree => "Best of three",
        Format::BestOfFive => "Best of five",
        Format::HomeToSeven => "Seven-point match",
        Format::ClubCard => "Nine-game match",
    }
}

pub fn rule(format: Format) -> &'static str {
    match format {
        Format::Open => "Wins are counted for as long as you play.",
        Format::BestOfThree => "The first to win two games takes the match.",
        Format::BestOfFive => "The first to win three games takes the match.",
        Format::HomeToSeven => {
            "A win is 1, a skunk 2 and a double skunk 4. The first to 7 takes it."
        }
        Format::ClubCard => "A win is 2 and a skunk 3. Wins, and then the spread, break a tie.",
    }
}

/// As a club writes it: "13/6 +74".
pub fn card(tally: Tally) -> String {
    format!("{}/{} {:+}", tally.game_points, tally.wins, tally.spread)
}
