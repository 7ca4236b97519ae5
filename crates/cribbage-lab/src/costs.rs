//! Whether the pegger's costs come true. At each choice the real deal is played out after every
//! card, and the real gaps between the best card and the others are set beside the predicted ones.

use std::fmt;

use cribbage::{Game, Move, Player, Stage, View};
use cribbage_advisor::lab::{Expert, TABLES, TRUST_ROWS, trust_row};
use cribbage_advisor::{Lay, Seat};

use crate::arena::Estimate;
use crate::players::{self, Mover, PLAYERS, Pegging};
use crate::trials::Trials;

/// What to measure.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    /// In wins, from scores within this many holes of the end. Otherwise in points, with no score.
    pub within: Option<u8>,
    /// The opponent, if it is not our own pegger.
    pub rival: Option<Pegging>,
    /// How many deals.
    pub deals: u32,
    /// Which shuffles.
    pub seed: u32,
}

/// The real gap as a share of the predicted one, for the lead, the reply and later cards.
#[derive(Clone, Copy, Debug)]
pub struct Shares {
    /// Over every card but the best.
    pub all: [Estimate; 3],
    /// Over the second-best card alone.
    pub second: [Estimate; 3],
    /// The mean predicted gap, over every card but the best.
    pub gaps: [f64; 3],
}

/// Gaps, added up.
#[derive(Clone, Copy, Default)]
struct Gaps {
    count: f64,
    predicted: f64,
    real: f64,
}

impl std::iter::Sum for Gaps {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, gaps| Self {
            count: sum.count + gaps.count,
            predicted: sum.predicted + gaps.predicted,
            real: sum.real + gaps.real,
        })
    }
}

/// For every other card and for the second best, by the row of the trust table and then the rest.
type DealGaps = [[Gaps; TRUST_ROWS + 1]; 2];

impl Costs {
    /// Plays every deal, with the tables that ship.
    pub fn measure(self) -> Shares {
        let deals = self.play(&Expert::new(TABLES), "costs");
        let column = |which: usize, stage: usize| {
            let rows = [0..1, 1..2, 2..TRUST_ROWS + 1][stage].clone();
            deals.iter().map(move |deal| deal[which][rows.clone()].iter().copied().sum::<Gaps>())
        };
        let [all, second] = [0, 1].map(|which| [0, 1, 2].map(|stage| share(column(which, stage))));
        let gaps = [0, 1, 2]
            .map(|stage| column(0, stage).sum::<Gaps>())
            .map(|all| all.predicted / all.count);
        Shares { all, second, gaps }
    }

    /// The share that comes true for each row of the trust table, on shuffles of their own.
    pub(crate) fn by_row(self, expert: &Expert) -> [Estimate; TRUST_ROWS] {
        let deals = self.play(expert, "trust");
        std::array::from_fn(|row| share(deals.iter().map(|deal| deal[0][row])))
    }

    fn play(self, expert: &Expert, name: &str) -> Vec<DealGaps> {
        let ours = if self.within.is_some() { Pegging::Search } else { Pegging::Blind };
        let [ours, rival] = [ours, self.rival.unwrap_or(ours)].map(|pegging| pegging.mover(expert));
        Trials { name, seed: self.seed }.run(self.deals, |number, rng| {
            let rivals_seat = self.rival.map(|_| PLAYERS[number as usize % 2]);
            let movers =
                PLAYERS.map(|player| if Some(player) == rivals_seat { &*rival } else { &*ours });
            self.deal(expert, players::started(expert, self.within, rng), movers, rivals_seat)
        })
    }

    fn deal(
        self,
        expert: &Expert,
        mut game: Game,
        movers: [&Mover; 2],
        rival: Option<Player>,
    ) -> DealGaps {
        let sides = PLAYERS.map(|player| game.side(player));
        let outcome = |game: &Game, player: Player| match self.within {
            Some(_) => players::chance(expert, game, sides[player as usize]),
            None => {
                let pegged = players::scored(game, Stage::Play).map(f64::from);
                pegged[player as usize] - pegged[player.other() as usize]
            }
        };
        let figure = |lay: &Lay| lay.win.unwrap_or(lay.points);

        let mut detours = Vec::new();
        while let Some(view) = game.view() {
            let player = view.player;
            if Some(player) == rival || view.playable().len() < 2 {
                game.make(movers[player as usize](&view)).expect("the move is legal");
                continue;
            }
            let seat = self.seat(&view);
            let (lays, row) = (expert.lays(&seat), trust_row(&seat).unwrap_or(TRUST_ROWS));
            for (place, lay) in lays.iter().enumerate().skip(1) {
                let mut detour = game.clone();
                detour.make(Move::Lay(lay.card)).expect("the card fits");
                players::finish(&mut detour, movers);
                detours.push((
                    player,
                    row,
                    place,
                    figure(&lays[0]) - figure(lay),
                    outcome(&detour, player),
                ));
            }
            game.make(Move::Lay(lays[0].card)).expect("the card fits");
        }

        let mut all = DealGaps::default();
        for (player, row, place, predicted, instead) in detours {
            for gaps in all.iter_mut().take(if place == 1 { 2 } else { 1 }) {
                gaps[row].count += 1.0;
                gaps[row].predicted += predicted;
                gaps[row].real += outcome(&game, player) - instead;
            }
        }
        all
    }

    fn seat(self, view: &View) -> Seat {
        if self.within.is_some() { view.into() } else { players::blind(view) }
    }
}

/// Σ real / Σ predicted. The choices of one deal share its luck, so the deal is the trial.
fn share(deals: impl ExactSizeIterator<Item = Gaps> + Clone) -> Estimate {
    let predicted = Estimate::of(deals.clone().map(|gaps| gaps.predicted)).mean;
    let mean = Estimate::of(deals.clone().map(|gaps| gaps.real)).mean / predicted;
    let margin =
        Estimate::of(deals.map(|gaps| gaps.real - mean * gaps.predicted)).margin / predicted;
    Estimate { mean, margin }
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "       Mean gap  Every other card  The second best")?;
        for (stage, name) in ["Lead", "Reply", "Later"].into_iter().enumerate() {
            write!(f, "\n{name:6} {:8.4}", self.gaps[stage])?;
            for Estimate { mean, margin } in [self.all[stage], self.second[stage]] {
                write!(f, " {mean:9.2} ± {margin:.2}")?;
            }
        }
        Ok(())
    }
}
