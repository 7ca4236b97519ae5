//! The play for two, as both players see it.

use crate::{Card, CardSet, Pile};

/// One of the two players in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The non-dealer, who leads and counts first.
    Pone,
    /// The owner of the crib.
    Dealer,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Pone => Self::Dealer,
            Self::Dealer => Self::Pone,
        }
    }

    /// "Pone" or "Dealer".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pone => "Pone",
            Self::Dealer => "Dealer",
        }
    }
}

/// What the player on turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Lay a card.
    Lay(Card),
    /// Say "go", having no card that fits.
    Go,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// All eight cards are down.
    #[error("All eight cards are down, so the play is over.")]
    Over,
    /// The card is already on the table.
    #[error("The {} has been played already.", .0.name())]
    AlreadyLaid(Card),
    /// The card would take the count past 31.
    #[error("The {} would make {}, and the count cannot pass 31.", card.name(), count + card.rank.value())]
    PastThirtyOne {
        /// The card refused.
        card: Card,
        /// The count before it.
        count: u8,
    },
    /// The count is this low, so whatever the player holds would fit.
    #[error("Any card fits when the count is {0}, so nobody can say go.")]
    AnyCardFits(u8),
}

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who moved.
    pub player: Player,
    /// The pile after the move, before any restart.
    pub pile: Pile,
    /// What the mover's card scored.
    pub points: u8,
    /// Who then takes one for the go or the last card, if the move ended a count below 31.
    pub go: Option<Player>,
}

/// The play of four cards each. It holds only what lies face up, so it can score a play at a real
/// table, and a player who is shown it learns nothing hidden.
///
/// ```
/// use cribbage::{Move, Play, Player};
///
/// let mut play = Play::default();
/// play.make(Move::Lay("7H".parse()?))?;
/// let outcome = play.make(Move::Lay("8C".parse()?))?;
/// assert_eq!((outcome.player, outcome.points), (Player::Dealer, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pile: Pile,
    turn: Option<Player>,
    last_to_lay: Player,
    seats: [Seat; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Seat {
    laid: CardSet,
    said_go: bool,
    lowest_go: Option<u8>,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            pile: Pile::default(),
            turn: Some(Player::Pone),
            last_to_lay: Player::Dealer,
            seats: Default::default(),
        }
    }
}

impl Play {
    pub(crate) const CARDS_EACH: u32 = 4;
    const HIGHEST_CARD: u8 = 10;

    /// Who moves next, or `None` when the play is over. A player out of cards is never on turn.
    pub fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// The current count's cards.
    pub fn pile(&self) -> Pile {
        self.pile
    }

    /// Every card this player has laid.
    pub fn laid(&self, player: Player) -> CardSet {
        self.seats[player as usize].laid
    }

    /// Whether this player has said go in the current count.
    pub fn said_go(&self, player: Player) -> bool {
        self.seats[player as usize].said_go
    }

    /// The lowest count at which this player has said go. No card they hold should fit on it.
    pub fn lowest_go(&self, player: Player) -> Option<u8> {
        self.seats[player as usize].lowest_go
    }

    /// Makes a move for the player on turn. A refused move changes nothing.
    pub fn make(&mut self, action: Move) -> Result<Outcome, PlayError> {
        let player = self.turn.ok_or(PlayError::Over)?;
        let points = match action {
            Move::Lay(card) => self.lay(player, card)?,
            Move::Go => self.say_go(player)?,
        };
        let mut outcome = Outcome { player, pile: self.pile, points, go: None };
        let thirty_one = self.pile.count() == Pile::LIMIT;
        self.turn = self.next_after(player);
        if thirty_one || self.turn.is_none() {
            outcome.go = (!thirty_one).then_some(self.last_to_lay);
            self.restart();
        }
        Ok(outcome)
    }

    fn lay(&mut self, player: Player, card: Card) -> Result<u8, PlayError> {
        if self.seats.iter().any(|seat| seat.laid.contains(card)) {
            return Err(PlayError::AlreadyLaid(card));
        }
        let count = self.pile.count();
        self.pile = self.pile.with(card.rank).ok_or(PlayError::PastThirtyOne { card, count })?;
        self.seats[player as usize].laid = self.laid(player).with(card);
        self.last_to_lay = player;
        Ok(self.pile.points())
    }

    fn say_go(&mut self, player: Player) -> Result<u8, PlayError> {
        let count = self.pile.count();
        if count + Self::HIGHEST_CARD <= Pile::LIMIT {
            return Err(PlayError::AnyCardFits(count));
        }
        let seat = &mut self.seats[player as usize];
        seat.said_go = true;
        seat.lowest_go = Some(seat.lowest_go.map_or(count, |lowest| lowest.min(count)));
        Ok(0)
    }

    fn restart(&mut self) {
        self.pile = Pile::default();
        for seat in &mut self.seats {
            seat.said_go = false;
        }
        self.turn = self.next_after(self.last_to_lay);
    }

    fn next_after(&self, player: Player) -> Option<Player> {
        [player.other(), player]
            .into_iter()
            .find(|&next| !self.said_go(next) && self.laid(next).count() < Self::CARDS_EACH)
    }
}
