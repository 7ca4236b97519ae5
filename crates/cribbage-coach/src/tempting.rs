//! The throw that looks right at a glance.

use cribbage::Event;
use cribbage_advisor::{Chosen, Deal, Decision};

/// The throw that keeps the best hand, whatever that does to the crib, the play and the board, as
/// a decision in place of this one. `None` if this is no throw, or keeps as good a hand.
pub fn tempting_throw(decision: &Decision) -> Option<Decision> {
    let (Chosen::Throw { dealt, thrown }, state) = (&decision.chosen, decision.state()) else {
        return None;
    };
    // With no suits, the best hand could be a flush that was never dealt.
    dealt.iter().all(|&card| !state.suitless().contains(card)).then_some(())?;
    let throws = Deal::new(*dealt, decision.crib, state.rules().variant).ok()?.basic();
    let chosen = throws.iter().find(|throw| throw.discard.set() == thrown.set())?;
    let greedy = throws.iter().reduce(|best, it| if it.hand > best.hand { it } else { best })?;
    let event = Event::Throw(decision.who, greedy.discard);
    Decision::new(state.clone(), event, decision.event).filter(|_| greedy.hand > chosen.hand)
}
