//! Whole games between two levels, for the lab and the tests.

use cribbage::{Awaited, Event, GameCode, Record, Setup, Side, Who};

use super::level::Level;

/// The game that `levels`, my side's and the others', play with a code's cards. `first` has its first seat.
pub fn play_game(
    setup: Setup,
    code: GameCode,
    first: Who,
    levels: [Level; 2],
    seed: u64,
) -> Record {
    let (mut record, shuffle) = (Record::new(setup), code.shuffle(setup.rules.variant, first));
    loop {
        let state = record.state();
        let event = match state.awaited() {
            Awaited::Deal(_) => shuffle.deal(state.deal_number() + 1),
            Awaited::Starter => Event::Starter(shuffle.starter(state.deal_number())),
            Awaited::Throw(who) | Awaited::Move(who) => {
                let side = setup.rules.variant.side(who);
                levels[usize::from(side != Side::First)]
                    .choose(state, who, seed)
                    .expect("it is this player's turn")
            }
            Awaited::Count(..) => Event::Count(None),
            Awaited::Over(_) => return record,
        };
        record.push(event).expect("the levels keep the rules");
    }
}
