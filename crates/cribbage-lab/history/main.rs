//! Matches with an earlier pegger, with Expert's throws on both sides. `arena.sh` builds this.

use clap::Parser;
use cribbage::View;
use cribbage_advisor::lab::{Expert, TABLES};
use cribbage_lab::arena::Match;
use cribbage_lab::players::{Advisor, Pegging};
use old_advisor::lab as old;

/// Plays today's pegger against that of commit 9d1872a.
#[derive(Parser)]
struct Arguments {
    /// How many pairs of games.
    #[arg(default_value_t = 20_000)]
    pairs: u32,
    /// Which shuffles.
    #[arg(default_value_t = 1)]
    seed: u32,
    /// Plays the old pegger against this one instead.
    #[arg(long)]
    rival_pegger: Option<Pegging>,
}

fn main() {
    let Arguments { pairs, seed, rival_pegger } = Arguments::parse();
    let (expert, old_expert) = (Expert::new(TABLES), old::Expert::new(old::TABLES));
    let pegger = old::Pegger::new(old::KEEP_WEIGHTS).knowing_the_score(&old_expert);
    let old = |view: &View| pegger.choose(view);
    let other = rival_pegger.unwrap_or(Pegging::Search).mover(&expert);

    let arena =
        Match { advisors: [Advisor::Expert; 2], peggers: [Pegging::Search; 2], pairs, seed };
    match rival_pegger {
        None => println!("Today's pegger {}", arena.play_with([&*other, &old])),
        Some(_) => println!("The old pegger {}", arena.play_with([&old, &*other])),
    }
}
