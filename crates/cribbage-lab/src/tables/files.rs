//! The tables while they are being made.

use cribbage_advisor::lab::{
    HOLES, KEEPS, LATE_KEEP_BYTES, LAY_WEIGHTS, Networks, RACE, SCORES, THROWS, Tables,
};
use serde::{Deserialize, Serialize};

/// The contents of every table file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Files {
    pub(super) throws: Vec<u8>,
    pub(super) keeps: Vec<u8>,
    pub(super) pegging: Vec<u8>,
    pub(super) pooled: Vec<u8>,
    pub(super) board: Vec<u8>,
    pub(super) lays: Vec<u8>,
    #[serde(skip, default = "no_late_keeps")]
    pub(super) late_keeps: Vec<u8>,
    #[serde(skip, default = "no_networks")]
    pub(super) last_deal: Vec<u8>,
}

impl Files {
    /// An opponent who throws at random, and nothing known of the play or the board.
    pub(super) fn blank() -> Self {
        Self {
            throws: vec![1; 2 * THROWS],
            keeps: vec![1; 2 * KEEPS],
            pegging: vec![0; 4 * KEEPS],
            pooled: vec![1; 4 * SCORES + RACE * RACE],
            board: vec![0; HOLES * HOLES],
            lays: vec![0; LAY_WEIGHTS],
            late_keeps: no_late_keeps(),
            last_deal: no_networks(),
        }
    }

    /// The tables as the advisor reads them.
    pub fn tables(&self) -> Tables<'_> {
        let Self { throws, pegging, pooled, board, last_deal, keeps, late_keeps, lays } = self;
        Tables { throws, pegging, pooled, board, last_deal, keeps, late_keeps, lays }
    }
}

fn no_late_keeps() -> Vec<u8> {
    vec![0; LATE_KEEP_BYTES]
}

fn no_networks() -> Vec<u8> {
    vec![0; Networks::BYTES]
}

/// Each file's name and contents.
pub fn named<'a>(tables: Tables<'a>) -> [(&'static str, &'a [u8]); 8] {
    [
        ("throws.bin", tables.throws),
        ("keeps.bin", tables.keeps),
        ("pegging.bin", tables.pegging),
        ("pooled.bin", tables.pooled),
        ("board.bin", tables.board),
        ("last-deal.bin", tables.last_deal),
        ("late-keeps.bin", tables.late_keeps),
        ("lays.bin", tables.lays),
    ]
}

/// `part / whole` in units of `1 / scale`, to the nearest.
pub(super) fn share(part: u64, whole: u64, scale: u64) -> u64 {
    (part * scale + whole / 2) / whole.max(1)
}
