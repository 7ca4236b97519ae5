//! What is shown while a deal is tapped in.

use cribbage::{PartialCard, Pile, Rank, Stage, Who};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use super::tapping::{Tapped, Wanted};
use crate::card_code::Code;
use crate::tab::{Keys, Screen};
use crate::tabs::game::seats::{self, whose};
use crate::widgets::felt::{Slot, tap_more};
use crate::words::{capitalised, listed, with_pip};

#[derive(Serialize, TS)]
pub struct TappingView {
    asked: Asked,
    can_go: bool,
    can_forget: bool,
    can_undo: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
#[ts(rename = "TappingAsked")]
enum Asked {
    /// Each field's label, and what it holds to begin with.
    Numbers(Vec<[String; 2]>),
    /// The words and names of those who may have dealt.
    Dealer(Vec<(Word<Who>, &'static str)>),
    Card {
        has_suits: bool,
    },
}

impl TappingView {
    pub fn new(tapped: &Tapped, keys: Keys, can_undo: bool, screen: &mut Screen) -> Self {
        let (wanted, variant) = (tapped.wanted.unwrap_or(Wanted::Score), tapped.line.variant);
        let score = |&side| {
            let known = tapped.scores.map_or(String::new(), |scores| scores[side].to_string());
            [seats::side_name(variant, side).into(), known]
        };
        let asked = match wanted {
            Wanted::Score => Asked::Numbers(variant.sides().iter().map(score).collect()),
            Wanted::Total(who, stage) => Asked::Numbers(vec![[counted(who, stage), String::new()]]),
            Wanted::Dealer => Asked::Dealer(
                variant.seats().iter().map(|&it| (Word(it), seats::name(it))).collect(),
            ),
            _ => Asked::Card { has_suits: keys == Keys::Deck },
        };
        let (task, detail) = words(tapped, wanted);
        screen.felt.say(task, detail);
        if let Asked::Card { .. } = asked {
            (screen.felt.slots, screen.keys.0) = (slots(tapped, wanted), keys);
            screen.picked = seen(tapped).filter_map(PartialCard::whole).map(Code::Card).collect();
            screen.complete = false;
        }
        let may_not_fit = tapped.pile().count() + Rank::King.value() > Pile::LIMIT;
        Self {
            asked,
            can_go: matches!(wanted, Wanted::Move(who) if who != Who::Me) && may_not_fit,
            can_forget: wanted.may_be_forgotten(),
            can_undo,
        }
    }
}

fn words(tapped: &Tapped, wanted: Wanted) -> (String, String) {
    let (line, state) = (&tapped.line, tapped.record.state());
    let crib = format!("It was {} crib.", whose(line.dealer));
    match wanted {
        Wanted::Score => ("What was the score?".into(), "Before the cards were dealt.".into()),
        Wanted::Dealer => ("Who dealt?".into(), String::new()),
        Wanted::Dealt => {
            let detail = match line.keeps[Who::Me].len() {
                0 => "Suits matter only for a flush or his nobs.".into(),
                held => tap_more(line.variant.dealt() - held) + ".",
            };
            (format!("Tap your {} cards", line.variant.dealt()), detail)
        }
        Wanted::Throw(who) => (format!("Tap {} throw", whose(who)), crib),
        Wanted::Starter => ("Tap the starter".into(), crib),
        Wanted::FromDeck => ("Tap the crib’s card from the deck".into(), crib),
        Wanted::Move(who) => {
            let laid = state.pegging().play().laid(state.player(Who::Me));
            let held = state.keep(Who::Me).filter(|card| !laid.contains(card));
            let held = match listed(&held, " ", |card| with_pip(card.partial(state.suitless()))) {
                held if held.is_empty() => held,
                held => format!(" You hold {held}."),
            };
            let count = tapped.pile().count();
            let card = if count == 0 { "lead" } else { "card" };
            (format!("Tap {} {card}", whose(who)), format!("The count is {count}.{held}"))
        }
        Wanted::Total(..) => ("What did it count?".into(), String::new()),
    }
}

fn counted(who: Who, stage: Stage) -> String {
    format!("{} {}", capitalised(whose(who)), if stage == Stage::Crib { "crib" } else { "hand" })
}

fn seen<'a>(tapped: &'a Tapped) -> impl Iterator<Item = PartialCard> + 'a {
    let line = &tapped.line;
    let held = line.variant.seats().iter().flat_map(|&who| [&line.keeps[who], &line.throws[who]]);
    held.flatten().copied().chain(line.starter)
}

fn slots(tapped: &Tapped, wanted: Wanted) -> Vec<Slot> {
    let (line, state) = (&tapped.line, tapped.record.state());
    let slot =
        |card: PartialCard, label| Slot { card: Some(card.into()), label, ..Slot::default() };
    let thrown = |who| line.throws[who].iter().map(move |&card| slot(card, "Thrown"));
    let mut slots: Vec<Slot> = match wanted {
        Wanted::Move(_) if !line.moves.is_empty() => {
            let pegging = state.pegging();
            let laid = pegging.calls().iter().filter_map(|call| {
                let who = seats::name(state.who(call.player));
                Some(slot(call.card()?.partial(state.suitless()), who))
            });
            laid.collect()
        }
        _ if line.is_played_out => line.variant.seats().iter().flat_map(|&it| thrown(it)).collect(),
        _ => {
            let verb = if wanted == Wanted::Throw(Who::Me) { "Throw" } else { "" };
            let kept = line.keeps[Who::Me].iter().map(|&card| Slot { verb, ..slot(card, "") });
            match line.starter {
                Some(starter) => kept.chain([slot(starter, "Starter")]).collect(),
                None => kept.chain(thrown(Who::Me).map(|it| Slot { marked: true, ..it })).collect(),
            }
        }
    };
    // The latest cards, in places whose number never changes, so that the keys never move.
    slots.drain(..slots.len().saturating_sub(line.variant.dealt()));
    slots.resize_with(line.variant.dealt(), Slot::default);
    slots
}
