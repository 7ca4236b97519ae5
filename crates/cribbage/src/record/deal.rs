//! The cards and the play of one written line, made into events.

use alloc::vec::Vec;

use super::error::Flaw;
use super::moves::Moves;
use super::written_line::WrittenLine;
use crate::{
    Awaited, BySeat, Card, Event, GameState, Hand, Move, PartialCard, SuitFacts, Who, supply_suits,
};

/// One deal's events, and where they lead.
#[derive(Clone)]
pub(super) struct Deal {
    pub events: Vec<Event>,
    pub state: GameState,
    /// Whether its play stops at a card that is not known, or that either of two players could
    /// have laid.
    pub is_cut_short: bool,
}

impl Deal {
    /// The deal as far as the end of the play.
    pub fn played(state: &GameState, line: &WrittenLine) -> Result<Self, Flaw> {
        let before = Self { events: Vec::new(), state: state.clone(), is_cut_short: false };
        let mut played = before.clone();
        played.add_cards(line)?;
        let moves = Moves::new(line).from(&played.state, &line.play.with_gos()?)?;
        moves.made.iter().try_for_each(|&action| played.push(Event::Move(action)))?;

        let mut deal = Self { is_cut_short: moves.is_cut_short, ..before };
        played.with_all_known(&moves.named).into_iter().try_for_each(|it| deal.push(it))?;
        Ok(deal)
    }

    pub fn push(&mut self, event: Event) -> Result<(), Flaw> {
        self.state.apply(event)?;
        self.events.push(event);
        Ok(())
    }

    fn add_cards(&mut self, line: &WrittenLine) -> Result<(), Flaw> {
        let seats = self.state.rules().variant.seats();
        let hands = || seats.iter().filter_map(|&who| Some((who, line.hands[who]?)));
        if line.hands[Who::Me].is_none() {
            return Ok(());
        }
        if self.state.winner().is_some() {
            return Err(Flaw::Over);
        }
        let mut dealt = BySeat::default();
        for (who, hand) in hands() {
            dealt[who] = Hand::new(&[&*hand.keep, &*hand.thrown.unwrap_or_default()].concat())?;
        }
        self.push(Event::Deal { hands: dealt, to_crib: line.to_crib, suitless: line.suitless })?;
        for (who, thrown) in hands().filter_map(|(who, hand)| Some((who, hand.thrown?))) {
            self.push(Event::Throw(who, thrown)).or(Err(Flaw::Hand))?;
        }
        let has_play = !line.play.moves.is_empty();
        match line.starter.map(Event::Starter).or(has_play.then_some(Event::UnseenStarter)) {
            Some(_) if self.state.awaited() != Awaited::Starter => Err(Flaw::Hand),
            Some(event) => self.push(event),
            None => Ok(()),
        }
    }

    /// Its events again, with all that the play has shown: the cards that were first seen there,
    /// and the suits of those `named` there.
    fn with_all_known(&self, named: &[(Card, PartialCard)]) -> Vec<Event> {
        let state = &self.state;
        let known = |card: Card| match named.iter().find(|(laid, _)| *laid == card) {
            Some(&(_, known)) => known,
            None => card.partial(state.suitless()),
        };
        let all: Vec<PartialCard> = state.seen().iter().map(known).collect();
        let whole = supply_suits(&[], None, SuitFacts::default(), &all).unwrap_or_default();
        let mut becomes = Card::deck();
        state.seen().iter().zip(whole.others).for_each(|(old, new)| becomes[old.index()] = new);

        let card = |card: Card| becomes[card.index()];
        let hand = |cards: &[Card]| Hand::of_distinct(cards.iter().copied().map(card));
        let dealt = |&who: &Who| (who, hand(&[&*state.keep(who), &*state.thrown(who)].concat()));
        let again = |&event: &Event| match event {
            Event::Deal { to_crib, .. } => Event::Deal {
                hands: state.rules().variant.seats().iter().map(dealt).collect(),
                to_crib: to_crib.map(card),
                suitless: whole.suitless,
            },
            Event::Throw(who, cards) => Event::Throw(who, hand(&cards)),
            Event::Starter(starter) => Event::Starter(card(starter)),
            Event::Move(Move::Lay(laid)) => Event::Move(Move::Lay(card(laid))),
            other => other,
        };
        self.events.iter().map(again).collect()
    }
}
