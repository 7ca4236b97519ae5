//! A whole game for two: deal, throw, cut, play and show, until someone is out.

mod error;
mod scoring;

use alloc::vec::Vec;

use crate::{Board, Card, Hand, HouseRules, Move, Play, Player, Rank, Target, Variant, View};
pub use error::GameError;
use error::require_size;
use scoring::SHOWS;
pub use scoring::{Peg, Stage};

/// One of the two people in a game, who take turns to be [`Player::Dealer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Deals first.
    First,
    /// Is pone first.
    Second,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Six cards each.
    Deal,
    /// A throw from one player or both.
    Throw,
    /// The starter.
    Cut,
    /// This player's move in the play.
    Play(Player),
    /// Nothing: this side is out.
    Won(Side),
}

/// A six-card game for two. The caller supplies the cards, and a refused call changes nothing.
/// It is made for programs that play many games. A [`Record`](crate::Record) adds what a person
/// needs: the show one count at a time, house rules and a history.
///
/// ```
/// use cribbage::{Board, Game, Phase, Player, Side, Target};
///
/// let mut game = Game::resume(Board::new(119, 120, Target::Long)?);
/// game.deal("AC 2C 3C 4C 5C 6C".parse()?, "AD 2D 3D 4D 5D 6D".parse()?)?;
/// game.throw(Player::Pone, "AC 2C".parse()?)?;
/// game.throw(Player::Dealer, "AD 2D".parse()?)?;
/// game.cut("JS".parse()?)?;
/// assert_eq!(game.phase(), Phase::Won(Side::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    target: Target,
    pub(crate) house: HouseRules,
    scores: [u8; 2],
    /// Who is pone and who is dealer.
    sides: [Side; 2],
    phase: Phase,
    pub(crate) keeps: [Hand; 2],
    pub(crate) discards: [Hand; 2],
    pub(crate) starter: Option<Card>,
    play: Play,
    pub(crate) moves: Vec<(Player, Move)>,
    /// What is left of the show, which comes before the next deal.
    uncounted: &'static [(Player, Stage)],
    pegs: Vec<Peg>,
}

impl Game {
    /// A game about to start.
    pub fn new(target: Target) -> Self {
        Self {
            target,
            house: HouseRules::default(),
            scores: [0; 2],
            sides: [Side::Second, Side::First],
            phase: Phase::Deal,
            keeps: Default::default(),
            discards: Default::default(),
            starter: None,
            play: Play::default(),
            moves: Vec::new(),
            uncounted: &[],
            pegs: Vec::new(),
        }
    }

    /// A game taken up between deals. The board is as [`Side::First`] sees it, who deals next.
    pub fn resume(board: Board) -> Self {
        Self { scores: [board.mine(), board.theirs()], ..Self::new(board.target()) }
    }

    /// What must happen next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who has this role in the deal under way, or in the next if the last has been counted.
    pub fn side(&self, player: Player) -> Side {
        self.sides[player as usize]
    }

    /// This side's score, which stops at the target.
    pub fn score(&self, side: Side) -> u8 {
        self.scores[side as usize]
    }

    /// The scores as this player sees them, unless the game is over.
    pub fn board(&self, player: Player) -> Option<Board> {
        let [mine, theirs] = [player, player.other()].map(|player| self.score(self.side(player)));
        Board::new(mine.into(), theirs.into(), self.target).ok()
    }

