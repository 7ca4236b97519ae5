//! Several games at one table.

use alloc::vec::Vec;

use crate::{BySide, GameState, Rules, Side, Stakes, Who};

/// How a match is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    /// It never is: wins are only counted.
    #[default]
    Open,
    /// By the first to two games.
    BestOfThree,
    /// By the first to three.
    BestOfFive,
    /// By the first to seven game points, at home stakes.
    HomeToSeven,
    /// By game points at club stakes over nine games, then by wins, and then by spread.
    ClubCard,
}

impl Format {
    /// What each game is played for.
    pub const fn stakes(self) -> Stakes {
        match self {
            Self::Open | Self::BestOfThree | Self::BestOfFive => Stakes::Win,
            Self::HomeToSeven => Stakes::Home,
            Self::ClubCard => Stakes::Club,
        }
    }
}

/// One side's results. They rank in the order of these fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// What its wins were worth.
    pub game_points: u32,
    /// How many games it won.
    pub wins: u32,
    /// The holes that it won by, less those that it lost by.
    pub spread: i32,
}

/// The games of a match so far.
///
/// ```
/// use cribbage::{Format, Match, Rules, Side};
///
/// let mut card = Match::new(Format::ClubCard, Rules::default());
/// card.add([(Side::First, 121), (Side::Second, 88)].into_iter().collect());
/// let mine = card.tally(Side::First);
/// assert_eq!((mine.game_points, mine.wins, mine.spread), (3, 1, 33));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    format: Format,
    rules: Rules,
    games: Vec<BySide<u8>>,
}

impl Match {
    const CLUB_GAMES: usize = 9;

    /// A match before its first game. The format sets the stakes.
    pub fn new(format: Format, rules: Rules) -> Self {
        Self { format, rules: Rules { stakes: format.stakes(), ..rules }, games: Vec::new() }
    }

    /// How it is won.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The final scores of each game.
    pub fn games(&self) -> &[BySide<u8>] {
        &self.games
    }

    /// Adds a game's scores, if it is finished and the match is not.
    pub fn add(&mut self, scores: BySide<u8>) {
        let is_finished = self.sides().any(|side| scores[side] >= self.rules.target.points());
        if is_finished && !self.is_over() {
            self.games.push(scores);
        }
    }

    /// How a side has done. Of two losers, the lower sets the stake and the higher the spread.
    pub fn tally(&self, side: Side) -> Tally {
        let (mut tally, target) = (Tally::default(), self.rules.target.points());
        for scores in &self.games {
            let others = || self.sides().filter(|&other| other != side).map(|other| scores[other]);
            tally.spread += i32::from(scores[side]) - i32::from(others().max().unwrap_or(0));
            if scores[side] >= target {
                let skunk = others().min().and_then(|lowest| self.rules.skunk(lowest));
                tally.game_points += u32::from(self.rules.stakes.points(skunk));
                tally.wins += 1;
            }
        }
        tally
    }

    /// Whether no more games are to be played.
    pub fn is_over(&self) -> bool {
        let reached = |points| self.sides().any(|side| self.tally(side).game_points >= points);
        match self.format {
            Format::Open => false,
            Format::BestOfThree => reached(2),
            Format::BestOfFive => reached(3),
            Format::HomeToSeven => reached(7),
            Format::ClubCard => self.games.len() >= Self::CLUB_GAMES,
        }
    }

    /// Who has won it. Only three players can tie.
    pub fn winner(&self) -> Option<Side> {
        let beats_all = |&side: &Side| {
            self.sides().all(|other| other == side || self.tally(other) < self.tally(side))
        };
        self.sides().find(beats_all).filter(|_| self.is_over())
    }

    /// Who deals first after this game: the next loser round from its first dealer. Three players
    /// cut again.
    pub fn next_dealer(last: &GameState) -> Option<Who> {
        let (variant, winner) = (last.rules().variant, last.winner()?);
        let next = variant.left_of(last.setup().dealer);
        let loser =
            if variant.side(next) == variant.side(winner) { variant.left_of(next) } else { next };
        (variant.sides().len() == 2).then_some(loser)
    }

    fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        self.rules.variant.sides().iter().copied()
    }
}
