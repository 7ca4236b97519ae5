//! A game in figures: my accuracy, the luck, and where each side's points came from.

use cribbage::{BySide, Record, Stage, Who};
use cribbage_advisor::Review;
use cribbage_coach::{Accuracy, Luck};
use serde::Serialize;
use ts_rs::TS;

use crate::tabs::game::state::Game;

/// A deal or two from memory is too little to put a figure on.
const FEWEST_THROWS: usize = 3;

#[derive(Serialize, TS)]
pub struct Report {
    /// Whatever is known of my accuracy, my throws and the luck: a name and a figure for each.
    tiles: Vec<[String; 2]>,
    sides: Vec<&'static str>,
    /// A name, and a figure for each side. There are none unless every card is known.
    totals: Vec<Vec<String>>,
}

impl Report {
    pub fn new(game: &Game, review: &Review) -> Self {
        let (record, variant) = (&game.record, game.rules().variant);
        let is_enough = |it: &Accuracy| it.throws >= FEWEST_THROWS || game.computer.is_some();
        let score = |who| {
            Accuracy::of(who, &review.decisions).filter(is_enough).map(|it| it.score.to_string())
        };
        let throws = Accuracy::of(Who::Me, &review.decisions).filter(|it| it.throws > 0);
        let tiles = [
            ("Accuracy", score(Who::Me).map(|it| it + "/100")),
            ("Best throws", throws.map(|it| format!("{} of {}", it.best_throws, it.throws))),
            ("Luck", Luck::of(record, review).map(|luck| luck.in_words().into())),
        ];
        let tiles = tiles.into_iter().filter_map(|(name, figure)| Some([name.into(), figure?]));

        let row = |name: &str, figure: &dyn Fn(cribbage::Side) -> Option<String>| {
            let figures = variant.sides().iter().map(|&side| figure(side));
            [Some(name.into())].into_iter().chain(figures).collect::<Option<Vec<String>>>()
        };
        let stages = [
            ("Pegging", &[Stage::Heels, Stage::Play][..]),
            ("Hands", &[Stage::Hand]),
            ("Cribs", &[Stage::Crib]),
            ("Muggins", &[Stage::Muggins]),
        ];
        let points = stages[..3 + usize::from(game.rules().house.muggins)].iter().map(|it| {
            let points = pegged(record, it.1);
            row(it.0, &|side| Some(points[side].to_string()))
        });
        // A side of two has no one accuracy.
        let has_partners = variant.seats().contains(&Who::Partner);
        let accuracies =
            row("Accuracy", &|it| score(variant.seat_on(it)).filter(|_| !has_partners));
        let totals = points.chain([accuracies]).flatten().filter(|_| record.is_fully_known());
        Self {
            tiles: tiles.collect(),
            sides: variant.sides().iter().map(|&side| game.names().side(side)).collect(),
            totals: totals.collect(),
        }
    }

    /// For a listener.
    pub fn in_words(&self) -> String {
        self.tiles.iter().map(|[name, figure]| format!("{name}: {figure}. ")).collect()
    }
}

/// Points past the last hole are left out, so that a side's totals add up to its score.
fn pegged(record: &Record, stages: &[Stage]) -> BySide<u32> {
    let (mut state, mut points) = (record.state_after(0), BySide::<u32>::default());
    for &event in record.events() {
        let mut scores = state.scores();
        if state.apply(event).is_ok() {
            for peg in state.pegs() {
                let holes =
                    peg.points.min(state.scores()[peg.side].saturating_sub(scores[peg.side]));
                scores[peg.side] += holes;
                points[peg.side] += if stages.contains(&peg.stage) { holes.into() } else { 0 };
            }
        }
    }
    points
}
