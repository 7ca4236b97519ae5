//! Puts in the gos that a writer left out, and leaves out those written twice.

use alloc::vec::Vec;

use crate::{Card, Move, Outcome, Pile, Play, PlayError, Player};

impl Play {
    /// Makes moves legal from this point of the play, however their gos were written: once, each
    /// time that the other player lays, for both players, or not at all.
    ///
    /// A card that fits is laid by the player on turn, and one that does not starts a new count.
    ///
    /// ```
    /// use cribbage::{Move::{Go, Lay}, Play};
    ///
    /// let [king, queen, jack, nine] = ["KH", "QH", "JH", "9H"].map(|it| Lay(it.parse().unwrap()));
    /// let moves = Play::default().infer_gos(&[king, queen, jack, nine])?;
    /// assert_eq!(moves, [king, queen, jack, Go, Go, nine]);
    /// # Ok::<(), cribbage::PlayError>(())
    /// ```
    pub fn infer_gos(&self, moves: &[Move]) -> Result<Vec<Move>, PlayError> {
        let card = |action: &Move| if let Move::Lay(card) = *action { Some(card) } else { None };
        let mut mender = Mender::new(*self);
        for (place, action) in moves.iter().enumerate() {
            match card(action) {
                Some(card) => drop(mender.lay(card, None)?),
                None => mender.go(moves[place..].iter().find_map(card))?,
            }
        }
        Ok(mender.into_moves())
    }
}

/// A play that takes moves as they were written, and records legal ones.
pub(crate) struct Mender {
    play: Play,
    moves: Vec<Move>,
}

impl Mender {
    pub fn new(play: Play) -> Self {
        Self { play, moves: Vec::new() }
    }

    pub fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    pub fn pile(&self) -> Pile {
        self.play.pile()
    }

    pub fn fits(&self, card: Card) -> bool {
        self.pile().with(card.rank).is_some()
    }

    /// Lays a card after whatever gos it needs, to fit and to be the named player's.
    pub fn lay(&mut self, card: Card, player: Option<Player>) -> Result<Outcome, PlayError> {
        if !self.fits(card) {
            self.end_count();
        } else if player.is_some_and(|player| self.play.turn() == Some(player.other())) {
            // If no go is possible the turn stays put, and the outcome shows whose it was.
            self.make(Move::Go).ok();
        }
        self.make(Move::Lay(card))
    }

    /// Takes a written go, given the next card written.
    pub fn go(&mut self, next: Option<Card>) -> Result<(), PlayError> {
        let Some(player) = self.play.turn().filter(|_| !self.has_ended_a_count()) else {
            return Ok(());
        };
        let other = player.other();
        let plays_alone =
            self.play.said_go(other) || self.play.laid(other).count() == Play::CARDS_EACH;
        if !plays_alone || self.moves.last() == Some(&Move::Go) {
            return self.make(Move::Go).map(drop);
        }
        // This is the other player's go again, unless the count can go no further.
        if next.is_none_or(|card| !self.fits(card)) {
            self.end_count();
        }
        Ok(())
    }

    /// Takes a go that has a name to it. Out of turn, it only repeats what is known.
    pub fn go_by(&mut self, player: Player) -> Result<(), PlayError> {
        let is_news =
            !self.play.said_go(player) && self.play.laid(player).count() < Play::CARDS_EACH;
        if !is_news || self.has_ended_a_count() {
            return Ok(());
        }
        // "Me: K, me: go" takes the point, which the other player's go must have given.
        if self.play.turn() != Some(player) {
            self.make(Move::Go)?;
        }
        self.make(Move::Go).map(drop)
    }

    /// Has everyone still in say go, and tells whether they could.
    pub fn end_count(&mut self) -> bool {
        let before = self.moves.len();
        while self.make(Move::Go).is_ok() {}
        self.moves.len() > before
    }

    fn has_ended_a_count(&self) -> bool {
        self.play.pile() == Pile::default() && self.play != Play::default()
    }

    fn make(&mut self, action: Move) -> Result<Outcome, PlayError> {
        let outcome = self.play.make(action)?;
        self.moves.push(action);
        Ok(outcome)
    }
}
