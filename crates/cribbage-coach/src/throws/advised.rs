//! A deal with its throws ranked.

use cribbage::{Board, CardSet, Hand, Stakes, SuitFacts, sort_few};
use cribbage_advisor::{Crib, Deal, Throw};
use fifteen_two_link::Advice;

use crate::outcomes::Outcomes;
use crate::reason::Reason;
use crate::words::some_of;

pub struct Advised {
    pub cards: Hand,
    /// Those whose suits were only supplied.
    pub suitless: CardSet,
    pub deal: Deal,
    pub crib: Crib,
    pub advice: Advice,
    /// The score, if the advice heeds it.
    pub board: Option<Board>,
    pub stakes: Stakes,
    /// Best first.
    pub throws: Vec<Throw>,
    /// A pointer, so that a module that only calls [`Advised::basic`] is built without Expert.
    pub(super) reason: fn(&Comparison) -> Reason,
}

/// The best throw beside another.
pub struct Comparison<'a> {
    pub advised: &'a Advised,
    pub best: &'a Throw,
    pub rival: &'a Throw,
}

impl Advised {
    /// The same advice, for a deal in which these cards' suits were only supplied. Throws that the
    /// player cannot tell apart get the same figures.
    pub fn without_suits(mut self, suitless: CardSet) -> Self {
        let is_suited = |cards: Hand| SuitFacts::of(&cards, None).flush;
        let look = |throw: &Throw| {
            let mut thrown: Vec<_> = throw.discard.iter().map(|it| it.partial(suitless)).collect();
            sort_few(&mut thrown, Ord::cmp);
            (thrown, is_suited(throw.keep))
        };
        let supplied = self.throws.clone();
        for throw in self.throws.iter_mut().filter(|_| suitless.count() > 0) {
            let Throw { discard, keep, .. } = *throw;
            let alike = supplied.iter().filter(|other| look(other) == look(throw));
            *throw = *alike.min_by_key(|other| is_suited(other.discard)).unwrap_or(throw);
            (throw.discard, throw.keep) = (discard, keep);
        }
        sort_few(&mut self.throws, |one, other| one.rank.cmp(&other.rank));
        let mut place = 1;
        for equals in self.throws.chunk_by_mut(|one, other| one.rank == other.rank) {
            equals.iter_mut().for_each(|throw| throw.rank = place);
            place += equals.len() as u8;
        }
        Self { suitless, ..self }
    }

    pub fn best(&self) -> &Throw {
        &self.throws[0]
    }

    pub fn find(&self, discard: Hand) -> Option<&Throw> {
        self.throws.iter().find(|throw| throw.discard.set() == discard.set())
    }

    /// A throw or a keep in words.
    pub fn name(&self, cards: Hand) -> String {
        some_of(&self.cards, &cards, self.suitless)
    }

    /// The best throw beside another.
    pub fn compare<'a>(&'a self, rival: &'a Throw) -> Comparison<'a> {
        Comparison { advised: self, best: self.best(), rival }
    }

    pub fn outcomes(&self) -> Option<Outcomes> {
        Outcomes::new(self.throws.iter().map(Throw::chances), self.stakes, self.board)
    }
}