    /// Everything scored since cards were last dealt, in order.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// What the player on turn may know, during the play.
    pub fn view(&self) -> Option<View<'_>> {
        let Phase::Play(player) = self.phase else { return None };
        Some(View {
            player,
            keep: self.keeps[player as usize],
            discard: self.discards[player as usize],
            starter: self.starter?,
            board: self.board(player)?,
            crib_flush: self.house.crib_flush,
            play: &self.play,
            moves: &self.moves,
        })
    }

    /// Gives each player six cards.
    pub fn deal(&mut self, pone: Hand, dealer: Hand) -> Result<(), GameError> {
        self.require(Phase::Deal)?;
        require_size(pone, Variant::TwoPlayer.dealt())?;
        require_size(dealer, Variant::TwoPlayer.dealt())?;
        self.give(pone, dealer)
    }

    /// Starts a deal in which only this player's cards are known, so it cannot get past the throw.
    pub(crate) fn deal_to(&mut self, player: Player, cards: Hand) -> Result<(), GameError> {
        self.require(Phase::Deal)?;
        require_size(cards, Variant::TwoPlayer.dealt())?;
        match player {
            Player::Pone => self.give(cards, Hand::default()),
            Player::Dealer => self.give(Hand::default(), cards),
        }
    }

    fn give(&mut self, pone: Hand, dealer: Hand) -> Result<(), GameError> {
        if let Some(&card) = dealer.iter().find(|card| pone.contains(card)) {
            return Err(GameError::AlreadyDealt(card));
        }
        let (house, scores, sides, keeps) = (self.house, self.scores, self.sides, [pone, dealer]);
        *self = Self { house, scores, sides, keeps, phase: Phase::Throw, ..Self::new(self.target) };
        Ok(())
    }

    /// Puts two of a player's cards in the crib. Either player may throw first.
    pub fn throw(&mut self, player: Player, discard: Hand) -> Result<(), GameError> {
        self.require(Phase::Throw)?;
        if !self.discards[player as usize].is_empty() {
            return Err(GameError::OutOfTurn);
        }
        require_size(discard, Variant::TwoPlayer.thrown())?;
        let keep = &mut self.keeps[player as usize];
        if let Some(&card) = discard.iter().find(|card| !keep.contains(card)) {
            return Err(GameError::NotHeld(card));
        }
        *keep = keep.filter(|card| !discard.contains(&card));
        self.discards[player as usize] = discard;
        if !self.discards[player.other() as usize].is_empty() {
            self.phase = Phase::Cut;
        }
        Ok(())
    }

    /// Turns up the starter, and scores his heels.
    pub fn cut(&mut self, starter: Card) -> Result<(), GameError> {
        self.require(Phase::Cut)?;
        if self.keeps.iter().chain(&self.discards).any(|cards| cards.contains(&starter)) {
            return Err(GameError::AlreadyDealt(starter));
        }
        self.starter = Some(starter);
        self.phase = Phase::Play(Player::Pone);
        if starter.rank == Rank::Jack {
            self.peg(Player::Dealer, Stage::Heels, 2);
        }
        Ok(())
    }

    /// Makes a move for the player on turn. After the last card the hands and crib are counted.
    pub fn make(&mut self, action: Move) -> Result<(), GameError> {
        self.make_without_counting(action)?;
        while !self.uncounted.is_empty() {
            self.count(None)?;
        }
        Ok(())
    }

    pub(crate) fn make_without_counting(&mut self, action: Move) -> Result<(), GameError> {
        let view = self.view().ok_or(GameError::OutOfTurn)?;
        match (action, view.playable().first()) {
            (Move::Lay(card), _) if !view.keep.contains(&card) => Err(GameError::NotHeld(card)),
            (Move::Go, Some(&card)) => Err(GameError::MustPlay(card)),
            _ => Ok(()),
        }?;
        let outcome = self.play.make(action)?;
        self.moves.push((outcome.player, action));
        self.phase = self.play.turn().map_or(Phase::Deal, Phase::Play);
        self.peg(outcome.player, Stage::Play, outcome.points);
        if let Some(player) = outcome.go {
            self.peg(player, Stage::Play, 1);
        }
        if self.phase == Phase::Deal {
            self.uncounted = SHOWS;
        }
        Ok(())
    }

    fn require(&self, phase: Phase) -> Result<(), GameError> {
        if self.phase == phase { Ok(()) } else { Err(GameError::OutOfTurn) }
    }
}
