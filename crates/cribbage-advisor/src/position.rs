//! What a score is worth before the cards are dealt. These are estimates for two good players of
//! the six-card game.

use cribbage::{Board, Player, Stakes};

use crate::by_role::ByRole;
use crate::deal::Crib;
use crate::ending::{Chances, MOST_A_PLAY, Races};
use crate::evaluator::{EVALUATOR, Evaluator};
use crate::tables::HOLES;

/// Before the cards, a point's worth is the mean over this many, which is about what is at stake on one card.
const SPAN: usize = 4;

/// What a point scored in this deal is worth to me, in game points. When mine are worth more than
/// theirs it pays to play on, and when theirs are worth more, to play off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PointWorth {
    /// What I gain by a point of mine.
    pub mine: f64,
    /// What I lose by a point of theirs.
    pub theirs: f64,
}

/// My chance of winning from this score, before the cards are dealt for this crib.
///
/// ```
/// use cribbage::{Board, Target};
/// use cribbage_advisor::{Crib, win_chance};
///
/// let first_dealer = win_chance(Board::new(0, 0, Target::Long)?, Crib::Mine);
/// assert!((0.55..0.57).contains(&first_dealer));
/// # Ok::<(), cribbage::BoardError>(())
/// ```
pub fn win_chance(board: Board, crib: Crib) -> f64 {
    chances(board, crib, Stakes::Win).win
}

/// [`win_chance`] with the chances of a skunk, and what they all come to at these stakes.
pub fn chances(board: Board, crib: Crib, stakes: Stakes) -> Chances {
    EVALUATOR.before_the_deal(board, crib.player(), stakes)
}

/// What my points and theirs are worth from this score, before the cards are dealt for this crib.
///
/// ```
/// use cribbage::{Board, Stakes, Target};
/// use cribbage_advisor::{Crib, point_worth};
///
/// // I count first next deal and should be out by then, unless pone gets there in this one.
/// let worth = point_worth(Board::new(112, 106, Target::Long)?, Crib::Mine, Stakes::Win);
/// assert!(worth.theirs > worth.mine);
/// # Ok::<(), cribbage::BoardError>(())
/// ```
pub fn point_worth(board: Board, crib: Crib, stakes: Stakes) -> PointWorth {
    let races = Races::new(&EVALUATOR, board, crib.player(), stakes);
    PointWorth::mean(races.me, ByRole::both(&[1.0 / SPAN as f64; SPAN]), |scored| {
        races.gain(&races.results(|_, race| {
            // The span lies evenly about the score, as far as the board allows.
            let behind = race.needs.map(|need| (need + SPAN / 2).clamp(SPAN, HOLES));
            match ByRole::from_fn(|player| behind[player] - usize::from(scored[player])) {
                ByRole { pone: 0, .. } => 0.0,
                ByRole { dealer: 0, .. } => 1.0,
                ByRole { pone, dealer } => EVALUATOR.board.dealer_wins(pone, dealer),
            }
        }))
    })
}

impl PointWorth {
    /// The mean slope of my `gain`, when pone and the dealer have these `chances` of scoring 0, 1, 2
    /// and so on.
    pub(crate) fn mean(
        me: Player,
        chances: ByRole<&[f64]>,
        gain: impl Fn(ByRole<u8>) -> f64,
    ) -> Self {
        let mut slopes = ByRole::both(0.0_f64);
        for (pone, pones_chance) in (0..).zip(chances.pone) {
            for (dealer, dealers_chance) in (0..).zip(chances.dealer) {
                let (chance, here) =
                    (pones_chance * dealers_chance, gain(ByRole::new(pone, dealer)));
                slopes.pone += chance * (gain(ByRole::new(pone + 1, dealer)) - here);
                slopes.dealer += chance * (gain(ByRole::new(pone, dealer + 1)) - here);
            }
        }
        Self { mine: slopes[me].abs(), theirs: slopes[me.other()].abs() }
    }
}

impl Evaluator<'_> {
    /// [`chances`], for this player.
    pub fn before_the_deal(&self, board: Board, player: Player, stakes: Stakes) -> Chances {
        let races = Races::new(self, board, player, stakes);
        let results =
            races.results(|_, race| self.board.dealer_wins(race.needs.pone, race.needs.dealer));
        // The dealer always pegs one.
        races.chances(results, results, |winner, race| {
            winner == Player::Dealer && race.needs.dealer == 1 && race.needs.pone > MOST_A_PLAY
        })
    }
}
