//! A sum of costs, as a challenge gives it.

use cribbage_advisor::Measure;

use crate::words::{one_place, two_places};

pub fn sum(costs: f64, measure: Measure) -> String {
    if measure == Measure::Points { one_place(costs) } else { two_places(costs) }
}
