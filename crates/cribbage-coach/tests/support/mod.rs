//! Games between two levels.

use cribbage::{GameCode, Record, Rules, Setup, Who};
use cribbage_advisor::Level;
use cribbage_advisor::lab::play_game;

/// The first level is mine.
pub fn game(rules: Rules, levels: [Level; 2], seed: u64) -> Record {
    let code = GameCode::from_random(seed);
    let dealer = code.shuffle(rules.variant, Who::Me).first_dealer();
    play_game(Setup::start(rules, dealer), code, Who::Me, levels, seed)
}
