//! Expert against itself: whether its win chances come true, and the averages of its games.

use std::fmt;

use cribbage::{Game, Phase, Player, Side, Stage, Target};
use cribbage_advisor::lab::{Expert, TABLES};

use crate::arena::Estimate;
use crate::players::{self, Advisor, PLAYERS, Pegging};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// What self-play showed.
pub struct SelfPlay {
    /// The share of games won by the side that dealt first.
    pub first_dealer: Estimate,
    /// Pone's mean pegging and the dealer's, without heels, over the deals that were counted out.
    pub pegging: [f64; 2],
    /// Their mean hands.
    pub hands: [f64; 2],
    /// The mean crib.
    pub crib: f64,
    /// The throws made, by their predicted chance of winning, for pone and for the dealer.
    pub tenths: [[Tenth; 10]; 2],
}

/// The throws whose win chance lay in one tenth of the range.
#[derive(Clone, Copy, Default)]
pub struct Tenth {
    /// How many there were.
    pub throws: f64,
    /// Their chances, added up.
    pub predicted: f64,
    /// How many were in a game that the thrower won.
    pub won: f64,
}

struct Played {
    sides: [Side; 2],
    chances: [f64; 2],
    /// Pegging, hands and cribs, unless the game ended first.
    points: Option<[[u32; 2]; 3]>,
}

impl SelfPlay {
    /// Plays this many games, with the tables that ship.
    pub fn new(games: u32, seed: u32) -> Self {
        let expert = Expert::new(TABLES);
        let mover = Pegging::Search.mover(&expert);
        let games = Advisor::Expert.with(TABLES, |thrower| {
            Trials { name: "self-play", seed }.run(games, |_, rng| {
                let (mut game, mut deals) = (Game::new(Target::Long), Vec::new());
                loop {
                    let (cards, sides) = (Cards::new(rng), PLAYERS.map(|player| game.side(player)));
                    let throws = players::throws(&game, cards, [thrower; 2]);
                    players::play(
                        &mut game,
                        cards,
                        throws.map(|throw| throw.discard),
                        [&*mover; 2],
                    );
                    let points = [Stage::Play, Stage::Hand, Stage::Crib]
                        .map(|stage| players::scored(&game, stage));
                    let chances = throws.map(|throw| throw.win.expect("there is a board"));
                    deals.push(Played {
                        sides,
                        chances,
                        points: (game.phase() == Phase::Deal).then_some(points),
                    });
                    if let Phase::Won(winner) = game.phase() {
                        return (winner, deals);
                    }
                }
            })
        });
        Self::summarise(&games)
    }

    fn summarise(games: &[(Side, Vec<Played>)]) -> Self {
        let mut tenths = [[Tenth::default(); 10]; 2];
        for (winner, deals) in games {
            for (deal, player) in deals.iter().flat_map(|deal| [(deal, 0), (deal, 1)]) {
                let chance = deal.chances[player];
                let tenth = &mut tenths[player][((chance * 10.0) as usize).min(9)];
                tenth.throws += 1.0;
                tenth.predicted += chance;
                tenth.won += f64::from(deal.sides[player] == *winner);
            }
        }
        let counted: Vec<_> =
            games.iter().flat_map(|(_, deals)| deals).filter_map(|deal| deal.points).collect();
        let [pegging, hands, cribs] = [0, 1, 2].map(|stage| {
            [0, 1].map(|player| {
                counted.iter().map(|points| f64::from(points[stage][player])).sum::<f64>()
                    / counted.len() as f64
            })
        });
        let first_dealer =
            Estimate::of(games.iter().map(|(winner, _)| f64::from(*winner == Side::First)));
        Self { first_dealer, pegging, hands, crib: cribs[Player::Dealer as usize], tenths }
    }
}

impl fmt::Display for SelfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pegging, hands, crib, .. } = self;
        writeln!(f, "The first dealer wins {}", self.first_dealer.percent())?;
        writeln!(f, "Pone pegs {:.2} and holds {:.2}", pegging[0], hands[0])?;
        writeln!(
            f,
            "The dealer pegs {:.2} and holds {:.2}, with {crib:.2} in the crib",
            pegging[1], hands[1]
        )?;
        write!(
            f,
            "\n Chance   Pone's throws  predicted    won   Dealer's throws  predicted    won"
        )?;
        for tenth in 0..10 {
            write!(f, "\n{:>2}-{:>3}%", 10 * tenth, 10 * tenth + 10)?;
            for Tenth { throws, predicted, won } in self.tenths.map(|tenths| tenths[tenth]) {
                let [predicted, won] = [predicted, won].map(|sum| 100.0 * sum / throws.max(1.0));
                write!(f, "{throws:>17} {predicted:>9.1}% {won:>5.1}%")?;
            }
        }
        Ok(())
    }
}
