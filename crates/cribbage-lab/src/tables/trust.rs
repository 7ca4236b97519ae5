//! How much of what the pegger's search finds comes true in self-play.

use cribbage_advisor::lab::{Expert, TRUST_STEPS};

use super::Files;
use crate::costs::{Costs, Truth};

impl Files {
    /// Measures in points and in wins. Wins are the noisier, and get more deals.
    pub(super) fn learn_trust(&mut self, seed: u32, deals: u32) {
        let expert = Expert::quick(self.tables());
        let [points, wins] = [(None, deals), (Some(16), 2 * deals)]
            .map(|(within, deals)| Costs { within, rival: None, deals, seed }.by_row(&expert));
        let stored = |figure: f64| (figure * f64::from(TRUST_STEPS)).round() as u8;
        let share = |truth: Truth| stored(truth.share.mean).clamp(1, TRUST_STEPS);
        let row = |(points, wins): (Truth, Truth)| {
            let extra_log_odds = wins.hope.mean / wins.doubt;
            [share(points), stored(points.hope.mean), share(wins), stored(extra_log_odds)]
        };
        self.trust = points.into_iter().zip(wins).flat_map(row).collect();
    }
}
