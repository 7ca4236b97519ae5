//! The last holes, where a keep's mean pegging says little. To peg exactly two, a spread of low
//! cards beats a pair that sometimes pegs six, and both players throw and peg to the score.
//!
//! A small network corrects the chance that was worked out from means:
//!
//! log odds += fade × Σ over units of (output weight × max(0, Σ over inputs of weight × amount))

use cribbage::{Card, Player};

use super::shape::{SHAPES, shape};
use super::{PEGGING_STEPS, Part, exp, half};

/// The correction fades to nothing as the lesser of the two needs rises to this.
pub const ENDGAME_HOLES: usize = 24;
/// The network's hidden units.
pub const UNITS: usize = 64;
/// A stored weight is in these parts of one.
pub const WEIGHT_STEPS: f32 = 64.0;
/// A network has a row of weights for each input, and then a row of output weights.
pub const INPUTS: usize = OTHERS.end();
/// The size of the table: a network for each holder.
pub const ENDGAME_BYTES: usize = 2 * (INPUTS + 1) * UNITS;

/// A need goes in as the steps between these that lie above it. Greater ones are treated alike.
const NEEDS: [usize; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 36];
/// The same for how far pone's hand falls short.
const SHORTS: [usize; 8] = [0, 1, 2, 3, 4, 6, 10, 20];

/// Each rank, and whether it is there already.
const RANK: Part<2> = Part::first([2, 13]);
const NEED: Part<2> = RANK.then([2, NEEDS.len() - 1]);
const SHORT: Part<1> = NEED.then([SHORTS.len() - 1]);
const SHAPE: Part<1> = SHORT.then([SHAPES]);
const OTHERS: Part<1> = SHAPE.then([5]);

/// A keep, once the starter is cut, in a deal that may end the game.
#[derive(Clone, Copy, Debug)]
pub struct Endgame {
    /// Who holds the keep.
    pub holder: Player,
    /// The four cards.
    pub keep: [Card; 4],
    /// What pone and the dealer peg with it, as the pegging table stores it.
    pub means: [u8; 2],
    /// What pone and the dealer need, after any heels.
    pub needs: [usize; 2],
    /// What pone's hand counts, if pone is the holder.
    pub pone_hand: usize,
    /// The dealer's chance, before the correction.
    pub dealer_wins: f64,
}

/// How much of the correction applies at these needs, from 0 to 1.
pub fn fade(needs: [usize; 2]) -> f32 {
    (ENDGAME_HOLES.saturating_sub(needs[0].min(needs[1])) as f32 / 8.0).min(1.0)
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

/// The chance whose log odds are greater by `shift`. What is sure stays sure.
pub fn shifted(chance: f64, shift: f32) -> f64 {
    let raised = chance * exp(shift.into());
    raised / (raised + (1.0 - chance))
}

impl Endgame {
    /// Visits every input: its row, and its amount. The order of the cards makes no difference.
    pub fn inputs(&self, mut visit: impl FnMut(usize, f32)) {
        score_inputs(self.needs, self.dealer_wins, &mut visit);
        let mut ranks = self.keep.map(|card| card.rank);
        ranks.sort_unstable();
        for (place, rank) in ranks.iter().enumerate() {
            let again = ranks[..place].contains(rank);
            visit(RANK.at([again.into(), rank.index()]), 1.0);
        }
        for (place, amount) in shape(ranks).into_iter().enumerate() {
            visit(SHAPE.at([place]), amount);
        }
        for (player, usual) in [2.0, 3.5].into_iter().enumerate() {
            let mean = f32::from(self.means[player]) / PEGGING_STEPS as f32;
            visit(OTHERS.at([3 + player]), mean - usual);
        }
        if self.holder == Player::Pone {
            let short = self.needs[0].saturating_sub(self.pone_hand);
            steps(&SHORTS, short, |step, share| visit(SHORT.at([step]), share));
        }
    }

    /// The dealer's chance, corrected.
    pub fn corrected(&self, table: &[u8]) -> f64 {
        let fade = fade(self.needs);
        if fade == 0.0 {
            return self.dealer_wins;
        }
        let rows = half(table, self.holder).as_chunks::<UNITS>().0;
        let mut units = [0.0; UNITS];
        self.inputs(|input, amount| {
            for (unit, &weight) in units.iter_mut().zip(&rows[input]) {
                *unit += f32::from(weight as i8) * amount;
            }
        });
        let outputs = units.iter().zip(&rows[INPUTS]);
        let sum: f32 = outputs.map(|(unit, &weight)| unit.max(0.0) * f32::from(weight as i8)).sum();
        shifted(self.dealer_wins, fade * sum / (WEIGHT_STEPS * WEIGHT_STEPS))
    }
}

/// Visits each step between two knots that the number has not yet climbed, with the share of it
/// that is left. So a weight is the difference that one step makes, and no weight means none.
fn steps(knots: &[usize], number: usize, mut visit: impl FnMut(usize, f32)) {
    for (step, ends) in knots.windows(2).enumerate().filter(|(_, ends)| number < ends[1]) {
        visit(step, ((ends[1] - number) as f32 / (ends[1] - ends[0]) as f32).min(1.0));
    }
}
