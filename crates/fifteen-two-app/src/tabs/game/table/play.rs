//! The middle of the table from the cut for deal to the last card, and the words that go with it.

use cribbage::{Awaited, Card, Player, Rank, Who};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use super::Moment;
use crate::card_code::Code;
use crate::tabs::game::ending::standing;
use crate::tabs::game::seats::whose;
use crate::tabs::game::state::{Need, Scene};
use crate::tabs::game::terms::Terms;
use crate::widgets::felt::{Felt, Slot};
use crate::widgets::play::{leads, say_last_call};
use crate::words::{capitalised, sentences, with_pip};

#[derive(Serialize, TS)]
pub struct ThePlay {
    starter: Option<Code>,
    /// The side that pegged two for it.
    heels: Option<u8>,
    /// The cards of earlier counts, and of this one, which stays until the next lead.
    earlier: Vec<Laid>,
    laid: Vec<Laid>,
    count: Option<u8>,
    has_ended: bool,
}

#[derive(Serialize, TS)]
struct Laid {
    card: Code,
    who: Word<Who>,
    name: &'static str,
    side: u8,
    /// With any point that followed for the go or the last card.
    points: u8,
}

impl ThePlay {
    pub(super) fn new(moment: &Moment, felt: &mut Felt) -> Self {
        let (state, pegging) = (&moment.state, moment.state.pegging());
        let side = |player| state.rules().variant.side(state.who(player)) as u8;
        let code = |card| Code::new(card, state.suitless());
        let (mut earlier, mut laid, mut count) = (Vec::new(), Vec::<Laid>::new(), None);
        for call in pegging.calls() {
            let who = state.who(call.player);
            if leads(call) {
                earlier.append(&mut laid);
            }
            if let Some(card) = call.card() {
                let (name, side) = (moment.game.names().seat(who), side(call.player));
                laid.push(Laid { card: code(card), who: Word(who), name, side, points: 0 });
            }
            laid.last_mut().into_iter().for_each(|last| last.points += call.points);
            count = Some(call.count);
        }
        say_before_the_lead(moment, felt);
        say_last_call(&pegging, |player| moment.game.names().seat(state.who(player)), felt);
        // Only a learner needs the sum spelled out, since the cards that score are lit.
        if felt.figure.is_some() && !moment.game.learning {
            felt.detail.clear();
        }
        felt.hide_suits(state.suitless());
        let heels = state.starter().filter(|card| card.rank == Rank::Jack);
        let heels = heels.map(|_| side(Player::Dealer));
        let has_ended = pegging.play().pile().count() == 0;
        Self { starter: state.starter().map(code), heels, earlier, laid, count, has_ended }
    }
}

fn say_before_the_lead(moment: &Moment, felt: &mut Felt) {
    let state = &moment.state;
    let (dealer, variant) = (state.who(Player::Dealer), state.rules().variant);
    let lead = match state.awaited() {
        Awaited::Move(who) => format!("{} lead.", capitalised(whose(who))),
        _ => String::new(),
    };
    match state.starter() {
        Some(starter) if starter.rank == Rank::Jack => {
            let pegs = format!("{} 2, as dealer.", moment.game.names().does(dealer, "peg"));
            felt.say("A Jack: two for his heels", sentences(&[&pegs, &lead]));
        }
        Some(starter) => {
            let starter = with_pip(starter.partial(state.suitless()));
            felt.say(format!("The starter is the {starter}"), lead)
        }
        None if moment.scene == Scene::Play => felt.say("The starter is not known", lead),
        None => {
            let task = match (moment.need, variant.thrown()) {
                (Some(Need::Throw), 1) => "Choose one card to throw.",
                (Some(Need::Throw), _) => "Choose two cards to throw.",
                _ => "",
            };
            let ours = if dealer == Who::Partner { "It counts for your side." } else { "" };
            let crib = format!("Deal {}: {} crib", state.deal_number(), whose(dealer));
            felt.say(crib, sentences(&[ours, task]));
        }
    }
}

/// The last cut, if the deal was cut for.
pub(super) fn cut_for_deal(moment: &Moment, felt: &mut Felt) -> Vec<Slot> {
    let (game, variant) = (moment.game, moment.state.rules().variant);
    let computer = game.computer.filter(|_| game.was_cut_for());
    let cuts = computer.map_or(Vec::new(), |computer| computer.shuffle(variant).cuts());
    let cards = |place: usize| {
        let cut = cuts.get(place).copied().unwrap_or_default();
        variant.seats().iter().filter_map(move |&who| Some((who, cut[who]?)))
    };
    let last = cuts.len().saturating_sub(1);
    let ties = (0..last).filter_map(|place| cards(place).map(|(_, card)| card.rank).min());
    let ties: String = ties.map(|rank| format!("{}s tied, and cut again. ", rank.name())).collect();
    let why = match (cuts.is_empty(), game.series.games().is_empty()) {
        (false, _) => ties + "The lowest card deals.",
        (true, false) => "The loser of the last game deals.".into(),
        (true, true) => String::new(),
    };
    let (setup, pone) = (game.record.setup(), moment.state.who(Player::Pone));
    let for_last = match moment.state.score(pone) {
        1.. if setup.is_whole() => {
            format!("{} three for last.", moment.game.names().does(pone, "peg"))
        }
        _ => String::new(),
    };
    let daily = Terms::of(game).filter(|it| it.day().is_some());
    let daily = daily.map_or(String::new(), |it| it.title() + ".");
    let detail = sentences(&[&daily, &why, &for_last, &standing(&game.series, game.names())]);
    felt.say(format!("{} first", moment.game.names().does(setup.dealer, "deal")), detail);
    let slot = |(who, card): (Who, Card)| Slot {
        label: moment.game.names().seat(who),
        marked: who == setup.dealer,
        ..Slot::new(Some(card), "")
    };
    cards(last).map(slot).collect()
}
