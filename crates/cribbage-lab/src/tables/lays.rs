//! The opponent whom the pegger imagines, fitted to the cards that players lay.
//!
//! The pegger answers the model and the model learns from the pegger, so the two take turns. Each
//! round adds to the earlier lessons, which stops them chasing one another in circles.

use cribbage::{Move, Rank, View};
use cribbage_advisor::lab::{APPEAL_STEPS, Choice, Expert, LAY_WEIGHTS, MEASURE_WEIGHTS, exp};
use cribbage_advisor::{Lay, Seat};
use fastrand::Rng;

use super::Files;
use crate::players;
use crate::rivals;
use crate::shuffle::shuffle;
use crate::trials::Trials;

/// Each round leaves the earlier lessons with this share of their weight.
const FADE: f32 = 0.8;
/// A club player has this share in each lesson, since real opponents differ.
const CLUB_SHARE: f32 = 0.5;
/// The share is less near the end, since the club player ignores the score, as few people do there.
const LATE_CLUB_SHARE: f32 = 0.3;
/// The pegger teaches a card that costs this many points as 1/e as likely as its best. Teaching
/// the best alone would make the model lurch whenever two close cards changed places.
const NEAR: f64 = 0.1;
/// The model is charged this much for each game that it is expected to throw away. By likeness alone,
/// a blunder in the last holes would be no worse than the wrong one of two equal cards.
const BLUNDER: f32 = 30.0;

/// One choice of card.
pub(super) struct Lesson {
    options: Vec<Taught>,
    weight: f32,
}

/// One card that could be laid.
struct Taught {
    terms: Terms,
    /// How likely the teachers are to lay it.
    share: f32,
    /// The chance of winning that it gives up. Without a score, none.
    loss: f32,
}

/// The place of each weight, and its amount.
type Terms = Vec<(u16, f32)>;

impl Files {
    /// One round. Some deals are played to a score, once there is a board table to go by.
    pub(super) fn learn_lays(&mut self, trials: Trials, deals: u32, lessons: &mut Vec<Lesson>) {
        let expert = Expert::quick(self.tables());
        let scored = self.board.iter().any(|&byte| byte != 0);
        lessons.iter_mut().for_each(|lesson| lesson.weight *= FADE);
        lessons.retain(|lesson| lesson.weight > 0.2);
        lessons.extend(
            trials.run(deals, |_, rng| watch_a_deal(&expert, scored, rng)).into_iter().flatten(),
        );
        self.lays = fit(lessons, &self.lays, &mut trials.rng());
    }
}

fn watch_a_deal(expert: &Expert, scored: bool, rng: &mut Rng) -> Vec<Lesson> {
    // The last holes get more than their share, since each has its own way to play.
    let within = [5, 10, 16, 24].get(usize::from(rng.u8(..7))).copied().filter(|_| scored);
    let mut game = players::started(expert, within, rng);

    let mut lessons = Vec::new();
    while let Some(view) = game.view() {
        let choice = Choice::from(&Seat::from(&view));
        // A lead takes longest to search, and has the fewest weights to learn.
        let skipped = view.moves.is_empty() && rng.u8(..3) > 0;
        let mut action = players::imagined(expert, &view, rng);
        if choice.chances(expert).len() > 1 && !skipped {
            let lays =
                expert.lays(&within.map_or_else(|| players::blind(&view), |_| Seat::from(&view)));
            action = Move::Lay(lays[0].card);
            let share = if within.is_some() { LATE_CLUB_SHARE } else { CLUB_SHARE };
            lessons.push(Lesson::new(choice.terms(expert), &lays, rivals::maxims(&view), share));
        }
        game.make(astray(&view, rng).unwrap_or(action)).expect("the move is legal");
    }
    lessons
}

/// Now and then any card at all, to learn how the cards that the pegger avoids are answered.
fn astray(view: &View, rng: &mut Rng) -> Option<Move> {
    let one_in = if view.moves.is_empty() { 3 } else { 8 };
    let playable = view.playable();
    (!playable.is_empty() && rng.u8(..one_in) == 0)
        .then(|| Move::Lay(playable[usize::from(rng.u8(..playable.len() as u8))]))
}

