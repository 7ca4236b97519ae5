//! What the opponent may still hold, and how likely each holding is.
//!
//! weight = the ways to be dealt it × how readily it is kept × Π P(each move that they made).

use cribbage::{CardSet, Move, Rank};

use super::Seat;
use super::held::Held;
use super::moment::Moment;
use super::opponent::Opponent;
use super::piles::PILES;
use crate::expert::Expert;
use crate::rank_table::{Bag, RANK_TABLE};
use crate::tables::KeepWeights;

/// A real opponent may lay anything, so no card is taken to be less likely than this.
pub(super) const SLIP: f32 = 0.003;

/// One keep that the opponent may have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    /// The cards not yet laid.
    pub held: Held,
    /// All four.
    pub keep: Bag,
    /// Their fifteens, pairs and runs, with the starter if it is known.
    pub hand: u8,
    pub weight: f32,
}

impl Holding {
    pub fn total(holdings: &[Self]) -> f32 {
        holdings.iter().map(|holding| holding.weight).sum()
    }
}

/// Every holding that agrees with the play so far. The weights add up to one.
pub(super) fn weigh(seat: &Seat, expert: &Expert) -> Vec<Holding> {
    let them = seat.player.other();
    let history = seat.history();
    let keeps = KeepWeights::new(&expert.tables, them, history[0].needs.map(usize::from));
    let laid: Vec<_> = seat.play.laid(them).iter().collect();

    let mut holdings = Vec::new();
    let first =
        Holding { held: Held::default(), keep: RANK_TABLE.bag(&laid), hand: 0, weight: 1.0 };
    draw(first, 4 - laid.len() as u32, &Rank::ALL, seat.unseen(), &mut holdings);
    // While the moves are replayed, each holding has the cards that it had at the time.
    for holding in &mut holdings {
        holding.held = laid.iter().fold(holding.held, |held, card| held.with(card.rank));
        holding.hand = seat.count(holding.keep);
        holding.weight *= keeps.of(holding.keep);
    }
    for (moment, &action) in history.iter().zip(&seat.moves) {
        if moment.turn == Some(them) {
            watch(&mut holdings, Opponent::new(expert.model(), moment, them), moment, action);
        }
    }
    let total = Holding::total(&holdings);
    holdings.iter_mut().for_each(|holding| holding.weight /= total);
    holdings
}

/// Takes in one of their moves.
fn watch(holdings: &mut Vec<Holding>, opponent: Opponent, moment: &Moment, action: Move) {
    let Move::Lay(card) = action else {
        let stuck =
            |holding: &Holding| holding.held.ranks().and(PILES[moment.pile].fits).is_empty();
        // A go that cannot be true was a renege, and tells nothing.
        if holdings.iter().any(stuck) {
            holdings.retain(stuck);
        }
        return;
    };
    for holding in holdings {
        let mut likelihood = SLIP;
        opponent.lays(holding.held, holding.hand, |rank, chance| {
            likelihood += if rank == card.rank { chance } else { 0.0 };
        });
        holding.weight *= likelihood;
        holding.held = holding.held.without(card.rank);
    }
}

/// Lists each way to add `more` unseen cards of these ranks, weighed by the ways to be dealt them.
fn draw(so_far: Holding, more: u32, ranks: &[Rank], unseen: CardSet, all: &mut Vec<Holding>) {
    if more == 0 {
        return all.push(so_far);
    }
    for (at, &rank) in ranks.iter().enumerate() {
        let (mut holding, left) = (so_far, unseen.of_rank(rank));
        for copies in 1..=more.min(left) {
            holding.held = holding.held.with(rank);
            holding.keep = RANK_TABLE.with(holding.keep, rank);
            holding.weight *= (left + 1 - copies) as f32 / copies as f32;
            draw(holding, more - copies, &ranks[at + 1..], unseen, all);
        }
    }
}
