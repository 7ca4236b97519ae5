//! What the opponent may have kept, and what it will count.

use cribbage::{Card, CardSet, Rank, Suit};

use crate::basic::one_suit;
use crate::held::Held;
use crate::rank_table::{Bag, RANK_TABLE};
use crate::tables::{KeepWeights, SCORES, Spread, as_chances};

/// One keep that the opponent may have.
#[derive(Clone, Copy)]
pub(crate) struct TheirKeep {
    /// The cards that have not been seen.
    pub hidden: Held,
    /// All four.
    pub ranks: Bag,
    /// The ways to be dealt it.
    pub ways: f32,
    /// That × how readily it is kept.
    pub weight: f32,
}

/// Every keep that is made of the `shown` cards and unseen ones.
pub(crate) fn their_keeps(
    shown: &[Card],
    unseen: CardSet,
    weights: &KeepWeights,
) -> Vec<TheirKeep> {
    let first =
        TheirKeep { hidden: Held::default(), ranks: RANK_TABLE.bag(shown), ways: 1.0, weight: 0.0 };
    let mut keeps = Vec::new();
    let left = Rank::ALL.map(|rank| unseen.of_rank(rank));
    draw(first, 4 - shown.len() as u32, &Rank::ALL, &left, &mut keeps);
    keeps.iter_mut().for_each(|keep| keep.weight = keep.ways * weights.of(keep.ranks));
    keeps
}

/// Lists each way to add `more` cards of these ranks, weighed by the ways to be dealt them.
fn draw(so_far: TheirKeep, more: u32, ranks: &[Rank], left: &[u32; 13], all: &mut Vec<TheirKeep>) {
    for (at, &rank) in ranks.iter().enumerate() {
        let mut keep = so_far;
        for copies in 1..=more.min(left[rank.index()]) {
            keep.hidden = keep.hidden.with(rank);
            keep.ranks = RANK_TABLE.with(keep.ranks, rank);
            keep.ways *= (left[rank.index()] + 1 - copies) as f32 / copies as f32;
            match more - copies {
                0 => all.push(keep),
                more => draw(keep, more, &ranks[at + 1..], left, all),
            }
        }
    }
    if more == 0 {
        all.push(so_far);
    }
}

/// What their hand counts with a starter of each rank, before any of it is seen.
pub(crate) fn their_hands(unseen: CardSet, weights: &KeepWeights) -> [Spread; 13] {
    let left = Rank::ALL.map(|rank| unseen.of_rank(rank) as f32);
    let (mut ways, mut jacks, mut total) = ([[0.0_f32; SCORES]; 13], 0.0, 0.0);
    for TheirKeep { hidden, ranks, weight, .. } in their_keeps(&[], unseen, weights) {
        let mut starters = left;
        hidden.cards().for_each(|rank| starters[rank.index()] -= 1.0);
        let counts = RANK_TABLE.with_each_starter(ranks);
        for ((ways, &count), starters) in ways.iter_mut().zip(counts).zip(starters) {
            ways[usize::from(count) % SCORES] += weight * starters;
        }
        jacks += f64::from(weight) * f64::from(hidden.count(Rank::Jack));
        total += f64::from(weight);
    }
    Rank::ALL.map(|rank| {
        let starters = unseen.iter().filter(|card| card.rank == rank && rank != Rank::Jack);
        with_suits(ways[rank.index()].map(f64::from), &[], unseen, jacks / total, starters)
    })
}

/// Turns the ways for their ranks to count each number into the chances of the whole count, with a
/// flush and his nobs. Their hidden cards hold so many `jacks` on average.
pub(crate) fn with_suits(
    mut ways: Spread,
    shown: &[Card],
    unseen: CardSet,
    jacks: f64,
    starters: impl Iterator<Item = Card>,
) -> Spread {
    /// Of the keeps that begin with so many cards of one suit, roughly how many are flushes.
    const FLUSHES: [f64; 5] = [0.04, 0.04, 0.15, 0.45, 1.0];

    let mut suits = [0.0; 4];
    starters.for_each(|starter| suits[starter.suit as usize] += 1.0);
    let share = |suit: Suit| suits[suit as usize] / suits.iter().sum::<f64>().max(1.0);
    let nobs = |suit: Suit| match Card::new(Rank::Jack, suit) {
        jack if shown.contains(&jack) => share(suit),
        jack if unseen.contains(jack) => share(suit) * jacks / f64::from(unseen.of_rank(jack.rank)),
        _ => 0.0,
    };
    let (flush, with_the_starter) = match shown {
        [] => (FLUSHES[0], 0.25),
        _ => one_suit(shown).map_or((0.0, 0.0), |suit| (FLUSHES[shown.len()], share(suit))),
    };
    let five = flush * with_the_starter;
    for bonuses in [&[(1, Suit::ALL.map(nobs).iter().sum())][..], &[(4, flush - five), (5, five)]] {
        for total in (0..SCORES).rev() {
            let raised = |&(points, chance): &(usize, f64)| {
                chance * (total.checked_sub(points).map_or(0.0, |from| ways[from]) - ways[total])
            };
            ways[total] += bonuses.iter().map(raised).sum::<f64>();
        }
    }
    as_chances(ways)
}
