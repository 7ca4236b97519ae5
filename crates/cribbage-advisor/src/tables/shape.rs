//! What a pegger sees in a keep, beyond its ranks. The endgame network could learn these from the
//! ranks alone, but only from many more deals.

use cribbage::Rank;

/// How many figures there are.
pub(super) const SHAPES: usize = 13;

/// The figures of four ranks, which are in order. Each is scaled to vary by about one, near zero.
pub(super) fn shape(ranks: [Rank; 4]) -> [f32; SHAPES] {
    let values = ranks.map(Rank::value);
    let [lowest, second, third, highest] = values.map(f32::from);
    let (mut sums, mut gaps) = ([0.0; 21], [0.0; 13]);
    for (low, high) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        sums[usize::from(values[low] + values[high])] += 1.0;
        gaps[ranks[high].index() - ranks[low].index()] += 1.0;
    }
    let scores_on = |lead: &&Rank| ranks.contains(lead) || values.contains(&(15 - lead.value()));
    let leads_answered = Rank::ALL.iter().filter(scores_on).count() as f32;
    let tens = values.iter().filter(|&&value| value == 10).count() as f32;
    [
        (lowest - 3.0) / 3.0,
        (second - 6.0) / 3.0,
        (third - 8.0) / 3.0,
        (highest - 9.0) / 3.0,
        (lowest + second + third + highest - 26.0) / 8.0,
        tens - 1.0,
        (leads_answered - 6.0) / 2.0,
        // With ten-cards, five makes fifteen and eleven makes thirty-one.
        sums[5],
        sums[11],
        sums[15],
        // Pairs, and two cards of a run.
        gaps[0],
        gaps[1],
        gaps[2],
    ]
}
