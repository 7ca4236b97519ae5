//! Whether the costs of cards in the last holes come true against a player who takes no notice of
//! the score. Every card that Expert could lay is played out on the real deal.

use std::fmt;

use cribbage::{Game, Move, Player, Side};
use cribbage_advisor::Lay;
use cribbage_advisor::lab::{ByRole, Evaluator, ROLES, TABLES};

use crate::bins::Bins;
use crate::players::{self, Advisor, Mover, Pegger};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// Where one bin of costs ends and the next begins.
const COSTS: [f64; 5] = [0.015, 0.05, 0.1, 0.2, 0.4];

/// What lesser cards are said to cost, beside what they do.
pub struct PlainPlay {
    /// While the opponent holds three cards or four.
    pub early: Bins,
    /// Once they have laid two.
    pub late: Bins,
}

impl PlainPlay {
    /// Plays so many deals against this rival, with each player needing from 3 to 12.
    pub fn measure(rival: Pegger, deals: u32, seed: u32) -> Self {
        let evaluator = Evaluator::quick(TABLES);
        let [expert, rival] = [Pegger::Search, rival].map(|it| it.mover(&evaluator));
        let costs = Advisor::Expert.with(TABLES, |mine| {
            Advisor::Basic.with(TABLES, |theirs| {
                Trials { name: "plain play", seed }.run(deals, |number, rng| {
                    let (me, needs) = (ROLES[number as usize % 2], players::needs_within(10, rng));
                    let (mut game, cards) =
                        (players::game_at(needs.map(|need| need + 2)), Cards::new(rng));
                    let throws = players::throws(&game, cards, ByRole::seen_by(me, mine, theirs));
                    players::start(&mut game, cards, throws.map(|throw| throw.discard));
                    costs(&evaluator, game, me, ByRole::seen_by(me, &*expert, &*rival))
                })
            })
        });
        let [early, late] = [false, true].map(|is_late| {
            let of_one = |deal: &Vec<(bool, [f64; 2])>| {
                deal.iter().filter(|it| it.0 == is_late).map(|it| it.1).collect()
            };
            Bins::between(&COSTS, costs.iter().map(of_one))
        });
        Self { early, late }
    }
}

/// Each lesser card of mine: whether they had laid two, what it was said to cost, and what it did.
fn costs(
    evaluator: &Evaluator,
    mut game: Game,
    me: Player,
    movers: ByRole<&Mover>,
) -> Vec<(bool, [f64; 2])> {
    let (side, mut costs): (Side, _) = (game.side(me), Vec::new());
    while let Some(view) = game.view() {
        let lays = if view.player == me { evaluator.lays(&(&view).into()) } else { Vec::new() };
        if lays.len() > 1 && lays[0].win < Some(1.0) {
            let chances = |lay: &Lay| {
                let mut game = game.clone();
                game.make(Move::Lay(lay.card)).expect("the card fits");
                players::finish(&mut game, movers);
                [lay.win.expect("there is a board"), players::chance(evaluator, &game, side)]
            };
            let (best, is_late) = (chances(&lays[0]), view.play.held(me.other()) < 3);
            costs.extend(
                lays[1..]
                    .iter()
                    .map(chances)
                    .map(|it| (is_late, [best[0] - it[0], best[1] - it[1]])),
            );
        }
        let action =
            lays.first().map_or_else(|| movers[view.player](&view), |it| Move::Lay(it.card));
        game.make(action).expect("the lab's players keep the rules");
    }
    costs
}

impl fmt::Display for PlainPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Costs early in the play{}\nOnce they have laid two{}", self.early, self.late)
    }
}
