//! The opponent whom the pegger imagines, fitted to the solved play.
//!
//! No small model lays every card as perfect play does, and the search finds its weak spots. Where
//! more of them lie behind one card than another, the search misjudges what that card costs. So the
//! fit has two aims: to lay perfect play's cards, and to give each lead and reply its true result.

use std::collections::BTreeMap;

use cribbage::{Hand, Move, Player, Rank};
use cribbage_advisor::Seat;
use cribbage_advisor::lab::{
    ByRole, CardChoice, Evaluator, Held, LAY_WEIGHTS, Moment, PILES, place,
};
use fastrand::Rng;

use super::effort::ForPoints;
use super::files::Files;
use super::lessons::{Lesson, Pupil, astray, by_costs};
use crate::for_points::{BestReply, PlayForPoints, Strategy, Turn};
use crate::players::{self, ROLES};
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
struct OpenHands<'a> {
    turn: Option<&'a Turn>,
    now: Moment,
    held: ByRole<Held>,
    /// Who has laid a card that perfect play never does. The solution need not say how they go on.
    strayed: ByRole<bool>,
}

impl Files {
    /// Fits the weights that apply with no score, and says which they are.
    pub(super) fn learn_lays(
        &mut self,
        trials: Trials,
        effort: ForPoints,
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
                teacher.watch(&evaluator, &openings, ROLES[deal as usize % 2], rng)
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
            &self.perfect.chances(&tree.options(tree.root(), Held::of(&keeps.pone))),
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
            ((place(&keeps.pone), None), opening(keeps.pone, tree.root(), &[])),
            (
                (place(&keeps.dealer), led),
                opening(keeps.dealer, reply, &[players::lay(keeps.pone, led)]),
            ),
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
        let (turn, now) =
            (Some(self.play.tree.root()), Moment::before_the_lead(ByRole::both(Moment::FAR)));
        let mut hands = OpenHands {
            turn,
            now,
            held: keeps.map(|keep| Held::of(&keep)),
            strayed: ByRole::both(false),
        };
        let (mut lessons, mut charge) = (Vec::new(), 0.0);
        while let Some(turn) = hands.turn {
            let who = turn.player;
            let (held, (shares, costs)) = (hands.held[who], self.shares_and_costs(&hands, turn));
            if shares.len() > 1 {
                let given_away = |rank| match turn.player != tester && charge != 0.0 {
                    true => charge * self.gains(tester, self.after(hands, Some(rank))),
                    false => 0.0,
                };
                let charged = |(&(rank, share), cost)| (share, BLUNDER * cost + given_away(rank));
                let taught = shares.iter().zip(costs).map(charged);
                let choice = CardChoice::new(hands.now, turn.player, held, 0)
                    .facing(hands.held[who.other()]);
                let mut lesson = Lesson::new(choice.terms(evaluator), taught);
                lesson.weight = if hands.strayed[who] { 0.3 } else { 1.0 };
                lessons.push(lesson);
            }
            let is_tested = turn.player == tester && hands.now.cards[who] == 4;
            let stray = astray(&shares, if is_tested { 1 } else { 12 }, rng);
            hands.strayed[who] |= stray.is_some_and(|(_, share)| share < 0.02);
            let rank = stray.map(|it| it.0).or(players::drawn(&shares, rng));
            if let Some(card) = rank.filter(|_| is_tested) {
                let opening =
                    openings.get(&(place(&keeps[who]), hands.now.laid.pone.ranks().next()));
                charge = opening.map_or(0.0, |it| it.charges[card.index()]);
            }
            hands = self.after(hands, rank);
        }
        lessons
    }

    /// How likely the mover is to lay each card, and what each gives up.
    fn shares_and_costs(&self, hands: &OpenHands, turn: &Turn) -> (Vec<(Rank, f32)>, Vec<f64>) {
        let who = turn.player;
        let options = self.play.tree.options(turn, hands.held[who]);
        let worth = options.iter().map(|&(_, slot)| f64::from(self.best.worth[slot]));
        let most = worth.clone().fold(f64::MIN, f64::max);
        let costs: Vec<f64> = worth.map(|worth| most - worth).collect();
        let shares = match hands.strayed[who] {
            true => options.iter().map(|it| it.0).zip(by_costs(&costs)).collect(),
            false => self.perfect.chances(&options),
        };
        (shares, costs)
    }

    /// What this player gains in the whole play, if both go on with the card of least cost.
    fn gains(&self, player: Player, mut hands: OpenHands<'a>) -> f64 {
        while let Some(turn) = hands.turn {
            let options = self.play.tree.options(turn, hands.held[turn.player]);
            let worth = |&(_, slot): &(Rank, usize)| self.best.worth[slot];
            let best = options.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
            hands = self.after(hands, best.map(|it| it.0));
        }
        let needs = hands.now.finish(&PILES, hands.held).map(f64::from);
        needs[player.other()] - needs[player]
    }

    /// The play after this card, or a go.
    fn after(&self, mut hands: OpenHands<'a>, rank: Option<Rank>) -> OpenHands<'a> {
        let turn = hands.turn.expect("there is a choice left");
        let (player, held) = (turn.player, &mut hands.held[turn.player]);
        *held = rank.map_or(*held, |rank| held.without(rank));
        hands.now = rank
            .map_or_else(|| hands.now.go(&PILES, player), |it| hands.now.lay(&PILES, player, it));
        OpenHands { turn: self.play.tree.after(turn, rank), ..hands }
    }
}
