//! The game being played, and the questions that can be put under its rules.

use cribbage::{Board, Card, CribFlush, Hand, Show, ShowError, Stakes, Variant, Wording};
use cribbage_advisor::{AdviceError, Crib, Deal, Explanation, Throw};

use crate::{Advice, CountedAs, Reader, Writer};

/// What holds for the whole table, whichever tab is open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TableRules {
    /// The form of the game.
    pub variant: Variant,
    /// What makes a flush in the crib.
    pub flush: CribFlush,
    /// How a count is said.
    pub wording: Wording,
    /// What advice at a score plays for.
    pub stakes: Stakes,
}

impl TableRules {
    /// Its link keys.
    pub const KEYS: [&str; 4] = ["game", "flush", "wording", "stakes"];

    /// The table that a link gives.
    pub fn read(link: &mut Reader) -> Self {
        let [game, flush, wording, stakes] = Self::KEYS;
        Self {
            variant: link.word(game),
            flush: link.word(flush),
            wording: link.word(wording),
            stakes: link.word(stakes),
        }
    }

    /// Adds whatever is not standard to a link.
    pub fn write(self, link: &mut Writer) {
        let [game, flush, wording, stakes] = Self::KEYS;
        link.word(game, self.variant).word(flush, self.flush).word(wording, self.wording);
        link.word(stakes, self.stakes);
    }

    /// How many cards are counted with the starter.
    pub fn hand_size(self, counted_as: CountedAs) -> usize {
        match counted_as {
            CountedAs::Hand => self.variant.kept(),
            CountedAs::Crib => 4,
        }
    }

    /// These cards, ready to count.
    pub fn show(
        self,
        cards: Hand,
        starter: Card,
        counted_as: CountedAs,
    ) -> Result<Show, ShowError> {
        match counted_as {
            CountedAs::Hand => Show::hand(cards, starter),
            CountedAs::Crib => Show::crib(cards, starter, self.flush),
        }
    }

    /// These cards, ready to throw from.
    pub fn deal(self, cards: Hand, crib: Crib) -> Result<Deal, AdviceError> {
        Ok(Deal::new(cards, crib, self.variant)?
            .with_crib_flush(self.flush)
            .with_stakes(self.stakes))
    }
}

impl Advice {
    /// The throws, best first. Basic advice takes no notice of the board.
    pub fn throws(self, deal: &Deal, board: Option<Board>) -> Result<Vec<Throw>, AdviceError> {
        match self {
            Self::Basic => Ok(deal.basic()),
            Self::Expert => deal.expert(board),
        }
    }

    /// The detail behind one throw.
    pub fn explain(self, deal: &Deal, discard: Hand) -> Result<Explanation, AdviceError> {
        match self {
            Self::Basic => deal.explain(discard),
            Self::Expert => deal.explain_expert(discard),
        }
    }
}
