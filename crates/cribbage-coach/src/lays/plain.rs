//! A turn of the play with three, four or five-card, where the pegger has no advice.

use cribbage::{Card, CardSet, Pile, Rank, View};
use cribbage_advisor::{Measure, PlainLay};

use super::lookahead::{Count, Lookahead};
use crate::reason::Reason;
use crate::severity::Severity;

/// Going out is the reason for a card if it changes the chance of that by this much.
const TELLING_CHANCE: f64 = 0.03;

/// A turn, with the cards that fit ranked. There is one at least.
pub struct PlainTurn {
    lays: Vec<PlainLay>,
    lookahead: Lookahead,
}

impl PlainTurn {
    /// `None` unless a card fits.
    pub fn new(view: &View) -> Option<Self> {
        let lookahead = Lookahead {
            count: Count::of(view.play.pile(), view.moves.iter().map(|&(_, action)| action)),
            held: view.held(),
            they_hold: they_hold(view),
            they_need: Some(view.board.they_need()),
        };
        Some(Self { lays: PlainLay::all(view), lookahead }).filter(|it| !it.lays.is_empty())
    }

    pub fn best(&self) -> Card {
        self.lays[0].card
    }

    /// Why the best card beats the `chosen` one, or else the next.
    pub fn why(&self, chosen: Option<Card>) -> String {
        let (ahead, best, others) = (&self.lookahead, self.lays[0], &self.lays[1..]);
        let is_chosen = |lay: &&PlainLay| chosen.is_some_and(|card| card.rank == lay.card.rank);
        let Some(rival) = others.iter().find(is_chosen).or(others.first()) else {
            return ahead.forced(best.card.rank);
        };
        let (ours, theirs, gain) = (best.card.rank, rival.card.rank, best.points - rival.points);
        let other = format!("the {}", theirs.name());
        let now = f64::from(best.scores) - f64::from(rival.scores);
        let reason = if best.going_out - rival.going_out >= TELLING_CHANCE {
            let because =
                format!("the game may end in this play, and {other} is likelier to lose it");
            Reason::new(ahead.laying(ours), because)
        } else if Severity::of(gain, Measure::Points) == Severity::Negligible {
            return Reason::new(ahead.taking(ours), "").beside(&other, false);
        } else if now >= gain / 2.0 {
            ahead.for_scoring(ours, theirs, false)
        } else if rival.their_next - best.their_next >= gain / 2.0 {
            ahead.for_safety(ours, theirs)
        } else {
            ahead.for_later(ours, theirs)
        };
        reason.in_words()
    }
}

/// For each rank, roughly the chance that one of the others has it, if any unseen card is as likely
/// as another.
fn they_hold(view: &View) -> [f64; 13] {
    let laid = view.moves.iter().filter_map(|(_, action)| action.card());
    let mine = view.keep.iter().chain(&*view.discard).copied();
    let unseen = laid.chain(mine).chain(view.starter).collect::<CardSet>().rest();
    Rank::ALL.map(|rank| {
        let others = view.rules.variant.players().iter().filter(|&&it| it != view.player);
        let may_have = others.filter(|&&player| {
            view.play.lowest_go(player).is_none_or(|count| count + rank.value() > Pile::LIMIT)
        });
        let share = f64::from(unseen.of_rank(rank)) / f64::from(unseen.count());
        1.0 - may_have.map(|&it| (1.0 - share).powi(view.play.held(it) as i32)).product::<f64>()
    })
}
