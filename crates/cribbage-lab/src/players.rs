//! The advisors and peggers that can sit at the table, and a deal played out between them.

use clap::ValueEnum;
use cribbage::{Board, Game, Hand, Move, Player, Stage, Variant, View};
use cribbage_advisor::lab::{Expert, KEEPS, Pegger, Tables};
use cribbage_advisor::{Crib, Deal, Throw};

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
    /// Our pegger, playing for points whatever the score.
    Blind,
    /// Our pegger, playing to win the game.
    Search,
}

/// Gives a player's throws, best first.
pub(crate) type Thrower<'a> = dyn Fn(Hand, Player, Board) -> Vec<Throw> + Sync + 'a;
/// Gives a player's move.
pub(crate) type Mover<'a> = dyn Fn(&View) -> Move + Sync + 'a;

impl Advisor {
    /// Lends this advisor to `task`. An ingredient is left out by blanking its table.
    pub(crate) fn with<T>(self, tables: Tables, task: impl FnOnce(&Thrower) -> T) -> T {
        let same_for_all = |means: &[u8]| {
            let sum: usize = means.iter().map(|&mean| usize::from(mean)).sum();
            [(sum / KEEPS) as u8; KEEPS]
        };
        let pegging: Vec<u8> = tables.pegging.chunks(KEEPS).flat_map(same_for_all).collect();
        let endgame = &vec![0; tables.endgame.len()];
        let expert = Expert::new(match self {
            Self::Crib | Self::Board => Tables { pegging: &pegging, endgame, ..tables },
            Self::NoEndgame => Tables { endgame, ..tables },
            Self::Basic | Self::Points | Self::Expert => tables,
        });
        task(&|cards, player, board| match self {
            Self::Basic => deal(cards, player).basic(),
            Self::Crib | Self::Points => expert.throws(&deal(cards, player), None),
            _ => expert.throws(&deal(cards, player), Some(board)),
        })
    }
}

impl Pegging {
    /// Our peggers go by the keep weights, and the one that knows the score by the advisor too.
    pub(crate) fn mover<'a>(self, keeps: &'a [u8], expert: &'a Expert) -> Box<Mover<'a>> {
        let ours = |pegger: Pegger<'a>| Box::new(move |view: &View| pegger.choose(view));
        match self {
            Self::Greedy => Box::new(rivals::greedy),
            Self::Maxims => Box::new(rivals::maxims),
            Self::Minimax => Box::new(rivals::minimax),
            Self::Blind => ours(Pegger::new(keeps)),
            Self::Search => ours(Pegger::new(keeps).knowing_the_score(expert)),
        }
    }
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
    let mut play = || {
        game.deal(cards.hands[0], cards.hands[1])?;
        game.throw(Player::Pone, discards[0])?;
        game.throw(Player::Dealer, discards[1])?;
        game.cut(cards.starter)?;
        while let Some(view) = game.view() {
            game.make(movers[view.player as usize](&view))?;
        }
        Ok::<_, cribbage::GameError>(())
    };
    play().expect("the lab's players keep the rules");
}

/// What pone and the dealer scored at this stage of the last deal.
pub(crate) fn scored(game: &Game, stage: Stage) -> [u32; 2] {
    let mut points = [0; 2];
    for peg in game.pegs().iter().filter(|peg| peg.stage == stage) {
        points[peg.player as usize] += u32::from(peg.points);
    }
    points
}
