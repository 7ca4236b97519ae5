//! Each seat at the table, with the cards that it holds.

use cribbage::{Awaited, Card, Event, Hand, Move, Player, Who};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use super::Moment;
use crate::tabs::game::open_game::Choosing;
use crate::tabs::game::state::{Need, Scene};
use crate::widgets::felt::Slot;
use crate::words::capitalised;

#[derive(Serialize, TS)]
pub struct Sitting {
    who: Word<Who>,
    name: &'static str,
    side: u8,
    cards: Vec<Slot>,
    /// How many cards are in the crib, if it is theirs.
    crib: Option<usize>,
    on_turn: bool,
    /// What they have just said, or that they have said go.
    call: Option<String>,
}

pub(super) fn all(moment: &Moment, choosing: Choosing, hinted: Hand) -> Vec<Sitting> {
    let (state, variant) = (&moment.state, moment.state.rules().variant);
    let throws = variant.seats().iter().filter(|&&who| state.has_thrown(who)).count();
    let in_crib = match moment.scene {
        Scene::CutForDeal => 0,
        _ => throws * variant.thrown() + variant.dealt_to_crib(),
    };
    let play = *state.pegging().play();
    let sitting = |&who: &Who| Sitting {
        who: Word(who),
        name: moment.game.names().seat(who),
        side: variant.side(who) as u8,
        cards: match (moment.scene, moment.need, who) {
            (Scene::CutForDeal | Scene::Show, ..) => Vec::new(),
            (_, Some(need), Who::Me) => mine(moment, need, choosing, hinted),
            (_, Some(_), _) => vec![Slot::face_down(); holds(moment, who)],
            (_, None, _) => in_replay(moment, who),
        },
        crib: (state.player(who) == Player::Dealer).then_some(in_crib),
        on_turn: matches!(state.awaited(), Awaited::Move(it) | Awaited::Throw(it) if it == who),
        call: call(moment, who).or(play.said_go(state.player(who)).then(|| "Go".into())),
    };
    variant.seats().iter().map(sitting).collect()
}

/// Only a lone opponent has room beside it for more than a go.
fn call(moment: &Moment, who: Who) -> Option<String> {
    let pegging = moment.state.pegging();
    let last = pegging.calls().iter().rposition(|call| call.action.is_some())?;
    let calls = &pegging.calls()[last..];
    let is_theirs = who == Who::Them && calls.iter().all(|it| moment.state.who(it.player) == who);
    let phrases: Vec<&str> = calls.iter().map(|call| &*call.phrase).collect();
    is_theirs.then(|| capitalised(&phrases.join(", and ")))
}

fn holds(moment: &Moment, who: Who) -> usize {
    let (state, variant) = (&moment.state, moment.state.rules().variant);
    let to_throw = if state.has_thrown(who) { 0 } else { variant.thrown() };
    state.pegging().play().held(state.player(who)) + to_throw
}

fn held(moment: &Moment, who: Who) -> Hand {
    let laid = moment.state.pegging().play().laid(moment.state.player(who));
    moment.state.keep(who).filter(|card| !laid.contains(card))
}

fn mine(moment: &Moment, need: Need, choosing: Choosing, hinted: Hand) -> Vec<Slot> {
    let playable = moment.state.view().map(|view| view.playable()).unwrap_or_default();
    let is_my_move = moment.state.awaited() == Awaited::Move(Who::Me);
    let slot = |&card: &Card| {
        let is_picked = choosing.pick.contains(&card);
        let verb = match need {
            Need::Throw => "Throw",
            Need::Card if playable.contains(&card) => "Lay",
            _ => "",
        };
        let label = match () {
            () if is_picked => "Chosen",
            () if hinted.contains(&card) => "Hint",
            () => "",
        };
        let marked = is_picked || choosing.queried == Some(Event::Move(Move::Lay(card)));
        Slot { label, marked, dim: is_my_move && verb.is_empty(), ..Slot::new(Some(card), verb) }
    };
    held(moment, Who::Me).iter().map(slot).collect()
}

/// Whatever is known, with the throw marked until the starter is turned.
fn in_replay(moment: &Moment, who: Who) -> Vec<Slot> {
    let mut slots = moment.slots(&held(moment, who));
    slots.resize_with(holds(moment, who), Slot::face_down);
    if moment.scene == Scene::Throw {
        let thrown = moment.slots(&moment.state.thrown(who)).into_iter();
        slots.extend(thrown.map(|slot| Slot { label: "Thrown", marked: true, ..slot }));
    }
    slots
}
