//! The show, when some suits were never said. They score nothing unless a claim says that they did.

use alloc::vec::Vec;

use super::{Cards, Game, Stage};
use crate::{Card, Hand, PartialCard, Rank, Show, SuitFacts, Supplied, supply_suits};

impl Cards {
    /// These cards and the starter as whole ones, with no flush or nobs beyond the `facts`.
    pub fn supplied(&self, cards: Hand, facts: SuitFacts) -> Option<Supplied> {
        let partial = |card: Card| card.partial(self.suitless);
        let is_elsewhere = |card: &Card| !cards.contains(card) && self.starter != Some(*card);
        let others = self.seen().iter().filter(is_elsewhere).map(partial);
        let others: Vec<PartialCard> = others.filter(|card| card.suit.is_some()).collect();
        let cards: Vec<PartialCard> = cards.iter().copied().map(partial).collect();
        supply_suits(&cards, self.starter.map(partial), facts, &others)
    }
}

impl Game {
    /// The cards that are counted next, if they have all been seen.
    pub(crate) fn show(&self) -> Option<Show> {
        self.show_with(SuitFacts::default())
    }

    /// Their true count, which is the claim if suits that were not said could make it so.
    pub(crate) fn total(&self, claim: Option<u8>) -> Option<u8> {
        let least = self.show()?.total();
        let could_be = |&claim: &u8| claim > least && self.suit_points().contains(&(claim - least));
        Some(claim.filter(could_be).unwrap_or(least))
    }

    /// What suits that were not said could add to that count, from nothing up.
    pub(crate) fn suit_points(&self) -> Vec<u8> {
        let (Some(cards), Some(least), 1..) =
            (self.next_cards(), self.show(), self.cards.suitless.count())
        else {
            return Vec::from([0]);
        };
        // A search for suits that cannot be found is the slowest.
        let ways = |could_be: bool| [false, true].into_iter().take(1 + usize::from(could_be));
        let has_pair = cards.iter().any(|card| cards.set().of_rank(card.rank) > 1);
        let mut points = Vec::new();
        for flush in ways(!has_pair) {
            for starter_in_flush in ways(flush) {
                for nobs in ways(cards.set().of_rank(Rank::Jack) > 0) {
                    let show = self.show_with(SuitFacts { flush, starter_in_flush, nobs });
                    points.extend(show.map(|show| show.total().saturating_sub(least.total())));
                }
            }
        }
        points
    }

    fn show_with(&self, facts: SuitFacts) -> Option<Show> {
        let (mut cards, mut starter) = self.next_cards().zip(self.cards.starter)?;
        if self.cards.suitless.count() > 0 {
            let whole = self.cards.supplied(cards, facts)?;
            (cards, starter) = (whole.hand, whole.starter?);
        }
        match self.to_count()? {
            (_, Stage::Crib) => Show::crib(cards, starter, self.rules.house.crib_flush).ok(),
            _ => Show::hand(cards, starter).ok(),
        }
    }

    fn next_cards(&self) -> Option<Hand> {
        match self.to_count()? {
            (_, Stage::Crib) => Some(self.cards.crib()),
            (player, _) => Some(self.cards.keeps[player])
                .filter(|keep| keep.len() == self.rules.variant.kept()),
        }
    }
}
