//! Whether the chances of cards come true in the last holes. Every lead, and every reply to the
//! best lead, is played out on the real deal.

use std::fmt;

use cribbage::{Game, Move};
use cribbage_advisor::lab::{Evaluator, TABLES};

use crate::bins::Bins;
use crate::players::{self, PLAYERS, Pegging};
use crate::trials::Trials;

/// Each card's chance beside its player's chance once the deal is over, by fifths.
pub struct FirstCards {
    /// The best cards.
    pub best: Bins,
    /// The others, where no card was a sure win.
    pub lesser: Bins,
    /// And where one was.
    pub beside_a_sure_win: Bins,
}

impl FirstCards {
    /// Plays so many deals, with both players needing `within` or fewer.
    pub fn measure(within: u8, deals: u32, seed: u32) -> Self {
        let evaluator = Evaluator::quick(TABLES);
        let mover = Pegging::Search.mover(&evaluator);
        let choices = Trials { name: "first cards", seed }.run(deals, |_, rng| {
            let (mut game, _) =
                players::started(&evaluator, players::needs_within(within, rng), rng);
            PLAYERS.map(|player| {
                let (Some(view), side) = (game.view(), game.side(player)) else {
                    return Vec::new();
                };
                let (lays, before) = (evaluator.lays(&(&view).into()), game.clone());
                game.make(Move::Lay(lays[0].card)).expect("the card fits");
                let played_out = |lay: &cribbage_advisor::Lay| {
                    let mut game: Game = before.clone();
                    game.make(Move::Lay(lay.card)).expect("the card fits");
                    players::finish(&mut game, [&*mover; 2]);
                    [lay.win.expect("there is a board"), players::chance(&evaluator, &game, side)]
                };
                lays.iter().map(played_out).collect()
            })
        });
        let choices = || choices.iter().flatten().filter_map(|cards| cards.split_first());
        let lesser = |sure: bool| {
            let those = choices().filter(|([best, _], _)| (*best == 1.0) == sure);
            Bins::new(5, those.flat_map(|(_, lesser)| lesser.iter().copied()))
        };
        Self {
            best: Bins::new(5, choices().map(|(best, _)| *best)),
            lesser: lesser(false),
            beside_a_sure_win: lesser(true),
        }
    }
}

impl fmt::Display for FirstCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { best, lesser, beside_a_sure_win: beside } = self;
        write!(f, "The best card{best}\nA lesser one{lesser}\nOne beside a sure win{beside}")
    }
}
