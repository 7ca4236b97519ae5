//! One way to throw, with its figures.

use cribbage::{CardSet, Hand, SuitFacts, sort_few};

use crate::ending::Chances;
use crate::outcomes::Endings;
use crate::ranking;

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
    /// How this deal ends. Given with `win`.
    pub endings: Option<Endings>,
    /// Its place, from 1. Equal throws share one.
    pub rank: u8,
}

impl Throw {
    /// `win`, `skunk`, `skunked` and `value` together.
    pub fn chances(&self) -> Option<Chances> {
        let Self { win, skunk, skunked, value, .. } = *self;
        Some(Chances { win: win?, skunk: skunk?, skunked: skunked?, value: value? })
    }

    /// Ranks a deal's throws again, given that these cards' suits were only supplied. Throws that
    /// the player cannot tell apart get the same figures.
    pub fn forget_suits(throws: &mut [Self], suitless: CardSet) {
        let is_suited = |cards: Hand| SuitFacts::of(&cards, None).flush;
        let look = |throw: &Throw| {
            let mut thrown: Vec<_> = throw.discard.iter().map(|it| it.partial(suitless)).collect();
            sort_few(&mut thrown, Ord::cmp);
            (thrown, is_suited(throw.keep))
        };
        let supplied = throws.to_vec();
        for throw in throws.iter_mut().filter(|_| suitless.count() > 0) {
            let Throw { discard, keep, .. } = *throw;
            let alike = supplied.iter().filter(|other| look(other) == look(throw));
            *throw = *alike.min_by_key(|other| is_suited(other.discard)).unwrap_or(throw);
            (throw.discard, throw.keep) = (discard, keep);
        }
        sort_few(throws, |one, other| one.rank.cmp(&other.rank));
        let mut place = 1;
        for equals in throws.chunk_by_mut(|one, other| one.rank == other.rank) {
            equals.iter_mut().for_each(|throw| throw.rank = place);
            place += equals.len() as u8;
        }
    }
}

/// Puts the best throw first and numbers them all. Equal throws keep their order.
pub(crate) fn rank(throws: &mut [Throw]) {
    ranking::rank(throws, |throw| (throw.value, throw.net), |throw| &mut throw.rank);
}
