//! A whole game for two: deal, throw, cut, play and show, until someone is out.

use alloc::vec::Vec;

use crate::{
    Board, Card, CribFlush, Hand, Move, Play, PlayError, Player, Rank, Show, Target, Variant, View,
};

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

/// The parts of a deal that score, in the order they reach the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A Jack cut as the starter.
    Heels,
    /// A card laid, a go or the last card.
    Play,
    /// A player's own hand.
    Hand,
    /// The dealer's crib.
    Crib,
}

/// One move of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peg {
    /// Who scored.
    pub player: Player,
    /// What for.
    pub stage: Stage,
    /// How much: one at least, and perhaps more than was needed to go out.
    pub points: u8,
}

/// Why a game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game is waiting for something else, or is over.
    #[error("It is not the time for that.")]
    OutOfTurn,
    /// A hand or a throw has the wrong number of cards.
    #[error("That takes {expected} cards, not {found}.")]
    Size {
        /// What the rules ask for.
        expected: usize,
        /// What was given.
        found: usize,
    },
    /// The card cannot be dealt or cut, because a player has it.
    #[error("The {} has been dealt already.", .0.name())]
    AlreadyDealt(Card),
    /// The player threw or laid a card that is not in their hand.
    #[error("The {} is not in that player's hand.", .0.name())]
    NotHeld(Card),
    /// The player said go, but this card fits.
    #[error("The {} fits, and a player who can play must.", .0.name())]
    MustPlay(Card),
    /// The move breaks a rule that anyone at the table can check.
    #[error(transparent)]
    Play(#[from] PlayError),
}

/// A six-card game for two. The caller supplies the cards, and a refused call changes nothing.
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
    scores: [u8; 2],
    /// Who is pone and who is dealer.
    sides: [Side; 2],
    phase: Phase,
    keeps: [Hand; 2],
    discards: [Hand; 2],
    starter: Option<Card>,
    play: Play,
    moves: Vec<(Player, Move)>,
    pegs: Vec<Peg>,
}

impl Game {
    /// A game about to start.
    pub fn new(target: Target) -> Self {
        Self {
            target,
            scores: [0; 2],
            sides: [Side::Second, Side::First],
            phase: Phase::Deal,
            keeps: Default::default(),
            discards: Default::default(),
            starter: None,
            play: Play::default(),
            moves: Vec::new(),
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
            play: &self.play,
            moves: &self.moves,
        })
    }

    /// Gives each player six cards.
    pub fn deal(&mut self, pone: Hand, dealer: Hand) -> Result<(), GameError> {
        self.require(Phase::Deal)?;
        require_size(pone, Variant::TwoPlayer.dealt())?;
        require_size(dealer, Variant::TwoPlayer.dealt())?;
        if let Some(&card) = dealer.iter().find(|card| pone.contains(card)) {
            return Err(GameError::AlreadyDealt(card));
        }
        let (scores, sides, keeps) = (self.scores, self.sides, [pone, dealer]);
        *self = Self { scores, sides, keeps, phase: Phase::Throw, ..Self::new(self.target) };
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
        let view = self.view().ok_or(GameError::OutOfTurn)?;
        match (action, view.playable().first()) {
            (Move::Lay(card), _) if !view.keep.contains(&card) => Err(GameError::NotHeld(card)),
            (Move::Go, Some(&card)) => Err(GameError::MustPlay(card)),
            _ => Ok(()),
        }?;
        let starter = view.starter;
        let outcome = self.play.make(action)?;
        self.moves.push((outcome.player, action));
        self.phase = self.play.turn().map_or(Phase::Deal, Phase::Play);
        self.peg(outcome.player, Stage::Play, outcome.points);
        if let Some(player) = outcome.go {
            self.peg(player, Stage::Play, 1);
        }
        if self.phase == Phase::Deal {
            self.show(starter);
        }
        Ok(())
    }

    fn show(&mut self, starter: Card) {
        const CHECKED: &str = "the deal, throws and cut were checked";
        for player in [Player::Pone, Player::Dealer] {
            let hand = Show::hand(self.keeps[player as usize], starter).expect(CHECKED);
            self.peg(player, Stage::Hand, hand.total());
        }
        let crib = Hand::of_distinct(self.discards.iter().flat_map(|two| two.iter().copied()));
        let crib = Show::crib(crib, starter, CribFlush::default()).expect(CHECKED);
        self.peg(Player::Dealer, Stage::Crib, crib.total());
        if self.phase == Phase::Deal {
            self.sides.reverse();
        }
    }

    /// Nothing is scored once someone is out.
    fn peg(&mut self, player: Player, stage: Stage, points: u8) {
        if points == 0 || matches!(self.phase, Phase::Won(_)) {
            return;
        }
        let (side, target) = (self.side(player), self.target.points());
        self.pegs.push(Peg { player, stage, points });
        self.scores[side as usize] = target.min(self.score(side) + points);
        if self.score(side) == target {
            self.phase = Phase::Won(side);
        }
    }

    fn require(&self, phase: Phase) -> Result<(), GameError> {
        if self.phase == phase { Ok(()) } else { Err(GameError::OutOfTurn) }
    }
}

fn require_size(cards: Hand, expected: usize) -> Result<(), GameError> {
    let found = cards.len();
    if found == expected { Ok(()) } else { Err(GameError::Size { expected, found }) }
}
