//! The tables, unpacked: all that throws, cards and scores are valued by.

use std::sync::{LazyLock, OnceLock};

use cribbage::{Card, Player};

use crate::by_role::ByRole;
use crate::last_deal::Networks;
use crate::tables::{BoardChances, KeptWith, Pooled, TABLES, Tables, half, place};

pub(crate) static EVALUATOR: LazyLock<Evaluator> = LazyLock::new(|| Evaluator::new(TABLES));

/// Works out how a deal can end, and what each ending is worth.
pub struct Evaluator<'a> {
    /// The tables that it goes by.
    pub tables: Tables<'a>,
    pub(crate) board: BoardChances,
    pub(crate) pooled: Pooled<'a>,
    /// Only the last holes want them.
    networks: OnceLock<Networks>,
    /// Only the pegger wants it.
    pub(crate) kept_with: OnceLock<KeptWith>,
    /// Whether to work out the chance of a skunk that the stakes pay nothing for.
    pub(crate) every_skunk: bool,
}

impl<'a> Evaluator<'a> {
    /// The evaluator that goes by these tables.
    pub fn new(tables: Tables<'a>) -> Self {
        Self {
            tables,
            board: BoardChances::unpack(tables.board),
            pooled: Pooled::unpack(tables.pooled),
            networks: OnceLock::new(),
            kept_with: OnceLock::new(),
            every_skunk: true,
        }
    }

    /// One that makes the same choices sooner, by giving an unpaid skunk no chance.
    pub fn quick(tables: Tables<'a>) -> Self {
        Self { every_skunk: false, ..Self::new(tables) }
    }

    /// The networks that are fitted to the solved last deals.
    pub fn networks(&self) -> &Networks {
        self.networks.get_or_init(|| Networks::unpack(self.tables.last_deal))
    }

    /// What pone and the dealer peg when `holder` has this keep, as the table stores it.
    pub(crate) fn mean_pegging(&self, holder: Player, keep: &[Card]) -> ByRole<u8> {
        let (means, place) = (half(self.tables.pegging, holder), place(keep));
        ByRole::from_fn(|player| half(means, player)[place])
    }
}
