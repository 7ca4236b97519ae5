//! How a game starts.

use crate::{Board, BoardError, BySide, HouseRules, Player, Rules, Side, Variant, Who};

/// How a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// What the table has agreed.
    pub rules: Rules,
    /// Each side's score before the first deal.
    pub scores: BySide<u8>,
    /// Who deals first.
    pub dealer: Who,
}

impl Setup {
    /// The start of a whole game. In five-card cribbage, pone has three for last.
    pub fn start(rules: Rules, dealer: Who) -> Self {
        let (variant, mut scores) = (rules.variant, BySide::default());
        if variant == Variant::FiveCard {
            scores[variant.side(variant.seat_of(Player::Pone, dealer))] = 3;
        }
        Self { rules, scores, dealer }
    }

    /// A six-card game for two from this board, as I see it.
    pub fn new(board: Board, dealer: Who, house: HouseRules) -> Self {
        let scores = [(Side::First, board.mine()), (Side::Second, board.theirs())];
        let rules = Rules { house, ..board.target().into() };
        Self { rules, scores: scores.into_iter().collect(), dealer }
    }

    /// The same start from these scores, mine first, if they are all short of the target.
    pub fn with_scores(mut self, scores: &[u32]) -> Result<Self, BoardError> {
        for (&side, &score) in self.rules.variant.sides().iter().zip(scores) {
            self.scores[side] = Board::new(score, 0, self.rules.target)?.mine();
        }
        Ok(self)
    }

    /// Whether it is the start of a whole game, and not from some other score.
    pub fn is_whole(self) -> bool {
        self == Self::start(self.rules, self.dealer)
    }

    /// Whether it is 0-0 in a game where pone starts with three.
    pub(super) fn lacks_three_for_last(self) -> bool {
        self.scores == BySide::default() && !self.is_whole()
    }
}
