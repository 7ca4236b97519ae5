//! Fits one of the networks of `last-deal.bin`, by Adam.

use cribbage::Rank;
use cribbage_advisor::lab::{INPUTS, KeepAtScore, Layer, Network, UNITS};
use fastrand::Rng;

use crate::shuffle::shuffle;

const PASSES: u32 = 8;
const BATCH: usize = 128;
const FIRST_STEP: f32 = 0.004;
/// Each step draws a weight towards zero by this much of itself.
const DECAY: f32 = 0.02;
/// Beside the cross-entropy of who wins, the weight of that of all six outcomes.
const HOW_IT_ENDS: f32 = 0.3;
/// And the weight of the squared errors in how the cards of one hand differ, which the choice rests on.
const DIFFERENCES: f32 = 8.0;

/// One position, with what the solution says of it.
pub(super) struct Example {
    pub keep: KeepAtScore,
    pub led: Option<Rank>,
    /// The outcomes after each card, or with no card those of the dealer's keep.
    pub cards: Vec<(Option<Rank>, [f32; 6])>,
}

/// What the network made of one card.
struct Answer {
    inputs: Vec<(usize, f32)>,
    first: Layer,
    second: Layer,
    outcomes: [f32; 6],
}

/// The bytes of the network that comes nearest to these examples.
pub(super) fn fit(mut examples: Vec<&Example>, rng: &mut Rng) -> Vec<u8> {
    let mut weights = vec![[0.0; UNITS]; INPUTS + Network::LATER_ROWS];
    weights[..INPUTS + UNITS].as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
    let (mut network, mut slopes) = (Network(weights.clone()), vec![[0.0; UNITS]; weights.len()]);
    let mut moments = vec![[[0.0; UNITS], [1.0; UNITS]]; weights.len()];
    let mut batches = 0..PASSES * examples.len().div_ceil(BATCH) as u32;
    for _ in 0..PASSES {
        shuffle(&mut examples, rng);
        for (batch, number) in examples.chunks(BATCH).zip(batches.clone()) {
            batch.iter().for_each(|example| add_slopes(&network, example, &mut slopes));
            let left = 1.0 - number as f32 / batches.end as f32;
            for (at, stored) in network.0.iter_mut().enumerate() {
                adam(&mut weights[at], &slopes[at], &mut moments[at], FIRST_STEP * left * left);
                // The slopes are those of the weights as they will be stored.
                *stored =
                    weights[at].map(|it| (it * Network::STEPS).round_ties_even() / Network::STEPS);
            }
            slopes.fill([0.0; UNITS]);
        }
        batches.start += examples.len().div_ceil(BATCH) as u32;
    }
    network.0.as_flattened().iter().map(|weight| (weight * Network::STEPS) as i8 as u8).collect()
}

fn add_slopes(network: &Network, example: &Example, slopes: &mut [Layer]) {
    let Example { keep, led, cards } = example;
    let (mut inputs, mut shared) = (Vec::with_capacity(INPUTS), [0.0; UNITS]);
    keep.keep_inputs(|input, amount| inputs.push((input, amount)));
    keep.hand_inputs(|input, amount| inputs.push((input, amount)));
    inputs.iter().for_each(|&(input, amount)| network.add(&mut shared, input, amount));

    let answer = |&(card, _): &(Option<Rank>, _)| {
        let (mut inputs, mut first) = (Vec::with_capacity(48), shared);
        let note = |input, amount: f32| inputs.extend((amount != 0.0).then_some((input, amount)));
        match card {
            Some(card) => keep.card_inputs(*led, card, note),
            None => keep.leads_answered(note),
        }
        inputs.iter().for_each(|&(input, amount)| network.add(&mut first, input, amount));
        let second = network.second_layer(&first);
        let outcomes = keep.by_means.shifted(network.outputs(&second)).0.map(|it| it as f32);
        Answer { inputs, first, second, outcomes }
    };
    let answers: Vec<Answer> = cards.iter().map(answer).collect();
    let misses =
        answers.iter().zip(cards).map(|(it, (_, wanted))| wins(wanted)[0] - wins(&it.outcomes)[0]);
    let mean_miss = misses.sum::<f32>() / cards.len() as f32;

    let mut through_shared = [0.0; UNITS];
    for (answer, (_, wanted)) in answers.iter().zip(cards) {
        let through =
            backwards(network, answer, pulls(&answer.outcomes, wanted, mean_miss), slopes);
        add_scaled(&mut through_shared, &through, 1.0);
    }
    inputs
        .iter()
        .for_each(|&(input, amount)| add_scaled(&mut slopes[input], &through_shared, amount));
}

/// Pone's chance and the dealer's.
fn wins(outcomes: &[f32; 6]) -> [f32; 2] {
    [0, 1].map(|first| outcomes[first..].iter().step_by(2).sum())
}

/// How hard each output is pulled up, when pone's chances in this hand are too low by so much on average.
fn pulls(outcomes: &[f32; 6], wanted: &[f32; 6], mean_miss: f32) -> [f32; 6] {
    let (said, real) = (wins(outcomes), wins(wanted));
    let apart = DIFFERENCES * (real[0] - said[0] - mean_miss);
    std::array::from_fn(|at| {
        let (chance, winner) = (outcomes[at], at % 2);
        if chance == 0.0 {
            return 0.0;
        }
        let who_wins = chance / said[winner] * real[winner] - chance;
        let differences = apart * chance * (f32::from(winner == 0) - said[0]);
        who_wins + HOW_IT_ENDS * (wanted[at] - chance) + differences
    })
}

/// Adds one card's slopes, and gives the pull on the first layer's sums.
fn backwards(network: &Network, answer: &Answer, pulls: [f32; 6], slopes: &mut [Layer]) -> Layer {
    let (biases, mut second) = (INPUTS + UNITS, [0.0; UNITS]);
    for (row, pull) in (biases + 1..).zip(pulls) {
        add_scaled(&mut slopes[row], &answer.second, pull);
        add_scaled(&mut second, &network.0[row], pull);
    }
    let second = std::array::from_fn(|at| if answer.second[at] > 0.0 { second[at] } else { 0.0 });
    add_scaled(&mut slopes[biases], &second, 1.0);
    let mut first = [0.0; UNITS];
    for (unit, &sum) in answer.first.iter().enumerate().filter(|(_, sum)| **sum > 0.0) {
        add_scaled(&mut slopes[INPUTS + unit], &second, sum);
        first[unit] = Network::dot(&network.0[INPUTS + unit], &second);
    }
    answer
        .inputs
        .iter()
        .for_each(|&(input, amount)| add_scaled(&mut slopes[input], &first, amount));
    first
}

fn adam(weights: &mut Layer, slopes: &Layer, [means, squares]: &mut [Layer; 2], step: f32) {
    const MOST: f32 = 127.0 / Network::STEPS;
    for at in 0..UNITS {
        // The small terms keep an idle weight's moments from becoming subnormal, and slow.
        means[at] += 0.1 * (slopes[at] - means[at]) + 1e-20;
        squares[at] += 0.005 * (slopes[at] * slopes[at] - squares[at]) + 1e-10;
        let change = means[at] / squares[at].sqrt() - DECAY * weights[at];
        weights[at] = (weights[at] + step * change).clamp(-MOST, MOST);
    }
}

fn add_scaled(sums: &mut Layer, terms: &Layer, scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
