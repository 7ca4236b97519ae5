//! Makes every table from nothing but the rules and a seed. Each step plays by the tables that the
//! steps before it made, and none reads the tables that ship.
//!
//! The bytes are the same on any machine: sums are taken in trial order, and floats meet only the
//! operations that IEEE 754 fixes to the bit.

mod board;
mod endgame;
mod habits;
mod keeps;
mod late_lays;
mod lays;
mod lessons;
mod network;
mod pegging;
mod pooled;
mod reads;

use cribbage::{Game, Peg, Rank, Target};
use cribbage_advisor::lab::{
    Detail, ENDGAME_BYTES, ENDGAME_HOLES, Evaluator, HOLES, KEEPS, KNACK_BYTES, LATE_KEEP_BYTES,
    LAY_WEIGHTS, RACE, SCORES, THROWS, Tables,
};
use fastrand::Rng;

use crate::players::{self, Advisor, Pegging};
use crate::shuffle::Cards;
use crate::solved::{PlayForPoints, Tree};
use crate::trials::Trials;

/// How much work goes into each table.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Deals for each round of throw and keep weights.
    habits: u32,
    /// The ranks with which the play is solved.
    ranks: &'static [Rank],
    /// Rounds of solving it.
    solving: u32,
    /// Rounds in which the imagined opponent learns from the solution.
    lay_rounds: u32,
    /// Deals of perfect play in each.
    lays: u32,
    /// Deals whose lead and reply are searched in each.
    openings: u32,
    /// Deals for each of its rounds in the last holes.
    late_lays: u32,
    /// Deals behind the board and the pooled figures.
    board: u32,
    /// Keeps that the search values in the last holes.
    endgame: u32,
    /// How many lines a search of a keep follows.
    lines: u32,
}

impl Effort {
    /// What makes the tables that ship.
    pub const FULL: Self = Self {
        habits: 200_000,
        ranks: &Rank::ALL,
        solving: 32,
        lay_rounds: 14,
        lays: 100_000,
        openings: 4_000,
        late_lays: 6_000,
        board: 250_000,
        endgame: 220_000,
        lines: 1_000,
    };

    /// Enough to run every line of the generator and the pegger, and no more.
    const MINIATURE: Self = Self {
        habits: 400,
        ranks: &[Rank::Ace, Rank::Five, Rank::Six, Rank::Seven, Rank::Jack],
        solving: 4,
        lay_rounds: 3,
        lays: 100,
        openings: 3,
        late_lays: 8,
        board: 400,
        endgame: 60,
        lines: 4,
    };

    /// A rougher run, about this many times quicker.
    #[must_use]
    pub fn divided_by(self, by: u32) -> Self {
        let less = |count: u32| count.div_ceil(by);
        Self {
            habits: less(self.habits),
            ranks: self.ranks,
            solving: less(self.solving),
            lay_rounds: less(self.lay_rounds),
            lays: less(self.lays),
            openings: less(self.openings),
            late_lays: less(self.late_lays),
            board: less(self.board),
            endgame: less(self.endgame),
            lines: less(self.lines),
        }
    }

    /// A search picks its own card only among enough lines that luck will not pick it.
    fn detail(self) -> Detail {
        let least_followed = 1.0 / self.lines as f32;
        Detail { least_followed, least_searched: 20.0 * least_followed }
    }
}

/// The contents of every table file.
#[derive(Clone, PartialEq, Eq)]
pub struct Files {
    throws: Vec<u8>,
    keeps: Vec<u8>,
    pegging: Vec<u8>,
    pooled: Vec<u8>,
    board: Vec<u8>,
    endgame: Vec<u8>,
    knacks: Vec<u8>,
    late_keeps: Vec<u8>,
    lays: Vec<u8>,
}

impl Files {
    /// Runs every step. Each has shuffles of its own.
    pub fn make(effort: Effort, seed: u32) -> Self {
        let mut step = 0;
        let mut trials = |name| {
            step += 1;
            Trials { name, seed: seed.wrapping_mul(100).wrapping_add(step) }
        };
        let (rough, mut files) = (effort.divided_by(4), Self::blank());

        // No pegging is known yet, so the opponent throws for hand and crib, as most people do.
        for size in [rough, rough, effort] {
            files.learn_habits(trials("throws"), size.habits);
        }
        // The keeps and the play depend on one another, so they go round twice.
        let tree = Tree::new(effort.ranks);
        files.learn_the_play(&tree, rough, &mut trials);
        files.learn_keeps(trials("keeps"), effort.habits);
        let settled = files.learn_the_play(&tree, effort, &mut trials);
        let deals = files.deals(trials("whole deals"), effort.board);
        files.pooled = pooled::pack(&deals);
        files.board = board::pack(&board::solve(&deals, |_, chance| chance));

        // So do the keeps, the play and the board in the last holes, which go round three times.
        let mut lessons = Vec::new();
        for (size, fewer) in [(rough, 8), (rough, 4), (effort, 1)] {
            files.learn_late_keeps(trials("late keeps"), size.habits / 3);
            for _ in 0..6 {
                files.learn_late_lays(trials("late lays"), size.late_lays, &settled, &mut lessons);
            }
            files.learn_endgame(
                trials("endgames"),
                effort.endgame.div_ceil(fewer),
                effort.detail(),
            );
            files.learn_late_scores(trials("late scores"), size.habits / 6, &deals);
        }
        files
    }

