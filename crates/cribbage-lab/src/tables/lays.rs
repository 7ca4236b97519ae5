//! The opponent whom the pegger imagines, fitted to the solved play.
//!
//! No small model lays every card as perfect play does, and the search finds its weak spots. Where
//! more of them lie behind one card than another, the search misjudges what that card costs. So the
//! fit has two aims: to lay perfect play's cards, and to give each lead and reply its true result.

use std::collections::BTreeMap;

use cribbage::{Hand, Move, Player, Rank};
use cribbage_advisor::Seat;
use cribbage_advisor::lab::{Choice, Evaluator, Held, LAY_WEIGHTS, Moment, PILES, place};
use fastrand::Rng;

use super::lessons::{Lesson, Pupil, astray, by_costs};
use super::{Effort, Files};
use crate::players::{self, PLAYERS};
use crate::solved::{BestReply, PlayForPoints, Strategy, Turn};
use crate::trials::Trials;

/// The charge for each point that a card gives up against perfect play.
const BLUNDER: f64 = 2.5;
/// Each round adds this much of a first card's miss to its charge, and keeps this much of the rest.
const PULL: f64 = 8.0;
const FADE: f64 = 0.95;
/// The rounds before there is a model worth searching against.
const FIRST_ROUNDS: u32 = 2;

/// The solved play, as a teacher.
pub(super) struct Teacher<'a> {
    pub play: &'a PlayForPoints<'a>,
    pub perfect: &'a Strategy,
    pub best: &'a BestReply,
}

/// A choice of first card, by the place of the keep and any rank that was led.
type Openings = BTreeMap<(usize, Option<Rank>), Opening>;

struct Opening {
    seat: Seat,
    /// What each card comes to against perfect play.
    worth: Vec<(Rank, f64)>,
    /// For each of them, what the model is charged for a point that it then gives away.
    charges: [f64; 13],
}

/// A play with both hands in sight.
#[derive(Clone, Copy)]
struct Table<'a> {
    turn: Option<&'a Turn>,
    now: Moment,
    held: [Held; 2],
    /// Who has laid a card that perfect play never does. The solution need not say how they go on.
    strayed: [bool; 2],
}

impl Files {
    /// Fits the weights that apply with no score, and says which they are.
    pub(super) fn learn_lays(
        &mut self,
        trials: Trials,
        effort: Effort,
        teacher: &Teacher,
    ) -> Vec<bool> {
        let (mut pupil, mut taught) = (Pupil::new(&self.lays), vec![false; LAY_WEIGHTS]);
        let openings = trials.run(effort.openings, |_, rng| teacher.openings(rng));
        let mut openings: Openings = openings.into_iter().flatten().collect();
        for round in 0..effort.lay_rounds {
            let trials =
                Trials { seed: trials.seed.wrapping_mul(100).wrapping_add(round), ..trials };
            let evaluator = Evaluator::quick(self.tables());
            if round >= FIRST_ROUNDS {
                let all = Vec::from_iter(openings.values());
                let misses =
                    trials.run(all.len() as u32, |at, _| all[at as usize].misses(&evaluator));
                for (Opening { charges, .. }, misses) in openings.values_mut().zip(misses) {
                    *charges = std::array::from_fn(|at| FADE * charges[at] + PULL * misses[at]);
                }
            }
            let lessons = trials.run(effort.lays, |deal, rng| {
                teacher.watch(&evaluator, &openings, PLAYERS[deal as usize % 2], rng)
            });
            let lessons: Vec<Lesson> = lessons.into_iter().flatten().collect();
            lessons.iter().flat_map(Lesson::places).for_each(|at| taught[at] = true);
            pupil.study(lessons.iter(), &[false; LAY_WEIGHTS], &mut trials.rng());
            self.lays = pupil.bytes();
        }
        taught
    }
}

impl Opening {
    /// How much the search overrates each card, beside the others.
    fn misses(&self, evaluator: &Evaluator) -> [f64; 13] {
        let mut misses = [0.0; 13];
        evaluator
            .lays(&self.seat)
            .iter()
            .for_each(|lay| misses[lay.card.rank.index()] = lay.points);
        self.worth.iter().for_each(|&(rank, worth)| misses[rank.index()] -= worth);
        let mean = misses.iter().sum::<f64>() / self.worth.len() as f64;
        self.worth.iter().for_each(|&(rank, _)| misses[rank.index()] -= mean);
        misses
    }
}

