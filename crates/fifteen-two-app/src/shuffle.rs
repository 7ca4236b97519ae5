//! Random cards.

use cribbage::Card;
use fastrand::Rng;

/// Draws are bytes, not `usize`, so that a seed deals the same cards on every machine.
pub fn shuffled(random: &mut Rng) -> [Card; 52] {
    let mut deck = Card::deck();
    for last in 1..52 {
        deck.swap(last.into(), random.u8(..=last).into());
    }
    deck
}
