//! The opponent whom the pegger imagines, fitted to the cards that good players lay.
//!
//! With no score the teacher is the solved play. Near the end it is the pegger, which answers the
//! model as the model learns from it, so the two take turns. Each round adds to the earlier
//! lessons, which stops them chasing one another in circles.

use cribbage::Rank;
use cribbage_advisor::lab::{
    APPEAL_STEPS, Choice, Evaluator, Held, LAY_WEIGHTS, MEASURE_WEIGHTS, Moment, PILES, exp,
};
use cribbage_advisor::{Lay, Seat};
use fastrand::Rng;

use super::{Files, late_needs};
use crate::players;
use crate::rivals;
use crate::shuffle::shuffle;
use crate::solved::{BestReply, PlayForPoints, Strategy};
use crate::trials::Trials;

/// Each round leaves the earlier lessons with this share of their weight.
const FADE: f32 = 0.8;
/// A club player has this share in each lesson. It breaks ties in favour of the card that punishes
/// a common habit.
#[allow(unused)] // DEV
const CLUB_SHARE: f32 = 0.1;
static KN: std::sync::LazyLock<[f64; 7]> = std::sync::LazyLock::new(|| [("CLUB", 0.1), ("BL", 1.0), ("SPREAD", 2.5), ("PASS", 6.0), ("BW", 30.0), ("L1", 0.0), ("Q", 1.0)].map(|(n, d)| super::dev::knob(n, d))); // DEV
/// Where only the costs are known, a card that costs this many points is taught as 1/e as likely as
/// the best. Teaching the best alone would make the model lurch when two close cards changed places.
const NEAR: f64 = 0.1;
/// The model is charged this much for each point, and each game, that it is expected to throw away.
/// By likeness alone, a blunder would be no worse than the wrong one of two equal cards.
#[allow(unused)] // DEV
const BLUNDERS: [f64; 2] = [1.0, 30.0];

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
    /// The charge for what it gives up.
    loss: f32,
}

/// The place of each weight, and its amount.
type Terms = Vec<(u32, f32)>;

impl Files {
    /// Fits the weights that apply with no score, and says which they are.
    pub(super) fn learn_lays(&mut self, trials: Trials, deals: u32, play: &PlayForPoints, perfect: &Strategy, best: &BestReply) -> Vec<bool> {
        let evaluator = Evaluator::quick(self.tables());
        let lessons = trials.run(deals, |_, rng| watch_perfect_play(&evaluator, play, perfect, best, rng));
        let lessons: Vec<Lesson> = lessons.into_iter().flatten().collect();
        self.lays = fit(&lessons, &self.lays, &super::dev::off(), KN[3] as u8, &mut trials.rng());

        { let g = cribbage_advisor::lab::GROUPS[1]; let q = KN[6] as f32; let mut off = super::dev::off(); off[g..].fill(true); self.lays[g..].iter_mut().for_each(|b| *b = (((*b as i8 as f32 / q * 0.99).round()) * q) as i8 as u8); self.lays = fit(&lessons, &self.lays, &off, 1, &mut trials.rng()); } // DEV
        let mut settled = vec![false; LAY_WEIGHTS];
        let options = lessons.iter().flat_map(|lesson| &lesson.options);
        options.flat_map(|it| &it.terms).for_each(|&(at, _)| settled[at as usize] = true);
        settled
    }

    /// One round in the last holes, for the weights that are not `settled`.
    pub(super) fn learn_late_lays(&mut self, trials: Trials, deals: u32, settled: &[bool], lessons: &mut Vec<Lesson>) {
        let evaluator = Evaluator::quick(self.tables());
        lessons.iter_mut().for_each(|lesson| lesson.weight *= FADE);
        lessons.extend(trials.run(deals, |_, rng| watch_the_pegger(&evaluator, rng)).into_iter().flatten());
        self.lays = fit(lessons, &self.lays, settled, 4, &mut trials.rng());
    }
}

fn watch_perfect_play(evaluator: &Evaluator, play: &PlayForPoints, perfect: &Strategy, best: &BestReply, rng: &mut Rng) -> Vec<Lesson> {
    let (mut held, mut strayed) = (play.deal(rng).map(|keep| Held::of(&keep)), [false; 2]);
    let (mut next, mut now) = (Some(play.tree.root()), Moment::before_the_lead([Moment::FAR; 2]));
    let mut lessons = Vec::new();
    while let Some(turn) = next {
        let (player, who) = (turn.player, turn.player as usize);
        let options = play.tree.options(turn, held[who]);
        let worth = options.iter().map(|&(_, slot)| f64::from(best.worth[slot]));
        let most = worth.clone().fold(f64::MIN, f64::max);
        let costs: Vec<f64> = worth.map(|worth| most - worth).collect();
        // The solution need not say how to go on from a card that it never lays.
        let shares = match strayed[who] {
            true => options.iter().map(|it| it.0).zip(by_costs(&costs)).collect(),
            false => perfect.chances(&options),
        };
        if options.len() > 1 {
            let merit = |&rank: &Rank| rivals::maxims_merit(turn.pile, rank, held[who].count(rank) > 1);
            let club = held[who].ranks().max_by_key(merit);
            let taught = shares.iter().zip(&costs).map(|(it, cost)| (it.1, KN[1] * cost));
            let mut lesson = Lesson::new(Choice::new(now, player, held[who]).terms(evaluator), taught, club);
            lesson.weight = if strayed[who] { 0.3 } else { 1.0 };
            lessons.push(lesson);
        }
        let stray = astray(&shares, now.cards == [4, 4], rng);
        strayed[who] |= stray.is_some_and(|(_, share)| share < 0.02);
        let rank = stray.map(|it| it.0).or(players::drawn(&shares, rng));
        now = rank.map_or_else(|| now.go(&PILES, player), |rank| now.lay(&PILES, player, rank));
        held[who] = rank.map_or(held[who], |rank| held[who].without(rank));
        next = play.tree.after(turn, rank);
    }
    lessons
}

