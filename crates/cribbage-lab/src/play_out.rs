//! One deal's throws, each played to the end of the game, to check the chances that Expert gives.

use cribbage::{Board, Game, Hand, Phase, Player, Side};
use cribbage_advisor::Throw;
use cribbage_advisor::lab::{Expert, KEEP_WEIGHTS, TABLES};

use crate::arena::Estimate;
use crate::players::{self, Advisor, Pegging};
use crate::shuffle::{Cards, Deck};
use crate::trials::Trials;

/// Six cards at a score.
#[derive(Clone, Copy)]
pub struct DealAtScore {
    /// The deal.
    pub cards: Hand,
    /// Who holds it.
    pub holder: Player,
    /// The scores as the dealer sees them.
    pub board: Board,
}

impl DealAtScore {
    /// Expert's ranking, with the share of games that each throw won. All meet the same shuffles.
    pub fn play_out(self, games: u32, seed: u32) -> Vec<(Throw, Estimate)> {
        let Self { cards: mine, holder, board } = self;
        let expert = Expert::new(TABLES);
        let mover = Pegging::Search.mover(KEEP_WEIGHTS, &expert);
        let side = if holder == Player::Dealer { Side::First } else { Side::Second };
        let ranking =
            expert.throws(&players::deal(mine, holder), Game::resume(board).board(holder));
        Advisor::Expert.with(TABLES, |thrower| {
            let won = |throw: Throw| {
                let wins = Trials { name: "play-out", seed }.run(games, |_, rng| {
                    let (mut game, mut deck) =
                        (Game::resume(board), Deck::without(mine.set(), rng));
                    let mut cards = Cards { hands: [deck.hand::<6>(); 2], starter: deck.card() };
                    cards.hands[holder as usize] = mine;
                    let mut forced = Some(throw);
                    while game.phase() == Phase::Deal {
                        let mut throws = players::throws(&game, cards, [thrower; 2]);
                        if let Some(throw) = forced.take() {
                            throws[holder as usize] = throw;
                        }
                        players::play(
                            &mut game,
                            cards,
                            throws.map(|throw| throw.discard),
                            [&*mover; 2],
                        );
                        cards = Cards::new(rng);
                    }
                    f64::from(game.phase() == Phase::Won(side))
                });
                (throw, Estimate::of(wins.into_iter()))
            };
            ranking.into_iter().map(won).collect()
        })
    }
}
