//! Measures the levels against Expert, and whether the review's luck is honest.

use clap::{Parser, ValueEnum};
use cribbage::{Board, GameCode, HouseRules, Record, Setup, Target, Who};
use cribbage_advisor::lab::play_game;
use cribbage_advisor::{Decision, Level, Review};
use cribbage_lab::arena::Estimate;
use rayon::prelude::*;

#[derive(Parser)]
struct Options {
    measure: Measure,
    /// How many pairs of games for each level.
    #[arg(long, default_value_t = 2500)]
    pairs: u32,
    /// Which game codes.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    /// The share of games that Expert wins against each level.
    Levels,
    /// That, and each level's errors and luck in the same games.
    Luck,
}

/// One game, for the level that sits in my place.
struct Outcome {
    lost: f64,
    errors: f64,
    luck: f64,
}

fn main() {
    let options = Options::parse();
    for level in Level::ALL {
        let pair = |number| {
            let seed = u64::from(options.seed) << 32 | u64::from(number);
            pair(level, seed).map(|record| outcome(&record, options.measure))
        };
        let pairs: Vec<_> = (0..options.pairs).into_par_iter().map(pair).collect();
        // The two games of a pair share their cards, so the pair is the independent trial.
        let mean = |figure: fn(&Outcome) -> f64| {
            estimate(pairs.iter().map(|[one, other]| (figure(one) + figure(other)) / 2.0).collect())
                .percent()
        };
        let seat = if level == Level::Expert { ", dealing first" } else { "" };
        print!("{}{seat}: loses {}", level.name(), mean(|game| game.lost));
        if options.measure == Measure::Luck {
            print!("; errors {}; luck {}", mean(|game| game.errors), mean(|game| game.luck));
        }
        println!();
    }
}

fn estimate(trials: Vec<f64>) -> Estimate {
    let count = trials.len() as f64;
    let mean = trials.iter().sum::<f64>() / count;
    let variance = trials.iter().map(|trial| (trial - mean).powi(2)).sum::<f64>() / (count - 1.0);
    Estimate { mean, margin: 1.96 * (variance / count).sqrt() }
}

/// One game code, played from each seat. Expert against itself would mirror its own game, and
/// show no luck whatever the review said, so it takes the first deal of two codes instead.
fn pair(level: Level, seed: u64) -> [Record; 2] {
    if level == Level::Expert {
        return [seed, !seed].map(|seed| {
            // If the first seat cuts lower I take it, and otherwise they do.
            play(level, seed, GameCode::from_random(seed).first_dealer(Who::Me))
        });
    }
    Who::BOTH.map(|first| play(level, seed, first))
}

/// A game to 121 between this level, as me, and Expert.
fn play(level: Level, seed: u64, first: Who) -> Record {
    let code = GameCode::from_random(seed);
    let board = Board::new(0, 0, Target::Long).expect("a game starts at nothing");
    let setup = Setup::new(board, code.first_dealer(first), HouseRules::default());
    play_game(setup, code, first, [level, Level::Expert], seed)
}

fn outcome(record: &Record, measure: Measure) -> Outcome {
    // Expert's choices are the judge's own, so judging them would double the time to add zeros.
    let is_judged = |decision: &Decision| measure == Measure::Luck && decision.who == Who::Me;
    let decisions = Decision::all(record).into_iter().filter(is_judged);
    let review = Review::total(record, decisions.map(|it| (it.clone(), it.judge())).collect());
    let lost = f64::from(record.state().winner() == Some(Who::Them));
    Outcome { lost, errors: review.errors[0], luck: review.luck }
}
