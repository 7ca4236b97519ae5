//! The dealer's chance of winning, before the cards are dealt, at every pair of scores.

/// The most points a player can need.
pub const HOLES: usize = 121;
/// A stored level of `n` means odds of this to the power `n`. Odds, unlike chances, keep their
/// precision in a game that is nearly won, so throws still rank sensibly there.
pub const LOG_ODDS_STEP: f64 = 1.0 + 1.0 / 64.0;

/// The dealer's chance, by what pone needs and then by what the dealer needs.
pub struct BoardChances(Vec<f64>);

impl BoardChances {
    /// Each byte is how far a level is from the plane through its three earlier neighbours. The
    /// surface is smooth, so nearly all are -1, 0 or 1, and the file compresses well.
    pub fn unpack(bytes: &[u8]) -> Self {
        let mut levels = [0; HOLES];
        let mut chances = Vec::with_capacity(bytes.len());
        for row in bytes.chunks(HOLES) {
            let mut rise = 0;
            for (level, &byte) in levels.iter_mut().zip(row) {
                rise += i32::from(byte as i8);
                *level += rise;
                let odds = libm::pow(LOG_ODDS_STEP, (*level).into());
                chances.push(odds / (1.0 + odds));
            }
        }
        Self(chances)
    }

    /// The dealer's chance when each needs this many, from 1 to [`HOLES`].
    pub fn dealer_wins(&self, pone_needs: usize, dealer_needs: usize) -> f64 {
        self.0[(pone_needs - 1) * HOLES + dealer_needs - 1]
    }
}
