//! Expert's choices, remembered for deals that are played more than once.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use cribbage::{Board, Card, Game, Hand, Move, Player, Stakes, View};
use cribbage_advisor::lab::{ByRole, Evaluator};
use cribbage_advisor::{Seat, Throw};

use crate::players;
use crate::shuffle::Cards;

/// All that a card is chosen from: the keep, the throw, the starter, the scores and the moves.
type Seen = (Hand, Hand, Option<Card>, Board, Vec<(Player, Move)>);

/// Expert at some stakes, who works out each choice only once.
pub(crate) struct Memory<'a> {
    evaluator: &'a Evaluator<'a>,
    stakes: Stakes,
    throws: Mutex<HashMap<(Hand, Player, Board), Throw>>,
    moves: Mutex<HashMap<Seen, Move>>,
}

impl<'a> Memory<'a> {
    pub fn new(evaluator: &'a Evaluator<'a>, stakes: Stakes) -> Self {
        Self { evaluator, stakes, throws: Mutex::default(), moves: Mutex::default() }
    }

    pub fn throw(&self, cards: Hand, player: Player, board: Board) -> Throw {
        let deal = players::deal(cards, player).with_stakes(self.stakes);
        recall(&self.throws, (cards, player, board), || {
            self.evaluator.throws(&deal, Some(board))[0]
        })
    }

    pub fn choose(&self, view: &View) -> Move {
        let seen = (view.keep, view.discard, view.starter, view.board, view.moves.to_vec());
        recall(&self.moves, seen, || {
            self.evaluator.choose(&Seat::from(view).with_stakes(self.stakes))
        })
    }
}

/// The game after one more deal between this pone and this dealer.
pub(crate) fn after_a_deal(game: &Game, cards: Cards, both: ByRole<&Memory>) -> Game {
    let discards = ByRole::from_fn(|player| {
        let board = game.board(player).expect("the game is not over");
        both[player].throw(cards.hands[player], player, board).discard
    });
    let (mut game, mover) = (game.clone(), |view: &View| both[view.player].choose(view));
    players::play(&mut game, cards, discards, ByRole::both(&mover));
    game
}

fn recall<Question: Eq + Hash, Answer: Copy>(
    answers: &Mutex<HashMap<Question, Answer>>,
    question: Question,
    work_out: impl FnOnce() -> Answer,
) -> Answer {
    let answers = || answers.lock().expect("no trial panics");
    let known = answers().get(&question).copied();
    known.unwrap_or_else(|| {
        let answer = work_out();
        answers().insert(question, answer);
        answer
    })
}
