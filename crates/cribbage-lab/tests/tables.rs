//! The tables that ship are the ones that this code makes.

use cribbage_advisor::lab::{BoardChances, TABLES};
use cribbage_lab::published;
use cribbage_lab::tables::{self, Effort};

/// It runs on three threads, whatever made the record, so it also shows that they do not matter.
#[test]
fn the_tables_match_the_code() {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let record = threads.install(|| tables::record(Effort::FULL, 1, TABLES)).unwrap();
    let recorded = include_str!("../../cribbage-advisor/tables/made-by.txt");
    assert!(
        record.lines().eq(recorded.lines()),
        "Run `cargo run --release -p cribbage-lab -- tables`. Recorded:\n{recorded}Now:\n{record}"
    );
}

/// Colvert gives 56%, and Cribbage Pro measured 55.5%.
#[test]
fn the_first_dealer_wins_as_often_as_published() {
    let chance = BoardChances::unpack(TABLES.board).dealer_wins(121, 121);
    assert!((0.55..0.57).contains(&chance), "{chance}");
}

#[test]
fn cribs_are_near_hessels() {
    let gaps = published::crib_gaps(2_000, |deal| deal.expert(None).unwrap());
    assert!(gaps.iter().all(|&gap| gap < 0.15), "{gaps:?}");
}
