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
        let mut builder = PlayBuilder::new(*self);
        for (place, action) in moves.iter().enumerate() {
            match action.card() {
                Some(card) => drop(builder.lay(card, None)?),
                None => builder.go(moves[place..].iter().find_map(|action| action.card()))?,
            }
        }
        Ok(builder.into_moves())
    }
}

/// A play that takes moves as they were written, and records legal ones.
pub(crate) struct PlayBuilder {
    play: Play,
    moves: Vec<Move>,
}

impl PlayBuilder {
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
        } else if let Some(player) = player {
            // If no go is possible the turn stays put, and the outcome shows whose it was.
            self.pass_to(player).ok();
        }
        self.make(Move::Lay(card))
    }

    /// Takes a written go, given the next card written.
    pub fn go(&mut self, next: Option<Card>) -> Result<(), PlayError> {
        let Some(player) = self.play.turn().filter(|_| !self.has_ended_a_count()) else {
            return Ok(());
        };
        let plays_alone =
            self.play.variant().after(player).all(|it| it == player || !self.play.is_in(it));
        if !plays_alone || self.moves.last() == Some(&Move::Go) {
            return self.make(Move::Go).map(drop);
        }
        // This is another player's go again, unless the count can go no further.
        if next.is_none_or(|card| !self.fits(card)) {
            self.end_count();
        }
        Ok(())
    }

    /// Takes a go that has a name to it. Out of turn, it only repeats what is known.
    pub fn go_by(&mut self, player: Player) -> Result<(), PlayError> {
        if !self.play.is_in(player) || self.has_ended_a_count() {
            return Ok(());
        }
        // "Me: K, me: go" takes the point, which the others' gos must have given.
        self.pass_to(player)?;
        self.make(Move::Go).map(drop)
    }

    /// Has everyone still in say go, and tells whether they could.
    pub fn end_count(&mut self) -> bool {
        let before = self.moves.len();
        while self.make(Move::Go).is_ok() {}
        self.moves.len() > before
    }

    /// Has everyone before this player say go. One who is out of this count waits for the next.
    fn pass_to(&mut self, player: Player) -> Result<(), PlayError> {
        while self.play.turn().is_some_and(|turn| turn != player) {
            self.make(Move::Go)?;
        }
        Ok(())
    }

    fn has_ended_a_count(&self) -> bool {
        self.play.pile() == Pile::default() && self.play != Play::new(self.play.variant())
    }

    fn make(&mut self, action: Move) -> Result<Outcome, PlayError> {
        let outcome = self.play.make(action)?;
        self.moves.push(action);
        Ok(outcome)
    }
}
