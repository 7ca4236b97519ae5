//! Pegging in the last few holes, where a keep's mean says little: to peg exactly two, a spread of
//! low cards beats a pair that sometimes pegs six.

use cribbage::{Card, Player};

use super::{THROWS, power, throw_place};

/// The table covers a player who needs this many or fewer.
pub const CLOSE: usize = 6;
/// A stored level of `n` multiplies the odds of pegging out by this to the power `n`.
pub const ENDGAME_STEP: f64 = 1.0 + 1.0 / 16.0;
/// The size of the table: a row for each holder of the keep, player going out, and need.
pub const ENDGAME_BYTES: usize = 2 * 2 * CLOSE * ROW;

/// A level for each two ranks in the keep, then one for each need of the other player.
const ROW: usize = THROWS + CLOSE + 1;

/// The chances that pone pegs out, that the dealer does, and that the hands are counted.
pub type PegOut = [f64; 3];

/// A keep in a play that may end the game.
#[derive(Clone, Copy, Debug)]
pub struct Endgame<'a> {
    /// Who holds the keep.
    pub holder: Player,
    /// The four cards.
    pub keep: &'a [Card],
    /// What pone and the dealer need, after any heels.
    pub needs: [usize; 2],
}

impl Endgame<'_> {
    /// Where the levels are that bear on this player's pegging out, if they are close enough.
    pub fn places(&self, player: Player) -> Option<[usize; 7]> {
        let (need, other) = (self.needs[player as usize], self.needs[player.other() as usize]);
        if need > CLOSE {
            return None;
        }
        let row = ((self.holder as usize * 2 + player as usize) * CLOSE + need - 1) * ROW;
        let mut places = [row + THROWS + CLOSE.min(other - 1); 7];
        for (at, (a, b)) in places.iter_mut().zip([(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)])
        {
            *at = row + throw_place(self.keep[a].rank, self.keep[b].rank);
        }
        Some(places)
    }

    /// Corrects chances that were worked out from mean pegging. What is sure stays sure.
    pub(crate) fn correct(&self, table: &[u8], mut chances: PegOut) -> PegOut {
        for player in [Player::Pone, Player::Dealer] {
            if let Some(places) = self.places(player) {
                let level = places.iter().map(|&at| i32::from(table[at] as i8)).sum();
                chances[player as usize] *= power(ENDGAME_STEP, level);
            }
        }
        let total: f64 = chances.iter().sum();
        chances.map(|chance| chance / total)
    }
}
