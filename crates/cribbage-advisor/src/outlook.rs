//! Who wins, for every way that the rest of this deal can score.

use cribbage::{Board, Player};

use crate::tables::{BoardChances, Spread};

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
    /// Covers scores below `sizes`, pone's first. On top of those each player will count the hands
    /// and cribs `to_come`, of which only the spreads are known.
    pub fn new(
        board: &BoardChances,
        mut needs: [usize; 2],
        mut sizes: [usize; 2],
        to_come: &[(Player, &Spread)],
    ) -> Self {
        // What a spread is sure to give comes off the need at once.
        let to_come = to_come.iter().map(|&(player, spread)| {
            let least = spread.iter().position(|&chance| chance > 0.0).unwrap_or(0);
            let most = spread.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
            needs[player as usize] = needs[player as usize].saturating_sub(least);
            sizes[player as usize] += most - least;
            (player, &spread[least..=most])
        });
        let to_come: Vec<_> = to_come.filter(|(_, spread)| spread.len() > 1).collect();

        let mut chances = Vec::with_capacity(sizes[0] * sizes[1]);
        for pone in 0..sizes[0] {
            chances.extend((0..sizes[1]).map(|dealer| {
                match (needs[0].saturating_sub(pone), needs[1].saturating_sub(dealer)) {
                    // Pone counts first.
                    (0, _) => 0.0,
                    (_, 0) => 1.0,
                    // The deal passes.
                    (pone, dealer) => 1.0 - board.dealer_wins(dealer, pone),
                }
            }));
        }
        let known = Self { chances, width: sizes[1] };
        to_come.into_iter().fold(known, |outlook, (player, spread)| outlook.before(player, spread))
    }

    /// Σ P(points) × the chance once this player has those points too.
    fn before(&self, player: Player, spread: &[f64]) -> Self {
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

    /// The chances when pone scores this many, by what the dealer scores.
    #[inline]
    pub fn row(&self, pone: usize) -> &[f64] {
        &self.chances[pone * self.width..][..self.width]
    }
}

pub(crate) fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
