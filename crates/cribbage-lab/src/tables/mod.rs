//! Makes every table from nothing but the rules and a seed. Each step plays by the tables that the
//! steps before it made, and none reads the tables that ship.
//!
//! The bytes are the same on any machine: sums are taken in trial order, and floats meet only the
//! operations that IEEE 754 fixes to the bit.

mod board;
mod endgame;
mod habits;
mod pegging;
mod pooled;

use cribbage::{Game, Peg, Target};
use cribbage_advisor::lab::{ENDGAME_BYTES, HOLES, KEEPS, Pegger, RACE, SCORES, THROWS, Tables};

use crate::players::{self, Advisor};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// How much self-play goes into each table.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Deals for each round of throw and keep weights.
    habits: u32,
    /// Plays for each keep in each role.
    pegging: u32,
    /// Deals behind the board and the pooled figures.
    board: u32,
    /// Deals played from the last few holes.
    endgame: u32,
}

impl Effort {
    /// What makes the tables that ship.
    pub const FULL: Self =
        Self { habits: 200_000, pegging: 3_600, board: 500_000, endgame: 320_000 };

    /// Enough to run every line of the generator and the pegger, and no more.
    const MINIATURE: Self = Self { habits: 1_000, pegging: 3, board: 1_000, endgame: 500 };

    /// A rougher run, about this many times quicker.
    #[must_use]
    pub fn divided_by(self, by: u32) -> Self {
        let Self { habits, pegging, board, endgame } = self;
        let [habits, pegging, board, endgame] =
            [habits, pegging, board, endgame].map(|n| n.div_ceil(by));
        Self { habits, pegging, board, endgame }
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
}

impl Files {
    /// Runs every step.
    pub fn make(effort: Effort, seed: u32) -> Self {
        let trials = |name| Trials { name, seed };
        let rough = effort.divided_by(8);
        let mut files = Self::blank();
        // No pegging is known yet, so the opponent throws for hand and crib, as most people do.
        files.learn_habits(trials("1/7 throws"), rough.habits);
        files.learn_habits(trials("2/7 throws"), rough.habits);
        files.learn_habits(trials("3/7 throws"), effort.habits);
        files.learn_pegging(trials("4/7 pegging"), effort.pegging);
        let deals = files.deals(trials("5/7 whole deals"), effort.board);
        files.pooled = pooled::pack(&deals);
        files.board = board::pack(&board::solve(&deals));
        files.learn_endgame(trials("6/7 endgames"), rough.endgame);
        files.learn_endgame(trials("7/7 endgames"), effort.endgame);
        files
    }

    /// Each file's name and contents.
    pub fn named(&self) -> [(&'static str, &[u8]); 6] {
        [
            ("throws.bin", &self.throws),
            ("keeps.bin", &self.keeps),
            ("pegging.bin", &self.pegging),
            ("pooled.bin", &self.pooled),
            ("board.bin", &self.board),
            ("endgame.bin", &self.endgame),
        ]
    }

    /// An opponent who throws at random, and nothing known of the play or the board.
    fn blank() -> Self {
        Self {
            throws: vec![1; 2 * THROWS],
            keeps: vec![1; 2 * KEEPS],
            pegging: vec![0; 4 * KEEPS],
            pooled: vec![1; 8 * SCORES + RACE * RACE],
            board: vec![0; HOLES * HOLES],
            endgame: vec![0; ENDGAME_BYTES],
        }
    }

    fn tables(&self) -> Tables<'_> {
        let Self { throws, pegging, pooled, board, endgame, .. } = self;
        Tables { throws, pegging, pooled, board, endgame }
    }

    /// The points of many deals in order, between players who play for points.
    fn deals(&self, trials: Trials, count: u32) -> Vec<Vec<Peg>> {
        let pegger = Pegger::new(&self.keeps);
        Advisor::Points.with(self.tables(), |thrower| {
            trials.run(count, |_, rng| {
                let (mut game, cards) = (Game::new(Target::Long), Cards::new(rng));
                let discards =
                    players::throws(&game, cards, [thrower; 2]).map(|throw| throw.discard);
                players::play(&mut game, cards, discards, [&|view| pegger.choose(view); 2]);
                game.pegs().to_vec()
            })
        })
    }
}

/// What made these files: the run's size and seed, a checksum of each file, and the checksums of a
/// miniature run. Repeating the miniature shows in seconds whether the code has changed since.
pub fn record(effort: Effort, seed: u32, files: [(&str, &[u8]); 6]) -> String {
    let miniature = Files::make(Effort::MINIATURE, seed);
    let mut record = format!("{effort:?}, seed {seed}\nfile         crc32    miniature\n");
    for ((name, bytes), (_, small)) in files.into_iter().zip(miniature.named()) {
        let [full, small] = [bytes, small].map(crc32fast::hash);
        record += &format!("{name:12} {full:08x} {small:08x}\n");
    }
    record
}

/// `part / whole` in units of `1 / scale`, to the nearest.
fn share(part: u64, whole: u64, scale: u64) -> u64 {
    (part * scale + whole / 2) / whole.max(1)
}