impl<'a> Teacher<'a> {
    /// The lead and the reply of one deal.
    fn openings(&self, rng: &mut Rng) -> Openings {
        let (tree, keeps) = (self.play.tree, self.play.deal(rng));
        let led = players::drawn(
            &self.perfect.chances(&tree.options(tree.root(), Held::of(&keeps[0]))),
            rng,
        );
        let opening = |keep: Hand, turn: &Turn, moves: &[Move]| {
            let options = tree.options(turn, Held::of(&keep)).into_iter();
            Opening {
                seat: Seat::new(turn.player, keep, moves).expect("the cards were dealt"),
                worth: options.map(|(rank, slot)| (rank, self.best.worth[slot].into())).collect(),
                charges: [0.0; 13],
            }
        };
        let reply = tree.after(tree.root(), led).expect("a lead has a reply");
        Openings::from([
            ((place(&keeps[0]), None), opening(keeps[0], tree.root(), &[])),
            ((place(&keeps[1]), led), opening(keeps[1], reply, &[players::lay(keeps[0], led)])),
        ])
    }

    /// The lessons of one deal, in which the `tester` lays any card first.
    fn watch(
        &self,
        evaluator: &Evaluator,
        openings: &Openings,
        tester: Player,
        rng: &mut Rng,
    ) -> Vec<Lesson> {
        let keeps = self.play.deal(rng);
        let (turn, now) = (Some(self.play.tree.root()), Moment::before_the_lead([Moment::FAR; 2]));
        let mut table =
            Table { turn, now, held: keeps.map(|keep| Held::of(&keep)), strayed: [false; 2] };
        let (mut lessons, mut charge) = (Vec::new(), 0.0);
        while let Some(turn) = table.turn {
            let who = turn.player as usize;
            let (held, (shares, costs)) = (table.held[who], self.shares_and_costs(&table, turn));
            if shares.len() > 1 {
                let given_away = |rank| match turn.player != tester && charge != 0.0 {
                    true => charge * self.gains(tester, self.after(table, Some(rank))),
                    false => 0.0,
                };
                let charged = |(&(rank, share), cost)| (share, BLUNDER * cost + given_away(rank));
                let taught = shares.iter().zip(costs).map(charged);
                let choice = Choice::new(table.now, turn.player, held).facing(table.held[1 - who]);
                let mut lesson = Lesson::new(choice.terms(evaluator), taught);
                lesson.weight = if table.strayed[who] { 0.3 } else { 1.0 };
                lessons.push(lesson);
            }
            let is_tested = turn.player == tester && table.now.cards[who] == 4;
            let stray = astray(&shares, if is_tested { 1 } else { 12 }, rng);
            table.strayed[who] |= stray.is_some_and(|(_, share)| share < 0.02);
            let rank = stray.map(|it| it.0).or(players::drawn(&shares, rng));
            if let Some(card) = rank.filter(|_| is_tested) {
                let opening = openings.get(&(place(&keeps[who]), table.now.laid[0].ranks().next()));
                charge = opening.map_or(0.0, |it| it.charges[card.index()]);
            }
            table = self.after(table, rank);
        }
        lessons
    }

    /// How likely the mover is to lay each card, and what each gives up.
    fn shares_and_costs(&self, table: &Table, turn: &Turn) -> (Vec<(Rank, f32)>, Vec<f64>) {
        let who = turn.player as usize;
        let options = self.play.tree.options(turn, table.held[who]);
        let worth = options.iter().map(|&(_, slot)| f64::from(self.best.worth[slot]));
        let most = worth.clone().fold(f64::MIN, f64::max);
        let costs: Vec<f64> = worth.map(|worth| most - worth).collect();
        let shares = match table.strayed[who] {
            true => options.iter().map(|it| it.0).zip(by_costs(&costs)).collect(),
            false => self.perfect.chances(&options),
        };
        (shares, costs)
    }

    /// What this player gains in the whole play, if both go on with the card of least cost.
    fn gains(&self, player: Player, mut table: Table<'a>) -> f64 {
        while let Some(turn) = table.turn {
            let options = self.play.tree.options(turn, table.held[turn.player as usize]);
            let worth = |&(_, slot): &(Rank, usize)| self.best.worth[slot];
            let best = options.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
            table = self.after(table, best.map(|it| it.0));
        }
        let needs = table.now.finish(&PILES, table.held).map(f64::from);
        needs[player.other() as usize] - needs[player as usize]
    }

    /// The table after this card, or a go.
    fn after(&self, mut table: Table<'a>, rank: Option<Rank>) -> Table<'a> {
        let turn = table.turn.expect("there is a choice left");
        let (player, held) = (turn.player, &mut table.held[turn.player as usize]);
        *held = rank.map_or(*held, |rank| held.without(rank));
        table.now = rank
            .map_or_else(|| table.now.go(&PILES, player), |it| table.now.lay(&PILES, player, it));
        Table { turn: self.play.tree.after(turn, rank), ..table }
    }
}
