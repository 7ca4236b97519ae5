//! One way to throw, with its figures.

use cribbage::Hand;

/// One way to throw, with its figures. Each is a mean, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Throw {
    /// The cards that go to the crib.
    pub discard: Hand,
    /// The cards that stay.
    pub keep: Hand,
    /// The keep's count, over every starter.
    pub hand: f64,
    /// The crib's count, whoever owns it.
    pub crib: f64,
    /// What I peg less what they peg. Expert advice only.
    pub pegging: Option<f64>,
    /// Hand and pegging, plus my crib or less theirs.
    pub net: f64,
    /// The chance of winning the game, from 0 to 1. Expert advice with a score only.
    pub win: Option<f64>,
    /// Its place, from 1. Equal throws share one.
    pub rank: u8,
}

/// Puts the best throw first and numbers them all. Equal throws keep their order.
pub(crate) fn rank(throws: &mut [Throw]) {
    let merit = |throw: &Throw| (throw.win, throw.net);
    throws.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).expect("no figure is NaN"));
    for place in 0..throws.len() {
        let tied = place > 0 && merit(&throws[place - 1]) == merit(&throws[place]);
        throws[place].rank = if tied { throws[place - 1].rank } else { place as u8 + 1 };
    }
}
