//! Whether the chance that the pegger gives its best lead comes true, at one score.

use cribbage::{Board, Game, Player};
use cribbage_advisor::lab::{Expert, TABLES};

use crate::arena::Estimate;
use crate::players::{self, PLAYERS, Pegging};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// The best lead's chance less pone's chance once the deal is over, for random deals from this
/// score, as the dealer sees it.
pub fn too_high_by(board: Board, deals: u32, seed: u32) -> Estimate {
    let (expert, start) = (Expert::new(TABLES), Game::resume(board));
    let mover = Pegging::Search.mover(&expert);
    let misses = Trials { name: "lead chance", seed }.run(deals, |_, rng| {
        let (mut game, cards) = (start.clone(), Cards::new(rng));
        let discards = PLAYERS.map(|player| {
            let deal = players::deal(cards.hands[player as usize], player);
            expert.throws(&deal, start.board(player))[0].discard
        });
        players::start(&mut game, cards, discards);
        // There is no lead if his heels ends the game.
        let given = expert.lays(&(&game.view()?).into())[0].win?;
        players::finish(&mut game, [&*mover; 2]);
        Some(given - players::chance(&expert, &game, start.side(Player::Pone)))
    });
    Estimate::of(misses.into_iter().flatten().collect::<Vec<_>>().into_iter())
}
