//! Measures each level against Expert, and whether the review's luck is honest.

use cribbage::{Board, GameCode, HouseRules, Record, Rules, Setup, Target, Variant, Who};
use cribbage_advisor::lab::play_game;
use cribbage_advisor::{Decision, Level, Review, Takings};
use rayon::prelude::*;

use crate::arena::Estimate;

/// How one level fares in a game against Expert.
pub struct AgainstExpert {
    /// The share of games that it loses.
    pub lost: Estimate,
    /// Its errors in a game.
    pub errors: Estimate,
    /// Its luck in a game, which an honest review averages at zero.
    pub luck: Estimate,
    /// What Expert scores against it, as dealer and as pone.
    pub experts: [Takings; 2],
}

impl AgainstExpert {
    /// Plays and reviews this many pairs of games.
    pub fn measure(level: Level, pairs: u32, seed: u32) -> Self {
        let pair = |number| pair(level, u64::from(seed) << 32 | u64::from(number));
        let games: Vec<_> = (0..pairs).into_par_iter().map(pair).collect();
        let mut experts = [Takings::default(); 2];
        for record in games.iter().flatten() {
            experts.iter_mut().zip(Takings::of(record, Who::Them)).for_each(|(sum, it)| *sum += it);
        }
        let pairs: Vec<_> = games.into_par_iter().map(|pair| pair.map(outcome)).collect();
        // The two games of a pair share their cards, so the pair is the independent trial.
        let [lost, errors, luck] = [0, 1, 2].map(|figure| {
            Estimate::of(pairs.iter().map(|[one, other]| (one[figure] + other[figure]) / 2.0))
        });
        Self { lost, errors, luck, experts }
    }
}

/// The share of games that one level wins at a table where all its opponents are of another. Each
/// code is played from every side, so an equal would win one part in as many as there are sides.
pub fn share_won(variant: Variant, levels: [Level; 2], codes: u32, seed: u32) -> Estimate {
    let share = |number| {
        let seed = u64::from(seed) << 32 | u64::from(number);
        let code = GameCode::from_random(seed);
        let won = variant.sides().iter().map(|&side| variant.seat_on(side)).filter(|&first| {
            let setup =
                Setup::start(Rules::of(variant), code.shuffle(variant, first).first_dealer());
            play_game(setup, code, first, levels, seed).state().winner() == Some(Who::Me)
        });
        won.count() as f64 / variant.sides().len() as f64
    };
    Estimate::of((0..codes).into_par_iter().map(share).collect::<Vec<_>>().into_iter())
}

/// One game code, played from each seat. Expert against itself would mirror its own game, and
/// show no luck whatever the review said, so it takes the first deal of two codes instead.
fn pair(level: Level, seed: u64) -> [Record; 2] {
    if level == Level::Expert {
        return [seed, !seed].map(|seed| {
            // If the first seat cuts lower I take it, and otherwise they do.
            play(
                level,
                seed,
                GameCode::from_random(seed).shuffle(Variant::TwoPlayer, Who::Me).first_dealer(),
            )
        });
    }
    Who::BOTH.map(|first| play(level, seed, first))
}

/// A game to 121 between this level, as me, and Expert.
fn play(level: Level, seed: u64, first: Who) -> Record {
    let code = GameCode::from_random(seed);
    let board = Board::new(0, 0, Target::Long).expect("a game starts at nothing");
    let setup = Setup::new(
        board,
        code.shuffle(Variant::TwoPlayer, first).first_dealer(),
        HouseRules::default(),
    );
    play_game(setup, code, first, [level, Level::Expert], seed)
}

/// Whether I lost, my errors and my luck.
fn outcome(record: Record) -> [f64; 3] {
    // Expert's choices are the judge's own, so judging them would double the time to add zeros.
    let mine = Decision::all(&record).into_iter().filter(|decision| decision.who == Who::Me);
    let review = Review::total(&record, mine.map(|it| (it.clone(), it.judge())).collect());
    [
        f64::from(record.state().winner() == Some(Who::Them)),
        review.errors[0],
        review.luck.expect("every card is known"),
    ]
}
