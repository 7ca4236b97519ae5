//! A deal with its throws ranked.

use cribbage::{Board, CardSet, Hand, Stakes};
use cribbage_advisor::{Crib, Deal, Throw};
use fifteen_two_link::Advice;

use crate::endings::EndingColumns;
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
    /// The same advice, for a deal in which these cards' suits were only supplied.
    pub fn without_suits(mut self, suitless: CardSet) -> Self {
        Throw::forget_suits(&mut self.throws, suitless);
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

    pub fn endings(&self) -> Option<EndingColumns> {
        EndingColumns::new(self.throws.iter().map(|it| it.endings), self.board)
    }
}
