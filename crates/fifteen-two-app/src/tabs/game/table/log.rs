//! Everything pegged in this deal, and what each earlier deal came to.

use cribbage::{Event, GameState, Peg, Stage};
use serde::Serialize;
use ts_rs::TS;

use super::Moment;

#[derive(Serialize, TS)]
pub struct LogLine {
    words: String,
    /// The side that pegged and how much, unless this is a whole deal.
    peg: Option<[u8; 2]>,
}

/// The latest first.
pub(super) fn lines(moment: &Moment) -> Vec<LogLine> {
    let (mut state, mut lines) = (moment.game.record.state_after(0), Vec::new());
    let (names, dealt) = (moment.game.names(), moment.dealt());
    for (place, &event) in moment.events.iter().enumerate() {
        if matches!(event, Event::Deal { .. }) && state.deal_number() > 0 {
            let scores = names.each_side(state.scores());
            lines.push(LogLine {
                words: format!("After deal {}: {scores}", state.deal_number()),
                peg: None,
            });
        }
        if state.apply(event).is_ok() && place >= dealt {
            lines.extend(state.pegs().iter().enumerate().map(|(nth, peg)| LogLine {
                words: format!(
                    "{}: {}",
                    match peg.stage {
                        Stage::Unrecorded => names.side(peg.side),
                        _ => names.seat(state.who(peg.player)),
                    },
                    what_for(&state, peg, nth)
                ),
                peg: Some([peg.side as u8, peg.points]),
            }));
        }
    }
    lines.reverse();
    lines
}

/// `nth` is its place among the last event's pegs: a card's own points come before the go's.
fn what_for(state: &GameState, peg: &Peg, nth: usize) -> String {
    match peg.stage {
        Stage::Heels => "his heels".into(),
        Stage::Play => {
            let pegging = state.pegging();
            let last = pegging.calls().iter().rposition(|call| call.action.is_some()).unwrap_or(0);
            let mut scoring = pegging.calls()[last..].iter().filter(|call| call.points > 0);
            scoring.nth(nth).map_or(String::new(), |call| call.phrase.clone())
        }
        Stage::Hand => "hand".into(),
        Stage::Crib => "crib".into(),
        Stage::Muggins => "muggins".into(),
        _ => "not recorded".into(),
    }
}
