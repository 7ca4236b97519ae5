//! Expert advice.

use cribbage::{Board, Hand};

use crate::{AdviceError, Deal, Explanation, Throw};

impl Deal {
    /// Every throw with its Expert figures, best first: by win chance if there is a board, and
    /// otherwise by net points.
    pub fn expert(&self, _board: Option<Board>) -> Result<Vec<Throw>, AdviceError> {
        Err(AdviceError::ExpertVariant)
    }

    /// The detail behind one throw's Expert figures: the crib is a realistic opponent's.
    pub fn explain_expert(&self, _discard: Hand) -> Result<Explanation, AdviceError> {
        Err(AdviceError::ExpertVariant)
    }
}
