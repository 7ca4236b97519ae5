//! Deals a problem for each drill.

use cribbage::{
    Board, Card, Combination, CribFlush, Game, Move, Player, Show, Target, Variant, Wording,
};
use cribbage_advisor::{Crib, Deal};
use cribbage_coach::{LayCache, Turn};
use fastrand::Rng;
use fifteen_two_link::CountedAs;

use super::problem::{Drill, Problem, Task};
use crate::parts::shuffle::shuffled;
use crate::tab::Context;
use crate::words::lowest_first;

/// A pegging problem's second-best card costs at least this many points, or this chance of winning.
pub const TELLING_POINTS: f64 = 0.3;
pub const TELLING_CHANCE: f64 = 0.015;

impl Problem {
    pub fn deal(drill: Drill, random: &mut Rng, pegger: &LayCache) -> Self {
        let task = match drill {
            Drill::Hands => to_count(&shuffled(random), CountedAs::Hand),
            Drill::Tricky => tricky(random),
            Drill::Basic | Drill::Expert | Drill::Board => Task::Throw {
                deal: lowest_first(&shuffled(random)[..6]),
                suitless: Default::default(),
                crib: if random.bool() { Crib::Mine } else { Crib::Theirs },
            },
            Drill::Lay | Drill::LayBoard => {
                let turn = telling_turn(drill.has_score(), random, pegger);
                return Self { drill, board: turn.board, task: Task::Lay(turn) };
            }
        };
        Self { drill, task, board: late_score(random).filter(|_| drill == Drill::Board) }
    }

    pub fn of_the_day(drill: Drill, context: &Context) -> Self {
        Self::deal(drill, &mut Rng::with_seed(context.day()), &context.pegger)
    }

    /// Today's number, if this is the deal of the day.
    pub fn day(&self, context: &Context) -> Option<u64> {
        (*self == Self::of_the_day(self.drill, context)).then_some(context.day())
    }
}

fn to_count(deck: &[Card], counted_as: CountedAs) -> Task {
    Task::Count { hand: lowest_first(&deck[..4]), starter: deck[4], counted_as }
}

/// Deals until a hand has one of the things that players miscount.
fn tricky(random: &mut Rng) -> Task {
    use Combination::*;
    let traps: [&[Combination]; 4] =
        [&[DoubleRun], &[TripleRun, DoubleDoubleRun], &[Flush], &[Nobs]];
    let trap = traps[usize::from(random.u8(..4))];
    let counted_as = if random.u8(..3) == 0 { CountedAs::Crib } else { CountedAs::Hand };
    loop {
        let deck = shuffled(random);
        // Judged as a hand, so that the crib's four-card non-flush comes up too.
        let show = Show::hand(lowest_first(&deck[..4]), deck[4]).ok();
        let lines = show.filter(|show| show.total() >= 5).map(|show| show.lines(Wording::Club));
        if lines.unwrap_or_default().iter().any(|line| trap.contains(&line.combination)) {
            return to_count(&deck, counted_as);
        }
    }
}

/// Plays deals out well until one has a turn at which the choice matters.
fn telling_turn(has_score: bool, random: &mut Rng, pegger: &LayCache) -> Turn {
    loop {
        // In the last street, where the score changes the play most.
        let [mine, theirs] = [random.u32(100..=118), random.u32(100..=118)];
        let board = Board::new(mine, theirs, Target::Long).ok().filter(|_| has_score);
        let mut turns = telling_turns(board, &shuffled(random), pegger).unwrap_or_default();
        if !turns.is_empty() {
            return turns.swap_remove(random.u8(..turns.len() as u8).into());
        }
    }
}

/// Deals, throws well for both players, and turns the starter.
pub fn dealt_and_cut(game: &mut Game, deck: &[Card]) -> Option<()> {
    let (pone, dealer) = (lowest_first(&deck[..6]), lowest_first(&deck[6..12]));
    game.deal(&[pone, dealer]).ok()?;
    for (player, cards, crib) in
        [(Player::Pone, pone, Crib::Theirs), (Player::Dealer, dealer, Crib::Mine)]
    {
        game.throw(player, Deal::new(cards, crib, Variant::TwoPlayer).ok()?.basic()[0].discard)
            .ok()?;
    }
    game.cut(deck[12]).ok()
}

fn telling_turns(board: Option<Board>, deck: &[Card], pegger: &LayCache) -> Option<Vec<Turn>> {
    let mut game = board.map_or(Game::new(Target::Long), Game::resume);
    dealt_and_cut(&mut game, deck)?;
    let (mut turns, least) =
        (Vec::new(), if board.is_some() { TELLING_CHANCE } else { TELLING_POINTS });
    while let Some(view) = game.view() {
        let turn = Turn { board: board.and(Some(view.board)), ..Turn::of(&view) };
        let advised = pegger.advise(&turn, CribFlush::default());
        game.make(advised.as_ref().map_or(Move::Go, |advised| Move::Lay(advised.best().card)))
            .ok()?;
        if advised.is_some_and(|it| {
            it.lays.get(1).is_some_and(|second| it.compare(second).gap().cost() >= least)
        }) {
            turns.push(turn);
        }
    }
    Some(turns)
}

/// A close game in its second half, where the score starts to change the choice.
fn late_score(random: &mut Rng) -> Option<Board> {
    let mine = random.u32(60..=118);
    Board::new(mine, random.u32(mine - 15..=(mine + 15).min(118)), Target::Long).ok()
}
