//! The share of the pegger's searched costs that comes true in self-play.

use cribbage_advisor::lab::{Expert, TRUST_STEPS};

use super::Files;
use crate::arena::Estimate;
use crate::costs::Costs;

impl Files {
    /// Measures in points and in wins, and weighs the two by their precision.
    pub(super) fn learn_trust(&mut self, seed: u32, deals: u32) {
        let expert = Expert::new(self.tables());
        let [points, wins] = [(None, deals), (Some(16), deals / 2)]
            .map(|(within, deals)| Costs { within, rival: None, deals, seed }.by_row(&expert));
        let share = |(points, wins): (Estimate, Estimate)| {
            let [of_wins, of_points] = [points, wins].map(|other| other.margin * other.margin);
            let share = (of_points * points.mean + of_wins * wins.mean) / (of_points + of_wins);
            ((share * f64::from(TRUST_STEPS)).round() as u8).clamp(1, TRUST_STEPS)
        };
        self.trust = points.into_iter().zip(wins).map(share).collect();
    }
}
