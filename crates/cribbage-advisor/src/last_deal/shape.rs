//! What a pegger sees in a keep, beyond its ranks. The networks could learn these from the
//! ranks alone, but only from many more deals.

use cribbage::{Rank, sort_few};

/// How many figures there are.
pub(super) const SHAPES: usize = 17;

/// The figures of four ranks, which are in order, when so many of each rank are unseen. Each
/// is scaled to vary by about one, near zero.
pub(super) fn shape(ranks: [Rank; 4], unseen: [f32; 13]) -> [f32; SHAPES] {
    let values = ranks.map(Rank::value);
    let [lowest, second, third, highest] = values.map(f32::from);
    let (mut sums, mut gaps) = ([0.0; 21], [0.0; 13]);
    for (low, high) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        sums[usize::from(values[low] + values[high])] += 1.0;
        gaps[ranks[high].index() - ranks[low].index()] += 1.0;
    }
    let scores_on = |one: Rank, other: Rank| one == other || one.value() + other.value() == 15;
    let cards = |test: &dyn Fn(Rank) -> bool| {
        let those = Rank::ALL.into_iter().filter(|&rank| test(rank));
        those.map(|rank| unseen[rank.index()]).sum::<f32>()
    };
    let leads_answered = cards(&|lead| ranks.iter().any(|&reply| scores_on(lead, reply)));
    let mut risks = ranks.map(|lead| cards(&|reply| scores_on(lead, reply)));
    sort_few(&mut risks, f32::total_cmp);
    let pairs = ranks.map(|rank| unseen[rank.index()]);
    let tens = values.iter().filter(|&&value| value == 10).count() as f32;
    [
        (lowest - 3.0) / 3.0,
        (second - 6.0) / 3.0,
        (third - 8.0) / 3.0,
        (highest - 9.0) / 3.0,
        (lowest + second + third + highest - 26.0) / 8.0,
        tens - 1.0,
        (leads_answered - 20.0) / 6.0,
        // The cards that score on the safest lead and on the next, and those that pair one of mine.
        (risks[0].min(8.0) - 4.0) / 1.5,
        (risks[1].min(8.0) - 6.0) / 2.0,
        pairs.into_iter().fold(3.0, f32::min) - 2.0,
        (pairs.iter().sum::<f32>() - 10.0) / 2.0,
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
