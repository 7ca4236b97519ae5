//! Advice on the throw, and the reason for it.

mod advised;
mod at_a_score;
mod crib;
mod hand;
mod pegging;
mod why;

use cribbage::{Board, CardSet, Hand};
use cribbage_advisor::Crib;
use fifteen_two_link::{Advice, TableRules};

pub use advised::Advised;

impl Advised {
    /// `None` unless the deal is whole and the advice covers its game.
    pub fn new(
        cards: Hand,
        crib: Crib,
        advice: Advice,
        board: Option<Board>,
        table: TableRules,
    ) -> Option<Self> {
        let basic = Self::basic(cards, crib, table)?;
        Some(match advice {
            Advice::Basic => basic,
            Advice::Expert => Self {
                advice,
                board,
                throws: basic.deal.expert(board).ok()?,
                reason: |comparison| comparison.for_any_factor(),
                ..basic
            },
        })
    }

    /// `None` unless the deal is whole.
    pub fn basic(cards: Hand, crib: Crib, table: TableRules) -> Option<Self> {
        let deal = table.deal(cards, crib).ok()?;
        Some(Self {
            cards,
            suitless: CardSet::default(),
            deal,
            crib,
            advice: Advice::Basic,
            board: None,
            stakes: table.stakes,
            throws: deal.basic(),
            reason: |comparison| comparison.for_hand_or_crib(),
        })
    }
}
