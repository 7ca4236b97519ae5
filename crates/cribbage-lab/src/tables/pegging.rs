//! What each keep pegs, and gives up, by the pegger's own search.

use cribbage_advisor::Seat;
use cribbage_advisor::lab::{Detail, Evaluator, KEEP_RANKS, KEEPS, PEGGING_STEPS};

use super::Files;
use crate::players::PLAYERS;
use crate::shuffle;
use crate::trials::Trials;

impl Files {
    pub(super) fn learn_pegging(&mut self, trials: Trials, detail: Detail) {
        let evaluator = Evaluator::quick(self.tables());
        let means = trials.run(KEEPS as u32, |number, _| {
            let keep = shuffle::keep(KEEP_RANKS[number as usize]);
            PLAYERS.map(|holder| {
                evaluator.ahead(&Seat::new(holder, keep, &[]).expect("four cards"), detail).0
            })
        });
        let column = |(holder, player): (usize, usize)| {
            means.iter().map(move |means| (means[holder][player] * PEGGING_STEPS).round() as u8)
        };
        self.pegging = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().flat_map(column).collect();
    }
}
