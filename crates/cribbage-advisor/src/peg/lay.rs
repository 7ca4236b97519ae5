//! One card to lay, with its figures.

use cribbage::Card;

use crate::ending::Chances;
use crate::outcomes::Endings;

/// One card to lay, with its figures. All but `scores` are estimates, for a player who goes on to
/// lay the best cards. With a board, no point counts beyond the last hole, and `win`, `skunk` and
/// `skunked` are exactly 0 or 1 only when they are certain.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lay {
    /// The card. It stands for any other of its rank, and is the lowest in suit.
    pub card: Card,
    /// What I peg from here, with this card, less what they peg.
    pub points: f64,
    /// What this card scores at once, leaving out any point for a go or the last card.
    pub scores: u8,
    /// The mean of what their next card scores, counted in the same way.
    pub their_next: f64,
    /// The mean of what my next card after this one scores.
    pub my_next: f64,
    /// The chance of winning the game, from 0 to 1. With a board only.
    pub win: Option<f64>,
    /// The chance of winning by a skunk or better. With a board only.
    pub skunk: Option<f64>,
    /// The chance of losing by one. With a board only.
    pub skunked: Option<f64>,
    /// The game points that I can expect at the stakes, less the opponent's. With a board only.
    pub value: Option<f64>,
    /// How this deal ends. With a board only.
    pub endings: Option<Endings>,
    /// Its place, from 1. Equal cards share one.
    pub rank: u8,
}

impl Lay {
    /// `win`, `skunk`, `skunked` and `value` together.
    pub fn chances(&self) -> Option<Chances> {
        let Self { win, skunk, skunked, value, .. } = *self;
        Some(Chances { win: win?, skunk: skunk?, skunked: skunked?, value: value? })
    }

    /// The rest of `points`: the gos, the last card and all later cards, mine less theirs. It also
    /// takes up what the other parts leave over, such as points scored beyond the last hole.
    pub fn later(&self) -> f64 {
        self.points - f64::from(self.scores) + self.their_next - self.my_next
    }
}
