//! Finds who laid each card of a written play, and so where the gos fall.

use alloc::vec::Vec;

use super::error::Flaw;
use crate::{
    Card, CardSet, Event, GameError, GameState, Guesser, Move, Variant, View, WrittenPlay,
};

pub(super) struct Moves<'a> {
    pub play: &'a WrittenPlay,
    /// The cards in the hands whose suits are not guesses.
    pub suited: CardSet,
}

impl Moves<'_> {
    /// The events that make the rest of the play. A hand that is known shows its own gos. One that
    /// is not is taken to say go where that is written, unless the play then cannot be finished.
    /// Cards laid after the game ended are ignored.
    pub fn from(&self, state: &GameState, written: &[Move]) -> Result<Vec<Event>, Flaw> {
        let Some(view) = state.view() else { return Ok(Vec::new()) };
        let gos = written.iter().take_while(|&&action| action == Move::Go).count();
        let make = |action, rest| {
            let mut after = state.clone();
            after.apply(Event::Move(action))?;
            Ok([Event::Move(action)].into_iter().chain(self.from(&after, rest)?).collect())
        };
        let go = || make(Move::Go, &written[gos.min(1)..]);
        let (is_known, playable) = (view.keep.len() == view.rules.variant.kept(), view.playable());
        if is_known && playable.is_empty() {
            return go();
        }
        let Some(card) = written.get(gos).and_then(|action| action.card()) else {
            // In five-card cribbage the cards that are left over were never going to be laid.
            let has_ended = gos > 0 || view.rules.variant == Variant::FiveCard;
            return Ok(has_ended.then(go).and_then(Result::ok).unwrap_or_default());
        };
        let held = self.card_meant(card, &view)?;
        let unseen = Guesser::stand_in(state.seen(), card).filter(|_| !is_known);
        let lay = || {
            let card = held.or(unseen).ok_or(Flaw::NotHeld(card.rank))?;
            make(Move::Lay(card), &written[gos + 1..])
        };
        match playable.first() {
            Some(&able) if gos > 0 && is_known && held.is_none_or(|it| !playable.contains(&it)) => {
                Err(GameError::MustPlay(able).into())
            }
            Some(_) => lay(),
            None if gos > 0 => go().or_else(|flaw| lay().or(Err(flaw))),
            None => lay().or_else(|flaw| go().or(Err(flaw))),
        }
    }

    /// The held card that a rank or an `x` stands for. A card with its suit stands for itself,
    /// unless the hand was written without.
    fn card_meant(&self, written: Card, view: &View) -> Result<Option<Card>, Flaw> {
        let (play, held) = (self.play, view.held());
        if !play.guessed.contains(written) {
            let is_guess = |card: &Card| card.rank == written.rank && !self.suited.contains(*card);
            let guess = held.iter().copied().find(is_guess).filter(|_| !held.contains(&written));
            let is_whole = view.keep.len() == view.rules.variant.kept();
            let is_seen = is_whole || self.suited.contains(written) || held.contains(&written);
            return Ok(guess.or(is_seen.then_some(written)));
        }
        let is_named = |card| !play.guessed.contains(card) && play.moves.contains(&Move::Lay(card));
        let could_be = |card: Card| match play.any_tens.contains(written) {
            true => card.rank.value() == written.rank.value(),
            false => card.rank == written.rank,
        };
        match *held.filter(|card| could_be(card) && !is_named(card)) {
            [] => Ok(None),
            [card, ref others @ ..] if others.iter().all(|other| other.rank == card.rank) => {
                Ok(Some(card))
            }
            _ => Err(Flaw::AnyTenCard),
        }
    }
}
