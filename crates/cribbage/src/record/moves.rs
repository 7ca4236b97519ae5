//! Finds who laid each card of a written play, and so where the gos fall.

use alloc::vec::Vec;

use super::error::Flaw;
use super::written_line::{WrittenLine, free_card};
use crate::{
    Card, CardSet, Event, GameError, GameState, Move, PartialCard, Pile, Variant, View, WrittenPlay,
};

pub(super) struct Moves<'a> {
    line: &'a WrittenLine,
    play: &'a WrittenPlay,
}

/// The rest of a play.
#[derive(Default)]
pub(super) struct Found {
    pub made: Vec<Move>,
    /// What is known of each card laid whose suit the hands did not give.
    pub named: Vec<(Card, PartialCard)>,
    /// Whether it stops at a card that is not known, or that either of two players could have laid.
    pub is_cut_short: bool,
}

impl Found {
    fn has_a_card(&self) -> bool {
        self.made.iter().any(|action| action.card().is_some())
    }
}

impl<'a> Moves<'a> {
    pub fn new(line: &'a WrittenLine) -> Self {
        Self { line, play: &line.play }
    }

    /// The moves that make the rest of the play. A hand that is known shows its own gos. One that
    /// is not is taken to say go where that is written, unless the play then cannot be finished.
    /// Cards laid after the game ended are ignored.
    pub fn from(&self, state: &GameState, written: &[Move]) -> Result<Found, Flaw> {
        let Some(view) = state.view() else { return Ok(Found::default()) };
        let cut_short = || Ok(Found { is_cut_short: true, ..Found::default() });
        let gos = written.iter().take_while(|&&action| action == Move::Go).count();
        let go = || self.after(state, Move::Go, &written[gos.min(1)..]);
        let (is_known, playable) = (view.keep.len() == view.rules.variant.kept(), view.playable());
        if is_known && playable.is_empty() {
            return go();
        }
        let Some(card) = written.get(gos).and_then(|action| action.card()) else {
            // In five-card cribbage the cards that are left over were never going to be laid.
            let is_over = view.rules.variant == Variant::FiveCard && !self.line.play_stops_short;
            return Ok((gos > 0 || is_over).then(go).and_then(Result::ok).unwrap_or_default());
        };
        let held = self.card_meant(card, &view);
        let lay = || match held.clone()? {
            _ if !is_known && self.play.any_tens.contains(card) => {
                view.play.pile().with(card.rank).ok_or(Flaw::NotHeld(card.rank))?;
                cut_short()
            }
            held => self.lay(state, &view, held, card, &written[gos + 1..]),
        };
        let has_gos = self.play.places_gos || self.play.moves.contains(&Move::Go);
        match playable.first() {
            Some(able)
                if gos > 0 && is_known && !playable.iter().any(|&it| held == Ok(Some(it))) =>
            {
                Err(Flaw::MustPlay(able.partial(self.line.suitless)))
            }
            Some(_) => lay(),
            None if gos > 0 => go().or_else(|flaw| lay().or(Err(flaw))),
            None => match lay() {
                Ok(_) if !has_gos && go().is_ok_and(|other| other.has_a_card()) => cut_short(),
                laid => laid.or_else(|flaw| go().or(Err(flaw))),
            },
        }
    }

    fn after(&self, state: &GameState, action: Move, rest: &[Move]) -> Result<Found, Flaw> {
        let mut after = state.clone();
        after.apply(Event::Move(action))?;
        let mut found = self.from(&after, rest)?;
        found.made.insert(0, action);
        Ok(found)
    }

    /// Lays the card that is `held`, or else one that had not been seen.
    fn lay(
        &self,
        state: &GameState,
        view: &View,
        held: Option<Card>,
        written: Card,
        rest: &[Move],
    ) -> Result<Found, Flaw> {
        let known = written.partial(self.play.guessed);
        let card = match held {
            Some(card) => card,
            None => self.first_seen(state, view, known)?,
        };
        let mut found = self.after(state, Move::Lay(card), rest)?;
        if held.is_none() || known.suit.is_some() {
            found.named.push((card, known));
        }
        Ok(found)
    }

    /// A card that the player on turn shows by laying it, if they could have held it.
    fn first_seen(&self, state: &GameState, view: &View, card: PartialCard) -> Result<Card, Flaw> {
        let is_elsewhere = card.whole().is_some_and(|card| self.line.suited.contains(card));
        if is_elsewhere || view.keep.len() == view.rules.variant.kept() {
            let not_held = card.whole().map(|card| GameError::NotHeld(card).into());
            return Err(not_held.unwrap_or(Flaw::NotHeld(card.rank)));
        }
        let said_go = view.play.lowest_go(view.player);
        if said_go.is_some_and(|count| count + card.rank.value() <= Pile::LIMIT) {
            return Err(Flaw::MustPlay(card));
        }
        free_card(card.rank, state.seen())
    }

    /// The held card that a rank or an `x` stands for. A card with its suit stands for itself, or
    /// for one of its rank that was written without.
    fn card_meant(&self, written: Card, view: &View) -> Result<Option<Card>, Flaw> {
        let (play, suited, held) = (self.play, self.line.suited, view.held());
        if !play.guessed.contains(written) {
            let is_it = |&card: &Card| match suited.contains(written) {
                true => card == written,
                false => card.rank == written.rank && !suited.contains(card),
            };
            return Ok(held.iter().copied().find(is_it));
        }
        let laid = play.moves.iter().filter_map(|action| action.card());
        let named: CardSet =
            laid.filter(|&card| suited.contains(card) && !play.guessed.contains(card)).collect();
        let could_be = |card: Card| match play.any_tens.contains(written) {
            true => card.rank.value() == written.rank.value(),
            false => card.rank == written.rank,
        };
        match *held.filter(|card| could_be(card) && !named.contains(card)) {
            [] => Ok(None),
            // One with no suit is left for any suit that is named later.
            ref all @ [first, ..] if all.iter().all(|card| card.rank == first.rank) => {
                Ok(all.iter().copied().find(|&card| suited.contains(card)).or(Some(first)))
            }
            _ => Err(Flaw::AnyTenCard),
        }
    }
}
