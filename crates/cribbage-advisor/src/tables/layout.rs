//! Where each throw, keep and player is in a table. Pone's part always comes first.

use cribbage::{Card, Player, Rank};

use crate::rank_table::{Bag, RANK_TABLE};

/// How many throws differ in rank.
pub const THROWS: usize = Bag::FIRST[3] - Bag::FIRST[2];
/// How many keeps differ in rank.
pub const KEEPS: usize = Bag::FIRST[5] - Bag::FIRST[4];
/// Mean pegging is stored in these parts of a point.
pub const PEGGING_STEPS: f64 = 8.0;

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
pub fn half<T>(table: &[T], player: Player) -> &[T] {
    let (pones, dealers) = table.split_at(table.len() / 2);
    if player == Player::Pone { pones } else { dealers }
}
