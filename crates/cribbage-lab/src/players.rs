//! The advisors and peggers that can sit at the table, and a deal played out between them.

use clap::ValueEnum;
use cribbage::{
    Board, Game, Hand, Move, Phase, Player, Rank, Side, Skunk, Stage, Stakes, Target, Variant, View,
};
pub(crate) use cribbage_advisor::lab::ROLES;
use cribbage_advisor::lab::{ByRole, CardChoice, Evaluator, KEEPS, Style, Tables};
use cribbage_advisor::{Crib, Deal, Seat, Throw};
use fastrand::Rng;

use crate::rivals;
use crate::shuffle::Cards;

/// A way to choose a throw. Those between Basic and Expert have some of Expert's ingredients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Advisor {
    /// Hand and crib against a random thrower.
    Basic,
    /// Basic with a realistic opponent's throw.
    Crib,
    /// That and each keep's pegging: Expert without a score.
    Points,
    /// By win chance, with the same pegging for every keep.
    Board,
    /// By win chance, with each keep's pegging but nothing from the solved last deals.
    NoEndgame,
    /// Everything.
    Expert,
}

/// A way to choose a card in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pegger {
    /// The most points now, and otherwise the highest card.
    Greedy,
    /// The most points now, and otherwise any card.
    Casual,
    /// A club player's rules of thumb.
    Maxims,
    /// Guesses the hidden cards many times, and solves each guess with both hands face up.
    Minimax,
    /// The favourite card of the opponent whom our pegger imagines, with no search.
    Model,
    /// Our pegger, playing for points whatever the score.
    Blind,
    /// Our pegger, playing to win the game.
    Search,
}

/// Gives a player's throws, best first.
pub(crate) type Thrower<'a> = dyn Fn(Hand, Player, Board) -> Vec<Throw> + Sync + 'a;
/// Gives a player's move.
pub type Mover<'a> = dyn Fn(&View) -> Move + Sync + 'a;

impl Advisor {
    /// Lends this advisor to `task`. An ingredient is left out by blanking its table.
    pub(crate) fn with<T>(self, tables: Tables, task: impl FnOnce(&Thrower) -> T) -> T {
        let same_for_all = |means: &[u8]| {
            let sum: usize = means.iter().map(|&mean| usize::from(mean)).sum();
            [(sum / KEEPS) as u8; KEEPS]
        };
        let pegging: Vec<u8> = tables.pegging.chunks(KEEPS).flat_map(same_for_all).collect();
        let last_deal = &vec![0; tables.last_deal.len()];
        let evaluator = Evaluator::quick(match self {
            Self::Crib | Self::Board => Tables { pegging: &pegging, last_deal, ..tables },
            Self::NoEndgame => Tables { last_deal, ..tables },
            Self::Basic | Self::Points | Self::Expert => tables,
        });
        task(&|cards, player, board| match self {
            Self::Basic => deal(cards, player).basic(),
            Self::Crib | Self::Points => evaluator.throws(&deal(cards, player), None),
            _ => evaluator.throws(&deal(cards, player), Some(board)),
        })
    }
}

impl Pegger {
    /// This pegger. Ours go by the advisor's tables.
    pub fn mover<'a>(self, evaluator: &'a Evaluator) -> Box<Mover<'a>> {
        match self {
            Self::Greedy => Box::new(rivals::greedy),
            Self::Casual => Box::new(rivals::casual),
            Self::Maxims => Box::new(rivals::maxims),
            Self::Minimax => Box::new(rivals::minimax),
            Self::Model => {
                Box::new(|view| favourite(evaluator, CardChoice::from(&Seat::from(view)), view))
            }
            Self::Blind => Box::new(|view| evaluator.choose(&blind(view))),
            Self::Search => Box::new(|view| evaluator.choose(&view.into())),
        }
    }
}

/// The move that the imagined opponent is likeliest to make.
fn favourite(evaluator: &Evaluator, choice: CardChoice, view: &View) -> Move {
    let chances = choice.chances(evaluator, Style::Good).into_iter();
    lay(view.held(), chances.max_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0))
}

/// One of these ranks, drawn by its chance. With none, a go.
pub(crate) fn drawn(chances: &[(Rank, f32)], rng: &mut Rng) -> Option<Rank> {
    let mut left = rng.f32();
    let drawn = chances.iter().find(|(_, chance)| {
        left -= chance;
        left < 0.0
    });
    drawn.or(chances.last()).map(|&(rank, _)| rank)
}

