//! The advisors and peggers that can sit at the table, and a deal played out between them.

use clap::ValueEnum;
use cribbage::{
    Board, Game, Hand, Move, Phase, Player, Rank, Side, Skunk, Stage, Stakes, Target, Variant, View,
};
use cribbage_advisor::lab::{Choice, Evaluator, Held, KEEPS, Tables};
use cribbage_advisor::{Crib, Deal, Seat, Throw};
use fastrand::Rng;

use crate::memory::Memory;
use crate::rivals;
use crate::shuffle::Cards;

/// Both roles, in the order that tables and arrays hold them.
pub(crate) const PLAYERS: [Player; 2] = [Player::Pone, Player::Dealer];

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
    /// By win chance, with each keep's pegging but no endgame table.
    NoEndgame,
    /// Everything.
    Expert,
}

/// A way to choose a card in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pegging {
    /// The most points now, and otherwise the highest card.
    Greedy,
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
        let endgame = &vec![0; tables.endgame.len()];
        let evaluator = Evaluator::quick(match self {
            Self::Crib | Self::Board => Tables { pegging: &pegging, endgame, ..tables },
            Self::NoEndgame => Tables { endgame, ..tables },
            Self::Basic | Self::Points | Self::Expert => tables,
        });
        task(&|cards, player, board| match self {
            Self::Basic => deal(cards, player).basic(),
            Self::Crib | Self::Points => evaluator.throws(&deal(cards, player), None),
            _ => evaluator.throws(&deal(cards, player), Some(board)),
        })
    }
}

impl Pegging {
    /// This pegger. Ours go by the advisor's tables.
    pub fn mover<'a>(self, evaluator: &'a Evaluator) -> Box<Mover<'a>> {
        match self {
            Self::Greedy => Box::new(rivals::greedy),
            Self::Maxims => Box::new(rivals::maxims),
            Self::Minimax => Box::new(rivals::minimax),
            Self::Model => {
                Box::new(|view| favourite(evaluator, Choice::from(&Seat::from(view)), view))
            }
            Self::Blind => Box::new(|view| evaluator.choose(&blind(view))),
            Self::Search => Box::new(|view| evaluator.choose(&view.into())),
        }
    }
}

/// The move that the imagined opponent is likeliest to make.
pub(crate) fn favourite(evaluator: &Evaluator, choice: Choice, view: &View) -> Move {
    let chances = choice.chances(evaluator).into_iter();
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

/// The cards that the opponent of the player on turn has still to lay.
pub(crate) fn hidden(view: &View, keeps: [Hand; 2]) -> Held {
    let them = view.player.other();
    Held::of(&keeps[them as usize].filter(|card| !view.play.laid(them).contains(card)))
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
pub(crate) fn game_at(needs: [usize; 2]) -> Game {
    let [pone, dealer] = needs.map(|need| u32::from(Target::Long.points()) - need as u32);
    Game::resume(Board::new(dealer, pone, Target::Long).expect("nobody is out"))
}

/// Random needs for pone and the dealer, of so many at most.
pub(crate) fn needs_within(holes: u8, rng: &mut Rng) -> [usize; 2] {
    [(); 2].map(|()| rng.u8(1..=holes).into())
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
pub(crate) fn throws(game: &Game, cards: Cards, throwers: [&Thrower; 2]) -> [Throw; 2] {
    PLAYERS.map(|player| {
        let board = game.board(player).expect("the game is not over");
        throwers[player as usize](cards.hands[player as usize], player, board)[0]
    })
}

/// Plays one deal, to the end of the show or of the game.
pub(crate) fn play(game: &mut Game, cards: Cards, discards: [Hand; 2], movers: [&Mover; 2]) {
    start(game, cards, discards);
    finish(game, movers);
}

/// Deals, throws and cuts.
pub(crate) fn start(game: &mut Game, cards: Cards, discards: [Hand; 2]) {
    let mut start = || {
        game.deal(&[cards.hands[0], cards.hands[1]])?;
        game.throw(Player::Pone, discards[0])?;
        game.throw(Player::Dealer, discards[1])?;
        game.cut(cards.starter)
    };
    start().expect("the lab's players keep the rules");
}

/// A random deal with Expert's throws, ready for the lead, when pone and the dealer need so many.
/// Their keeps come with it.
pub(crate) fn started(
    evaluator: &Evaluator,
    needs: [usize; 2],
    rng: &mut Rng,
) -> (Game, [Hand; 2]) {
    let (mut game, cards) = (game_at(needs), Cards::new(rng));
    let throws = PLAYERS.map(|player| {
        evaluator.throws(&deal(cards.hands[player as usize], player), game.board(player))[0]
    });
    start(&mut game, cards, throws.map(|throw| throw.discard));
    (game, throws.map(|throw| throw.keep))
}

/// The game after one more deal between this pone and this dealer.
pub(crate) fn remembered(game: &Game, cards: Cards, players: [&Memory; 2]) -> Game {
    let discards = PLAYERS.map(|player| {
        let (at, board) = (player as usize, game.board(player).expect("the game is not over"));
        players[at].throw(cards.hands[at], player, board).discard
    });
    let (mut game, mover) =
        (game.clone(), |view: &View| players[view.player as usize].choose(view));
    play(&mut game, cards, discards, [&mover; 2]);
    game
}

/// Plays the rest of a deal that has been started.
pub(crate) fn finish(game: &mut Game, movers: [&Mover; 2]) {
    while let Some(view) = game.view() {
        game.make(movers[view.player as usize](&view)).expect("the lab's players keep the rules");
    }
}

/// What pone and the dealer scored at this stage of the last deal.
pub(crate) fn scored(game: &Game, stage: Stage) -> [u32; 2] {
    let mut points = [0; 2];
    for peg in game.pegs().iter().filter(|peg| peg.stage == stage) {
        points[peg.player as usize] += u32::from(peg.points);
    }
    points
}
