//! A whole game at any table: deal, throw, cut, play and show, until someone is out.

mod cards;
mod error;
mod scoring;
mod suits;

use alloc::vec::Vec;

use crate::{
    Board, ByPlayer, BySide, Card, Hand, Move, Play, Player, Rank, Rules, Setup, Side, View, Who,
};
pub(crate) use cards::Cards;
pub use error::GameError;
use error::require_size;
pub use scoring::{Peg, Stage};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Everyone's cards.
    Deal,
    /// A throw from one player or more.
    Throw,
    /// The starter.
    Cut,
    /// This player's move in the play.
    Play(Player),
    /// Nothing: this side is out.
    Won(Side),
}

/// The rules at work. The caller supplies the cards, and a refused call changes nothing.
/// It is made for programs that play many games. A [`Record`](crate::Record) adds what a person
/// needs: the show one count at a time, cards that were not seen, and a history.
///
/// ```
/// use cribbage::{Board, Game, Phase, Player, Side, Target};
///
/// let mut game = Game::resume(Board::new(119, 120, Target::Long)?);
/// game.deal(&["AC 2C 3C 4C 5C 6C".parse()?, "AD 2D 3D 4D 5D 6D".parse()?])?;
/// game.throw(Player::Pone, "AC 2C".parse()?)?;
/// game.throw(Player::Dealer, "AD 2D".parse()?)?;
/// game.cut("JS".parse()?)?;
/// assert_eq!(game.phase(), Phase::Won(Side::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    scores: BySide<u8>,
    dealer: Who,
    phase: Phase,
    pub(crate) cards: Cards,
    play: Play,
    pub(crate) moves: Vec<(Player, Move)>,
    /// How many counts of the show have been made, while it is going on.
    counted: Option<usize>,
    pegs: Vec<Peg>,
}

