//! Who wins a race, for every way that the rest of this deal can score.

use cribbage::Player;

use crate::tables::{BoardChances, Spread};

/// The dealer's chance if pone goes on to score so many this deal and the dealer so many, given
/// that nobody gets there before the show.
pub(crate) struct Outlook {
    chances: Vec<f64>,
    width: usize,
}

impl Outlook {
    /// Covers scores below `sizes`, pone's first, with `room` for the most that [`Self::before`]
    /// will add to each. It stops at the needs, since points beyond them change nothing.
    pub fn new(
        board: &BoardChances,
        needs: [usize; 2],
        sizes: [usize; 2],
        room: [usize; 2],
    ) -> Self {
        let [height, width] = [0, 1].map(|who| sizes[who].min(needs[who] + 1) + room[who]);
        let mut chances = Vec::with_capacity(height * width);
        for pone in 0..height {
            chances.extend((0..width).map(|dealer| {
                match (needs[0].saturating_sub(pone), needs[1].saturating_sub(dealer)) {
                    // Pone counts first.
                    (0, _) => 0.0,
                    (_, 0) => 1.0,
                    // The deal passes.
                    (pone, dealer) => 1.0 - board.dealer_wins(dealer, pone),
                }
            }));
        }
        Self { chances, width }
    }

    /// Σ P(points) × the chance once this player has those points too. That uses up as much room
    /// as the slice has points in it.
    pub fn before(&self, player: Player, spread: &[f64]) -> Self {
        let mut sizes = [self.chances.len() / self.width, self.width];
        sizes[player as usize] -= spread.len() - 1;
        let [height, width] = sizes;
        let stride = if player == Player::Pone { self.width } else { 1 };
        let mut chances = vec![0.0; height * width];
        for (points, &chance) in spread.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            for (pone, row) in chances.chunks_mut(width).enumerate() {
                add_scaled(row, &self.chances[pone * self.width + points * stride..], chance);
            }
        }
        Self { chances, width }
    }

    /// The outlook before each of these players counts a hand or crib of which only the spread is
    /// known.
    pub fn before_all(
        board: &BoardChances,
        needs: [usize; 2],
        sizes: [usize; 2],
        to_come: &[(Player, Spread)],
    ) -> Self {
        let most = |spread: &Spread| spread.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
        let mut room = [0; 2];
        to_come.iter().for_each(|(player, spread)| room[*player as usize] += most(spread));
        to_come.iter().fold(Self::new(board, needs, sizes, room), |outlook, (player, spread)| {
            outlook.before(*player, &spread[..=most(spread)])
        })
    }

    /// The chances when pone scores this many and the dealer this many, one more, and so on. The
    /// last stands for all beyond it.
    #[inline]
    pub fn from(&self, [pone, dealer]: [usize; 2]) -> &[f64] {
        let start = (pone * self.width).min(self.chances.len() - self.width);
        &self.chances[start + dealer.min(self.width - 1)..start + self.width]
    }
}

pub(crate) fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
