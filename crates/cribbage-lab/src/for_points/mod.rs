//! The play for points, solved: by ranks, with no score, throw or starter known, and each keep as
//! likely as the tables say. It is the yardstick for the pegger, and teaches its imagined opponent.

mod sweep;
mod tree;

use cribbage::{Card, Hand, Pile, Rank};
use cribbage_advisor::lab::{ByRole, Held, KEEPS, half, place};
use fastrand::Rng;

use crate::bags::BAGS;
use crate::players::ROLES;
use crate::shuffle::Deck;
use sweep::{Choices, Sweep, chances};
pub use tree::{Tree, Turn};

/// The game to be solved.
pub struct PlayForPoints<'a> {
    /// Its turns.
    pub tree: &'a Tree,
    /// How readily each player keeps each four ranks.
    readiness: Vec<u8>,
    /// The same, allowing for the orders in which cards of one rank can be laid.
    keeps: ByRole<Vec<f32>>,
    ranks: &'a [Rank],
}

/// How both players lay their cards: how readily each is chosen, by slot.
pub struct Strategy(pub(crate) Vec<f32>);

/// The best that can be done against a [`Strategy`].
pub struct BestReply {
    /// The points that it gains in a deal, as pone and as dealer.
    pub gains: [f64; 2],
    /// By slot, what the mover gains in the whole play if the best cards follow.
    pub worth: Vec<f32>,
}

impl<'a> PlayForPoints<'a> {
    /// The game with the tree's `ranks`, and keeps as in `keeps.bin`.
    pub fn new(tree: &'a Tree, ranks: &'a [Rank], readiness: &[u8]) -> Self {
        let weight = |(keep, &readily): (&Held, &u8)| {
            let orders = |rank| [1.0, 1.0, 2.0, 6.0, 24.0][keep.count(rank) as usize];
            let in_the_deck = keep.ranks().all(|rank| ranks.contains(&rank));
            f32::from(readily) * f32::from(in_the_deck) / keep.ranks().map(orders).product::<f32>()
        };
        let keeps = ByRole::new(0, KEEPS)
            .map(|first| BAGS.of_size(4).iter().zip(&readiness[first..]).map(weight).collect());
        Self { tree, readiness: readiness.to_vec(), keeps, ranks }
    }

    /// Perfect play, or nearer to it with each round, by discounted counterfactual regret minimisation.
    pub fn solve(&self, rounds: u16) -> Strategy {
        let (mut regrets, mut mean) = (vec![0.0; self.tree.slots], vec![0.0; self.tree.slots]);
        for (round, me) in (1..=rounds).flat_map(|round| ROLES.map(|me| (round.into(), me))) {
            let learner =
                Learner { regrets: &mut regrets, mean: &mut mean, round, scratch: Scratch::new() };
            Sweep::of_points(self.tree, me, learner).run(&self.keeps);
        }
        Strategy(mean)
    }

    /// The strategy that always lays the card of most merit, given the pile and whether it is one
    /// of a pair. The highest rank breaks a tie.
    pub fn by_merit(&self, merit: impl Fn(Pile, Rank, bool) -> Option<i32>) -> Strategy {
        let mut readily = vec![0.0; self.tree.slots];
        for turn in &self.tree.turns {
            let merits =
                Rank::ALL.map(|rank| [false, true].map(|pair| merit(turn.pile, rank, pair)));
            let (cards, holdings) =
                (Vec::from_iter(self.tree.cards(turn)), BAGS.of_size(turn.held()));
            self.tree.each_slot(turn, |slot, holding| {
                let held = holdings[holding];
                let merit = |rank: &Rank| merits[rank.index()][usize::from(held.count(*rank) > 1)];
                let best = held.ranks().max_by_key(merit);
                readily[turn.slot + slot] = f32::from(best == Some(cards[slot / turn.kept_back()]));
            });
        }
        Strategy(readily)
    }

    /// What `mine` gains in a deal against `theirs`, as pone and as dealer.
    pub fn gains(&self, mine: &Strategy, theirs: &Strategy) -> [f64; 2] {
        ROLES.map(|me| {
            let follower =
                || Follower { mine: &mine.0, theirs: &theirs.0, scratch: Scratch::new() };
            Sweep::of_points(self.tree, me, follower()).run(&self.keeps)
                / Sweep::of_weights(self.tree, me, follower()).run(&self.keeps)
        })
    }

    /// The best that can be done against this strategy, and what each card is worth against it.
    pub fn best_reply(&self, Strategy(theirs): &Strategy) -> BestReply {
        let (mut worth, mut weights) = (vec![0.0; self.tree.slots], vec![0.0; self.tree.slots]);
        let gains = ROLES.map(|me| {
            Sweep::of_points(self.tree, me, Exploiter { theirs, sums: &mut worth }).run(&self.keeps)
                / Sweep::of_weights(self.tree, me, Exploiter { theirs, sums: &mut weights })
                    .run(&self.keeps)
        });
        for (sum, weight) in worth.iter_mut().zip(weights) {
            *sum /= weight.max(f32::MIN_POSITIVE);
        }
        BestReply { gains, worth }
    }

