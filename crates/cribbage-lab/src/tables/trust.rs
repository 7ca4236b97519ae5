//! How much of what the pegger's search finds comes true in self-play.

use cribbage_advisor::lab::{Expert, TRUST_STEPS};

use super::Files;
use crate::costs::{Costs, Truth};

impl Files {
    /// Measures in points and in wins. The two shares of a cost are weighed by their precision.
    pub(super) fn learn_trust(&mut self, seed: u32, deals: u32) {
        let expert = Expert::quick(self.tables());
        let [points, wins] = [(None, deals), (Some(16), deals / 2)]
            .map(|(within, deals)| Costs { within, rival: None, deals, seed }.by_row(&expert));
        let row = |(points, wins): (Truth, Truth)| {
            let [of_wins, of_points] =
                [points, wins].map(|other| other.share.margin * other.share.margin);
            let share =
                (of_points * points.share.mean + of_wins * wins.share.mean) / (of_points + of_wins);
            let stored = |figure: f64| (figure * f64::from(TRUST_STEPS)).round() as u8;
            [
                stored(share).clamp(1, TRUST_STEPS),
                stored(points.hope.mean),
                stored(wins.hope.mean / wins.doubt),
            ]
        };
        self.trust = points.into_iter().zip(wins).flat_map(row).collect();
    }
}