impl Game {
    /// A game about to start, under these rules or to this target. [`Side::First`] deals.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self::start(Setup::start(rules.into(), Who::Me))
    }

    /// A game for two taken up between deals, as [`Side::First`] sees it, who deals next.
    pub fn resume(board: Board) -> Self {
        Self::start(Setup::new(board, Who::Me, Default::default()))
    }

    /// A game that starts so.
    pub fn start(Setup { rules, scores, dealer }: Setup) -> Self {
        let (cards, moves, counted, pegs) = Default::default();
        let play = Play::new(rules.variant);
        Self { rules, scores, dealer, phase: Phase::Deal, cards, play, moves, counted, pegs }
    }

    /// What must happen next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who deals the deal under way, or the next if the last has been counted.
    pub fn dealer(&self) -> Who {
        self.dealer
    }

    /// The side that this player pegs for in that deal.
    pub fn side(&self, player: Player) -> Side {
        self.rules.variant.side(self.rules.variant.seat_of(player, self.dealer))
    }

    /// This side's score, which stops at the target.
    pub fn score(&self, side: Side) -> u8 {
        self.scores[side]
    }

    /// This player's score and the best of the other sides', unless the game is over.
    pub fn board(&self, player: Player) -> Option<Board> {
        self.board_of(self.side(player))
    }

    pub(crate) fn board_of(&self, side: Side) -> Option<Board> {
        let others = self.rules.variant.sides().iter().filter(|&&other| other != side);
        let theirs = others.map(|&other| self.scores[other]).max()?;
        Board::new(self.scores[side].into(), theirs.into(), self.rules.target).ok()
    }

    /// Everything scored since cards were last dealt, in order.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// What the player on turn may know, during the play.
    pub fn view(&self) -> Option<View<'_>> {
        let Phase::Play(player) = self.phase else { return None };
        let score = |&player: &Player| (player, self.score(self.side(player)));
        Some(View {
            player,
            keep: self.cards.keeps[player],
            discard: self.cards.throws[player].unwrap_or_default(),
            starter: self.cards.starter,
            board: self.board(player)?,
            scores: self.rules.variant.players().iter().map(score).collect(),
            rules: self.rules,
            play: &self.play,
            moves: &self.moves,
        })
    }

    /// Gives each player their cards, pone's first. With three players, the crib's own card is
    /// dealt last, as a hand of one.
    pub fn deal(&mut self, hands: &[Hand]) -> Result<(), GameError> {
        let variant = self.rules.variant;
        let hand = |place| hands.get(place).copied().unwrap_or_default();
        let players = variant.players().iter().copied().zip((0..).map(hand));
        let to_crib = hand(variant.players().len());
        players.clone().try_for_each(|(_, hand)| require_size(hand, variant.dealt()))?;
        require_size(to_crib, variant.dealt_to_crib())?;
        self.deal_seen(players.collect(), to_crib.first().copied())
    }

    /// Starts a deal with whichever of its cards were seen.
    pub(crate) fn deal_seen(
        &mut self,
        hands: ByPlayer<Hand>,
        to_crib: Option<Card>,
    ) -> Result<(), GameError> {
        self.require(Phase::Deal)?;
        let cards = Cards::dealt(self.rules.variant, hands, to_crib)?;
        let setup = Setup { rules: self.rules, scores: self.scores, dealer: self.dealer };
        *self = Self { cards, phase: Phase::Throw, ..Self::start(setup) };
        Ok(())
    }

    /// Puts a player's cards in the crib. The players may throw in any order.
    pub fn throw(&mut self, player: Player, discard: Hand) -> Result<(), GameError> {
        self.require(Phase::Throw)?;
        self.cards.throw(player, discard)?;
        if self.rules.variant.players().iter().all(|&it| self.cards.throws[it].is_some()) {
            self.phase = Phase::Cut;
        }
        Ok(())
    }

    /// Turns up the starter, and scores his heels.
    pub fn cut(&mut self, starter: Card) -> Result<(), GameError> {
        self.require(Phase::Cut)?;
        if self.cards.seen().contains(starter) {
            return Err(GameError::AlreadyDealt(starter));
        }
        self.cards.starter = Some(starter);
        self.phase = Phase::Play(Player::Pone);
        if starter.rank == Rank::Jack {
            self.peg(Player::Dealer, Stage::Heels, 2);
        }
        Ok(())
    }

    /// Goes on to the play with a starter that was not seen.
    pub(crate) fn cut_unseen(&mut self) -> Result<(), GameError> {
        self.require(Phase::Cut)?;
        self.phase = Phase::Play(Player::Pone);
        Ok(())
    }

    /// Makes a move for the player on turn. After the last card the hands and crib are counted.
    pub fn make(&mut self, action: Move) -> Result<(), GameError> {
        self.make_without_counting(action)?;
        while self.counted.is_some() {
            self.count(None)?;
        }
        Ok(())
    }

    pub(crate) fn make_without_counting(&mut self, action: Move) -> Result<(), GameError> {
        let view = self.view().ok_or(GameError::OutOfTurn)?;
        let keep = match (action, view.playable().first()) {
            (Move::Lay(card), _) => self.cards.keep_with(view.player, card)?,
            (Move::Go, Some(&card)) => return Err(GameError::MustPlay(card)),
            (Move::Go, None) => view.keep,
        };
        let outcome = self.play.make(action)?;
        self.cards.keeps[outcome.player] = keep;
        self.moves.push((outcome.player, action));
        self.phase = self.play.turn().map_or(Phase::Deal, Phase::Play);
        self.peg(outcome.player, Stage::Play, outcome.points);
        if let Some(player) = outcome.go {
            self.peg(player, Stage::Play, 1);
        }
        if self.phase == Phase::Deal {
            self.counted = Some(0);
        }
        Ok(())
    }

    /// Ends the deal with whatever is left of it unrecorded, and passes the deal to the left.
    pub(crate) fn pass(&mut self) -> Result<(), GameError> {
        if let Phase::Won(_) = self.phase {
            return Err(GameError::OutOfTurn);
        }
        (self.phase, self.counted) = (Phase::Deal, None);
        self.dealer = self.rules.variant.left_of(self.dealer);
        Ok(())
    }

    fn require(&self, phase: Phase) -> Result<(), GameError> {
        if self.phase == phase { Ok(()) } else { Err(GameError::OutOfTurn) }
    }
}
