//! How much of what the search finds comes true.
//!
//! A real opponent reads the play better than the imagined one. So the search is too hopeful, and
//! it overstates what the lesser cards cost, since an odd card misleads a good reader. `trust.bin`
//! holds both errors as self-play measured them, and they are taken out of every figure.

use cribbage::Player;

use super::{Lay, Seat};
use crate::ranking::rounded;
use crate::tables::{fade, shifted};

/// The table has a row for the lead, the reply, and later cards against three and against two.
pub const TRUST_ROWS: usize = 4;
/// A row has the share of a cost that is real and the extra hope, first in points and then in wins.
pub const TRUST_FIGURES: usize = 4;
/// Each figure of a row is stored in these parts of one.
pub const TRUST_STEPS: u8 = 200;
/// The whole of the hope in wins applies when the dealer needs this many or fewer.
const WITHIN_REACH: f32 = 12.0;

/// The row for a player on turn, unless the opponent has no choice left to be mistaken about.
pub fn trust_row(seat: &Seat) -> Option<usize> {
    match (seat.moves.len(), seat.play.laid(seat.player.other()).count()) {
        (first @ 0..2, _) => Some(first),
        (_, laid @ 1..3) => Some(1 + laid as usize),
        _ => None,
    }
}

/// Corrects ranked cards. Their order stays, and what is sure stays sure.
pub(super) fn temper(lays: &mut [Lay], seat: &Seat, table: &[u8]) {
    let (Some(row), Some(&best)) = (trust_row(seat), lays.first()) else { return };
    let [share_in_points, extra_points, share_in_wins, extra_log_odds] =
        table.as_chunks::<TRUST_FIGURES>().0[row]
            .map(|byte| f64::from(byte) / f64::from(TRUST_STEPS));
    // The errors were measured in points far from the end, and in wins near it.
    let needs = seat.now().needs;
    let late = f64::from(fade(needs.map(usize::from)));
    let extra_points = (1.0 - late) * extra_points;
    let extra_log_odds = extra_log_odds as f32 * riding_on_the_play(needs[Player::Dealer as usize]);
    let share_in_wins = share_in_points + late * (share_in_wins - share_in_points);

    let nearer = |best: f64, figure: f64, share: f64| best - share * (best - figure);
    let chance = |best: Option<f64>, chance: Option<f64>, shift: f32| {
        let (best, chance) = best.zip(chance)?;
        let sure = chance == 0.0 || chance == 1.0;
        Some(if sure {
            chance
        } else {
            rounded(shifted(nearer(best, chance, share_in_wins), shift))
        })
    };
    for lay in lays {
        lay.points = rounded(nearer(best.points, lay.points, share_in_points) - extra_points);
        lay.win = chance(best.win, lay.win, -extra_log_odds);
        lay.i_peg_out = chance(best.i_peg_out, lay.i_peg_out, -extra_log_odds);
        lay.they_peg_out = chance(best.they_peg_out, lay.they_peg_out, extra_log_odds);
    }
}

/// How much of the hope in wins applies, from 0 to 1. Pone counts first, so the play decides the
/// game when the dealer might peg out. Further back the hands do. The curve follows self-play.
fn riding_on_the_play(dealer_needs: u8) -> f32 {
    let nearness = (WITHIN_REACH / f32::from(dealer_needs)).min(1.0);
    nearness * nearness
}
