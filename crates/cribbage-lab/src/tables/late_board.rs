//! What the last holes add to the board's chances.
//!
//! The board is worked out from deals that were played for points. Near the end players do better
//! than that, and one of them gains more by it.

use cribbage_advisor::Throw;
use cribbage_advisor::lab::{BoardChances, ByRole, Evaluator, HOLES, Tables, say};
use rayon::prelude::*;

use super::board::{self, Deals};
use super::files::Files;
use crate::players;
use crate::shuffle::Cards;
use crate::trials::Trials;

/// A game in which either player has less chance than this is too nearly over to gain much.
const NEARLY_LOST: f64 = 0.01;

impl Files {
    /// The gain is Expert's best chance less that of the best throw for points, pegged as on average.
    /// Both meet the same cards, so `count` deals at each score are enough.
    pub(super) fn learn_late_board(&mut self, trials: Trials, count: u32, deals: &Deals) {
        let blank = vec![0; self.last_deal.len()];
        let expert = Evaluator::quick(self.tables());
        let by_means = Evaluator::quick(Tables { last_deal: &blank, ..self.tables() });
        let (all, plain) =
            (trials.run(count, |_, rng| Cards::new(rng)), BoardChances::unpack(&self.board));
        let gain = |at: usize| {
            let needs = ByRole::new(at / HOLES + 1, at % HOLES + 1);
            let chance = plain.dealer_wins(needs.pone, needs.dealer);
            if say(needs) == 0.0 || chance.min(1.0 - chance) < NEARLY_LOST {
                return 0.0;
            }
            let game = players::game_at(needs);
            let gains = |cards: &Cards| {
                let gains = ByRole::from_fn(|player| {
                    let (deal, board) =
                        (players::deal(cards.hands[player], player), game.board(player));
                    let for_points = by_means
                        .throws(&deal, board)
                        .into_iter()
                        .max_by(|a, b| a.net.total_cmp(&b.net));
                    let win = |throw: Option<Throw>| {
                        throw.and_then(|it| it.win).expect("there is a board")
                    };
                    win(expert.throws(&deal, board).into_iter().next()) - win(for_points)
                });
                (gains.dealer - gains.pone) / 2.0
            };
            say(needs) * all.iter().map(gains).sum::<f64>() / f64::from(count)
        };
        let gains: Vec<f64> = (0..HOLES * HOLES).into_par_iter().map(gain).collect();
        let late = |[pone, dealer]: [usize; 2], chance: f64| {
            (chance + gains[(pone - 1) * HOLES + dealer - 1]).clamp(0.0, 1.0)
        };
        self.board = board::pack(&deals.chances(late));
    }
}