    /// Solves the play, fits the imagined opponent to it, and searches each keep against that
    /// opponent. Says which of the opponent's weights that has settled.
    fn learn_the_play(
        &mut self,
        tree: &Tree,
        effort: Effort,
        trials: &mut impl FnMut(&'static str) -> Trials<'static>,
    ) -> Vec<bool> {
        let play = PlayForPoints::new(tree, effort.ranks, &self.keeps);
        let perfect = play.solve(effort.solving as u16);
        let best = play.best_reply(&perfect);
        let settled = self.learn_lays(
            trials("lays"),
            effort,
            &lays::Teacher { play: &play, perfect: &perfect, best: &best },
        );
        self.learn_pegging(trials("pegging"), effort.detail());
        settled
    }

    /// Each file's name and contents.
    pub fn named(&self) -> [(&'static str, &[u8]); 9] {
        [
            ("throws.bin", &self.throws),
            ("keeps.bin", &self.keeps),
            ("pegging.bin", &self.pegging),
            ("pooled.bin", &self.pooled),
            ("board.bin", &self.board),
            ("endgame.bin", &self.endgame),
            ("knacks.bin", &self.knacks),
            ("late-keeps.bin", &self.late_keeps),
            ("lays.bin", &self.lays),
        ]
    }

    /// An opponent who throws at random, and nothing known of the play or the board.
    fn blank() -> Self {
        Self {
            throws: vec![1; 2 * THROWS],
            keeps: vec![1; 2 * KEEPS],
            pegging: vec![0; 4 * KEEPS],
            pooled: vec![1; 4 * SCORES + RACE * RACE],
            board: vec![0; HOLES * HOLES],
            endgame: vec![0; ENDGAME_BYTES],
            knacks: vec![0; KNACK_BYTES],
            late_keeps: vec![0; LATE_KEEP_BYTES],
            lays: vec![0; LAY_WEIGHTS],
        }
    }

    fn tables(&self) -> Tables<'_> {
        let Self { throws, pegging, pooled, board, endgame, knacks, keeps, late_keeps, lays } =
            self;
        Tables { throws, pegging, pooled, board, endgame, knacks, keeps, late_keeps, lays }
    }

    /// The points of many deals in order, between players who play for points.
    fn deals(&self, trials: Trials, count: u32) -> Vec<Vec<Peg>> {
        let evaluator = Evaluator::quick(self.tables());
        let mover = Pegging::Model.mover(&evaluator);
        Advisor::Points.with(self.tables(), |thrower| {
            trials.run(count, |_, rng| {
                let (mut game, cards) = (Game::new(Target::Long), Cards::new(rng));
                let discards =
                    players::throws(&game, cards, [thrower; 2]).map(|throw| throw.discard);
                players::play(&mut game, cards, discards, [&*mover; 2]);
                game.pegs().to_vec()
            })
        })
    }
}

/// What made these files: the run's size and seed, a checksum of each file, and the checksums of a
/// miniature run. Repeating the miniature shows in seconds whether the code has changed since.
pub fn record(effort: Effort, seed: u32, files: [(&str, &[u8]); 9]) -> String {
    let miniature = Files::make(Effort::MINIATURE, seed);
    let mut record = format!("{effort:?}, seed {seed}\nfile           crc32    miniature\n");
    for ((name, bytes), (_, small)) in files.into_iter().zip(miniature.named()) {
        let [full, small] = [bytes, small].map(crc32fast::hash);
        record += &format!("{name:14} {full:08x} {small:08x}\n");
    }
    record
}

/// What pone and the dealer need, when one of them is near the end. The last few holes come up
/// most often, since each has its own way to play.
fn late_needs(rng: &mut Rng) -> [usize; 2] {
    loop {
        let most = [
            [3, 3],
            [6, 6],
            [8, 8],
            [13, 13],
            [13, 13],
            [20, 20],
            [24, 24],
            [8, 40],
            [40, 8],
            [44, 44],
        ];
        let needs = most[usize::from(rng.u8(..10))].map(|most| usize::from(rng.u8(1..=most)));
        if needs[0].min(needs[1]) < ENDGAME_HOLES {
            return needs;
        }
    }
}

/// `part / whole` in units of `1 / scale`, to the nearest.
fn share(part: u64, whole: u64, scale: u64) -> u64 {
    (part * scale + whole / 2) / whole.max(1)
}
