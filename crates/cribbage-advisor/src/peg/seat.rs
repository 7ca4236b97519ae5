//! What one player knows during the play.

use cribbage::{
    Board, Card, CardSet, CribFlush, Hand, Move, Play, PlayError, Player, Stakes, View,
};

use super::moment::Moment;
use crate::by_role::{ByRole, ROLES};
use crate::ending;
use crate::piles::PILES;
use crate::rank_table::{Bag, RANK_TABLE};

/// One player's place at the table, in the play of the two-player, six-card game. It has no room
/// for a hidden card, so advice from it cannot peek.
///
/// ```
/// use cribbage::{Board, Move, Player, Target};
/// use cribbage_advisor::Seat;
///
/// let seat = Seat::new(Player::Dealer, "3H 7C 8D QS".parse()?, &[Move::Lay("7H".parse()?)])?
///     .with_throw("9C KS".parse()?)?
///     .with_starter("2S".parse()?)?
///     .with_board(Board::new(119, 110, Target::Long)?);
/// let best = seat.lays()?[0];
/// assert_eq!((best.scores, best.win), (2, Some(1.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) player: Player,
    pub(super) keep: Hand,
    pub(super) moves: Vec<Move>,
    pub(super) play: Play,
    pub(super) discard: Option<Hand>,
    pub(super) starter: Option<Card>,
    pub(super) board: Option<Board>,
    pub(super) flush: CribFlush,
    pub(super) stakes: Stakes,
}

/// Why there is no advice on the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatError {
    /// This many cards were given as the keep.
    #[error("A player keeps 4 cards, not {0}.")]
    KeepSize(usize),
    /// This many cards were given as the throw.
    #[error("A throw is 2 cards, not {0}.")]
    ThrowSize(usize),
    /// The player laid a card that is not in their keep.
    #[error("You laid the {}, which is not one of your four cards.", .0.name())]
    NotKept(Card),
    /// The card is in two of the keep, the throw, the starter and the opponent's cards.
    #[error("The {} cannot be in two places.", .0.name())]
    Repeated(Card),
    /// The player said go, but this card of theirs fitted.
    #[error("You said go, but the {} fitted, and a player who can play must.", .0.name())]
    MustPlay(Card),
    /// The next move is the opponent's.
    #[error("It is your opponent's turn.")]
    TheirTurn,
    /// A move breaks a rule that anyone at the table can check, or the play is over.
    #[error(transparent)]
    Play(#[from] PlayError),
}

impl Seat {
    /// The seat of the player who kept these four cards, after these moves by both players.
    /// The opponent may have reneged.
    pub fn new(player: Player, keep: Hand, moves: &[Move]) -> Result<Self, SeatError> {
        if keep.len() != 4 {
            return Err(SeatError::KeepSize(keep.len()));
        }
        let mut seat = Self::before_the_lead(player, keep);
        moves.iter().try_for_each(|&action| seat.make(action))?;
        Ok(seat)
    }

    /// [`Seat::new`] for whoever moves next.
    pub fn on_turn(keep: Hand, moves: &[Move]) -> Result<Self, SeatError> {
        let mut play = Play::default();
        moves.iter().try_for_each(|&action| play.make(action).map(drop))?;
        Self::new(play.turn().ok_or(PlayError::Over)?, keep, moves)
    }

    /// The same seat, knowing the two cards that this player threw.
    pub fn with_throw(self, discard: Hand) -> Result<Self, SeatError> {
        if discard.len() != 2 {
            return Err(SeatError::ThrowSize(discard.len()));
        }
        let seat = Self { discard: None, ..self };
        discard.iter().try_for_each(|&card| seat.require_unseen(card))?;
        Ok(Self { discard: Some(discard), ..seat })
    }

    /// The same seat, knowing the starter.
    pub fn with_starter(self, starter: Card) -> Result<Self, SeatError> {
        let seat = Self { starter: None, ..self };
        seat.require_unseen(starter)?;
        Ok(Self { starter: Some(starter), ..seat })
    }

