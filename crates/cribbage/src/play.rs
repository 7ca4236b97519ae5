//! The play, as the whole table sees it.

use crate::{ByPlayer, Card, CardSet, Pile, Player, Variant};

/// What the player on turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Lay a card.
    Lay(Card),
    /// Say "go", having no card that fits.
    Go,
}

impl Move {
    /// The card laid, unless this is a go.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Lay(card) => Some(card),
            Self::Go => None,
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// No more cards are to be laid.
    #[error("The play is over, so no more cards can be laid.")]
    Over,
    /// The card is already on the table.
    #[error("The {} has been played already.", .0.name())]
    AlreadyLaid(Card),
    /// The card would take the count past 31.
    #[error("The {} would make {}, and the count cannot pass 31.", card.rank.name(), count + card.rank.value())]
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

/// The play at any table, by default one of two. It holds only what lies face up, so it can score a play at a real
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
    variant: Variant,
    pile: Pile,
    turn: Option<Player>,
    last_to_lay: Player,
    shown: ByPlayer<Shown>,
}

/// What one player has let the table know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shown {
    laid: CardSet,
    said_go: bool,
    lowest_go: Option<u8>,
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Variant::default())
    }
}

impl Play {
    const HIGHEST_CARD: u8 = 10;

    /// The play of this game, before the lead.
    pub fn new(variant: Variant) -> Self {
        let (pile, shown) = Default::default();
        Self { variant, pile, turn: Some(Player::Pone), last_to_lay: Player::Dealer, shown }
    }

    /// The form of the game.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many cards this player has not laid.
    pub fn held(&self, player: Player) -> usize {
        self.variant.kept() - self.laid(player).count() as usize
    }

    /// Whether this player may yet lay a card in the current count.
    pub fn is_in(&self, player: Player) -> bool {
        !self.said_go(player) && self.held(player) > 0
    }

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
        self.shown[player].laid
    }

    /// Whether this player has said go in the current count.
    pub fn said_go(&self, player: Player) -> bool {
        self.shown[player].said_go
    }

    /// The lowest count at which this player has said go. No card they hold should fit on it.
    pub fn lowest_go(&self, player: Player) -> Option<u8> {
        self.shown[player].lowest_go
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
        if self.variant.players().iter().any(|&player| self.laid(player).contains(card)) {
            return Err(PlayError::AlreadyLaid(card));
        }
        let count = self.pile.count();
        self.pile = self.pile.with(card.rank).ok_or(PlayError::PastThirtyOne { card, count })?;
        self.shown[player].laid = self.laid(player).with(card);
        self.last_to_lay = player;
        Ok(self.pile.points())
    }

    fn say_go(&mut self, player: Player) -> Result<u8, PlayError> {
        let count = self.pile.count();
        if count + Self::HIGHEST_CARD <= Pile::LIMIT {
            return Err(PlayError::AnyCardFits(count));
        }
        let shown = &mut self.shown[player];
        shown.said_go = true;
        shown.lowest_go = Some(shown.lowest_go.map_or(count, |lowest| lowest.min(count)));
        Ok(0)
    }

    fn restart(&mut self) {
        self.pile = Pile::default();
        for &player in self.variant.players() {
            self.shown[player].said_go = false;
        }
        // Five-card cribbage has one count only.
        self.turn = self.next_after(self.last_to_lay).filter(|_| self.variant != Variant::FiveCard);
    }

    fn next_after(&self, player: Player) -> Option<Player> {
        self.variant.after(player).find(|&next| self.is_in(next))
    }
}
