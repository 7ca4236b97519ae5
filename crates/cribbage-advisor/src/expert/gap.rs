//! Why one throw wins more often than another.

use cribbage::{Board, Hand};

use super::EXPERT;
use super::hand_and_crib::HandAndCrib;
use super::win::WinChance;
use crate::Deal;

/// The parts of one throw's chance of winning less another's. They add up to the whole gap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WinGap {
    /// What the keep's count accounts for.
    pub hand: f64,
    /// What the throw's crib accounts for.
    pub crib: f64,
    /// What the keep's pegging accounts for, with the chances of pegging out.
    pub pegging: f64,
}

/// Splits win(`best`) − win(`rival`) by turning the rival into the best one ingredient at a time,
/// and averaging each one's gain over the six orders (its Shapley value).
///
/// Every part is zero unless both are throws of this deal in the two-player game.
pub fn win_gap(deal: &Deal, board: Board, best: Hand, rival: Hand) -> WinGap {
    let discards = [rival, best];
    let (Ok(()), [Ok(rival_keep), Ok(best_keep)]) =
        (deal.require_two_players(), discards.map(|discard| deal.keep(discard)))
    else {
        return WinGap::default();
    };
    let (me, keeps) = (deal.player(), [rival_keep, best_keep]);
    let cribs = EXPERT.cribs(deal);
    let chance = WinChance::new(&EXPERT, board, me);

    // Each ingredient is a bit, set when it is the best throw's.
    let wins: [f64; 8] = std::array::from_fn(|mix| {
        let [hand, crib, pegging] = [0, 1, 2].map(|ingredient| mix >> ingredient & 1);
        let counts = HandAndCrib::new(&keeps[hand], &discards[crib], Some(me), &cribs, deal.flush);
        chance.win(&keeps[pegging], &counts)
    });
    let [hand, crib, pegging] = [1, 2, 4].map(|ingredient| {
        let gain = |before: usize| {
            let orders = if before.count_ones() == 1 { 1.0 } else { 2.0 };
            (wins[before | ingredient] - wins[before]) * orders / 6.0
        };
        (0..8).filter(|before| before & ingredient == 0).map(gain).sum()
    });
    WinGap { hand, crib, pegging }
}
