//! Expert against itself: whether its chances come true, and the averages of its games.

use std::fmt;

use cribbage::{Game, Phase, Side, Stage, Target};
use cribbage_advisor::Throw;
use cribbage_advisor::lab::{ByRole, Evaluator, TABLES};

use crate::arena::Estimate;
use crate::bins::Bins;
use crate::players::{self, Pegger, ROLES};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// What self-play showed.
pub struct SelfPlay {
    /// The share of games won by the side that dealt first.
    pub first_dealer: Estimate,
    /// Pone's mean pegging and the dealer's, without heels, over the deals that were counted out.
    pub pegging: ByRole<f64>,
    /// Their mean hands.
    pub hands: ByRole<f64>,
    /// The mean crib.
    pub crib: f64,
    /// The share of games that ended in a skunk.
    pub skunked: Estimate,
    /// Each throw's chance of a win beside the result, by tenths.
    pub wins: Bins,
    /// The same for its chances of a skunk, either way.
    pub skunks: Bins,
}

struct Finished {
    winner: Side,
    skunk: bool,
    deals: Vec<Played>,
}

struct Played {
    sides: ByRole<Side>,
    throws: ByRole<Throw>,
    /// Pegger, hands and cribs, unless the game ended first.
    points: Option<[ByRole<u32>; 3]>,
}

impl SelfPlay {
    /// Plays this many games, with the tables that ship.
    pub fn new(pegging: Pegger, games: u32, seed: u32) -> Self {
        let (evaluator, quick) = (Evaluator::new(TABLES), Evaluator::quick(TABLES));
        let mover = pegging.mover(&quick);
        let thrower =
            |cards, player, board| evaluator.throws(&players::deal(cards, player), Some(board));
        let games = Trials { name: "self-play", seed }.run(games, |_, rng| {
            let (mut game, mut deals) = (Game::new(Target::Long), Vec::new());
            loop {
                let (cards, sides) = (Cards::new(rng), ByRole::from_fn(|player| game.side(player)));
                let throws = players::throws(&game, cards, ByRole::both(&thrower));
                players::play(
                    &mut game,
                    cards,
                    throws.map(|throw| throw.discard),
                    ByRole::both(&*mover),
                );
                let points = [Stage::Play, Stage::Hand, Stage::Crib]
                    .map(|stage| players::scored(&game, stage));
                let points = (game.phase() == Phase::Deal).then_some(points);
                deals.push(Played { sides, throws, points });
                if let Phase::Won(winner) = game.phase() {
                    return Finished { winner, skunk: players::skunk(&game).is_some(), deals };
                }
            }
        });
        Self::summarise(&games)
    }

    fn summarise(games: &[Finished]) -> Self {
        let (mut wins, mut skunks) = (vec![Vec::new(); games.len()], vec![Vec::new(); games.len()]);
        for (game, Finished { winner, skunk, deals }) in games.iter().enumerate() {
            for (throw, side) in
                deals.iter().flat_map(|deal| ROLES.map(|it| (deal.throws[it], deal.sides[it])))
            {
                let won = side == *winner;
                let case = |chance: Option<f64>, happened: bool| Some([chance?, happened.into()]);
                wins[game].extend(case(throw.win, won));
                skunks[game].extend(case(throw.skunk, *skunk && won));
                skunks[game].extend(case(throw.skunked, *skunk && !won));
            }
        }
        let counted: Vec<_> =
            games.iter().flat_map(|game| &game.deals).filter_map(|deal| deal.points).collect();
        let [pegging, hands, cribs] = [0, 1, 2].map(|stage| {
            ByRole::from_fn(|player| {
                counted.iter().map(|points| f64::from(points[stage][player])).sum::<f64>()
                    / counted.len() as f64
            })
        });
        Self {
            first_dealer: Estimate::of(games.iter().map(|it| f64::from(it.winner == Side::First))),
            pegging,
            hands,
            crib: cribs.dealer,
            skunked: Estimate::of(games.iter().map(|game| f64::from(game.skunk))),
            wins: Bins::by_tenths(wins),
            skunks: Bins::by_tenths(skunks),
        }
    }
}

impl fmt::Display for SelfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pegging, hands, crib, .. } = self;
        writeln!(f, "The first dealer wins {}", self.first_dealer.percent())?;
        writeln!(f, "Pone pegs {:.2} and holds {:.2}", pegging.pone, hands.pone)?;
        writeln!(
            f,
            "The dealer pegs {:.2} and holds {:.2}, with {crib:.2} in the crib",
            pegging.dealer, hands.dealer
        )?;
        writeln!(f, "Games that end in a skunk: {}", self.skunked.percent())?;
        write!(f, "A win{}\nA skunk{}", self.wins, self.skunks)
    }
}
