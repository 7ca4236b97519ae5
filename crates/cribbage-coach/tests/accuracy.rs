//! Accuracy and luck, over whole games.

mod support;

use cribbage::{Record, Rules, Target, Variant, Who};
use cribbage_advisor::{Level, Review};
use cribbage_coach::{Accuracy, Luck};
use support::game;

fn accuracy(record: &Record, who: Who) -> Accuracy {
    Accuracy::of(who, &Review::new(record).decisions).unwrap()
}

fn read(text: &str) -> Record {
    Record::read_under(text, Rules::default()).unwrap()
}

#[test]
fn expert_has_100_and_every_best_throw() {
    for rules in [Target::Short.into(), Rules::of(Variant::FiveCard)] {
        let expert = accuracy(&game(rules, [Level::Expert, Level::Beginner], 1), Who::Me);
        assert_eq!((expert.score, expert.best_throws), (100, expert.throws));
    }
}

#[test]
fn over_ten_games_the_levels_are_well_apart() {
    let mut sums = [0; 2];
    for seed in 1000..1010 {
        let record = game(Rules::default(), [Level::Beginner, Level::Intermediate], seed);
        let decisions = Review::new(&record).decisions;
        for (sum, who) in sums.iter_mut().zip(Who::BOTH) {
            *sum += u32::from(Accuracy::of(who, &decisions).unwrap().score);
        }
    }
    let [beginner, intermediate] = sums.map(|sum| sum / 10);
    assert!(beginner < 68 && (72..92).contains(&intermediate), "{beginner} {intermediate}");
}

#[test]
fn a_miscount_in_my_favour_cancels_no_error() {
    let deal = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 T 8 5 3 T 9 J";
    let [right, wrong] =
        ["25-8", "33-8"].map(|it| accuracy(&read(&format!("{deal}\n{it}")), Who::Me));
    assert!(right.score < 100);
    assert_eq!(wrong, right);
}

#[test]
fn a_29_is_very_lucky_and_an_unfinished_game_has_no_luck() {
    let luck = |score: &str| {
        let deal = "5C 5D 5H JS (2C 3D) | AH 8S QS KD (9H KC) | 5S | 8 5 A 5 Q go go 5 K J";
        let record = read(&format!("{score} | {deal}"));
        Luck::of(&record, &Review::new(&record)).map(Luck::in_words)
    };
    assert_eq!([luck("90*-90"), luck("0*-0")], [Some("Very lucky"), None]);
}
