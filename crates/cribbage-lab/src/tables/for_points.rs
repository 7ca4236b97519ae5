//! The tables that take no notice of the score, and the board that follows from them.

use cribbage::{Game, Peg, Target};
use cribbage_advisor::lab::{ByRole, Evaluator};
use serde::{Deserialize, Serialize};

use super::board::{self, Deals};
use super::effort::ForPoints;
use super::files::Files;
use super::lays::Teacher;
use super::pooled;
use crate::for_points::{PlayForPoints, Tree};
use crate::players::{self, Advisor, Pegger};
use crate::shuffle::Cards;
use crate::trials::Trials;

/// Those tables, with what the last holes build on.
#[derive(Serialize, Deserialize)]
pub(super) struct PointsTables {
    pub files: Files,
    /// Which of the imagined opponent's weights apply with no score.
    pub settled: Vec<bool>,
    pub deals: Deals,
}

impl PointsTables {
    /// Runs each step, with shuffles of its own.
    pub fn make(effort: ForPoints, seed: u32) -> Self {
        let mut step = 0;
        let mut trials = |name| {
            step += 1;
            Trials { name, seed: seed.wrapping_mul(100).wrapping_add(step) }
        };
        let (rough, mut files) = (effort.divided_by(4), Files::blank());

        // No pegging is known yet, so the opponent throws for hand and crib, as most people do.
        for size in [rough, rough, effort] {
            files.learn_throws(trials("throws"), size.throws);
        }

        // The keeps and the play depend on one another, so they go round twice.
        let tree = Tree::new(effort.ranks);
        files.learn_the_play(&tree, rough, &mut trials);
        files.learn_keeps(trials("keeps"), effort.throws);
        let settled = files.learn_the_play(&tree, effort, &mut trials);

        let deals = files.deals(trials("whole deals"), effort.board);
        files.pooled = pooled::pack(&deals);
        let deals = Deals::new(&deals);
        files.board = board::pack(&deals.chances(|_, chance| chance));
        Self { files, settled, deals }
    }
}

impl Files {
    /// Solves the play, fits the imagined opponent to it, and searches each keep against that
    /// opponent. Says which of the opponent's weights that has settled.
    fn learn_the_play(
        &mut self,
        tree: &Tree,
        effort: ForPoints,
        trials: &mut impl FnMut(&'static str) -> Trials<'static>,
    ) -> Vec<bool> {
        let play = PlayForPoints::new(tree, effort.ranks, &self.keeps);
        let perfect = play.solve(effort.solving as u16);
        let teacher = Teacher { play: &play, perfect: &perfect, best: &play.best_reply(&perfect) };
        let settled = self.learn_lays(trials("lays"), effort, &teacher);
        self.learn_pegging(trials("pegging"), effort.detail());
        settled
    }

    /// The points of many deals in order, between players who play for points.
    fn deals(&self, trials: Trials, count: u32) -> Vec<Vec<Peg>> {
        let evaluator = Evaluator::quick(self.tables());
        let mover = Pegger::Model.mover(&evaluator);
        Advisor::Points.with(self.tables(), |thrower| {
            trials.run(count, |_, rng| {
                let (mut game, cards) = (Game::new(Target::Long), Cards::new(rng));
                let throws = players::throws(&game, cards, ByRole::both(thrower));
                players::play(&mut game, cards, throws.map(|it| it.discard), ByRole::both(&*mover));
                game.pegs().to_vec()
            })
        })
    }
}
