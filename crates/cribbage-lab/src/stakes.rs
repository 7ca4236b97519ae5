//! What is gained by playing for the stakes, against an opponent who plays only to win.
//!
//! Whole games would bury so small a gain in luck. So each deal of a game between two who play to
//! win is played again with one of them heeding the stakes, and the two endings are compared.

use cribbage::{Game, Phase, Stakes, Target};
use cribbage_advisor::lab::{ByRole, Evaluator, TABLES};

use crate::arena::Estimate;
use crate::memory::{self, Memory};
use crate::players::{self, ROLES};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// The game points gained in a game, over so many games.
pub fn gain(stakes: Stakes, games: u32, seed: u32) -> Estimate {
    let evaluator = Evaluator::quick(TABLES);
    let gains = Trials { name: "stakes", seed }.run(games, |_, rng| {
        let (mut game, mut gain) = (Game::new(Target::Long), 0.0);
        let [to_win, for_stakes] = [Stakes::Win, stakes].map(|it| Memory::new(&evaluator, it));
        while game.phase() == Phase::Deal {
            let cards = Cards::new(rng);
            let plain = memory::after_a_deal(&game, cards, ByRole::both(&to_win));
            for heeding in ROLES {
                let both = ByRole::seen_by(heeding, &for_stakes, &to_win);
                let value = |end| players::value(&evaluator, end, game.side(heeding), stakes);
                let heeded = memory::after_a_deal(&game, cards, both);
                gain += (value(&heeded) - value(&plain)) / 2.0;
            }
            game = plain;
        }
        gain
    });
    Estimate::of(gains.into_iter())
}
