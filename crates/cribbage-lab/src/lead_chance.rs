//! Whether the chance that the pegger gives its best lead comes true, at one score.

use cribbage::{Board, Game, Move, Player};
use cribbage_advisor::lab::{Evaluator, TABLES};

use crate::arena::Estimate;
use crate::players::{self, Advisor, Pegging};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// The best lead's chance less pone's chance once the deal is over, for random deals from this
/// score, as the dealer sees it.
pub fn too_high_by(board: Board, deals: u32, seed: u32) -> Estimate {
    let (evaluator, start) = (Evaluator::quick(TABLES), Game::resume(board));
    let mover = Pegging::Search.mover(&evaluator);
    let misses = Advisor::Expert.with(TABLES, |thrower| {
        Trials { name: "lead chance", seed }.run(deals, |_, rng| {
            let (mut game, cards) = (start.clone(), Cards::new(rng));
            let discards = players::throws(&game, cards, [thrower; 2]).map(|throw| throw.discard);
            players::start(&mut game, cards, discards);
            // There is no lead if his heels ends the game.
            let lead = evaluator.lays(&(&game.view()?).into())[0];
            game.make(Move::Lay(lead.card)).expect("any card can be led");
            players::finish(&mut game, [&*mover; 2]);
            Some(lead.win? - players::chance(&evaluator, &game, start.side(Player::Pone)))
        })
    });
    Estimate::of(misses.into_iter().flatten().collect::<Vec<_>>().into_iter())
}
