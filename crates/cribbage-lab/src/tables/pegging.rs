//! What each keep pegs, and gives up, by the pegger's own search.

use cribbage::Player;
use cribbage_advisor::Seat;
use cribbage_advisor::lab::{ByRole, Detail, Evaluator, KEEP_RANKS, KEEPS, PEGGING_STEPS};

use super::files::Files;
use crate::players::ROLES;
use crate::shuffle;
use crate::trials::Trials;

impl Files {
    pub(super) fn learn_pegging(&mut self, trials: Trials, detail: Detail) {
        let evaluator = Evaluator::quick(self.tables());
        let means = trials.run(KEEPS as u32, |number, _| {
            let keep = shuffle::keep(KEEP_RANKS[number as usize]);
            ByRole::from_fn(|holder| {
                evaluator.pegging_ahead(&Seat::new(holder, keep, &[]).expect("four cards"), detail)
            })
        });
        let column = |(holder, player): (Player, Player)| {
            means.iter().map(move |means| (means[holder][player] * PEGGING_STEPS).round() as u8)
        };
        let columns = ROLES.into_iter().flat_map(|holder| ROLES.map(|player| (holder, player)));
        self.pegging = columns.flat_map(column).collect();
    }
}
