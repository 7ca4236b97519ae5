//! What one player knows at a moment of the play.

use cribbage::{
    Board, Card, CardSet, CribFlush, Hand, Move, Pegging, Play, Player, Stakes, Variant, View,
};
use cribbage_advisor::{Seat, SeatError};

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub player: Player,
    pub keep: Hand,
    pub moves: Vec<Move>,
    /// Both cards, or it is not heeded.
    pub thrown: Hand,
    pub starter: Option<Card>,
    /// The scores at this moment.
    pub board: Option<Board>,
    pub stakes: Stakes,
    /// The cards whose suits were only supplied.
    pub suitless: CardSet,
}

impl Turn {
    pub fn of(view: &View) -> Self {
        Self {
            player: view.player,
            keep: view.keep,
            moves: view.moves.iter().map(|&(_, action)| action).collect(),
            thrown: view.discard,
            starter: view.starter,
            board: Some(view.board),
            stakes: view.rules.stakes,
            suitless: CardSet::default(),
        }
    }

    pub fn seat(&self, flush: CribFlush) -> Result<Seat, SeatError> {
        let mut seat = Seat::new(self.player, self.keep, &self.moves)?
            .with_crib_flush(flush)
            .with_stakes(self.stakes);
        if self.thrown.len() == 2 {
            seat = seat.with_throw(self.thrown)?;
        }
        if let Some(starter) = self.starter {
            seat = seat.with_starter(starter)?;
        }
        Ok(self.board.into_iter().fold(seat, Seat::with_board))
    }

    /// What lies face up, as far as the moves are legal.
    pub fn play(&self) -> Play {
        *Pegging::after(Variant::TwoPlayer, &self.moves).play()
    }

    pub fn held(&self) -> Hand {
        let laid = self.play().laid(self.player);
        self.keep.filter(|card| !laid.contains(card))
    }

    pub fn playable(&self) -> Hand {
        let pile = self.play().pile();
        self.held().filter(|card| pile.with(card.rank).is_some())
    }
}
