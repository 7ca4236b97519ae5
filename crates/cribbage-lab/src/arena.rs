//! Two players over duplicate games: each run of shuffles is played twice, with the seats swapped.

use std::fmt;

use cribbage::{Game, Phase, Side, Stage, Target};
use cribbage_advisor::lab::{ByRole, Evaluator, TABLES};
use fastrand::Rng;

use crate::players::{self, Advisor, Mover, Pegger, Thrower};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// A match between two players. Each array has the challenger first.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    /// Who chooses each player's throws.
    pub advisors: [Advisor; 2],
    /// Who lays each player's cards.
    pub peggers: [Pegger; 2],
    /// How many duplicate pairs of games.
    pub pairs: u32,
    /// Which shuffles.
    pub seed: u32,
}

/// How the challenger did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The share of games won.
    pub wins: Estimate,
    /// Points pegged less points given up, in a deal.
    pub pegging: Estimate,
}

/// A mean over independent trials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Estimate {
    pub(crate) fn of(trials: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = trials.len() as f64;
        let mean = trials.clone().sum::<f64>() / count;
        let variance =
            trials.map(|trial| (trial - mean) * (trial - mean)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }

    /// As in "51.20% ± 0.18".
    pub fn percent(self) -> String {
        format!("{:.2}% ± {:.2}", 100.0 * self.mean, 100.0 * self.margin)
    }
}

impl Match {
    /// Plays every game, with the tables that ship.
    pub fn play(self) -> Score {
        let evaluator = Evaluator::quick(TABLES);
        let movers = self.peggers.map(|pegging| pegging.mover(&evaluator));
        let movers = [&*movers[0], &*movers[1]];
        let pairs = self.advisors[0].with(TABLES, |challenger| {
            self.advisors[1].with(TABLES, |rival| {
                let both = Contestants { throwers: [challenger, rival], movers };
                Trials { name: "arena", seed: self.seed }.run(self.pairs, |_, rng| {
                    [Side::First, Side::Second].map(|side| both.game(side, rng.clone()))
                })
            })
        });
        // The two games of a pair share their luck, so the pair is the independent trial.
        let wins = |[one, other]: &[Tally; 2]| (one.won + other.won) / 2.0;
        let deals: f64 = pairs.iter().flatten().map(|game| game.deals).sum();
        let deals_a_pair = deals / f64::from(self.pairs);
        let pegging = |[one, other]: &[Tally; 2]| (one.pegging + other.pegging) / deals_a_pair;
        Score {
            wins: Estimate::of(pairs.iter().map(wins)),
            pegging: Estimate::of(pairs.iter().map(pegging)),
        }
    }
}

struct Contestants<'a> {
    throwers: [&'a Thrower<'a>; 2],
    movers: [&'a Mover<'a>; 2],
}

/// One game, for the challenger.
#[derive(Default)]
struct Tally {
    won: f64,
    deals: f64,
    pegging: f64,
}

impl Contestants<'_> {
    fn game(&self, challenger: Side, mut rng: Rng) -> Tally {
        let mut game = Game::new(Target::Long);
        let mut tally = Tally::default();
        while game.phase() == Phase::Deal {
            let seats = ByRole::from_fn(|player| usize::from(game.side(player) != challenger));
            let cards = Cards::new(&mut rng);
            let throws = players::throws(&game, cards, seats.map(|seat| self.throwers[seat]));
            let discards = throws.map(|throw| throw.discard);
            players::play(&mut game, cards, discards, seats.map(|seat| self.movers[seat]));
            let pegged = players::scored(&game, Stage::Play).map(f64::from);
            tally.pegging +=
                (pegged.pone - pegged.dealer) * if seats.pone == 0 { 1.0 } else { -1.0 };
            tally.deals += 1.0;
        }
        Tally { won: f64::from(game.phase() == Phase::Won(challenger)), ..tally }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "wins {} of games; gains {} a deal in the play",
            self.wins.percent(),
            self.pegging
        )
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} ± {:.3}", self.mean, self.margin)
    }
}
