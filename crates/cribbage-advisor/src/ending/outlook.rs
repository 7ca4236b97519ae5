//! Who wins a race, for every way that the rest of this deal can score.

use cribbage::Player;

use crate::by_role::ByRole;
use crate::tables::{BoardChances, SCORES, Spread};

/// The dealer's chance if pone goes on to score so many this deal and the dealer so many, given
/// that nobody gets there before the show.
pub(crate) struct Outlook {
    chances: Vec<f64>,
    width: usize,
}

impl Outlook {
    /// Covers scores below `sizes`, with a `margin` for the most that [`Self::before`]
    /// will add to each. It stops at the needs, since points beyond them change nothing.
    pub fn new(
        board: &BoardChances,
        needs: ByRole<usize>,
        sizes: ByRole<usize>,
        margin: ByRole<usize>,
    ) -> Self {
        let ByRole { pone: height, dealer: width } =
            ByRole::from_fn(|who| sizes[who].min(needs[who] + 1) + margin[who]);
        let mut chances = Vec::with_capacity(height * width);
        for pone in 0..height {
            chances.extend((0..width).map(|dealer| {
                match (needs.pone.saturating_sub(pone), needs.dealer.saturating_sub(dealer)) {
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

    /// Σ P(points) × the chance once this player has those points too. That uses up as much margin
    /// as the slice has points in it.
    pub fn before(&self, player: Player, spread: &[f64]) -> Self {
        let mut sizes = ByRole::new(self.chances.len() / self.width, self.width);
        sizes[player] -= spread.len() - 1;
        let ByRole { pone: height, dealer: width } = sizes;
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
        needs: ByRole<usize>,
        sizes: ByRole<usize>,
        to_come: &[(Player, Spread)],
    ) -> Self {
        let most = |spread: &Spread| spread.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
        let mut margin = ByRole::both(0);
        to_come.iter().for_each(|(player, spread)| margin[*player] += most(spread));
        to_come.iter().fold(Self::new(board, needs, sizes, margin), |outlook, (player, spread)| {
            outlook.before(*player, &spread[..=most(spread)])
        })
    }

    /// The chances when pone scores this many and the dealer this many, one more, and so on. The
    /// last stands for all beyond it.
    #[inline]
    pub fn from(&self, ByRole { pone, dealer }: ByRole<usize>) -> &[f64] {
        let start = (pone * self.width).min(self.chances.len() - self.width);
        &self.chances[start + dealer.min(self.width - 1)..start + self.width]
    }
}

/// The chance of so many points or more.
#[derive(Clone, Copy)]
pub(crate) struct Tail([f64; 2 * SCORES]);

impl Tail {
    /// From the chance of each number of points.
    pub fn of(spread: &[f64]) -> Self {
        let mut tail = [0.0; 2 * SCORES];
        (0..spread.len()).rev().for_each(|points| tail[points] = tail[points + 1] + spread[points]);
        Self(tail)
    }

    /// From the spreads of two counts that are added.
    pub fn of_both(one: &Spread, other: &Spread) -> Self {
        let mut spread = [0.0; 2 * SCORES - 1];
        (0..SCORES).for_each(|points| add_scaled(&mut spread[points..], other, one[points]));
        Self::of(&spread)
    }

    #[inline]
    pub fn at_least(&self, points: usize) -> f64 {
        self.0[points.min(2 * SCORES - 1)]
    }

    /// The same chance for one count, when points with this spread are added.
    #[inline]
    pub fn with(&self, spread: &[f64], points: usize) -> f64 {
        let reaching = spread.iter().enumerate().skip(points.saturating_sub(SCORES));
        reaching.map(|(more, chance)| chance * self.at_least(points.saturating_sub(more))).sum()
    }
}

pub(crate) fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
