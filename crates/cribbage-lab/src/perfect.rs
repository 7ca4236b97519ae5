//! The pegger beside the solved play.

use std::fmt;

use cribbage::{Hand, Move, Player, Rank};
use cribbage_advisor::lab::{Evaluator, Held, TABLES};
use cribbage_advisor::{Lay, Seat};
use fastrand::Rng;

use crate::arena::Estimate;
use crate::for_points::{BestReply, PlayForPoints, Strategy, Tree, in_both_roles};
use crate::players::{self, ROLES};
use crate::rivals;
use crate::trials::Trials;

/// Net points a deal, over both roles unless said otherwise.
pub struct BesidePerfect {
    /// What pone gains when both play perfectly.
    pub pone_gains: f64,
    /// The most that anyone could gain against the solution, which would be zero if it were exact.
    pub unsolved: f64,
    /// What perfect play gains against `maxims`.
    pub perfect_against_maxims: f64,
    /// What the pegger gains against perfect play, and against `maxims`.
    pub gains: [Estimate; 2],
    /// For its lead and its reply, the mean error in a card's cost against perfect play.
    pub errors: [Estimate; 2],
    /// And how often a card within 0.1 of the best is said to cost half a point or more.
    pub blamed: [Estimate; 2],
}

/// What one deal showed of the pegger.
#[derive(Default)]
pub(crate) struct Watched {
    /// What its cards gave up beside the best reply's.
    pub loss: f64,
    /// The error in its first card's costs and whether it blamed a sound one, if it had a choice.
    pub first_card: Option<[f64; 2]>,
}

impl BesidePerfect {
    /// Solves the play in so many rounds, and watches the pegger for so many deals in each role.
    ///
    /// The pegger is too slow to ask about every turn. But the best reply's gain is exact, and so is
    /// what each card gives up beside it, so only that small loss is sampled.
    pub fn measure(rounds: u16, deals: u32, seed: u32) -> Self {
        let (tree, evaluator) = (Tree::new(&Rank::ALL), Evaluator::new(TABLES));
        let play = PlayForPoints::new(&tree, &Rank::ALL, TABLES.keeps);
        let (perfect, maxims) = (play.solve(rounds), play.by_merit(rivals::maxims_merit));
        let [(unsolved, gain, watched), (_, against_maxims, _)] =
            [&perfect, &maxims].map(|rival| {
                let best = play.best_reply(rival);
                let watched = Trials { name: "perfect", seed }.run(deals, |_, rng| {
                    ROLES.map(|me| watch(&evaluator, &play, rival, &best, me, rng))
                });
                let most = in_both_roles(best.gains);
                let gains =
                    watched.iter().map(|[pone, dealer]| most - (pone.loss + dealer.loss) / 2.0);
                (most, Estimate::of(gains), watched)
            });
        let [errors, blamed] = [0, 1].map(|figure| {
            [0, 1].map(|me| {
                let firsts = watched.iter().filter_map(|both| Some(both[me].first_card?[figure]));
                Estimate::of(firsts.collect::<Vec<_>>().into_iter())
            })
        });
        Self {
            pone_gains: play.gains(&perfect, &perfect)[0],
            unsolved,
            perfect_against_maxims: in_both_roles(play.gains(&perfect, &maxims)),
            gains: [gain, against_maxims],
            errors,
            blamed,
        }
    }
}

pub(crate) fn watch(
    evaluator: &Evaluator,
    play: &PlayForPoints,
    rival: &Strategy,
    best: &BestReply,
    me: Player,
    rng: &mut Rng,
) -> Watched {
    let (keeps, mut moves, mut watched) = (play.deal(rng), Vec::new(), Watched::default());
    let (mut held, mut next) = (keeps, Some(play.tree.root()));
    while let Some(turn) = next {
        let cards: &mut Hand = &mut held[turn.player];
        let options = play.tree.options(turn, Held::of(cards));
        let mut rank = players::drawn(&rival.chances(&options), rng);
        if turn.player == me && options.len() > 1 {
            let seat = Seat::new(me, keeps[me], &moves).expect("the moves are legal");
            let lays = evaluator.lays(&seat);
            let worth = |lay: &Lay| {
                let option = options.iter().find(|&&(rank, _)| rank == lay.card.rank);
                f64::from(best.worth[option.expect("the card fits").1])
            };
            watched.loss += lays.iter().map(worth).fold(f64::MIN, f64::max) - worth(&lays[0]);
            if cards.len() == 4 {
                watched.first_card = Some(errors(&lays, worth));
            }
            rank = Some(lays[0].card.rank);
        }
        let action = players::lay(*cards, rank);
        *cards = cards.filter(|card| action != Move::Lay(card));
        moves.push(action);
        next = play.tree.after(turn, rank);
    }
    watched
}

fn errors(lays: &[Lay], worth: impl Fn(&Lay) -> f64) -> [f64; 2] {
    let (best, others) = (&lays[0], &lays[1..]);
    let costs = others.iter().map(|lay| (best.points - lay.points, worth(best) - worth(lay)));
    let error: f64 = costs.clone().map(|(shown, real)| (shown - real).abs()).sum();
    let blamed = costs.into_iter().any(|(shown, real)| shown >= 0.5 && real <= 0.1);
    [error / others.len() as f64, blamed.into()]
}

impl fmt::Display for BesidePerfect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pone_gains, unsolved, perfect_against_maxims, gains, errors, blamed } = self;
        writeln!(f, "With perfect play pone gains {pone_gains:+.3}, solved to {unsolved:.4}")?;
        writeln!(f, "Perfect play gains {perfect_against_maxims:+.3} against maxims")?;
        write!(
            f,
            "The pegger gains {} against perfect play, and {} against maxims",
            gains[0], gains[1]
        )?;
        for (card, at) in [("lead", 0), ("reply", 1)] {
            let (error, blamed) = (errors[at], blamed[at].percent());
            write!(f, "\nA {card}'s costs are out by {error}, and blame a sound card in {blamed}")?;
        }
        Ok(())
    }
}
