//! One deal's throws, each played to the end of the game, to check the chances that Expert gives.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use cribbage::{Board, Game, Hand, Phase, Player, View};
use cribbage_advisor::Throw;
use cribbage_advisor::lab::{Expert, TABLES};

use crate::arena::Estimate;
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
    /// Expert's ranking, with the share of games that each throw won. All meet the same shuffles.
    pub fn play_out(self, games: u32, seed: u32) -> Vec<(Throw, Estimate)> {
        let Self { cards: mine, holder, board } = self;
        let (expert, start) = (Expert::new(TABLES), Game::resume(board));
        let ranking = expert.throws(&players::deal(mine, holder), start.board(holder));

        // The throws meet the same opposing cards, so many questions come up again.
        let (throws, moves) = (Memory::default(), Memory::default());
        let thrower = |cards, player, board| {
            let best = || expert.throws(&players::deal(cards, player), Some(board))[0];
            vec![throws.recall((cards, player, board), best)]
        };
        let mover = |view: &View| {
            let known = (view.keep, view.discard, view.starter, view.board, view.moves.to_vec());
            moves.recall(known, || expert.choose(&view.into()))
        };

        let results = Trials { name: "play-out", seed }.run(games, |_, rng| {
            let mut deck = Deck::without(mine.set(), rng);
            let mut first = Cards { hands: [deck.hand::<6>(); 2], starter: deck.card() };
            first.hands[holder as usize] = mine;
            let mut discards =
                players::throws(&start, first, [&thrower; 2]).map(|throw| throw.discard);
            let won = |throw: &Throw| {
                let (mut game, mut rng) = (start.clone(), rng.clone());
                discards[holder as usize] = throw.discard;
                players::play(&mut game, first, discards, [&mover; 2]);
                while game.phase() == Phase::Deal {
                    let cards = Cards::new(&mut rng);
                    let throws = players::throws(&game, cards, [&thrower; 2]);
                    players::play(&mut game, cards, throws.map(|throw| throw.discard), [&mover; 2]);
                }
                f64::from(game.phase() == Phase::Won(start.side(holder)))
            };
            ranking.iter().map(won).collect::<Vec<_>>()
        });
        let won = |place: usize| Estimate::of(results.iter().map(|wins| wins[place]));
        ranking.iter().enumerate().map(|(place, &throw)| (throw, won(place))).collect()
    }
}

/// Answers that have been worked out before.
struct Memory<Question, Answer>(Mutex<HashMap<Question, Answer>>);

impl<Question, Answer> Default for Memory<Question, Answer> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Question: Eq + Hash, Answer: Copy> Memory<Question, Answer> {
    fn recall(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        let answers = || self.0.lock().expect("no trial panics");
        let known = answers().get(&question).copied();
        known.unwrap_or_else(|| {
            let answer = work_out();
            answers().insert(question, answer);
            answer
        })
    }
}
