//! Makes every table from nothing but the rules and a seed. Each step plays by the tables that the
//! steps before it made, and none reads the tables that ship.
//!
//! The bytes are the same on any machine: sums are taken in trial order, and floats meet only the
//! operations that IEEE 754 fixes to the bit, and those of `libm`.

mod board;
mod effort;
mod examples;
mod files;
mod for_points;
mod late_board;
mod late_keeps;
mod late_lays;
mod lays;
mod lessons;
mod network;
mod pegging;
mod pooled;
mod throws;

use cribbage_advisor::lab::Tables;

use crate::cache::{Cache, checksum};
use crate::last_deal::LastDeal;
use crate::trials::Trials;
pub use effort::Effort;
pub use files::{Files, named};
use for_points::PointsTables;

/// Runs every step. The play for points and each solved score are kept in the cache.
pub fn make(effort: Effort, seed: u32, cache: &Cache) -> anyhow::Result<Files> {
    let Effort { for_points, last_holes } = effort;
    let miniature = || PointsTables::make(Effort::MINIATURE.for_points, seed);
    let made_from = || checksum(&(format!("{for_points:?}"), miniature()));

    let PointsTables { mut files, settled, deals } =
        cache.get("for-points", made_from, || PointsTables::make(for_points, seed))?;

    let last_deal = LastDeal::new(files.tables(), last_holes.cribs);
    let needs: Vec<_> = last_holes.needs().collect();
    let solutions = last_deal.solve_all(&needs, last_holes.solving, seed, cache)?;

    let trials = |name| Trials { name, seed };
    files.learn_late_keeps(&solutions);
    files.learn_late_lays(&solutions, last_holes.lays, &settled, &mut trials("late lays").rng());

    files.learn_networks(trials("networks"), &solutions, &last_deal.cribs, last_holes.examples);
    files.learn_late_board(trials("late board"), last_holes.board, &deals);

    Ok(files)
}

/// What made these files: the run's size and seed, a checksum of each file, and the checksums of a
/// miniature run. Repeating the miniature shows in seconds whether the code has changed since.
pub fn record(effort: Effort, seed: u32, tables: Tables) -> anyhow::Result<String> {
    let miniature = make(Effort::MINIATURE, seed, &Cache(None))?;
    let mut record = format!("{effort:?}, seed {seed}\nfile           crc32    miniature\n");
    for ((name, bytes), (_, small)) in named(tables).into_iter().zip(named(miniature.tables())) {
        let [full, small] = [bytes, small].map(crc32fast::hash);
        record += &format!("{name:14} {full:08x} {small:08x}\n");
    }
    Ok(record)
}
