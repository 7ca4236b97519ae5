//! How much the imagined opponent reads of the other hand in the last holes.
//!
//! The model blunders more than the pegger does, and a search that counted on those blunders would
//! be too hopeful. One that faced a mind reader would be too gloomy. So at each stage of each race,
//! the reads are the least that win back what the blunders there give away.

use cribbage_advisor::lab::{APPEAL_STEPS, LAY_WEIGHTS, NEAR_READS, READ_WEIGHTS, READS};

use super::lessons::Lesson;

/// The search adapts to whatever the model becomes, and finds as much again. With this,
/// the chances that the two players are given add up to about one.
const EXPLOITED: f32 = 2.0;
/// The reads grow from nothing in so many steps.
const STEPS: usize = 12;
/// The longest step in a race to peg out, and when the end is only in sight. Stronger reads would
/// make the chances truer on average, and less true of each hand.
const LONGEST_STEPS: [f32; 2] = [1.25, 0.5];

/// A lesson, with what came of each card. Both lists are in games, and go by its options.
pub(super) struct Watched {
    pub lesson: Lesson,
    /// What each gives up beside the best, by the pegger's search.
    pub costs: Vec<f32>,
    /// What each then loses against the hand that the other player had.
    pub losses: Vec<f32>,
}

/// Sets the reads that are not `settled`, which must be zero until now.
pub(super) fn learn_reads(weights: &mut [f32], watched: &[Watched], settled: &[bool]) {
    // What each choice would lose if the model did not blunder.
    let aim = |it: &Watched| {
        let chances = it.lesson.chances(weights);
        mean(&chances, &it.losses) - EXPLOITED * mean(&chances, &it.costs)
    };
    let aims: Vec<f32> = watched.iter().map(aim).collect();
    for _ in 0..STEPS {
        // A set of reads has its shortfall at the place of its first.
        let (mut shortfalls, mut slopes) = (vec![0.0; LAY_WEIGHTS], vec![0.0; LAY_WEIGHTS]);
        for (Watched { lesson, losses, .. }, aim) in watched.iter().zip(&aims) {
            let Some(read) = lesson.places().find(|at| READ_WEIGHTS.contains(at)) else { continue };
            let chances = lesson.chances(weights);
            let lost = mean(&chances, losses);
            shortfalls[read - (read - READ_WEIGHTS.start) % READS] += lesson.weight * (lost - aim);
            for ((option, chance), loss) in lesson.options.iter().zip(chances).zip(losses) {
                let pull = lesson.weight * chance * (lost - loss) / APPEAL_STEPS;
                option.terms.iter().for_each(|&(at, amount)| slopes[at as usize] += pull * amount);
            }
        }
        for first in READ_WEIGHTS.step_by(READS).filter(|&first| !settled[first]) {
            let slopes = &slopes[first..][..READS];
            let steepness = slopes.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-9);
            let longest = LONGEST_STEPS[usize::from(first >= NEAR_READS)];
            let step = (shortfalls[first] / steepness).clamp(0.0, longest);
            for (weight, slope) in weights[first..].iter_mut().zip(slopes) {
                *weight += step * slope / steepness;
            }
        }
    }
}

fn mean(chances: &[f32], figures: &[f32]) -> f32 {
    chances.iter().zip(figures).map(|(chance, figure)| chance * figure).sum()
}
