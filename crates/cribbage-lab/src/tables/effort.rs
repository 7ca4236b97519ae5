//! How much work goes into each table.

use cribbage::Rank;
use cribbage_advisor::lab::Detail;

/// How much work goes into each table.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub(super) for_points: ForPoints,
    pub(super) last_holes: LastHoles,
}

/// The tables that take no notice of the score, and the board that follows from them.
#[derive(Clone, Copy, Debug)]
pub(super) struct ForPoints {
    /// Deals for each round of throw and keep weights.
    pub throws: u32,
    /// The ranks with which the play is solved.
    pub ranks: &'static [Rank],
    /// Rounds of solving it.
    pub solving: u32,
    /// Rounds in which the imagined opponent learns from the solution.
    pub lay_rounds: u32,
    /// Deals of perfect play in each.
    pub lays: u32,
    /// Deals whose lead and reply are searched in each.
    pub openings: u32,
    /// Deals behind the board and the pooled figures.
    pub board: u32,
    /// How many lines a search of a keep follows.
    pub lines: u32,
}

/// The tables that are fitted to solved last deals.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastHoles {
    /// The scores that are solved: a need of pone's, and the dealer's needs that go with it.
    pub scores: &'static [(u8, &'static [u8])],
    /// Cribs that are sampled for them.
    pub cribs: u32,
    /// Rounds of solving each.
    pub solving: u32,
    /// Deals of each that teach the imagined opponent.
    pub lays: u32,
    /// Leads, replies and dealer's keeps of each that teach the networks.
    pub examples: u32,
    /// Deals at each late score of the board.
    pub board: u32,
}

/// Each of the last few holes has its own way to play, so there every score is solved.
const SCORES: &[(u8, &[u8])] = &[
    (1, &[1, 2, 3, 4, 5, 6, 7, 10, 13, 16]),
    (2, &[1, 2, 3, 4, 5, 6, 7, 9, 12, 15]),
    (3, &[1, 2, 3, 4, 5, 6, 7, 9, 12, 20]),
    (4, &[1, 2, 3, 4, 6, 10]),
    (5, &[1, 2, 3, 5, 8, 15]),
    (6, &[2, 4, 6, 11, 24]),
    (7, &[1, 3, 5, 7, 8, 10, 14, 30]),
    (8, &[2, 4, 7, 10, 18]),
    (9, &[2, 6, 10, 14]),
    (10, &[3, 6, 9, 13, 22, 30]),
    (11, &[3, 7, 13]),
    (12, &[1, 2, 5, 8, 11, 16]),
    (13, &[6, 12, 36]),
    (14, &[5, 8]),
    (15, &[4, 7, 13, 19]),
    (16, &[9, 28]),
    (17, &[18]),
    (18, &[2, 3, 10, 16]),
    (19, &[21]),
    (22, &[16]),
    (24, &[1, 6, 12]),
    (30, &[9, 15]),
];

impl Effort {
    /// What makes the tables that ship.
    pub const FULL: Self = Self {
        for_points: ForPoints {
            throws: 200_000,
            ranks: &Rank::ALL,
            solving: 32,
            lay_rounds: 20,
            lays: 100_000,
            openings: 12_000,
            board: 250_000,
            lines: 1_000,
        },
        last_holes: LastHoles {
            scores: SCORES,
            cribs: 400_000,
            solving: 16_000,
            lays: 1_000,
            examples: 8_000,
            board: 64,
        },
    };

    /// Enough to run every line of the generator and the pegger, and no more.
    pub(super) const MINIATURE: Self = Self {
        for_points: ForPoints {
            throws: 400,
            ranks: &[Rank::Ace, Rank::Five, Rank::Six, Rank::Seven, Rank::Jack],
            solving: 4,
            lay_rounds: 3,
            lays: 100,
            openings: 3,
            board: 400,
            lines: 4,
        },
        last_holes: LastHoles {
            scores: &[(3, &[7])],
            cribs: 1_000,
            solving: 64,
            lays: 30,
            examples: 200,
            board: 1,
        },
    };

    /// A rougher run, about this many times quicker.
    #[must_use]
    pub fn divided_by(self, by: u32) -> Self {
        let (less, late) = (|count: u32| count.div_ceil(by), self.last_holes);
        let last_holes = LastHoles {
            solving: less(late.solving),
            lays: less(late.lays),
            examples: less(late.examples),
            board: less(late.board),
            ..late
        };
        Self { for_points: self.for_points.divided_by(by), last_holes }
    }

    /// Whether these needs of pone's and the dealer's are among those that the tables are fitted to.
    pub fn solves(self, needs: [u8; 2]) -> bool {
        self.last_holes.needs().any(|it| it == needs)
    }
}

impl ForPoints {
    pub fn divided_by(self, by: u32) -> Self {
        let less = |count: u32| count.div_ceil(by);
        Self {
            throws: less(self.throws),
            ranks: self.ranks,
            solving: less(self.solving),
            lay_rounds: less(self.lay_rounds),
            lays: less(self.lays),
            openings: less(self.openings),
            board: less(self.board),
            lines: less(self.lines),
        }
    }

    /// A search picks its own card only among enough lines that luck will not pick it.
    pub fn detail(self) -> Detail {
        let least_followed = 1.0 / self.lines as f32;
        Detail { least_followed, least_searched: 20.0 * least_followed }
    }
}

impl LastHoles {
    pub fn needs(self) -> impl Iterator<Item = [u8; 2]> {
        self.scores.iter().flat_map(|&(pone, dealers)| dealers.iter().map(move |&it| [pone, it]))
    }
}