/// The move that lays a card of this rank, or with none a go.
pub(crate) fn lay(held: Hand, rank: Option<Rank>) -> Move {
    held.iter().find(|card| Some(card.rank) == rank).map_or(Move::Go, |&card| Move::Lay(card))
}

/// All that the view holds but the score.
fn blind(view: &View) -> Seat {
    let moves: Vec<Move> = view.moves.iter().map(|&(_, action)| action).collect();
    let seat = || {
        let seat = Seat::new(view.player, view.keep, &moves)?.with_throw(view.discard)?;
        view.starter.into_iter().try_fold(seat, Seat::with_starter)
    };
    seat().expect("a game holds no contradiction")
}

/// A game between deals, in which pone and the dealer need so many.
pub(crate) fn game_at(needs: ByRole<usize>) -> Game {
    let ByRole { pone, dealer } = needs.map(|need| u32::from(Target::Long.points()) - need as u32);
    Game::resume(Board::new(dealer, pone, Target::Long).expect("nobody is out"))
}

/// Random needs for pone and the dealer, of so many at most.
pub(crate) fn needs_within(holes: u8, rng: &mut Rng) -> ByRole<usize> {
    ByRole::from_fn(|_| rng.u8(1..=holes).into())
}

/// This side's chance of winning a game that is over or between deals.
pub(crate) fn chance(evaluator: &Evaluator, game: &Game, side: Side) -> f64 {
    (value(evaluator, game, side, Stakes::Win) + 1.0) / 2.0
}

/// The game points that this side can expect of it, less the other's.
pub(crate) fn value(evaluator: &Evaluator, game: &Game, side: Side, stakes: Stakes) -> f64 {
    let player = if game.side(Player::Dealer) == side { Player::Dealer } else { Player::Pone };
    let sign = if game.phase() == Phase::Won(side) { 1.0 } else { -1.0 };
    let result = sign * f64::from(stakes.points(skunk(game)));
    game.board(player).map_or(result, |it| evaluator.before_the_deal(it, player, stakes).value)
}

/// Any skunk in a game to 121 that is over.
pub(crate) fn skunk(game: &Game) -> Option<Skunk> {
    let loser = game.score(Side::First).min(game.score(Side::Second));
    [Skunk::Double, Skunk::Single].into_iter().find(|&skunk| loser < Target::Long.line(skunk))
}

pub(crate) fn deal(cards: Hand, player: Player) -> Deal {
    let crib = if player == Player::Dealer { Crib::Mine } else { Crib::Theirs };
    Deal::new(cards, crib, Variant::TwoPlayer).expect("six cards were dealt")
}

/// Each player's best throw, by their own thrower.
pub(crate) fn throws(game: &Game, cards: Cards, throwers: ByRole<&Thrower>) -> ByRole<Throw> {
    ByRole::from_fn(|player| {
        let board = game.board(player).expect("the game is not over");
        throwers[player](cards.hands[player], player, board)[0]
    })
}

/// Plays one deal, to the end of the show or of the game.
pub(crate) fn play(game: &mut Game, cards: Cards, discards: ByRole<Hand>, movers: ByRole<&Mover>) {
    start(game, cards, discards);
    finish(game, movers);
}

/// Deals, throws and cuts.
pub(crate) fn start(game: &mut Game, cards: Cards, discards: ByRole<Hand>) {
    let mut start = || {
        game.deal(&[cards.hands.pone, cards.hands.dealer])?;
        game.throw(Player::Pone, discards.pone)?;
        game.throw(Player::Dealer, discards.dealer)?;
        game.cut(cards.starter)
    };
    start().expect("the lab's players keep the rules");
}

/// Plays the rest of a deal that has been started.
pub(crate) fn finish(game: &mut Game, movers: ByRole<&Mover>) {
    while let Some(view) = game.view() {
        game.make(movers[view.player](&view)).expect("the lab's players keep the rules");
    }
}

/// What pone and the dealer scored at this stage of the last deal.
pub(crate) fn scored(game: &Game, stage: Stage) -> ByRole<u32> {
    let mut points = ByRole::both(0);
    for peg in game.pegs().iter().filter(|peg| peg.stage == stage) {
        points[peg.player] += u32::from(peg.points);
    }
    points
}