    /// The same seat, knowing the scores at this moment: with any heels, and all pegged so far.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// The same seat under this rule for a flush in the crib.
    #[must_use]
    pub fn with_crib_flush(self, flush: CribFlush) -> Self {
        Self { flush, ..self }
    }

    /// The same seat, playing for these stakes. They matter only with a board.
    #[must_use]
    pub fn with_stakes(self, stakes: Stakes) -> Self {
        Self { stakes, ..self }
    }

    fn before_the_lead(player: Player, keep: Hand) -> Self {
        let (moves, play, discard, starter, board, flush, stakes) = Default::default();
        Self { player, keep, moves, play, discard, starter, board, flush, stakes }
    }

    fn make(&mut self, action: Move) -> Result<(), SeatError> {
        let playable = self.playable();
        let mine = self.play.make(action)?.player == self.player;
        self.moves.push(action);
        match (action, playable.first()) {
            (Move::Lay(card), _) if mine && !self.keep.contains(&card) => {
                Err(SeatError::NotKept(card))
            }
            (Move::Lay(card), _) if !mine && self.keep.contains(&card) => {
                Err(SeatError::Repeated(card))
            }
            (Move::Go, Some(&card)) if mine => Err(SeatError::MustPlay(card)),
            _ => Ok(()),
        }
    }

    fn require_unseen(&self, card: Card) -> Result<(), SeatError> {
        if self.unseen().contains(card) { Ok(()) } else { Err(SeatError::Repeated(card)) }
    }

    /// The cards not yet laid.
    pub(super) fn held(&self) -> Hand {
        self.keep.filter(|card| !self.play.laid(self.player).contains(card))
    }

    /// Those of them that fit.
    pub(super) fn playable(&self) -> Hand {
        self.held().filter(|card| self.play.pile().with(card.rank).is_some())
    }

    pub(super) fn unseen(&self) -> CardSet {
        let discard = self.discard.unwrap_or_default();
        let known = self.keep.iter().chain(&*discard).chain(&self.starter);
        known.fold(self.play.laid(self.player.other()), |seen, &card| seen.with(card)).rest()
    }

    /// A keep's fifteens, pairs and runs, with the starter if it is known.
    pub(super) fn count(&self, keep: Bag) -> u8 {
        RANK_TABLE.points(self.starter.map_or(keep, |starter| RANK_TABLE.with(keep, starter.rank)))
    }

    /// The same for this player's own.
    pub(super) fn hand(&self) -> u8 {
        self.count(RANK_TABLE.bag(&self.keep))
    }

    pub(super) fn now(&self) -> Moment {
        self.history()[self.moves.len()]
    }

    /// The moment before each move, and last the present one.
    pub(super) fn history(&self) -> Vec<Moment> {
        let mut moment = Moment::before_the_lead(ByRole::both(Moment::FAR));
        let mut history = Vec::with_capacity(self.moves.len() + 1);
        for action in &self.moves {
            history.push(moment);
            let player = moment.turn.expect("the moves were checked");
            moment = match action {
                Move::Lay(card) => moment.lay(&PILES, player, card.rank),
                Move::Go => moment.go(&PILES, player),
            };
        }
        history.push(moment);
        // The board gives the needs now, and the earlier ones were as much greater.
        if let Some(board) = self.board {
            let needs = ending::needs(board, self.player);
            for earlier in &mut history {
                for player in ROLES {
                    earlier.needs[player] =
                        earlier.needs[player] - moment.needs[player] + needs[player] as u8;
                }
            }
        }
        history
    }
}

impl From<&View<'_>> for Seat {
    /// The seat of the player on turn in a [`Game`](cribbage::Game).
    fn from(view: &View) -> Self {
        Self {
            moves: view.moves.iter().map(|&(_, action)| action).collect(),
            play: *view.play,
            discard: Some(view.discard).filter(|thrown| thrown.len() == 2),
            starter: view.starter,
            board: Some(view.board),
            flush: view.rules.house.crib_flush,
            stakes: view.rules.stakes,
            ..Self::before_the_lead(view.player, view.keep)
        }
    }
}
