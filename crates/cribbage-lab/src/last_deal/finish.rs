//! Where the play and the two hands leave a game, and what the crib and later deals make of that.

use cribbage_advisor::lab::{BoardChances, ByRole, Spread};

/// A need is less than this by two at least.
pub(super) const SIZE: usize = 64;

/// For pone and the dealer: 0 if they pegged out, or else one more than their hand leaves them needing.
#[derive(Clone, Copy, Default)]
pub(super) struct Finish(u16);

impl Finish {
    #[inline]
    pub fn new(needs: ByRole<u8>, hands: ByRole<u8>) -> Self {
        let left = |need: u8, hand| u16::from(need.saturating_sub(hand) + u8::from(need > 0));
        Self(left(needs.pone, hands.pone) * SIZE as u16 + left(needs.dealer, hands.dealer))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % (SIZE * SIZE)
    }
}

/// One player's chance after each [`Finish`].
pub(super) type Wins = [f32; SIZE * SIZE];

/// What every [`Finish`] comes to with one rank of starter.
pub(super) struct Finishes {
    /// As [`Outcomes`](cribbage_advisor::lab::Outcomes) lists them.
    pub outcomes: Vec<[f32; 6]>,
    /// Each player's chance.
    pub wins: ByRole<Box<Wins>>,
}

impl Finishes {
    pub fn new(crib: &Spread, board: &BoardChances) -> Self {
        let outcomes = |at: usize| {
            let mut outcomes = [0.0; 6];
            match (at / SIZE, at % SIZE) {
                (0, _) => outcomes[0] = 1.0,
                (_, 0) => outcomes[1] = 1.0,
                (1, _) => outcomes[2] = 1.0,
                (pone, dealer) => {
                    for (points, &chance) in crib.iter().enumerate() {
                        match (dealer - 1).saturating_sub(points) {
                            0 => outcomes[3] += chance,
                            dealer => {
                                // The deal passes.
                                let pone_wins = board.dealer_wins(dealer, pone - 1);
                                outcomes[4] += chance * pone_wins;
                                outcomes[5] += chance * (1.0 - pone_wins);
                            }
                        }
                    }
                }
            }
            outcomes.map(|it| it as f32)
        };
        let outcomes: Vec<_> = (0..SIZE * SIZE).map(outcomes).collect();
        let wins = ByRole::new(0, 1).map(|first| {
            Box::new(std::array::from_fn(|at| outcomes[at].iter().skip(first).step_by(2).sum()))
        });
        Self { outcomes, wins }
    }
}
