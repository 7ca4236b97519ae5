//! Where typed cards go in Count.

use cribbage::{Card, Hand, Written};
use fifteen_two_link::{CountedAs, Held, TableRules};

use super::CountTab;
use crate::entered::Entered;
use crate::tab::Objection;
use crate::widgets::dispute::Whose;

const NEW_DEAL: &str = "That has another starter, so it is a new deal. Undo brings back the last.";
const NEW_STARTER: &str = "That is now the starter for every hand of this deal.";

impl CountTab {
    /// What typed cards are, unless they say. A lone crib that came counted is over and done with.
    pub fn expects(&self) -> CountedAs {
        let is_over = self.empty_places() == 0 && self.round.is_none() && !self.is_ticked;
        if is_over { CountedAs::Hand } else { self.counted_as }
    }

    /// Typed cards join those on the felt if there is room. Otherwise they take the place of one
    /// hand, and the rest of its deal stays.
    pub fn enter(
        &mut self,
        hand: Hand,
        starter: Option<Card>,
        counted_as: CountedAs,
        written: &Written,
        table: TableRules,
    ) -> Result<Entered, Objection> {
        let typed = Held::typed(&hand, written, table.hand_size(counted_as));
        let (cards, mut starter) = (typed.cards(), starter.map(|it| it.partial(written.guessed)));
        let is_other_starter =
            self.starter.zip(starter).is_some_and(|(old, new)| !old.could_be(new));
        let is_same_kind = counted_as == self.counted_as;
        let has_room = cards.len() < self.held.places.0.len() && cards.len() <= self.empty_places();
        let (mut entered, mut said) = (Entered::default(), None);
        match cards[..] {
            [] => {}
            [card] if self.held.is_whole() && starter.is_none() => starter = Some(card),
            _ if is_same_kind && has_room => cards.iter().try_for_each(|&card| self.add(card))?,
            _ if (is_same_kind || self.round.is_none()) && self.held.places.restate(&cards) => {
                self.held.facts.flush |= typed.facts.flush;
                self.call_it(counted_as);
            }
            _ if let Some(turned) =
                self.turned_for(&typed, counted_as, is_other_starter, table) =>
            {
                *self = turned;
            }
            _ => {
                entered.remarks.extend(self.round.take().map(|_| NEW_DEAL.into()));
                let is_kept = |old: &_| starter.is_some() && !cards.contains(old);
                (self.starter, self.held) = (self.starter.filter(is_kept), typed);
                self.call_it(counted_as);
                entered.replaced = true;
            }
        }
        if let Some(starter) = starter {
            let is_new = self.starter.is_some_and(|old| !old.could_be(starter));
            said = self.round.as_ref().filter(|_| is_new).map(|_| NEW_STARTER.into());
            self.cut(starter);
        }
        entered.remarks.extend(said);
        self.settle()?;
        Ok(entered)
    }

    /// Puts these cards on the felt, in place of all that was there.
    pub fn replace(&mut self, hand: Hand, written: &Written, table: TableRules) {
        let held = Held::typed(&hand, written, table.hand_size(CountedAs::Hand));
        let starter = written.starter.map(|card| card.partial(written.guessed));
        *self = Self { held, starter, ..Self::default() };
    }

    fn call_it(&mut self, counted_as: CountedAs) {
        self.is_ticked &= counted_as == self.counted_as;
        self.counted_as = counted_as;
    }

    /// The deal with these cards as one of its hands, unless they are of another deal.
    fn turned_for(
        &self,
        typed: &Held,
        counted_as: CountedAs,
        is_other_starter: bool,
        table: TableRules,
    ) -> Option<Self> {
        let (mut turned, is_same_kind) = (self.clone(), counted_as == self.counted_as);
        let is_counted = self.empty_places() == 0;
        let whose = match (&self.round, counted_as) {
            _ if is_other_starter && is_counted => return None,
            (Some(round), _) if is_same_kind => round.showing,
            (Some(_), CountedAs::Crib) => Whose::Crib,
            (Some(_), CountedAs::Hand) => self.uncounted_hand(table),
            (None, CountedAs::Crib) if is_counted && !is_same_kind => Whose::Crib,
            (None, _) => return None,
        };
        turned.show(whose, table).ok()?;
        (turned.held, turned.counted_as) = (typed.clone(), counted_as);
        // A lone hand is no reason to refuse a crib that shares a card with it.
        (self.round.is_some() || turned.clone().settle().is_ok()).then_some(turned)
    }
}
