//! What a score is worth before the cards are dealt. These are estimates for two good players of
//! the six-card game.

use cribbage::{Board, Player, Stakes};

use crate::Crib;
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
    PointWorth::mean(races.me, [&[1.0 / SPAN as f64; SPAN]; 2], |scored| {
        races.gain(&races.results(|_, race| {
            // The span lies evenly about the score, as far as the board allows.
            let behind = race.needs.map(|need| (need + SPAN / 2).clamp(SPAN, HOLES));
            match [0, 1].map(|player| behind[player] - usize::from(scored[player])) {
                [0, _] => 0.0,
                [_, 0] => 1.0,
                [pone, dealer] => EVALUATOR.board.dealer_wins(pone, dealer),
            }
        }))
    })
}

impl PointWorth {
    /// The mean slope of my `gain`, when pone and the dealer have these `chances` of scoring 0, 1, 2
    /// and so on.
    pub(crate) fn mean(me: Player, chances: [&[f64]; 2], gain: impl Fn([u8; 2]) -> f64) -> Self {
        let mut slopes = [0.0_f64; 2];
        for (pone, pones_chance) in (0..).zip(chances[0]) {
            for (dealer, dealers_chance) in (0..).zip(chances[1]) {
                let (chance, here) = (pones_chance * dealers_chance, gain([pone, dealer]));
                slopes[0] += chance * (gain([pone + 1, dealer]) - here);
                slopes[1] += chance * (gain([pone, dealer + 1]) - here);
            }
        }
        Self { mine: slopes[me as usize].abs(), theirs: slopes[me.other() as usize].abs() }
    }
}

impl Evaluator<'_> {
    /// [`chances`], for this player.
    pub fn before_the_deal(&self, board: Board, player: Player, stakes: Stakes) -> Chances {
        let races = Races::new(self, board, player, stakes);
        let results = races.results(|_, race| self.board.dealer_wins(race.needs[0], race.needs[1]));
        // The dealer always pegs one.
        races.chances(results, |winner, race| {
            winner == Player::Dealer && race.needs[1] == 1 && race.needs[0] > MOST_A_PLAY
        })
    }
}
