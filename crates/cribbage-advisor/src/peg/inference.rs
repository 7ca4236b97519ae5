//! What the opponent may still hold, and how likely each holding is.
//!
//! weight = the ways to be dealt it × how readily it is kept × Π P(each move that they made).

use cribbage::Move;

use super::holding::{Holding, Style};
use super::moment::Moment;
use super::opponent::Opponent;
use super::seat::Seat;
use crate::ending::{TheirKeep, their_keeps};
use crate::evaluator::Evaluator;
use crate::held::Held;
use crate::last_deal::say;
use crate::piles::PILES;
use crate::tables::KeepWeights;

/// A good player may lay anything, so no card of theirs is taken to be less likely than this.
pub(super) const LEAST_LIKELIHOOD: f32 = 0.003;
/// The odds of a club player against a good one. Among cards that do equally well against good play,
/// they make the pegger prefer one that punishes a rule of thumb.
const CLUB_ODDS: f32 = 0.25;
/// The odds of a casual player in the last holes. There a card that only one holding explains could
/// turn the whole chance, and it is more often just an odd card.
const CASUAL_ODDS: f32 = 1.0;

/// The odds of each style against a good player, in a play that began so and has had so many moves.
/// Before the first two there is little to read, and the solutions give the chances.
pub(super) fn styles(start: &Moment, moves: usize) -> [(Style, f32); 3] {
    let casual =
        if moves < 2 { 0.0 } else { CASUAL_ODDS * say(start.needs.map(usize::from)) as f32 };
    [(Style::Good, 1.0), (Style::Club, CLUB_ODDS), (Style::Casual, casual)]
}

/// Every holding that agrees with the play so far. The weights add up to one.
pub(super) fn weigh(seat: &Seat, evaluator: &Evaluator) -> Vec<Holding> {
    let them = seat.player.other();
    let history = seat.history();
    let keeps = KeepWeights::new(&evaluator.tables, them, history[0].needs.map(usize::from));
    let laid: Vec<_> = seat.play.laid(them).iter().collect();

    // While the moves are replayed, each holding has the cards that it had at the time.
    let (all, mut holdings) = (their_keeps(&laid, seat.unseen(), &keeps), Vec::new());
    let scale = keeps.scale();
    for (style, odds) in
        styles(&history[0], seat.moves.len()).into_iter().filter(|&(_, odds)| odds > 0.0)
    {
        holdings.extend(all.iter().map(|&TheirKeep { hidden, ranks, ways, weight }| {
            // Only a good player keeps to the score.
            let weight =
                if style == Style::Good { weight } else { ways * keeps.usually(ranks) * scale };
            let held = laid.iter().fold(hidden, |held, card| held.with(card.rank));
            Holding { held, keep: ranks, hand: seat.count(ranks), style, weight: odds * weight }
        }));
    }

    for (moment, &action) in history.iter().zip(&seat.moves) {
        if moment.turn == Some(them) {
            let mine = moment.laid[seat.player].cards().fold(Held::of(&seat.keep), Held::without);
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

    holdings.retain_mut(|holding| {
        let mut likelihood = if holding.style == Style::Good { LEAST_LIKELIHOOD } else { 0.0 };
        opponent.lays_from(holding.style, holding.held, holding.hand, |rank, chance| {
            likelihood += if rank == card.rank { chance } else { 0.0 };
        });
        // From a pair, this very card is only half as likely as its rank.
        holding.weight *= likelihood / holding.held.count(card.rank) as f32;
        holding.held = holding.held.without(card.rank);
        likelihood > 0.0
    });
}
