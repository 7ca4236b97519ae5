//! How much of a searched cost comes true.
//!
//! The search overstates what the lesser cards cost: a real opponent reads the play better than
//! the imagined one, and so is more often misled by an odd card. `trust.bin` holds the share that
//! came true in self-play, and each lesser card's figures are drawn that far towards the best's.

use super::{Lay, Seat};
use crate::ranking::rounded;

/// The table has a share for the lead, the reply, and later cards against three and against two.
pub const TRUST_ROWS: usize = 4;
/// A share is stored in these parts of one.
pub const TRUST_STEPS: u8 = 200;

/// The row for a player on turn, unless the opponent has no choice left to be mistaken about.
pub fn trust_row(seat: &Seat) -> Option<usize> {
    match (seat.moves.len(), seat.play.laid(seat.player.other()).count()) {
        (first @ 0..2, _) => Some(first),
        (_, laid @ 1..3) => Some(1 + laid as usize),
        _ => None,
    }
}

/// Scales every gap from the first row. The order stays, and what is sure stays sure.
pub(super) fn temper(lays: &mut [Lay], share: u8) {
    let Some((best, others)) = lays.split_first_mut() else { return };
    let share = f64::from(share) / f64::from(TRUST_STEPS);
    let drawn = |best: f64, figure: f64| rounded(best - share * (best - figure));
    let chance = |best: Option<f64>, chance: Option<f64>| {
        let (best, chance) = best.zip(chance)?;
        Some(if chance == 0.0 || chance == 1.0 { chance } else { drawn(best, chance) })
    };
    for lay in others {
        lay.points = drawn(best.points, lay.points);
        lay.win = chance(best.win, lay.win);
        lay.i_peg_out = chance(best.i_peg_out, lay.i_peg_out);
        lay.they_peg_out = chance(best.they_peg_out, lay.they_peg_out);
    }
}
