//! One pass over the whole play for one player, carrying every holding of both at once.
//!
//! Going down, `reach` is how likely each of their holdings is to have come this way. Coming back,
//! each holding of mine has Σ over theirs of reach × the ways to deal both × what I gain. The ways
//! need no table: each card that is laid multiplies them by how many of its rank were left.

use cribbage::Player;
use cribbage_advisor::lab::ByRole;

use super::tree::{LastCards, Next, Tree, Turn};
use crate::bags::{BAGS, SIZES};

/// How both players choose in a sweep.
pub(super) trait Choices {
    /// How readily the opponent lays each card, by slot.
    fn theirs(&self) -> &[f32];

    /// Takes note of the reach of their slots from this one on.
    fn reached(&mut self, _slot: usize, _reach: &[f32]) {}

    /// Gives each holding that can lay a card its sum, from those of the turn's slots.
    fn choose(&mut self, tree: &Tree, turn: &Turn, by_slot: &[f32], by_holding: &mut [f32]);
}

pub(super) struct Sweep<'a, C> {
    tree: &'a Tree,
    me: Player,
    choices: C,
    /// What an ending is worth: this for each point gained, and this besides.
    worth: [f32; 2],
    left: [f32; 13],
}

impl<'a, C: Choices> Sweep<'a, C> {
    /// A sweep that sums my points less theirs.
    pub fn of_points(tree: &'a Tree, me: Player, choices: C) -> Self {
        Self { tree, me, choices, worth: [1.0, 0.0], left: [4.0; 13] }
    }

    /// One that sums the weight alone, which turns the other's sums into means.
    pub fn of_weights(tree: &'a Tree, me: Player, choices: C) -> Self {
        Self { worth: [0.0, 1.0], ..Self::of_points(tree, me, choices) }
    }

    /// The sum over both players' keeps, each of which has a weight.
    pub fn run(mut self, keeps: &ByRole<Vec<f32>>) -> f64 {
        let (mut sums, mut scratch) = (vec![0.0; SIZES[4]], vec![0.0; 64 * SIZES[4]]);
        self.turn(self.tree.root(), 0.0, &keeps[self.me.other()], &mut sums, &mut scratch);
        sums.iter().zip(&keeps[self.me]).map(|(sum, it)| f64::from(sum * it)).sum()
    }

    /// Adds to `sums`. Pone has gained so many so far, and `scratch` is for working in.
    fn turn(
        &mut self,
        turn: &Turn,
        gained: f32,
        reach: &[f32],
        sums: &mut [f32],
        scratch: &mut [f32],
    ) {
        let (tree, mine, kept) = (self.tree, turn.player == self.me, turn.kept_back());
        let (by_slot, scratch) = scratch.split_at_mut(tree.cards(turn).count() * kept);
        if mine {
            by_slot.fill(0.0);
        } else {
            let totals = &mut scratch[..reach.len()];
            chances(tree, turn, &self.choices.theirs()[turn.slot..], by_slot, totals);
            tree.each_slot(turn, |slot, holding| by_slot[slot] *= reach[holding]);
            self.choices.reached(turn.slot, by_slot);
        }

        let mut by_card = by_slot.chunks_mut(kept);
        let (after, scratch) = scratch.split_at_mut(sums.len().max(reach.len()));
        for branch in tree.branches(turn) {
            let gained = gained + f32::from(branch.gain);
            let Some((rank, slots)) = branch.rank.zip(by_card.next()) else {
                self.go(turn, branch.next, gained, reach, sums, after, scratch);
                break;
            };
            let ways = self.left[rank.index()];
            self.left[rank.index()] -= 1.0;
            if mine {
                self.next(branch.next, gained, reach, slots, scratch);
                slots.iter_mut().for_each(|sum| *sum *= ways);
            } else if slots.iter().any(|&reach| reach > 0.0) {
                let after = &mut after[..sums.len()];
                self.next(branch.next, gained, slots, after, scratch);
                sums.iter_mut().zip(after).for_each(|(sum, more)| *sum += ways * *more);
            }
            self.left[rank.index()] = ways;
        }
        if mine {
            self.choices.choose(tree, turn, by_slot, sums);
        }
    }

    #[expect(clippy::too_many_arguments, reason = "it is one arm of `turn`")]
    fn go(
        &mut self,
        turn: &Turn,
        next: Next,
        gained: f32,
        reach: &[f32],
        sums: &mut [f32],
        after: &mut [f32],
        scratch: &mut [f32],
    ) {
        let stuck = BAGS.of_size(turn.held()).iter().map(|it| it.ranks().and(turn.fits).is_empty());
        let after = &mut after[..sums.len()];
        if turn.player == self.me {
            self.next(next, gained, reach, after, scratch);
            after.iter_mut().zip(stuck).for_each(|(sum, stuck)| *sum *= f32::from(stuck));
        } else {
            let (went, scratch) = scratch.split_at_mut(reach.len());
            for ((went, reach), stuck) in went.iter_mut().zip(reach).zip(stuck) {
                *went = reach * f32::from(stuck);
            }
            self.next(next, gained, went, after, scratch);
        }
        sums.iter_mut().zip(after).for_each(|(sum, more)| *sum += *more);
    }

    /// Fills `sums`.
    fn next(
        &mut self,
        next: Next,
        gained: f32,
        reach: &[f32],
        sums: &mut [f32],
        scratch: &mut [f32],
    ) {
        match next {
            Next::Turn(turn) => {
                sums.fill(0.0);
                self.turn(&self.tree.turns[turn as usize], gained, reach, sums, scratch);
            }
            Next::LastCards(last) => {
                self.last_cards(&self.tree.last_cards[last as usize], gained, reach, sums);
            }
        }
    }

    fn last_cards(&self, last: &LastCards, gained: f32, reach: &[f32], sums: &mut [f32]) {
        let (me, them) = (self.me, self.me.other());
        let [mine, theirs] =
            [me, them].map(|it| if last.cards[it] == 1 { self.left } else { [1.0; 13] });
        let (mut points, mut weight) = ([0.0; 13], 0.0);
        for ((gains, reach), ways) in last.gains[me].iter().zip(reach).zip(theirs) {
            points.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += reach * ways * gain);
            weight += reach * ways;
        }
        let so_far = if self.me == Player::Pone { gained } else { -gained };
        let [a_point, besides] = self.worth;
        for (card, sum) in sums.iter_mut().enumerate() {
            // They cannot hold the very card that I do.
            let same = if last.cards[me] == 1 && last.cards[them] == 1 { reach[card] } else { 0.0 };
            let points = points[card] - same * last.gains[me][card][card];
            *sum = mine[card] * (a_point * points + (a_point * so_far + besides) * (weight - same));
        }
    }
}

/// Turns how readily each slot is chosen into its chance. A holding with no liking picks at random.
#[inline]
pub(super) fn chances(
    tree: &Tree,
    turn: &Turn,
    readily: &[f32],
    chances: &mut [f32],
    totals: &mut [f32],
) {
    const SLIGHT: f32 = 1e-30;
    totals.fill(0.0);
    tree.each_slot(turn, |slot, holding| totals[holding] += readily[slot].max(0.0) + SLIGHT);
    tree.each_slot(turn, |slot, holding| {
        let is_shunned = readily[slot] <= 0.0 && totals[holding] > 8.0 * SLIGHT;
        chances[slot] =
            if is_shunned { 0.0 } else { (readily[slot].max(0.0) + SLIGHT) / totals[holding] };
    });
}
