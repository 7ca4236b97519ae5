//! Today's pegger against an earlier one, with Expert's throws on both sides. `arena.sh` builds it.

use cribbage_advisor::lab::{Expert, TABLES};
use cribbage_lab::arena::Match;
use cribbage_lab::players::{Advisor, Pegging};
use old_advisor::lab as old;

fn main() -> Result<(), std::num::ParseIntError> {
    let argument =
        |place, default| std::env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (pairs, seed) = (argument(1, 20_000)?, argument(2, 1)?);

    let (expert, old_expert) = (Expert::new(TABLES), old::Expert::new(old::TABLES));
    let ours = Pegging::Search.mover(&expert);
    let theirs = old::Pegger::new(old::KEEP_WEIGHTS).knowing_the_score(&old_expert);
    let arena =
        Match { advisors: [Advisor::Expert; 2], peggers: [Pegging::Search; 2], pairs, seed };
    println!("Today's pegger {}", arena.play_with([&*ours, &|view| theirs.choose(view)]));
    Ok(())
}
