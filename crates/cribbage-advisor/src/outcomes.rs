//! The ways that a deal can end.

use cribbage::Player;

use crate::by_role::ByRole;
use crate::ranking::rounded;

/// How this deal ends, for one player. The five chances add up to one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Endings {
    /// I go out in the play, or by his heels.
    pub i_peg_out: f64,
    /// They do.
    pub they_peg_out: f64,
    /// I go out with my hand or my crib.
    pub i_count_out: f64,
    /// They do.
    pub they_count_out: f64,
    /// Nobody goes out, and there is another deal.
    pub goes_on: f64,
}

/// The chance that pone pegs out and that the dealer does, that each counts out, and that each wins
/// in a later deal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcomes(pub [f64; 6]);

impl Outcomes {
    /// From each player's chance of each kind of win.
    pub fn new(pegs_out: ByRole<f64>, counts_out: ByRole<f64>, wins_later: ByRole<f64>) -> Self {
        let (pegs, counts, later) = (pegs_out, counts_out, wins_later);
        Self([pegs.pone, pegs.dealer, counts.pone, counts.dealer, later.pone, later.dealer])
    }

    /// From the chances of going out in this deal, and the dealer's chance of winning at all.
    pub(crate) fn with_later_deals(
        pegs_out: ByRole<f64>,
        counts_out: ByRole<f64>,
        dealer_wins: f64,
    ) -> Self {
        let wins = ByRole::new(1.0 - dealer_wins, dealer_wins);
        let later = ByRole::from_fn(|it| (wins[it] - pegs_out[it] - counts_out[it]).max(0.0));
        Self::new(pegs_out, counts_out, later)
    }

    /// This player's chances of pegging out, of counting out and of winning later.
    pub fn of(&self, player: Player) -> [f64; 3] {
        let [a, b, c, d, e, f] = self.0;
        if player == Player::Pone { [a, c, e] } else { [b, d, f] }
    }

    /// This player's chance of winning.
    pub fn wins(&self, player: Player) -> f64 {
        self.of(player).iter().sum()
    }

    /// Adds so much of others.
    pub fn add(&mut self, others: &Self, share: f64) {
        self.0.iter_mut().zip(others.0).for_each(|(sum, chance)| *sum += share * chance);
    }

    /// These, moved a share of the way to others.
    #[must_use]
    pub(crate) fn towards(self, others: Self, share: f64) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + share * (others.0[at] - self.0[at])))
    }

    /// These with the logarithm of each raised by so much, and the whole still one. What cannot
    /// happen stays impossible.
    #[must_use]
    pub fn shifted(self, shifts: [f32; 6]) -> Self {
        let odds: [f64; 6] = std::array::from_fn(|at| {
            self.0[at] * f64::from(libm::expf(shifts[at].clamp(-30.0, 30.0)))
        });
        let total: f64 = odds.iter().sum();
        Self(odds.map(|odds| odds / total))
    }

    /// The figures to show beside this chance of winning. One that is proven is won in this deal.
    pub(crate) fn endings(&self, me: Player, win: f64) -> Endings {
        let share = |player, chance: f64| {
            let [pegs, counts, later] = self.of(player);
            let parts = [pegs, counts, if chance == 1.0 { 0.0 } else { later }];
            parts.map(|part| chance * part / parts.iter().sum::<f64>().max(f64::MIN_POSITIVE))
        };
        let (mine, theirs) = (share(me, win), share(me.other(), 1.0 - win));
        Endings {
            i_peg_out: rounded(mine[0]),
            they_peg_out: rounded(theirs[0]),
            i_count_out: rounded(mine[1]),
            they_count_out: rounded(theirs[1]),
            goes_on: rounded(mine[2] + theirs[2]),
        }
    }
}
