//! A turn of the play with its cards ranked.

use std::cell::{OnceCell, RefCell};

use cribbage::{Board, Card, CribFlush, Play};
use cribbage_advisor::{Lay, PointWorth, Seat};

use super::lookahead::{Count, Lookahead};
use super::turn::Turn;
use crate::endings::EndingColumns;
use crate::outcomes::Outcomes;

/// Enough for every turn of the deals that one screen may ask about.
const REMEMBERED: usize = 48;
/// The pegger's points have earned one decimal place. `docs/strength.md` has their errors.
pub const LAY_PLACES: usize = 1;

/// Remembers the pegger's searches, since every tap draws the earlier turns again.
#[derive(Default)]
pub struct LayCache(RefCell<Vec<(Seat, Vec<Lay>)>>);

/// A turn, with the cards that fit ranked. There is one at least.
pub struct AdvisedTurn {
    pub turn: Turn,
    pub play: Play,
    seat: Seat,
    pub lays: Vec<Lay>,
    lookahead: OnceCell<Lookahead>,
}

impl LayCache {
    /// `None` unless it is this player's turn and a card fits.
    pub fn advise(&self, turn: &Turn, flush: CribFlush) -> Option<AdvisedTurn> {
        let (seat, mut known) = (turn.seat(flush).ok()?, self.0.borrow_mut());
        let lays = match known.iter().position(|(other, _)| *other == seat) {
            Some(place) => known.remove(place).1,
            None => seat.lays().ok()?,
        };
        known.truncate(REMEMBERED - 1);
        known.insert(0, (seat.clone(), lays.clone()));
        (!lays.is_empty()).then(|| AdvisedTurn {
            turn: turn.clone(),
            play: turn.play(),
            seat,
            lays,
            lookahead: OnceCell::new(),
        })
    }
}

impl AdvisedTurn {
    pub fn best(&self) -> &Lay {
        &self.lays[0]
    }

    /// The row that stands for this card.
    pub fn find(&self, card: Card) -> Option<&Lay> {
        self.lays.iter().find(|lay| lay.card.rank == card.rank)
    }

    pub fn outcomes(&self) -> Option<Outcomes> {
        Outcomes::new(self.lays.iter().map(Lay::chances), self.turn.stakes, self.turn.board)
    }

    pub fn endings(&self) -> Option<EndingColumns> {
        EndingColumns::new(self.lays.iter().map(|it| it.endings), self.turn.board)
    }

    pub fn goes_out(&self, lay: &Lay) -> bool {
        self.turn.board.is_some_and(|board| lay.scores >= board.i_need())
    }

    /// It is made only for a turn that is put into words, since it weighs all that they may hold.
    pub(super) fn lookahead(&self) -> &Lookahead {
        self.lookahead.get_or_init(|| Lookahead {
            count: Count::of(self.play.pile(), self.turn.moves.iter().copied()),
            held: self.turn.held(),
            they_hold: self.seat.they_hold(),
            they_need: self.turn.board.map(Board::they_need),
        })
    }

    /// What a point is worth to each player, unless the best card ends the game.
    pub fn point_worth(&self) -> Option<PointWorth> {
        self.seat.point_worth().filter(|_| !self.goes_out(self.best()))
    }
}