fn watch_the_pegger(evaluator: &Evaluator, rng: &mut Rng) -> Vec<Lesson> {
    let (mut game, mut lessons) = (players::started(evaluator, late_needs(rng), rng), Vec::new());
    while let Some(view) = game.view() {
        let (seat, is_lead) = (Seat::from(&view), view.moves.is_empty());
        let choice = Choice::from(&seat);
        let mut shares = choice.chances(evaluator);
        // A lead takes longest to search, and has the fewest weights to learn.
        if shares.len() > 1 && !(is_lead && rng.u8(..3) > 0) {
            let lays = evaluator.lays(&seat);
            let lay = |&(rank, _): &(Rank, f32)| lays.iter().find(|lay| lay.card.rank == rank);
            let options: Vec<&Lay> = shares.iter().filter_map(lay).collect();
            let costs: Vec<f64> = options.iter().map(|lay| cost(&lays[0], lay)).collect();
            shares.iter_mut().zip(by_costs(&costs)).for_each(|(it, share)| it.1 = share);
            let loss = |lay: &Lay| lays[0].win.zip(lay.win).map_or(0.0, |(best, win)| best - win);
            let taught = shares.iter().zip(options).map(|(it, lay)| (it.1, KN[4] * loss(lay)));
            let club = rivals::maxims(&view).card().map(|card| card.rank);
            lessons.push(Lesson::new(choice.terms(evaluator), taught, club));
        }
        let rank = astray(&shares, is_lead, rng).map(|it| it.0).or(players::drawn(&shares, rng));
        let action = players::lay(view.held(), rank);
        game.make(action).expect("the move is legal");
    }
    lessons
}

/// Now and then any card at all, to learn how the cards that good players avoid are answered.
fn astray(options: &[(Rank, f32)], is_lead: bool, rng: &mut Rng) -> Option<(Rank, f32)> {
    (!options.is_empty() && rng.u8(..if is_lead { 3 } else { 8 }) == 0)
        .then(|| options[usize::from(rng.u8(..options.len() as u8))])
}

/// The share of each card, from what it costs in points.
fn by_costs(costs: &[f64]) -> [f32; 4] {
    chances(std::array::from_fn(|at| costs.get(at).map_or(f32::MIN, |it| (-it / NEAR) as f32)))
}

impl Lesson {
    /// Each option is `taught` with a share and a charge, and the `club` player lays one of them.
    fn new(options: Vec<(Rank, Terms)>, taught: impl Iterator<Item = (f32, f64)>, club: Option<Rank>) -> Self {
        let option = |((rank, terms), (share, loss)): ((Rank, Terms), (f32, f64))| {
            let share = share + KN[0] as f32 * (f32::from(club == Some(rank)) - share);
            Taught { terms, share, loss: loss as f32 }
        };
        Self { options: options.into_iter().zip(taught).map(option).collect(), weight: 1.0 }
    }

    fn add_slopes(&self, weights: &[f32], slopes: &mut [f32]) {
        let mut appeals = [f32::MIN; 4];
        for (appeal, Taught { terms, .. }) in appeals.iter_mut().zip(&self.options) {
            *appeal =
                terms.iter().map(|&(at, amount)| weights[at as usize] * amount).sum::<f32>()
                    / APPEAL_STEPS;
        }
        let options = self.options.iter().zip(chances(appeals));
        let mean_loss: f32 = options.clone().map(|(option, chance)| chance * option.loss).sum();
        for (Taught { terms, share, loss }, chance) in options {
            let pull = share - chance + chance * (mean_loss - loss);
            let pull = self.weight * pull / APPEAL_STEPS;
            terms.iter().for_each(|&(at, amount)| slopes[at as usize] += pull * amount);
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
/// Σ weight × (log P(the teacher's card) − the mean charge) − Σ w² / (2 × spread²).
fn fit(lessons: &[Lesson], start: &[u8], settled: &[bool], passes: u8, rng: &mut Rng) -> Vec<u8> {
    /// How far a weight is expected to stray from zero, and its first step: a measure's, then a
    /// habit's.
    const SPREADS_AND_STEPS: [(f32, f32); 2] = [(20.0, 2.0), (2.5, 0.7)];

    let mut weights: Vec<f32> = start.iter().map(|&byte| f32::from(byte as i8)).collect();
    let mut squares = vec![0.1_f32; LAY_WEIGHTS];
    let mut slopes = vec![0.0; LAY_WEIGHTS];
    let mut order: Vec<&Lesson> = lessons.iter().collect();
    for _ in 0..passes {
        shuffle(&mut order, rng);
        for batch in order.chunks(4096) {
            batch.iter().for_each(|lesson| lesson.add_slopes(&weights, &mut slopes));
            let share = batch.len() as f32 / order.len() as f32;
            for (at, weight) in weights.iter_mut().enumerate().filter(|&(at, _)| !settled[at]) {
                let (spread, step) = SPREADS_AND_STEPS[usize::from(at >= MEASURE_WEIGHTS && !(cribbage_advisor::lab::GROUPS[0]..cribbage_advisor::lab::GROUPS[1]).contains(&at))];
                let spread = if step < 1.0 { KN[2] as f32 } else { spread }; // DEV
                let slope = std::mem::take(&mut slopes[at]) - share * *weight / (spread * spread);
                let slope = if at >= cribbage_advisor::lab::GROUPS[1] && *weight != 0.0 { slope - share * KN[5] as f32 * weight.signum() } else { slope }; // DEV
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
