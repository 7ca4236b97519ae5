//! Whether to play on or play off, as a club player would put it.

use cribbage::{Board, Stakes};
use cribbage_advisor::PointWorth;

use super::outcomes::Aim;
use super::precision::CLOSE_IN_GAMES;

/// One player's points must be worth this many of the other's to call for a change of style.
const UNEVEN: f64 = 1.2;
/// When both need no more than this, it is too late for a style: the game is decided card by card.
const PEGGING_OUT: u8 = 4;
/// So it is when either needs no more than this, since any score by them ends the game.
const ONE_SCORE: u8 = 2;

/// Nothing is said when a point would change next to nothing.
pub fn on_or_off(
    PointWorth { mine, theirs, .. }: PointWorth,
    board: Board,
    stakes: Stakes,
) -> Option<&'static str> {
    let is_settled = mine.max(theirs) < CLOSE_IN_GAMES / 2.0 * Aim::Win.pays(stakes);
    let (me, them) = (board.i_need(), board.they_need());
    if is_settled || me.max(them) <= PEGGING_OUT || me.min(them) <= ONE_SCORE {
        return None;
    }
    Some(match (mine.max(theirs) / mine.min(theirs) < UNEVEN, mine > theirs) {
        (true, _) => "Play for points: yours matter as much as theirs.",
        (_, true) => "Play on: your points matter more than theirs, so trade points.",
        (_, false) => "Play off: their points matter more than yours, so give little away.",
    })
}
