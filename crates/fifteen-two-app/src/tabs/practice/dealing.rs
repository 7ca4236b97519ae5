//! Deals a problem for each drill.

use cribbage::{
    Board, Card, Combination, CribFlush, Game, Hand, Move, Player, Rank, Show, Target, Variant,
    Wording,
};
use cribbage_advisor::{Crib, Deal, Throw};
use cribbage_coach::{Advised, AdvisedTurn, LayCache, Turn};
use fastrand::Rng;
use fifteen_two_link::{Advice, CountedAs, TableRules};

use super::problem::{Drill, Problem, Task};
use crate::shuffle::shuffled;
use crate::tab::Context;
use crate::words::lowest_first;

/// A pegging problem's second-best card costs at least this many points, or this chance of winning.
pub const TELLING_POINTS: f64 = 0.3;
pub const TELLING_CHANCE: f64 = 0.015;
/// A throw that is this many points ahead of the next needs no thought.
const OBVIOUS: f64 = 2.0;
/// At a score, the best choice for points is right in one problem of this many, so that it cannot
/// be ruled out unseen.
const ONE_IN: u8 = 4;

impl Problem {
    pub fn deal(drill: Drill, random: &mut Rng, pegger: &LayCache) -> Self {
        let task = match drill {
            Drill::Hands => to_count(&shuffled(random), CountedAs::Hand),
            Drill::Tricky => tricky(random),
            Drill::Basic | Drill::Expert => {
                let (deal, crib) = to_throw(random);
                Task::Throw { deal, suitless: Default::default(), crib }
            }
            Drill::Board => return throw_at_a_score(random),
            Drill::Lay | Drill::LayBoard => {
                let turn = telling_turn(drill.has_score(), random, pegger);
                return Self { drill, board: turn.board, task: Task::Lay(turn) };
            }
        };
        Self { drill, task, board: None }
    }

    pub fn of_the_day(drill: Drill, context: &Context) -> Self {
        Self::deal(drill, &mut Rng::with_seed(context.day()), &context.pegger)
    }

    /// Today's number, if this is the deal of the day. Finding out takes as long as dealing one.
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

pub fn to_throw(random: &mut Rng) -> (Hand, Crib) {
    let deal = lowest_first(&shuffled(random)[..6]);
    (deal, if random.bool() { Crib::Mine } else { Crib::Theirs })
}

/// Deals until there is a real choice, and the score changes it or not, as was drawn.
fn throw_at_a_score(random: &mut Rng) -> Problem {
    let must_change = random.u8(..ONE_IN) > 0;
    loop {
        let ((deal, crib), board) = (to_throw(random), late_score(random));
        if changes_the_throw(deal, crib, board) == Some(must_change) {
            let task = Task::Throw { deal, suitless: Default::default(), crib };
            return Problem { drill: Drill::Board, task, board };
        }
    }
}

/// Whether the best throws for points and at the score are each wrong by the other's measure.
/// `None` if one throw is far ahead on points, or the game is as good as over.
fn changes_the_throw(deal: Hand, crib: Crib, board: Option<Board>) -> Option<bool> {
    let advised = |board| Advised::new(deal, crib, Advice::Expert, board, TableRules::default());
    let is_right = |by: &Advised, throw: &Throw| {
        by.find(throw.discard).is_some_and(|throw| by.compare(throw).gap().is_close())
    };
    let for_points = advised(None).filter(|it| it.best().net - it.throws[1].net < OBVIOUS)?;
    let at_the_score = advised(board).filter(|it| !is_right(it, &it.throws[3]))?;
    Some(!is_right(&at_the_score, for_points.best()) && !is_right(&for_points, at_the_score.best()))
}

/// Plays deals out well until one has a turn at which the choice matters, and at a score one that
/// the score changes or not, as was drawn.
fn telling_turn(has_score: bool, random: &mut Rng, pegger: &LayCache) -> Turn {
    let must_change = has_score && random.u8(..ONE_IN) > 0;
    loop {
        // In the last street, where the score changes the play most.
        let [mine, theirs] = [random.u32(100..=118), random.u32(100..=118)];
        let board = Board::new(mine, theirs, Target::Long).ok().filter(|_| has_score);
        // A lead takes longer to search than all the other cards, and many deals may be needed.
        let asks_the_lead = !must_change || random.u8(..4) == 0;
        let mut turns =
            telling_turns(board, &shuffled(random), asks_the_lead, pegger).unwrap_or_default();
        random.shuffle(&mut turns);
        if let Some(it) = turns.into_iter().find(|it| !must_change || changes_the_card(it, pegger))
        {
            return it.turn;
        }
    }
}

/// Whether the best card at the score is plainly not the best for points.
fn changes_the_card(at_the_score: &AdvisedTurn, pegger: &LayCache) -> bool {
    let turn = Turn { board: None, ..at_the_score.turn.clone() };
    pegger.advise(&turn, CribFlush::default()).is_some_and(|for_points| {
        let lay = for_points.find(at_the_score.best().card);
        lay.is_some_and(|lay| !for_points.compare(lay).gap().is_close())
    })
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

fn telling_turns(
    board: Option<Board>,
    deck: &[Card],
    asks_the_lead: bool,
    pegger: &LayCache,
) -> Option<Vec<AdvisedTurn>> {
    let mut game = board.map_or(Game::new(Target::Long), Game::resume);
    dealt_and_cut(&mut game, deck)?;
    if !asks_the_lead {
        let lowest = *game.view()?.keep.iter().find(|card| card.rank != Rank::Five)?;
        game.make(Move::Lay(lowest)).ok()?;
    }
    let (mut turns, least) =
        (Vec::new(), if board.is_some() { TELLING_CHANCE } else { TELLING_POINTS });
    while let Some(view) = game.view() {
        let turn = Turn { board: board.and(Some(view.board)), ..Turn::of(&view) };
        let advised = pegger.advise(&turn, CribFlush::default());
        game.make(advised.as_ref().map_or(Move::Go, |advised| Move::Lay(advised.best().card)))
            .ok()?;
        turns.extend(advised.filter(|it| {
            it.lays.get(1).is_some_and(|second| it.compare(second).gap().cost() >= least)
        }));
    }
    Some(turns)
}

/// A close game in its last three deals or so, where the score starts to change the throw.
fn late_score(random: &mut Rng) -> Option<Board> {
    let mine = random.u32(80..=118);
    Board::new(mine, random.u32(mine - 12..=(mine + 12).min(118)), Target::Long).ok()
}