impl Lesson {
    fn new(options: Vec<(Rank, Terms)>, lays: &[Lay], club: Move, club_share: f32) -> Self {
        let (mut appeals, mut losses) = ([f32::MIN; 4], [0.0; 4]);
        for lay in lays {
            if let Some(place) = options.iter().position(|&(rank, _)| rank == lay.card.rank) {
                appeals[place] = (-cost(&lays[0], lay) / NEAR) as f32;
                losses[place] =
                    lays[0].win.zip(lay.win).map_or(0.0, |(best, win)| best - win) as f32;
            }
        }
        let ours = chances(appeals);
        let taught = |(place, (rank, terms)): (usize, (Rank, Terms))| {
            let theirs = f32::from(matches!(club, Move::Lay(card) if card.rank == rank));
            let share = ours[place] + club_share * (theirs - ours[place]);
            Taught { terms, share, loss: losses[place] }
        };
        Self { options: options.into_iter().enumerate().map(taught).collect(), weight: 1.0 }
    }

    fn add_slopes(&self, weights: &[f32], slopes: &mut [f32]) {
        let mut appeals = [f32::MIN; 4];
        for (appeal, Taught { terms, .. }) in appeals.iter_mut().zip(&self.options) {
            *appeal =
                terms.iter().map(|&(at, amount)| weights[usize::from(at)] * amount).sum::<f32>()
                    / APPEAL_STEPS;
        }
        let options = self.options.iter().zip(chances(appeals));
        let mean_loss: f32 = options.clone().map(|(option, chance)| chance * option.loss).sum();
        for (Taught { terms, share, loss }, chance) in options {
            let pull = share - chance + BLUNDER * chance * (mean_loss - loss);
            let pull = self.weight * pull / APPEAL_STEPS;
            terms.iter().for_each(|&(at, amount)| slopes[usize::from(at)] += pull * amount);
        }
    }
}

/// What a card costs in points, or in wins on a like scale: a point is worth most in an even game.
fn cost(best: &Lay, lay: &Lay) -> f64 {
    match best.win.zip(lay.win) {
        Some((best, win)) if best > win => (best - win) / (0.15 * (best * (1.0 - win)).sqrt()),
        _ => best.points - lay.points,
    }
}

/// Maximises, by AdaGrad,
/// Σ weight × (log P(the teacher's card) − BLUNDER × the mean loss) − Σ w² / (2 × spread²).
fn fit(lessons: &[Lesson], start: &[u8], rng: &mut Rng) -> Vec<u8> {
    /// How far a weight is expected to stray from zero, and its first step: a measure's, then a
    /// habit's.
    const SPREADS_AND_STEPS: [(f32, f32); 2] = [(20.0, 2.0), (2.5, 0.7)];
    const PASSES: usize = 3;

    let mut weights: Vec<f32> = start.iter().map(|&byte| f32::from(byte as i8)).collect();
    let mut squares = vec![0.1_f32; LAY_WEIGHTS];
    let mut slopes = vec![0.0; LAY_WEIGHTS];
    let mut order: Vec<&Lesson> = lessons.iter().collect();
    for _ in 0..PASSES {
        shuffle(&mut order, rng);
        for batch in order.chunks(512) {
            batch.iter().for_each(|lesson| lesson.add_slopes(&weights, &mut slopes));
            let share = batch.len() as f32 / order.len() as f32;
            for (at, weight) in weights.iter_mut().enumerate() {
                let (spread, step) = SPREADS_AND_STEPS[usize::from(at >= MEASURE_WEIGHTS)];
                let slope = std::mem::take(&mut slopes[at]) - share * *weight / (spread * spread);
                squares[at] += slope * slope;
                *weight = (*weight + step * slope / squares[at].sqrt()).clamp(-127.0, 127.0);
            }
        }
    }
    weights.iter().map(|weight| weight.round() as i8 as u8).collect()
}

fn chances(appeals: [f32; 4]) -> [f32; 4] {
    let most = appeals.into_iter().fold(f32::MIN, f32::max);
    let odds = appeals.map(|appeal| exp(f64::from(appeal - most).max(-30.0)) as f32);
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
