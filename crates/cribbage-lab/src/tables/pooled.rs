//! Pegging over all keeps, and who pegs out first when both could.

use cribbage::{Peg, Player, Stage};
use cribbage_advisor::lab::{RACE, SCORES};

use super::files::share;
use crate::players::ROLES;

pub(super) fn pack(deals: &[Vec<Peg>]) -> Vec<u8> {
    let spreads = ROLES.into_iter().flat_map(|player| spread(deals, player));
    spreads.flat_map(u16::to_le_bytes).chain(race(deals)).collect()
}

/// How often the player pegs each number. Whatever happened once gets a share.
fn spread(deals: &[Vec<Peg>], player: Player) -> [u16; SCORES] {
    let mut counts = [0_u64; SCORES];
    for pegs in deals {
        let theirs = pegs.iter().filter(|peg| peg.stage == Stage::Play && peg.player == player);
        counts[theirs.map(|peg| usize::from(peg.points)).sum::<usize>()] += 1;
    }
    counts.map(|count| (count * u64::from(u16::MAX)).div_ceil(deals.len() as u64) as u16)
}

/// For each need of pone and of the dealer, how often the dealer is first when both peg that many.
fn race(deals: &[Vec<Peg>]) -> Vec<u8> {
    // One imagined win each, for the needs that are hardly ever both met.
    let mut races = [(1, 2); RACE * RACE];
    for pegs in deals {
        // For each point that a player pegs, when it came.
        let [pone, dealer] = ROLES.map(|player| {
            let theirs = pegs
                .iter()
                .enumerate()
                .filter(|(_, peg)| peg.stage == Stage::Play && peg.player == player);
            let times = theirs.flat_map(|(time, peg)| std::iter::repeat_n(time, peg.points.into()));
            times.take(RACE).collect::<Vec<_>>()
        });
        for (row, pone_time) in races.chunks_mut(RACE).zip(pone) {
            for ((dealer_first, both), &dealer_time) in row.iter_mut().zip(&dealer) {
                *dealer_first += u64::from(dealer_time < pone_time);
                *both += 1;
            }
        }
    }
    races.iter().map(|&(dealer_first, both)| share(dealer_first, both, 255) as u8).collect()
}
