//! How points reach the board.

use super::{Game, GameError, Phase, Side};
use crate::{Hand, Player, Show};

/// The parts of a deal that score, in the order they reach the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// A Jack cut as the starter.
    Heels,
    /// A card laid, a go or the last card.
    Play,
    /// A player's own hand.
    Hand,
    /// The dealer's crib.
    Crib,
    /// Points that the opponent failed to claim.
    Muggins,
}

/// One move of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peg {
    /// Who scored.
    pub player: Player,
    /// What for.
    pub stage: Stage,
    /// How much: one at least, and perhaps more than was needed to go out.
    pub points: u8,
}

/// The order of the show.
pub(super) const SHOWS: &[(Player, Stage)] =
    &[(Player::Pone, Stage::Hand), (Player::Dealer, Stage::Hand), (Player::Dealer, Stage::Crib)];

impl Game {
    /// The cards thrown so far, pone's first.
    pub(crate) fn crib(&self) -> Hand {
        Hand::of_distinct(self.discards.iter().flat_map(|two| two.iter().copied()))
    }

    /// What is counted next, and by whom, once the play is over.
    pub(crate) fn show(&self) -> Option<(Player, Stage, Show)> {
        let (&(player, stage), starter) = self.uncounted.first().zip(self.starter)?;
        let show = match stage {
            Stage::Crib => Show::crib(self.crib(), starter, self.house.crib_flush),
            _ => Show::hand(self.keeps[player as usize], starter),
        };
        Some((player, stage, show.ok()?))
    }

    /// Counts the next hand or the crib. Its owner pegs what they claim, up to the true count.
    pub(crate) fn count(&mut self, claim: Option<u8>) -> Result<(), GameError> {
        let (player, stage, show) = self.show().ok_or(GameError::OutOfTurn)?;
        let total = show.total();
        let points = claim.map_or(total, |claim| claim.min(total));
        self.uncounted = &self.uncounted[1..];
        self.peg(player, stage, points);
        if self.house.muggins {
            self.peg(player.other(), Stage::Muggins, total - points);
        }
        if self.uncounted.is_empty() && self.phase == Phase::Deal {
            self.sides.reverse();
        }
        Ok(())
    }

    /// Nothing is scored once someone is out.
    pub(super) fn peg(&mut self, player: Player, stage: Stage, points: u8) {
        if points > 0 && !matches!(self.phase, Phase::Won(_)) {
            let side = self.side(player);
            self.pegs.push(Peg { player, stage, points });
            self.set_score(side, self.score(side) + points);
        }
    }

    /// Puts a peg in a hole, or in the last if that is nearer.
    pub(crate) fn set_score(&mut self, side: Side, score: u8) {
        self.scores[side as usize] = score.min(self.target.points());
        if score >= self.target.points() {
            (self.phase, self.uncounted) = (Phase::Won(side), &[]);
        }
    }
}
