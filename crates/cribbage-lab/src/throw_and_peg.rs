//! Whether the chance of pone's throw agrees with the pegger's for the same keep.

use std::collections::HashMap;

use cribbage::{Board, Card, Hand, Player, Rank, Show};
use cribbage_advisor::{Seat, Throw};

use crate::misses::Misses;
use crate::players;
use crate::shuffle::Deck;
use crate::trials::Trials;

/// How far apart they are for a random throw of each of so many deals, with both players needing
/// `within` or fewer.
pub fn measure(within: u8, deals: u32, seed: u32) -> Misses {
    Misses::new(Trials { name: "throw and peg", seed }.run(deals, |_, rng| {
        let board = players::game_at(players::needs_within(within, rng)).board(Player::Pone);
        let (board, cards) = (board.expect("nobody is out"), Deck::new(rng).hand::<6>());
        let throws = players::deal(cards, Player::Pone).expert(Some(board));
        let throw = throws.expect("it is the game for two")[usize::from(rng.u8(..15))];
        throw.win.expect("there is a board") - by_the_pegger(cards, &throw, board)
    }))
}

/// The chance of pone's best lead after this throw, as a mean over the starters.
pub fn by_the_pegger(cards: Hand, throw: &Throw, board: Board) -> f64 {
    let with = |starter: Card| {
        let theirs = board.theirs() + if starter.rank == Rank::Jack { 2 } else { 0 };
        let board = Board::new(board.mine().into(), theirs.into(), board.target()).ok()?;
        let seat = Seat::new(Player::Pone, throw.keep, &[]).ok()?.with_throw(throw.discard).ok()?;
        seat.with_starter(starter).ok()?.with_board(board).lays().ok()?[0].win
    };
    // Starters that agree in rank and in what the hand counts are asked about once. There is no lead
    // when his heels ends the game.
    let mut known = HashMap::new();
    let chance = |starter: Card| {
        let hand = Show::hand(throw.keep, starter).map(|show| show.total()).ok();
        *known.entry((starter.rank, hand)).or_insert_with(|| with(starter).unwrap_or(0.0))
    };
    let starters = cards.set().rest();
    starters.iter().map(chance).sum::<f64>() / f64::from(starters.count())
}
