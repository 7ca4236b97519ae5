//! What the lab has worked out, and how it is stored. `docs/expert.md` describes each file.
//!
//! Wherever a table has a part for each player, pone's comes first.

mod board;
mod endgame;
mod keeps;
mod part;
mod pooled;
mod shape;

use cribbage::{Card, Player, Rank};

use crate::rank_table::{Bag, RANK_TABLE};
pub use board::{BoardChances, HOLES, LOG_ODDS_STEP};
pub(crate) use endgame::ENDINGS;
pub use endgame::{
    ENDGAME_BYTES, ENDGAME_HOLES, Endgame, INPUTS, KNACK_BYTES, KNACK_STEPS, KNACKS, UNITS,
    WEIGHT_STEPS, fade, score_inputs, shifted,
};
pub use keeps::{
    KEEP_BANDS, KEEP_RANKS, LATE_KEEP_BYTES, TRAIT_STEP, TRAITS, late_keep_row, traits,
    ways_to_hold,
};
pub(crate) use keeps::{KeepWeights, KeptWith};
pub(crate) use part::Part;
pub(crate) use pooled::as_chances;
pub use pooled::{Pooled, RACE, SCORES, Spread};

/// How many throws differ in rank.
pub const THROWS: usize = Bag::FIRST[3] - Bag::FIRST[2];
/// How many keeps differ in rank.
pub const KEEPS: usize = Bag::FIRST[5] - Bag::FIRST[4];
/// Mean pegging is stored in these parts of a point.
pub const PEGGING_STEPS: f64 = 8.0;

/// The files that Expert advice and the pegger read.
#[derive(Clone, Copy, Debug)]
pub struct Tables<'a> {
    /// How readily each player throws each two ranks, from 1 to 255.
    pub throws: &'a [u8],
    /// For each player's every keep, pone's mean pegging and the dealer's.
    pub pegging: &'a [u8],
    /// Pegging over all keeps: see [`Pooled`].
    pub pooled: &'a [u8],
    /// The dealer's chance at every score: see [`BoardChances`].
    pub board: &'a [u8],
    /// The network that stands in for the search in the last holes: see [`Endgame`].
    pub endgame: &'a [u8],
    /// What it has learnt of each keep.
    pub knacks: &'a [u8],
    /// How readily each player keeps each four ranks, from 1 to 255.
    pub keeps: &'a [u8],
    /// How the score changes that.
    pub late_keeps: &'a [u8],
    /// The weights of the opponent whom the pegger imagines.
    pub lays: &'a [u8],
}

/// The tables that ship.
pub static TABLES: Tables<'static> = Tables {
    throws: include_bytes!("../../tables/throws.bin"),
    pegging: include_bytes!("../../tables/pegging.bin"),
    pooled: include_bytes!("../../tables/pooled.bin"),
    board: include_bytes!("../../tables/board.bin"),
    endgame: include_bytes!("../../tables/endgame.bin"),
    knacks: include_bytes!("../../tables/knacks.bin"),
    keeps: include_bytes!("../../tables/keeps.bin"),
    late_keeps: include_bytes!("../../tables/late-keeps.bin"),
    lays: include_bytes!("../../tables/lays.bin"),
};

/// The place of a throw among the [`THROWS`], or of a keep among the [`KEEPS`].
pub fn place(cards: &[Card]) -> usize {
    RANK_TABLE.bag(cards).row() - Bag::FIRST[cards.len()]
}

/// [`place`] for a throw of these ranks.
pub(crate) fn throw_place(one: Rank, other: Rank) -> usize {
    let (low, high) = (one.min(other).index(), one.max(other).index());
    low * (25 - low) / 2 + high
}

/// One player's half of a table.
pub(crate) fn half<T>(table: &[T], player: Player) -> &[T] {
    let size = table.len() / 2;
    &table[player as usize * size..][..size]
}

/// `base` to a whole power. Unlike `powi` it gives the same bits on every platform.
pub fn power(mut base: f64, exponent: i32) -> f64 {
    let (mut product, mut bits) = (1.0, exponent.unsigned_abs());
    while bits > 0 {
        product *= if bits & 1 == 1 { base } else { 1.0 };
        base *= base;
        bits >>= 1;
    }
    if exponent < 0 { 1.0 / product } else { product }
}

/// Very nearly e to this power. Unlike `f64::exp` it gives the same bits on every platform.
pub fn exp(exponent: f64) -> f64 {
    power(1.0 + exponent / 4096.0, 4096)
}
