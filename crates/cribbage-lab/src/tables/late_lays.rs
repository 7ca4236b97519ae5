//! The imagined opponent in the last holes, where the play has not been solved.
//!
//! The teacher is the pegger, which answers the model as the model learns from it, so the two take
//! turns. Each round adds to the earlier lessons, which stops them chasing one another in circles.

use cribbage::Rank;
use cribbage_advisor::lab::{Choice, Evaluator};
use cribbage_advisor::{Lay, Seat};
use fastrand::Rng;

use super::lessons::{Lesson, Pupil, astray, by_costs};
use super::{Files, late_needs};
use crate::players::{self, Pegging};
use crate::trials::Trials;

/// Each round leaves the earlier lessons with this share of their weight.
const FADE: f32 = 0.8;
/// The charge for each game that the model is expected to throw away.
const BLUNDER: f64 = 30.0;
/// The model blunders more than the pegger does, and its reads must make up for that, or each player
/// would be too hopeful. So they are charged this much for each game that is in fact lost. It is
/// about what makes the two players' chances add up to one.
const HINDSIGHT: f64 = 32.0;
const PASSES: usize = 4;

impl Files {
    /// One round, for the weights that are not `settled`.
    pub(super) fn learn_late_lays(
        &mut self,
        trials: Trials,
        deals: u32,
        settled: &[bool],
        lessons: &mut Vec<Lesson>,
    ) {
        let evaluator = Evaluator::quick(self.tables());
        lessons.iter_mut().for_each(|lesson| lesson.weight *= FADE);
        lessons.extend(trials.run(deals, |_, rng| watch(&evaluator, rng)).into_iter().flatten());
        let (mut pupil, mut rng) = (Pupil::new(&self.lays), trials.rng());
        (0..PASSES).for_each(|_| pupil.study(lessons, settled, &mut rng));
        self.lays = pupil.bytes();
    }
}

fn watch(evaluator: &Evaluator, rng: &mut Rng) -> Vec<Lesson> {
    let ((mut game, keeps), mut lessons) =
        (players::started(evaluator, late_needs(rng), rng), Vec::new());
    while let Some(view) = game.view() {
        let (seat, is_lead) = (Seat::from(&view), view.moves.is_empty());
        let choice = Choice::from(&seat).facing(players::hidden(&view, keeps));
        let mut shares = choice.chances(evaluator);
        // A lead takes longest to search, and has the fewest weights to learn.
        if shares.len() > 1 && !(is_lead && rng.u8(..3) > 0) {
            let lays = evaluator.lays(&seat);
            let lay = |&(rank, _): &(Rank, f32)| lays.iter().find(|lay| lay.card.rank == rank);
            let options: Vec<&Lay> = shares.iter().filter_map(lay).collect();
            let costs: Vec<f64> = options.iter().map(|lay| cost(&lays[0], lay)).collect();
            shares.iter_mut().zip(by_costs(&costs)).for_each(|(it, share)| it.1 = share);
            let loss = |lay: &Lay| lays[0].win.zip(lay.win).map_or(0.0, |(best, win)| best - win);
            let taught = shares.iter().zip(options).map(|(it, lay)| (it.1, BLUNDER * loss(lay)));
            let lesson = Lesson::new(choice.terms(evaluator), taught);
            let side = game.side(view.player);
            let lost = |&(rank, _): &(Rank, f32)| {
                let mut game = game.clone();
                game.make(players::lay(view.held(), Some(rank))).expect("the card fits");
                players::finish(&mut game, [&*Pegging::Model.mover(evaluator); 2]);
                HINDSIGHT * (1.0 - players::chance(evaluator, &game, side))
            };
            lessons.push(lesson.with_hindsight(shares.iter().map(lost)));
        }
        let stray = astray(&shares, if is_lead { 3 } else { 8 }, rng);
        let rank = stray.map(|it| it.0).or(players::drawn(&shares, rng));
        game.make(players::lay(view.held(), rank)).expect("the move is legal");
    }
    lessons
}

/// What a card costs in points, or in wins on a like scale: a point is worth most in an even game.
fn cost(best: &Lay, lay: &Lay) -> f64 {
    match best.win.zip(lay.win) {
        Some((best, win)) if best > win => (best - win) / (0.15 * (best * (1.0 - win)).sqrt()),
        _ => best.points - lay.points,
    }
}
