//! The last holes, where a keep's mean pegging says little. To peg exactly two, a spread of low
//! cards beats a pair that sometimes pegs six.
//!
//! Searching the play for every keep and starter would take too long, so a small network stands in
//! for the search, and is fitted to nothing else. It starts from the chance by mean pegging:
//!
//! log odds += fade × Σ over units of (output weight × max(0, Σ over inputs of weight × amount))

use cribbage::{Card, Player, sort_few};

use super::shape::{SHAPES, shape};
use super::{KEEPS, PEGGING_STEPS, Part, Tables, exp, half, place};

/// The network fades out as the lesser of the two needs rises to this.
pub const ENDGAME_HOLES: usize = 20;
/// The network's hidden units.
pub const UNITS: usize = 64;
/// A stored weight is in these parts of one.
pub const WEIGHT_STEPS: f32 = 64.0;
/// Each keep has this many inputs of its own, which are learnt along with the weights.
pub const KNACKS: usize = 3;
/// A stored knack is in these parts of one.
pub const KNACK_STEPS: f32 = 4.0;
/// A network has a row of weights for each input, and then a row of output weights. The knacks
/// are the first inputs.
pub const INPUTS: usize = OTHERS.end();
/// The size of the table of weights: a network for each holder.
pub const ENDGAME_BYTES: usize = 2 * (INPUTS + 1) * UNITS;
/// The size of the table of knacks.
pub const KNACK_BYTES: usize = 2 * KNACKS * KEEPS;

/// The endings whose worth the network is told: what pone pegs, and what the dealer does.
pub(crate) const ENDINGS: [[usize; 2]; 8] =
    [[0, 1], [1, 1], [2, 1], [4, 1], [0, 2], [0, 3], [0, 5], [2, 3]];
/// A need goes in as the steps between these that lie above it. Greater ones are treated alike.
const NEEDS: [usize; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 36];

const KNACK: Part<1> = Part::first([KNACKS]);
/// Each rank, and whether it is there already.
const RANK: Part<2> = KNACK.then([2, 13]);
/// The cards of each rank that are neither in the keep nor unseen.
const GONE: Part<1> = RANK.then([13]);
const NEED: Part<2> = GONE.then([2, NEEDS.len() - 1]);
const ENDING: Part<1> = NEED.then([ENDINGS.len()]);
const SHAPE: Part<1> = ENDING.then([SHAPES]);
const OTHERS: Part<1> = SHAPE.then([5]);

/// A keep, once the starter is cut, in a deal that may end the game.
#[derive(Clone, Copy, Debug)]
pub struct Endgame {
    /// Who holds the keep.
    pub holder: Player,
    /// The four cards.
    pub keep: [Card; 4],
    /// How many of each rank the opponent could hold.
    pub unseen: [u8; 13],
    /// What pone and the dealer peg with it, as the pegging table stores it.
    pub means: [u8; 2],
    /// What pone and the dealer need, after any heels.
    pub needs: [usize; 2],
    /// The dealer's chance after each of a few endings of the play.
    pub endings: [f32; ENDINGS.len()],
    /// The dealer's chance if the play goes as it does on average.
    pub by_means: f64,
}

/// The network's say at these needs, from 0 to 1.
pub fn fade(needs: [usize; 2]) -> f32 {
    (ENDGAME_HOLES.saturating_sub(needs[0].min(needs[1])) as f32 / 4.0).min(1.0)
}

/// Visits the inputs that go by the score alone: each one's row, and its amount.
pub fn score_inputs(needs: [usize; 2], dealer_wins: f64, visit: &mut impl FnMut(usize, f32)) {
    for (player, need) in needs.into_iter().enumerate() {
        steps(&NEEDS, need, |step, share| visit(NEED.at([player, step]), share));
    }
    visit(OTHERS.at([0]), 1.0);
    visit(OTHERS.at([1]), 4.0 * (dealer_wins as f32 - 0.5));
    // This one goes on telling chances apart when they are nearly sure.
    visit(OTHERS.at([2]), 2.0 * (dealer_wins.sqrt() - (1.0 - dealer_wins).sqrt()) as f32);
}

/// The chance whose log odds are greater by `shift`.
pub fn shifted(chance: f64, shift: f32) -> f64 {
    let raised = chance * exp(shift.into());
    raised / (raised + (1.0 - chance))
}

impl Endgame {
    /// Visits every input but the knacks: its row, and its amount. The order of the cards makes no
    /// difference.
    pub fn inputs(&self, mut visit: impl FnMut(usize, f32)) {
        score_inputs(self.needs, self.by_means, &mut visit);
        let (mut ranks, mut gone) = (self.keep.map(|card| card.rank), self.unseen.map(|it| 4 - it));
        sort_few(&mut ranks, Ord::cmp);
        for (place, rank) in ranks.iter().enumerate() {
            let again = ranks[..place].contains(rank);
            visit(RANK.at([again.into(), rank.index()]), 1.0);
            gone[rank.index()] -= 1;
        }
        for (rank, cards) in gone.into_iter().enumerate().filter(|&(_, cards)| cards > 0) {
            visit(GONE.at([rank]), f32::from(cards) / 2.0);
        }
        for (place, chance) in self.endings.into_iter().enumerate() {
            visit(ENDING.at([place]), 4.0 * (chance - self.by_means as f32));
        }
        for (place, amount) in shape(ranks, self.unseen).into_iter().enumerate() {
            visit(SHAPE.at([place]), amount);
        }
        for (player, usual) in [2.0, 3.5].into_iter().enumerate() {
            let mean = f32::from(self.means[player]) / PEGGING_STEPS as f32;
            visit(OTHERS.at([3 + player]), mean - usual);
        }
    }

    /// The dealer's chance.
    pub fn dealer_wins(&self, tables: &Tables) -> f64 {
        let rows = half(tables.endgame, self.holder).as_chunks::<UNITS>().0;
        let mut units = [0.0; UNITS];
        let mut add = |input: usize, amount: f32| {
            for (unit, &weight) in units.iter_mut().zip(&rows[input]) {
                *unit += f32::from(weight as i8) * amount;
            }
        };
        self.inputs(&mut add);
        let keep = place(&self.keep);
        for (input, knacks) in half(tables.knacks, self.holder).chunks(KEEPS).enumerate() {
            add(KNACK.at([input]), f32::from(knacks[keep] as i8) / KNACK_STEPS);
        }
        let outputs = units.iter().zip(&rows[INPUTS]);
        let sum: f32 = outputs.map(|(unit, &weight)| unit.max(0.0) * f32::from(weight as i8)).sum();
        shifted(self.by_means, fade(self.needs) * sum / (WEIGHT_STEPS * WEIGHT_STEPS))
    }
}

/// Visits each step between two knots that the number has not yet climbed, with the share of it
/// that is left. So a weight is the difference that one step makes, and no weight means none.
fn steps(knots: &[usize], number: usize, mut visit: impl FnMut(usize, f32)) {
    for (step, ends) in knots.windows(2).enumerate().filter(|(_, ends)| number < ends[1]) {
        visit(step, ((ends[1] - number) as f32 / (ends[1] - ends[0]) as f32).min(1.0));
    }
}