    /// Pone's keep and the dealer's, as often as the game deals them.
    pub fn deal(&self, rng: &mut Rng) -> ByRole<Hand> {
        let others = Card::deck().into_iter().filter(|card| !self.ranks.contains(&card.rank));
        let others = others.collect();
        let keep = |player, rng: &mut Rng| loop {
            let keep = Deck::without(others, rng).hand::<4>();
            if rng.u8(..) < half(&self.readiness, player)[place(&keep)] {
                return keep;
            }
        };
        loop {
            let keeps = ByRole::from_fn(|player| keep(player, rng));
            if !keeps.pone.iter().any(|card| keeps.dealer.contains(card)) {
                return keeps;
            }
        }
    }
}

impl Strategy {
    /// The chance of each of a holding's [options](Tree::options).
    pub fn chances(&self, options: &[(Rank, usize)]) -> Vec<(Rank, f32)> {
        let readily = |slot: usize| self.0[slot] + f32::MIN_POSITIVE;
        let total: f32 = options.iter().map(|&(_, slot)| readily(slot)).sum();
        options.iter().map(|&(rank, slot)| (rank, readily(slot) / total)).collect()
    }
}

/// Space to work out a turn's chances in.
struct Scratch {
    chances: Vec<f32>,
    totals: Vec<f32>,
}

impl Scratch {
    fn new() -> Self {
        Self { chances: vec![0.0; 4 * KEEPS], totals: vec![0.0; KEEPS] }
    }

    /// Adds each holding's mean over its slots, when they are chosen so `readily`.
    #[inline]
    fn follow(
        &mut self,
        tree: &Tree,
        turn: &Turn,
        readily: &[f32],
        by_slot: &[f32],
        sums: &mut [f32],
    ) {
        chances(tree, turn, readily, &mut self.chances, &mut self.totals[..sums.len()]);
        tree.each_slot(turn, |slot, holding| sums[holding] += self.chances[slot] * by_slot[slot]);
    }
}

/// Both players lay each card as readily as they regret not having laid it. The mean of their
/// rounds tends to perfect play, and sooner for letting early rounds and old regrets fade.
struct Learner<'a> {
    regrets: &'a mut [f32],
    mean: &'a mut [f32],
    round: f32,
    scratch: Scratch,
}

impl Choices for Learner<'_> {
    fn theirs(&self) -> &[f32] {
        self.regrets
    }

    fn reached(&mut self, slot: usize, reach: &[f32]) {
        let weight = self.round * self.round;
        self.mean[slot..].iter_mut().zip(reach).for_each(|(sum, reach)| *sum += weight * reach);
    }

    fn choose(&mut self, tree: &Tree, turn: &Turn, by_slot: &[f32], sums: &mut [f32]) {
        let regrets = &mut self.regrets[turn.slot..];
        self.scratch.follow(tree, turn, regrets, by_slot, sums);
        let age = self.round * self.round.sqrt();
        tree.each_slot(turn, |slot, holding| {
            let regret = regrets[slot] + by_slot[slot] - sums[holding];
            regrets[slot] = regret * if regret > 0.0 { age / (age + 1.0) } else { 0.5 };
        });
    }
}

/// Each player keeps to a strategy.
struct Follower<'a> {
    mine: &'a [f32],
    theirs: &'a [f32],
    scratch: Scratch,
}

impl Choices for Follower<'_> {
    fn theirs(&self) -> &[f32] {
        self.theirs
    }

    fn choose(&mut self, tree: &Tree, turn: &Turn, by_slot: &[f32], sums: &mut [f32]) {
        self.scratch.follow(tree, turn, &self.mine[turn.slot..], by_slot, sums);
    }
}

/// I know their strategy, lay the best card against it, and note the sum of every slot.
struct Exploiter<'a> {
    theirs: &'a [f32],
    sums: &'a mut [f32],
}

impl Choices for Exploiter<'_> {
    fn theirs(&self) -> &[f32] {
        self.theirs
    }

    fn choose(&mut self, tree: &Tree, turn: &Turn, by_slot: &[f32], sums: &mut [f32]) {
        self.sums[turn.slot..][..by_slot.len()].copy_from_slice(by_slot);
        tree.each_slot(turn, |_, holding| sums[holding] = f32::MIN);
        tree.each_slot(turn, |slot, holding| sums[holding] = sums[holding].max(by_slot[slot]));
    }
}

/// The mean over both roles.
pub fn in_both_roles([pone, dealer]: [f64; 2]) -> f64 {
    (pone + dealer) / 2.0
}
