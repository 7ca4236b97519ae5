//! The imagined opponent in the last holes, where the play has not been solved.
//!
//! The teacher is the pegger, which answers the model as the model learns from it, so the two take
//! turns. Each round adds to the earlier lessons, which stops them chasing one another in circles.

use cribbage::{Game, Hand, Move, Rank, View};
use cribbage_advisor::lab::{Choice, Evaluator, READ_WEIGHTS};
use cribbage_advisor::{Lay, Seat};
use fastrand::Rng;

use super::lessons::{Lesson, Pupil, astray, by_costs};
use super::reads::{Watched, learn_reads};
use super::{Files, late_needs};
use crate::players;
use crate::trials::Trials;

/// Each round leaves the earlier lessons with this share of their weight.
const FADE: f32 = 0.85;
/// The charge for each game that the model is expected to throw away.
const BLUNDER: f64 = 30.0;
const PASSES: usize = 4;

impl Files {
    /// One round, for the weights that are not `settled`.
    pub(super) fn learn_late_lays(
        &mut self,
        trials: Trials,
        deals: u32,
        settled: &[bool],
        watched: &mut Vec<Watched>,
    ) {
        let evaluator = Evaluator::quick(self.tables());
        watched.iter_mut().for_each(|it| it.lesson.weight *= FADE);
        watched.extend(trials.run(deals, |_, rng| watch(&evaluator, rng)).into_iter().flatten());

        // It first learns to play as well as it can with no reads.
        let (mut pupil, mut rng) = (Pupil::new(&self.lays), trials.rng());
        READ_WEIGHTS.filter(|&at| !settled[at]).for_each(|at| pupil.weights[at] = 0.0);
        let mut left_alone = settled.to_vec();
        left_alone[READ_WEIGHTS].fill(true);
        for _ in 0..PASSES {
            pupil.study(watched.iter().map(|it| &it.lesson), &left_alone, &mut rng);
        }
        learn_reads(&mut pupil.weights, watched, settled);
        self.lays = pupil.bytes();
    }
}

fn watch(evaluator: &Evaluator, rng: &mut Rng) -> Vec<Watched> {
    let ((mut game, keeps), mut watched) =
        (players::started(evaluator, late_needs(rng), rng), Vec::new());
    while let Some(view) = game.view() {
        let (seat, is_lead) = (Seat::from(&view), view.moves.is_empty());
        let choice = Choice::from(&seat).facing(players::hidden(&view, keeps));
        let mut shares = choice.chances(evaluator);
        if shares.len() > 1 {
            let lays = evaluator.lays(&seat);
            let lay = |&(rank, _): &(Rank, f32)| lays.iter().find(|lay| lay.card.rank == rank);
            let options: Vec<&Lay> = shares.iter().filter_map(lay).collect();
            let in_points: Vec<f64> = options.iter().map(|lay| cost(&lays[0], lay)).collect();
            shares.iter_mut().zip(by_costs(&in_points)).for_each(|(it, share)| it.1 = share);

            let in_games = |lay: &&Lay| lays[0].win.zip(lay.win).map_or(0.0, |it| it.0 - it.1);
            let costs: Vec<f32> = options.iter().map(|lay| in_games(lay) as f32).collect();
            let taught =
                shares.iter().zip(&costs).map(|(it, &cost)| (it.1, BLUNDER * f64::from(cost)));
            let lesson = Lesson::new(choice.terms(evaluator), taught);
            let losses = options.iter().map(|lay| loss(evaluator, game.clone(), keeps, lay));
            watched.push(Watched { lesson, costs, losses: losses.collect() });
        }
        let stray = astray(&shares, if is_lead { 4 } else { 8 }, rng);
        let rank = stray.map(|it| it.0).or(players::drawn(&shares, rng));
        game.make(players::lay(view.held(), rank)).expect("the move is legal");
    }
    watched
}

/// The chance that the player on turn loses, once this card is laid and the model ends the deal.
fn loss(evaluator: &Evaluator, mut game: Game, keeps: [Hand; 2], lay: &Lay) -> f32 {
    let side = game.side(game.view().expect("there is a card to lay").player);
    let model = |view: &View| {
        let choice = Choice::from(&Seat::from(view)).facing(players::hidden(view, keeps));
        players::favourite(evaluator, choice, view)
    };
    game.make(Move::Lay(lay.card)).expect("the card fits");
    players::finish(&mut game, [&model; 2]);
    (1.0 - players::chance(evaluator, &game, side)) as f32
}

/// What a card costs in points, or in wins on a like scale: a point is worth most in an even game.
fn cost(best: &Lay, lay: &Lay) -> f64 {
    match best.win.zip(lay.win) {
        Some((best, win)) if best > win => (best - win) / (0.15 * (best * (1.0 - win)).sqrt()),
        _ => best.points - lay.points,
    }
}
