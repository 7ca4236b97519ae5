//! The imagined opponent in the last holes, fitted to the cards that the solved last deals lay.

use cribbage::Rank;
use cribbage_advisor::lab::{ByRole, CardChoice, Evaluator, Held, KEEP_RANKS, Moment, PILES};
use fastrand::Rng;
use rayon::prelude::*;

use super::files::Files;
use super::lessons::{Lesson, Pupil};
use crate::last_deal::{PlayedDeal, Solution};

const PASSES: usize = 4;

impl Files {
    /// Fits the weights that are not `settled`, to so many deals of each solution.
    pub(super) fn learn_late_lays(
        &mut self,
        solutions: &[Solution],
        deals: u32,
        settled: &[bool],
        rng: &mut Rng,
    ) {
        let evaluator = Evaluator::quick(self.tables());
        let of_one = |solution: &Solution| {
            let deals = solution.deals.iter().rev().take(deals as usize);
            deals.flat_map(|deal| lessons(&evaluator, solution.needs(), deal)).collect::<Vec<_>>()
        };
        let lessons: Vec<Lesson> = solutions.par_iter().flat_map_iter(of_one).collect();
        let mut pupil = Pupil::new(&self.lays);
        (0..PASSES).for_each(|_| pupil.study(lessons.iter(), settled, rng));
        self.lays = pupil.bytes();
    }
}

fn lessons(evaluator: &Evaluator, needs: ByRole<usize>, deal: &PlayedDeal) -> Vec<Lesson> {
    let (mut now, mut lessons) =
        (Moment::before_the_lead(needs.map(|need| need as u8)), Vec::new());
    let mut held = ByRole::from_fn(|it| {
        KEEP_RANKS[deal.keep(it)].into_iter().fold(Held::default(), Held::with)
    });
    for laid in deal.moves() {
        let player = now.turn.expect("the play goes on");
        let Some(laid) = laid else {
            now = now.go(&PILES, player);
            continue;
        };
        let choice = CardChoice::new(now, player, held[player], deal.hand(player));
        let options = choice.facing(held[player.other()]).terms(evaluator);
        if options.len() > 1 {
            let ranks: Vec<Rank> = options.iter().map(|&(rank, _)| rank).collect();
            lessons
                .push(Lesson::new(options, ranks.iter().map(|&it| (f32::from(it == laid), 0.0))));
        }
        (now, held[player]) = (now.lay(&PILES, player, laid), held[player].without(laid));
    }
    lessons
}
