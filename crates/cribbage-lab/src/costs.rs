//! Whether the pegger's figures come true. At each choice the real deal is played out after every
//! card, and the real gaps between the best card and the others are set beside the predicted ones.

use std::fmt;
use std::ops::Range;

use cribbage::{Game, Move, Player, Stage};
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

/// How the figures at one stage of the play compared with what happened.
#[derive(Clone, Copy, Debug)]
pub struct Truth {
    /// The mean predicted gap, over every card but the best.
    pub gap: f64,
    /// The real gaps as a share of those.
    pub share: Estimate,
    /// The same for the second-best card alone.
    pub second: Estimate,
    /// The best card's figure less what it got.
    pub hope: Estimate,
    /// The mean of chance × (1 − chance) for the best card, which turns hope into log odds.
    pub(crate) doubt: f64,
}

/// The [`Truth`] of the lead, the reply and later cards.
pub struct Stages(pub [Truth; 3]);

/// One choice in a real deal.
struct Decision {
    /// Its row of the trust table, or one more than the last.
    row: usize,
    /// Best first.
    cards: Vec<Tried>,
}

/// One card's figure, and what it got when the deal was played out.
#[derive(Clone, Copy)]
struct Tried {
    figure: f64,
    real: f64,
}

impl Costs {
    /// Plays every deal, with the tables that ship.
    pub fn measure(self) -> Stages {
        let deals = self.play(&Expert::new(TABLES), "costs");
        Stages([0..1, 1..2, 2..TRUST_ROWS + 1].map(|rows| Truth::of(&deals, rows)))
    }

    /// The same for each row of the trust table, on shuffles of their own.
    pub(crate) fn by_row(self, expert: &Expert) -> [Truth; TRUST_ROWS] {
        let deals = self.play(expert, "trust");
        std::array::from_fn(|row| Truth::of(&deals, row..row + 1))
    }

    fn play(self, expert: &Expert, name: &str) -> Vec<Vec<Decision>> {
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
    ) -> Vec<Decision> {
        let sides = PLAYERS.map(|player| game.side(player));
        let gained = |player: Player, before: &Game, after: &Game| match self.within {
            Some(_) => players::chance(expert, after, sides[player as usize]),
            None => lead(after, player) - lead(before, player),
        };
        let figure = |lay: &Lay| lay.win.unwrap_or(lay.points);

        let mut choices = Vec::new();
        while let Some(view) = game.view() {
            let action = if Some(view.player) == rival || view.playable().len() < 2 {
                movers[view.player as usize](&view)
            } else {
                let seat = self.within.map_or_else(|| players::blind(&view), |_| Seat::from(&view));
                let lays = expert.lays(&seat);
                let best = Move::Lay(lays[0].card);
                choices.push((
                    game.clone(),
                    view.player,
                    trust_row(&seat).unwrap_or(TRUST_ROWS),
                    lays,
                ));
                best
            };
            game.make(action).expect("the move is legal");
        }

        let decision = |(before, player, row, lays): (Game, Player, usize, Vec<Lay>)| {
            let instead = |lay: &Lay| {
                let mut detour = before.clone();
                detour.make(Move::Lay(lay.card)).expect("the card fits");
                players::finish(&mut detour, movers);
                Tried { figure: figure(lay), real: gained(player, &before, &detour) }
            };
            let best = Tried { figure: figure(&lays[0]), real: gained(player, &before, &game) };
            Decision {
                row,
                cards: [best].into_iter().chain(lays[1..].iter().map(instead)).collect(),
            }
        };
        choices.into_iter().map(decision).collect()
    }
}

/// What this player has pegged in the play, less what the other has.
fn lead(game: &Game, player: Player) -> f64 {
    let pegged = players::scored(game, Stage::Play).map(f64::from);
    pegged[player as usize] - pegged[player.other() as usize]
}

impl Truth {
    fn of(deals: &[Vec<Decision>], rows: Range<usize>) -> Self {
        // Σ above / Σ below, over the cards at some places, each given the best card and itself.
        // The choices of one deal share its luck, so the deal is the trial.
        let ratio = |places: Range<usize>, parts: fn(Tried, Tried) -> [f64; 2]| {
            let sums = deals.iter().map(|deal| {
                let mut sums = [0.0; 2];
                for Decision { cards, .. } in
                    deal.iter().filter(|choice| rows.contains(&choice.row))
                {
                    for &card in cards.iter().take(places.end).skip(places.start) {
                        let [above, below] = parts(cards[0], card);
                        sums = [sums[0] + above, sums[1] + below];
                    }
                }
                sums
            });
            Estimate::of_ratio(&sums.collect::<Vec<_>>())
        };
        let share = |places| {
            ratio(places, |best, other| [best.real - other.real, best.figure - other.figure])
        };
        Self {
            gap: ratio(1..4, |best, other| [best.figure - other.figure, 1.0]).mean,
            share: share(1..4),
            second: share(1..2),
            hope: ratio(0..1, |best, _| [best.figure - best.real, 1.0]),
            doubt: ratio(0..1, |best, _| [best.figure * (1.0 - best.figure), 1.0]).mean,
        }
    }
}

impl fmt::Display for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "       Mean gap   Share that is real   For the second best   Best too high by")?;
        for (name, truth) in ["Lead", "Reply", "Later"].into_iter().zip(self.0) {
            write!(f, "\n{name:6} {:8.3}", truth.gap)?;
            for Estimate { mean, margin } in [truth.share, truth.second] {
                write!(f, " {mean:13.2} ± {margin:.2} ")?;
            }
            write!(f, " {:+9.3} ± {:.3}", truth.hope.mean, truth.hope.margin)?;
        }
        Ok(())
    }
}
