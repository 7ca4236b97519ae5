//! One hand as far as the player has given it: its cards, and what they have said of its suits.

use cribbage::{Card, CardSet, PartialCard, Rank, SuitFacts, Supplied, Written, supply_suits};

use crate::{CountedAs, Keyword, Places, Reader, TabName, TableRules, Writer};

/// A hand, a crib or a keep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Held {
    /// Its cards.
    pub places: Places,
    /// Only what the cards do not show by themselves.
    pub facts: SuitFacts,
}

impl Held {
    /// These cards, of which nothing more has been said.
    pub fn new(places: Places) -> Self {
        Self { places, facts: SuitFacts::default() }
    }

    /// These of a text's cards, which are of one suit only if it gave their suits or said so.
    pub fn typed(cards: &[Card], written: &Written, size: usize) -> Self {
        let known: Vec<_> = cards.iter().map(|card| card.partial(written.guessed)).collect();
        let flush = SuitFacts::of(cards, None).flush;
        Self { places: Places::new(&known, size), facts: SuitFacts { flush, ..Default::default() } }
    }

    /// A link's hand, as it and its `starter` are written, with what was said of the hand under
    /// that `key`. Whatever it scores by `assumed` suits is taken as said.
    pub fn read(
        written: Places,
        starter: Option<PartialCard>,
        assumed: CardSet,
        key: &str,
        link: &mut Reader,
    ) -> Self {
        let mut held = Self { places: written, facts: link.suit_facts(&facts_key(key)) };
        held.settle(starter);
        if let Some(whole) = held.whole(starter, &[]).filter(|_| assumed.count() > 0) {
            held.facts = SuitFacts::of(&whole.hand, whole.starter);
        }
        held.places = held.places.known(assumed);
        held.settle(starter.map(|card| card.known(assumed)));
        held
    }

    /// Adds it to a link. Under a tab's own key, it opens that tab even with no cards.
    pub fn write(&self, key: &str, link: &mut Writer) {
        match TabName::from_word(key) {
            Some(tab) => link.tab(tab, &self.places.link()),
            None => link.text(key, &self.places.link()),
        }
        .suit_facts(&facts_key(key), self.facts);
    }

    /// Its cards, in order.
    pub fn cards(&self) -> Vec<PartialCard> {
        self.places.cards()
    }

    /// Whether every place has its card.
    pub fn is_whole(&self) -> bool {
        self.places.missing() == 0
    }

    /// Empties a place. What was said of that card goes with it.
    pub fn take(&mut self, place: usize) {
        let is_jack = self.places.0[place].take().is_some_and(|card| card.rank == Rank::Jack);
        self.facts = SuitFacts { nobs: self.facts.nobs && !is_jack, ..SuitFacts::default() };
    }

    /// Forgets what was said of a starter that has gone.
    pub fn forget_starter(&mut self) {
        self.facts = SuitFacts { flush: self.facts.flush, ..SuitFacts::default() };
    }

    /// Forgets what the cards themselves now show, or show to be untrue.
    pub fn settle(&mut self, starter: Option<PartialCard>) {
        let mut said = std::mem::take(&mut self.facts);
        let shown = self.whole(starter, &[]).map(|it| SuitFacts::of(&it.hand, it.starter));
        let shown = shown.unwrap_or_default();
        said.starter_in_flush &= self.is_whole();
        said.flush = (said.flush || said.starter_in_flush) && self.is_whole();
        let flush = said.flush && !shown.flush;
        let with_starter = SuitFacts {
            flush,
            starter_in_flush: said.starter_in_flush && !shown.starter_in_flush,
            nobs: said.nobs && !shown.nobs && !said.starter_in_flush,
        };
        let none = SuitFacts::default();
        let parts = [SuitFacts { flush, ..none }, SuitFacts { nobs: with_starter.nobs, ..none }];
        let is_possible = |&facts: &SuitFacts| {
            facts != none && supply_suits(&self.cards(), starter, facts, &[]).is_some()
        };
        self.facts = [with_starter].into_iter().chain(parts).find(is_possible).unwrap_or(none);
    }

    /// Whole cards that score just what is known, beside some `others` of the same deal.
    pub fn whole(&self, starter: Option<PartialCard>, others: &[PartialCard]) -> Option<Supplied> {
        supply_suits(&self.cards(), starter, self.facts, others)
    }

    /// Its count, if it is whole.
    pub fn total(&self, starter: PartialCard, as_: CountedAs, table: TableRules) -> Option<u8> {
        let whole = self.whole(Some(starter), &[]).filter(|_| self.is_whole())?;
        Some(table.show(whole.hand, whole.starter?, as_).ok()?.total())
    }
}

/// The key for what was said of the hand under this one.
fn facts_key(key: &str) -> String {
    format!("{key}-has")
}
