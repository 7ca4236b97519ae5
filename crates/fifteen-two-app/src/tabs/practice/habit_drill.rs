//! Fresh problems in which one habit is tempting, and wrong.

use cribbage::{Board, Card, CribFlush, Game, Move, Player, Target, Variant};
use cribbage_advisor::Deal;
use cribbage_coach::{Habit, LayCache, Spot, Turn, WELL_AHEAD};
use fastrand::Rng;

use super::dealing::{TELLING_CHANCE, TELLING_POINTS, dealt_and_cut, to_throw};
use super::problem::{Drill, Problem, Task};
use crate::shuffle::shuffled;

/// A throw is tempting if it is among this many of the best.
const TEMPTING: usize = 3;

impl Problem {
    pub fn against(habit: Habit, random: &mut Rng, pegger: &LayCache) -> Self {
        loop {
            let problem = match habit {
                Habit::Miscounting => Some(Self::deal(Drill::Tricky, random, pegger)),
                Habit::BreakingUpRuns
                | Habit::BreakingUpPoints
                | Habit::FeedingTheirCrib
                | Habit::StarvingMyCrib => a_throw(habit, random),
                _ => a_card(habit, random, pegger),
            };
            if let Some(problem) = problem {
                return problem;
            }
        }
    }
}

fn a_throw(habit: Habit, random: &mut Rng) -> Option<Problem> {
    let (dealt, crib) = to_throw(random);
    let throws = Deal::new(dealt, crib, Variant::TwoPlayer).ok()?.expert(None).ok()?;
    let (best, spot) = (throws[0], Spot::Throw { dealt, crib });
    let mut wrong = throws[..TEMPTING].iter().filter(|it| best.net - it.net >= TELLING_POINTS);
    wrong.any(|throw| spot.habits(&throw.discard, &best.discard).any(|it| it == habit)).then_some(
        Problem {
            drill: Drill::Expert,
            task: Task::Throw { deal: dealt, suitless: Default::default(), crib },
            board: None,
        },
    )
}

/// Plays a deal out by the points in sight, and searches only where the habit could show.
fn a_card(habit: Habit, random: &mut Rng, pegger: &LayCache) -> Option<Problem> {
    let has_score = habit == Habit::PlayingOnWhenAhead;
    let (lead, ahead) = (random.u32(u32::from(WELL_AHEAD) + 2..=20), random.u32(90..=112));
    let scores = if random.bool() { [ahead, ahead - lead] } else { [ahead - lead, ahead] };
    let mut game = Game::resume(Board::new(scores[0], scores[1], Target::Long).ok()?);
    dealt_and_cut(&mut game, &shuffled(random))?;
    while let Some(view) = game.view() {
        let turn = Turn { board: has_score.then_some(view.board), ..Turn::of(&view) };
        let (spot, cards) = (Spot::after(&turn.moves, turn.board), view.playable());
        let shows = |chosen: Card, best: Card| {
            chosen.rank != best.rank && spot.habits(&[chosen], &[best]).any(|it| it == habit)
        };
        if cards.iter().any(|&chosen| cards.iter().any(|&best| shows(chosen, best))) {
            let advised = pegger.advise(&turn, CribFlush::default())?;
            let least = if has_score { TELLING_CHANCE / 2.0 } else { TELLING_POINTS };
            let mut wrong =
                advised.lays.iter().filter(|it| advised.compare(it).gap().cost() >= least);
            if wrong.any(|lay| shows(lay.card, advised.best().card)) {
                let drill = if has_score { Drill::LayBoard } else { Drill::Lay };
                return Some(Problem { drill, board: turn.board, task: Task::Lay(turn) });
            }
        }
        let points = |card: &&Card| view.play.pile().with(card.rank).map(|pile| pile.points());
        let leads_low = view.player == Player::Pone && view.moves.is_empty();
        let card = if leads_low { cards.first() } else { cards.iter().max_by_key(points) };
        game.make(card.copied().map_or(Move::Go, Move::Lay)).ok()?;
    }
    None
}
