//! What the opponent may still hold, and how likely each holding is.
//!
//! weight = the ways to be dealt it × how readily it is kept × Π P(each move that they made).

use cribbage::Move;

use super::Seat;
use super::moment::Moment;
use super::opponent::Opponent;
use super::piles::PILES;
use crate::ending::{TheirKeep, their_keeps};
use crate::evaluator::Evaluator;
use crate::held::Held;
use crate::rank_table::Bag;
use crate::tables::KeepWeights;

/// A real opponent may lay anything, so no card is taken to be less likely than this.
pub(super) const SLIP: f32 = 0.003;
/// The model foretells a good player's card less well in the last holes. A pegger that read as much
/// into each card there would be fooled, and would win less.
pub(super) const LATE_SLIP: f32 = 0.12;

/// The chance that the opponent is a club player, who goes by [maxims](super::maxims). Among cards
/// that do equally well against good play, it makes the pegger prefer one that punishes a habit.
/// Maxims take no notice of the score, so in the last holes the opponent is taken to know better.
pub(super) const CLUB_PLAYER: f32 = 0.2;

/// One keep that the opponent may have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    /// The cards not yet laid.
    pub held: Held,
    /// All four.
    pub keep: Bag,
    /// Their fifteens, pairs and runs, with the starter if it is known.
    pub hand: u8,
    /// Whether it is a club player who holds them.
    pub by_maxims: bool,
    pub weight: f32,
}

impl Holding {
    pub fn total(holdings: &[Self]) -> f32 {
        holdings.iter().map(|holding| holding.weight).sum()
    }
}

/// Every holding that agrees with the play so far. The weights add up to one.
pub(super) fn weigh(seat: &Seat, evaluator: &Evaluator) -> Vec<Holding> {
    let them = seat.player.other();
    let history = seat.history();
    let keeps = KeepWeights::new(&evaluator.tables, them, history[0].needs.map(usize::from));
    let laid: Vec<_> = seat.play.laid(them).iter().collect();

    // While the moves are replayed, each holding has the cards that it had at the time.
    let holding = |TheirKeep { hidden, ranks, weight }| {
        let held = laid.iter().fold(hidden, |held, card| held.with(card.rank));
        Holding { held, keep: ranks, hand: seat.count(ranks), by_maxims: false, weight }
    };
    let mut holdings: Vec<_> =
        their_keeps(&laid, seat.unseen(), &keeps).into_iter().map(holding).collect();
    if !history[0].is_late() {
        let odds = CLUB_PLAYER / (1.0 - CLUB_PLAYER);
        let club = |&it: &Holding| Holding { by_maxims: true, weight: odds * it.weight, ..it };
        holdings.extend(Vec::from_iter(holdings.iter().map(club)));
    }
    for (moment, &action) in history.iter().zip(&seat.moves) {
        if moment.turn == Some(them) {
            let mine =
                moment.laid[seat.player as usize].cards().fold(Held::of(&seat.keep), Held::without);
            let opponent = Opponent::new(evaluator.model(), moment, them).facing(mine);
            watch(&mut holdings, opponent, moment, action);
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
    let slip = if moment.is_late() { LATE_SLIP } else { SLIP };
    holdings.retain_mut(|holding| {
        let mut likelihood = if holding.by_maxims { 0.0 } else { slip };
        opponent.lays_from(holding, |rank, chance| {
            likelihood += if rank == card.rank { chance } else { 0.0 };
        });
        // From a pair, this very card is only half as likely as its rank.
        holding.weight *= likelihood / holding.held.count(card.rank) as f32;
        holding.held = holding.held.without(card.rank);
        likelihood > 0.0
    });
}
