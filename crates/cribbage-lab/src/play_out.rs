//! One deal's throws, each played to the end of the game, to check the chances that Expert gives.

use cribbage::{Board, Game, Hand, Phase, Player, Stakes, View};
use cribbage_advisor::Throw;
use cribbage_advisor::lab::{Evaluator, TABLES};

use crate::arena::Estimate;
use crate::memory::Memory;
use crate::players;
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
    /// The throws that are `wanted`, by their place in Expert's ranking and themselves, each with the
    /// share of games that it won. All meet the same shuffles.
    pub fn play_out(
        self,
        wanted: impl Fn(usize, &Throw) -> bool,
        games: u32,
        seed: u32,
    ) -> Vec<(Throw, Estimate)> {
        let Self { cards: mine, holder, board } = self;
        let (evaluator, start) = (Evaluator::quick(TABLES), Game::resume(board));
        let ranking = evaluator.throws(&players::deal(mine, holder), start.board(holder));
        let ranking: Vec<Throw> = ranking
            .into_iter()
            .enumerate()
            .filter(|(at, it)| wanted(*at, it))
            .map(|it| it.1)
            .collect();

        // The throws meet the same opposing cards, so many questions come up again.
        let expert = Memory::new(&evaluator, Stakes::Win);
        let mover = |view: &View| expert.choose(view);
        let results = Trials { name: "play-out", seed }.run(games, |_, rng| {
            let mut deck = Deck::without(mine.set(), rng);
            let (theirs, them) = (deck.hand::<6>(), holder.other());
            let mut first = Cards { hands: [theirs; 2], starter: deck.card() };
            first.hands[holder as usize] = mine;
            let their_board = start.board(them).expect("nobody is out");
            let mut discards = [expert.throw(theirs, them, their_board).discard; 2];
            let won = |throw: &Throw| {
                let (mut game, mut rng) = (start.clone(), rng.clone());
                discards[holder as usize] = throw.discard;
                players::play(&mut game, first, discards, [&mover; 2]);
                while game.phase() == Phase::Deal {
                    game = players::remembered(&game, Cards::new(&mut rng), [&expert; 2]);
                }
                f64::from(game.phase() == Phase::Won(start.side(holder)))
            };
            ranking.iter().map(won).collect::<Vec<_>>()
        });
        let won = |place: usize| Estimate::of(results.iter().map(|wins| wins[place]));
        ranking.iter().enumerate().map(|(place, &throw)| (throw, won(place))).collect()
    }
}
