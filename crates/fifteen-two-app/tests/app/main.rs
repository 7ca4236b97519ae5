//! The page, worked as a player works it, without a browser.

mod backup;
mod felt;
mod game;
mod game_saving;
mod guesses;
mod guide;
mod links;
mod monkey;
mod options;
mod page;
mod peg;
mod practice;
mod progress;
mod stakes;
mod taps;
mod typed;
mod types;
mod undo;
mod why_lay;
mod why_throw;
