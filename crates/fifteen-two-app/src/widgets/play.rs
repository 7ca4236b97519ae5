//! The play on the felt: the cards laid, the last call with its reason, and where things stand.

use cribbage::{Card, CardSet, Move, PegCall, Pegging, Pile, Player, Variant};
use fifteen_two_link::{PartialMove, compact_moves};
use serde::Serialize;
use ts_rs::TS;

use super::dispute::Names;
use super::felt::{Felt, Slot};
use crate::card_code::codes;
use crate::words::{capitalised, listed, ranks, sentences};

/// As many cards as the felt has room for. With more players, they are the latest.
const MOST_SHOWN: usize = 8;

#[derive(Serialize, TS)]
pub struct Standing {
    /// The count that the next card adds to, unless the play is over.
    count: Option<u8>,
    /// Who plays next.
    pub turn: String,
    totals: String,
}

impl Standing {
    pub fn new(pegging: &Pegging, me: Option<Player>, names: &Names) -> Self {
        let (player, count) = (pegging.play().turn(), pegging.play().pile().count());
        let turn = match (player, me, count) {
            (None, ..) => "The play is over".into(),
            (Some(player), None, 0) => format!("{} leads", names.of(player)),
            (Some(player), None, _) => format!("{} to play", names.of(player)),
            _ => format!(
                "{} {}",
                if player == me { "Your" } else { "Their" },
                if count == 0 { "lead" } else { "turn" }
            ),
        };
        let total = |player| {
            let seat = who(player, me).to_ascii_lowercase();
            format!("{} {}", names.given(player).unwrap_or(&seat), pegging.total(player))
        };
        // Mine first, or else pone's.
        let players = pegging.play().variant().after(me.map_or(Player::Dealer, Player::other));
        let totals = players.map(total).collect::<Vec<_>>().join(", ");
        // Once the players are you and them, these could be taken for the game's scores.
        let totals = if me.is_some() { format!("Pegged: {totals}") } else { capitalised(&totals) };
        Self { count: player.map(|_| count), turn, totals }
    }

    pub fn sentence(&self) -> String {
        format!("{}. {}.", self.totals, self.turn)
    }
}

/// The two-player play after these moves, as far as they are legal.
pub fn replay(moves: &[Move]) -> Pegging {
    Pegging::after(Variant::TwoPlayer, moves)
}

/// The moves for a link, with no suit that was only supplied.
pub fn compact_known(moves: &[Move], suitless: CardSet) -> String {
    let known = |action: &Move| match action {
        Move::Lay(card) => PartialMove::Lay(card.partial(suitless)),
        Move::Go => PartialMove::Go,
    };
    compact_moves(&moves.iter().map(known).collect::<Vec<_>>())
}

/// How many cards are laid, if all are.
pub fn cards_in(variant: Variant) -> usize {
    variant.players().len() * variant.kept()
}

/// "Pone" or "Dealer", or "You" or "Opponent" once it is known which is me.
pub fn who(player: Player, me: Option<Player>) -> &'static str {
    me.map_or(player.name(), |me| if player == me { "You" } else { "Opponent" })
}

/// Whether this is the first card of a count.
pub fn leads(call: &PegCall) -> bool {
    call.card().is_some_and(|card| card.rank.value() == call.count)
}

pub fn slots(pegging: &Pegging, me: Option<Player>) -> Vec<Slot> {
    let laid = pegging.calls().iter().filter(|call| call.card().is_some());
    let slot = |(place, call): (usize, &PegCall)| Slot {
        // The places are too narrow for the longer names.
        label: match call.player {
            Player::Second => "2nd",
            Player::Third => "3rd",
            player if me.is_some_and(|me| me != player) => "Theirs",
            _ if me.is_some() => "Yours",
            player => player.name(),
        },
        apart: place > 0 && leads(call),
        ..Slot::new(call.card(), "")
    };
    let earlier = pegging.laid().len().saturating_sub(MOST_SHOWN);
    let mut slots: Vec<Slot> = laid.skip(earlier).enumerate().map(slot).collect();
    slots.resize_with(cards_in(pegging.play().variant()).min(MOST_SHOWN), Slot::default);
    slots
}

/// The latest move, if there is one, with the point that it may have earned someone.
pub fn say_last_call<'a>(pegging: &Pegging, name: impl Fn(Player) -> &'a str, felt: &mut Felt) {
    let calls = pegging.calls();
    let latest = &calls[calls.iter().rposition(|call| call.action.is_some()).unwrap_or(0)..];
    let said = |call: &PegCall| format!("{}: {}", name(call.player), call.phrase);
    match latest {
        [] => return,
        [call, point] if call.action == Some(Move::Go) => {
            felt.say(said(point), "Nobody can play, so the last card laid takes a point.");
        }
        [call, point] => {
            felt.say(format!("{}, and {}", said(call), point.phrase), reason(call, pegging.laid()))
        }
        [call, ..] => felt.say(said(call), reason(call, pegging.laid())),
    }
    felt.figure = Some(latest.iter().map(|call| call.points).sum()).filter(|&points| points > 0);
    felt.lit = latest
        .iter()
        .find(|call| call.points > 0)
        .map_or(Vec::new(), |call| codes(&call.scoring, CardSet::default()));
}

/// The one thing most worth saying about a move. `laid` ends with its card, if it has one.
fn reason(call: &PegCall, laid: &[Card]) -> String {
    let hits = call.card().is_some() && matches!(call.count, 15 | Pile::LIMIT);
    if let Some(note) = call.renege.as_ref().or(call.near_miss.as_ref().filter(|_| !hits)) {
        return note.clone();
    }
    if call.action == Some(Move::Go) {
        return match Pile::LIMIT - call.count {
            1 => "Only an Ace would fit.".into(),
            room => format!("Only a card of {room} or less would fit."),
        };
    }
    let sum = || {
        format!(
            "{} = {}.",
            listed(&call.scoring, " + ", |card| card.rank.value().to_string()),
            call.count
        )
    };
    let combination = match (laid, usize::from(call.points) - if hits { 2 } else { 0 }) {
        (_, 0) => String::new(),
        ([.., before, last], points) if before.rank == last.rank => {
            let cards = laid.iter().rev().take_while(|card| card.rank == last.rank);
            let alike =
                cards.zip(1..).take_while(|(_, alike)| alike * (alike - 1) <= points).count();
            let alike = ["two", "three", "four"][alike.clamp(2, 4) - 2];
            format!("That is {alike} {}s in a row.", last.rank.name())
        }
        (_, run) => format!("{} is a run, in any order.", ranks(&laid[laid.len() - run..])),
    };
    sentences(&[&hits.then(sum).unwrap_or_default(), &combination])
}
