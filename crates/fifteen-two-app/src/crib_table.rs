//! What each throw gives each crib, for the guide.

use cribbage::Rank;
use cribbage_advisor::{Crib, mean_crib};
use serde::Serialize;
use ts_rs::TS;

/// One crib's mean count after every throw.
#[derive(Serialize, TS)]
pub struct CribTable {
    caption: &'static str,
    /// One card's corner, and a cell for each rank of the other.
    rows: Vec<(&'static str, Vec<CribCell>)>,
}

#[derive(Serialize, TS)]
struct CribCell {
    figure: String,
    /// Whether it is among the throws that give the most.
    rich: bool,
}

/// Your crib, and then theirs.
pub fn crib_tables() -> [CribTable; 2] {
    [("Into your crib", Crib::Mine), ("Into their crib", Crib::Theirs)].map(|(caption, crib)| {
        let cell = |throw| {
            let tenths = (10.0 * mean_crib(throw, crib)).round() as u8;
            CribCell { figure: format!("{}.{}", tenths / 10, tenths % 10), rich: tenths >= 60 }
        };
        let row = |one: Rank| (one.corner(), Rank::ALL.map(|other| cell([one, other])).into());
        CribTable { caption, rows: Rank::ALL.map(row).into() }
    })
}
