//! Plays Beginner against Intermediate, and prints their accuracies and the scale of luck.

#[path = "../tests/support/mod.rs"]
mod support;

use cribbage::{Rules, Who};
use cribbage_advisor::{Level, Review};
use cribbage_coach::{Accuracy, Luck};

const GAMES: u64 = 200;
const LEVELS: [Level; 2] = [Level::Beginner, Level::Intermediate];

fn main() {
    let (mut scores, mut lucks) = ([Vec::new(), Vec::new()], Vec::new());
    for seed in 0..GAMES {
        let record = support::game(Rules::default(), LEVELS, seed);
        let review = Review::new(&record);
        for (scores, who) in scores.iter_mut().zip(Who::BOTH) {
            scores.extend(Accuracy::of(who, &review.decisions).map(|it| f64::from(it.score)));
        }
        lucks.extend(Luck::of(&record, &review).map(|luck| luck.0));
    }
    for (scores, level) in scores.into_iter().zip(LEVELS) {
        let all = mean(&scores);
        let tens = percentiles(scores.chunks(10).map(mean).collect(), [0, 100]);
        let games = percentiles(scores, [5, 95]);
        println!(
            "{}: {all:.0}; nine games in ten {games:?}; means of ten {tens:.0?}",
            level.name()
        );
    }
    let scale = percentiles(lucks.iter().map(|luck| luck.abs()).collect(), [30, 80]);
    println!("Beginner's mean luck is {:.1}, and the scale {scale:.1?}", mean(&lucks));
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

fn percentiles(mut figures: Vec<f64>, wanted: [usize; 2]) -> [f64; 2] {
    figures.sort_by(f64::total_cmp);
    wanted.map(|percent| figures[(figures.len() - 1) * percent / 100])
}
