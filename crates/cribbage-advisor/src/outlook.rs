//! Who wins, for every way that the rest of this deal can score.

use cribbage::{Board, Player};

use crate::tables::{BoardChances, SCORES, Spread};

/// The dealer's chance of winning if pone goes on to score so many this deal and the dealer so
/// many, given that nobody goes out before the show.
pub(crate) struct Outlook {
    chances: Vec<f64>,
    width: usize,
}

/// What pone and the dealer need, on the board that this player sees.
pub(crate) fn needs(board: Board, player: Player) -> [usize; 2] {
    let (mine, theirs) = (board.i_need().into(), board.they_need().into());
    if player == Player::Pone { [mine, theirs] } else { [theirs, mine] }
}

impl Outlook {
    /// Covers scores below `sizes`, pone's first. On top of those, `player` will count a hand or a
    /// crib of which only the spread is known.
    pub fn new(
        board: &BoardChances,
        [pone_needs, dealer_needs]: [usize; 2],
        sizes: [usize; 2],
        (player, unknown): (Player, &Spread),
    ) -> Self {
        let mut padded = sizes;
        padded[player as usize] += SCORES;
        let mut known = Vec::with_capacity(padded[0] * padded[1]);
        for pone in 0..padded[0] {
            known.extend((0..padded[1]).map(|dealer| {
                match (pone_needs.saturating_sub(pone), dealer_needs.saturating_sub(dealer)) {
                    // Pone counts first.
                    (0, _) => 0.0,
                    (_, 0) => 1.0,
                    // The deal passes.
                    (pone, dealer) => 1.0 - board.dealer_wins(dealer, pone),
                }
            }));
        }

        let [height, width] = sizes;
        let stride = if player == Player::Pone { padded[1] } else { 1 };
        let mut chances = vec![0.0; height * width];
        for (points, &chance) in unknown.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            for pone in 0..height {
                let from = &known[pone * padded[1] + points * stride..];
                add_scaled(&mut chances[pone * width..][..width], from, chance);
            }
        }
        Self { chances, width }
    }

    /// The chances when pone scores this many, by what the dealer scores.
    pub fn row(&self, pone: usize) -> &[f64] {
        &self.chances[pone * self.width..][..self.width]
    }
}

pub(crate) fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
