//! The page, worked as a player works it, without a browser.

mod backup;
mod board;
mod board_disputes;
mod board_saving;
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
mod peg_tables;
mod practice;
mod progress;
mod round;
mod stakes;
mod taps;
mod typed;
mod types;
mod undo;
mod why_lay;
mod why_throw;
