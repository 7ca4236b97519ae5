//! One way to throw, with its figures.

use cribbage::Hand;

use crate::{Chances, ranking};

/// One way to throw, with its figures. Points are means. A chance is exactly 0 or 1 only when it is
/// certain.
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
    /// The chance of winning by a skunk or better. Given with `win`.
    pub skunk: Option<f64>,
    /// The chance of losing by one. Given with `win`.
    pub skunked: Option<f64>,
    /// The game points that I can expect at the stakes, less the opponent's. Given with `win`.
    pub value: Option<f64>,
    /// Its place, from 1. Equal throws share one.
    pub rank: u8,
}

impl Throw {
    /// `win`, `skunk`, `skunked` and `value` together.
    pub fn chances(&self) -> Option<Chances> {
        let Self { win, skunk, skunked, value, .. } = *self;
        Some(Chances { win: win?, skunk: skunk?, skunked: skunked?, value: value? })
    }
}

/// Puts the best throw first and numbers them all. Equal throws keep their order.
pub(crate) fn rank(throws: &mut [Throw]) {
    ranking::rank(throws, |throw| (throw.value, throw.net), |throw| &mut throw.rank);
}
