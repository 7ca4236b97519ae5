//! Makes every table from nothing but the rules and a seed. Each step plays by the tables that the
//! steps before it made, and none reads the tables that ship.
//!
//! The bytes are the same on any machine: sums are taken in trial order, and floats meet only the
//! operations that IEEE 754 fixes to the bit.

mod board;
mod endgame;
mod habits;
mod keeps;
mod lays;
mod network;
mod pegging;
mod pooled;
mod sitting;
mod trust;

use cribbage::{Game, Peg, Target};
use cribbage_advisor::lab::{
    ENDGAME_BYTES, Expert, HOLES, KEEPS, LATE_KEEP_BYTES, LAY_WEIGHTS, RACE, SCORES, THROWS,
    TRUST_FIGURES, TRUST_ROWS, TRUST_STEPS, Tables,
};

use crate::players::{self, Advisor, Pegging};
use crate::shuffle::Cards;
use crate::trials::Trials;
use sitting::Sitting;

/// How much self-play goes into each table.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Deals for each round of throw and keep weights.
    habits: u32,
    /// Deals for each round of the opponent model.
    lays: u32,
    /// Plays for each keep in each role.
    pegging: u32,
    /// Deals behind the board and the pooled figures.
    board: u32,
    /// Keeps that the search values in the last holes.
    endgame: u32,
    /// Sittings in each round of real play there.
    sittings: u32,
    /// The size of each.
    sitting: Sitting,
    /// Deals played out after every card.
    trust: u32,
}

impl Effort {
    /// What makes the tables that ship.
    pub const FULL: Self = Self {
        habits: 200_000,
        lays: 10_000,
        pegging: 3_000,
        board: 300_000,
        endgame: 90_000,
        sittings: sitting::ROUND,
        sitting: Sitting { hands: 70 },
        trust: 20_000,
    };

    /// Enough to run every line of the generator and the pegger, and no more.
    const MINIATURE: Self = Self {
        habits: 400,
        lays: 8,
        pegging: 2,
        board: 400,
        endgame: 60,
        sittings: 3,
        sitting: Sitting { hands: 3 },
        trust: 12,
    };

    /// A rougher run, about this many times quicker.
    #[must_use]
    pub fn divided_by(self, by: u32) -> Self {
        let Self { habits, lays, pegging, board, endgame, sittings, sitting, trust } = self;
        let [habits, lays, pegging, board, endgame, sittings, trust] =
            [habits, lays, pegging, board, endgame, sittings, trust].map(|n| n.div_ceil(by));
        Self { habits, lays, pegging, board, endgame, sittings, sitting, trust }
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
    late_keeps: Vec<u8>,
    lays: Vec<u8>,
    trust: Vec<u8>,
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
        let (mut lessons, mut deals) = (Vec::new(), Vec::new());

        // No pegging is known yet, so the opponent throws for hand and crib, as most people do.
        for size in [rough, rough, effort] {
            files.learn_habits(trials("throws"), size.habits);
        }
        for _ in 0..4 {
            files.learn_lays(trials("lays"), effort.lays.div_ceil(8), &mut Vec::new());
        }
        // The play, the board and the keeps each depend on the others, so they go round twice.
        for size in [rough, effort] {
            files.learn_pegging(trials("pegging"), size.pegging);
            files.learn_keeps(trials("keeps"), size.habits);
            deals = files.deals(trials("whole deals"), size.board);
            files.pooled = pooled::pack(&deals);
            files.board = board::pack(&board::solve(&deals, |_, chance| chance));
            files.learn_lays(trials("lays"), size.lays, &mut lessons);
            files.learn_endgame(trials("endgames"), size.endgame.div_ceil(6));
            files.learn_late_keeps(trials("late keeps"), size.habits / 2);
            for _ in 0..8 {
                files.learn_lays(trials("lays"), size.lays, &mut lessons);
            }
        }
        files.correct_the_board(trials("late scores"), effort.endgame / 3, &deals);
        let searched = files.learn_endgame(trials("endgames"), effort.endgame);
        let rounds = [trials("sittings"), trials("sittings")];
        files.adjust_endgame(rounds, &searched, effort.sitting, effort.sittings);
        files.correct_the_board(trials("late scores"), effort.endgame, &deals);
        files.learn_trust(seed, effort.trust);
        files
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
            ("late-keeps.bin", &self.late_keeps),
            ("lays.bin", &self.lays),
            ("trust.bin", &self.trust),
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
            late_keeps: vec![0; LATE_KEEP_BYTES],
            lays: vec![0; LAY_WEIGHTS],
            trust: [TRUST_STEPS, 0].repeat(TRUST_ROWS * TRUST_FIGURES / 2),
        }
    }

    fn tables(&self) -> Tables<'_> {
        let Self { throws, pegging, pooled, board, endgame, keeps, late_keeps, lays, trust } = self;
        Tables { throws, pegging, pooled, board, endgame, keeps, late_keeps, lays, trust }
    }

    /// The points of many deals in order, between players who play for points.
    fn deals(&self, trials: Trials, count: u32) -> Vec<Vec<Peg>> {
        let expert = Expert::quick(self.tables());
        let mover = Pegging::Model.mover(&expert);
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

/// `part / whole` in units of `1 / scale`, to the nearest.
fn share(part: u64, whole: u64, scale: u64) -> u64 {
    (part * scale + whole / 2) / whole.max(1)
}
