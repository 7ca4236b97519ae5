//! How points reach the board.

use super::{Game, GameError, Phase};
use crate::{Player, Side};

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
    /// What another player's claim was out by.
    Muggins,
    /// Cards that are not recorded.
    Unrecorded,
}

/// One move of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peg {
    /// Who scored.
    pub player: Player,
    /// On which track.
    pub side: Side,
    /// What for.
    pub stage: Stage,
    /// How much: one at least, and perhaps more than was needed to go out.
    pub points: u8,
}

impl Game {
    /// The most that any four cards and the starter can be worth.
    const BEST_HAND: u8 = 29;

    /// What is counted next, and by whom, once the play is over: each hand, and then the crib.
    pub(crate) fn to_count(&self) -> Option<(Player, Stage)> {
        let player = self.rules.variant.players().get(self.counted?);
        Some(player.map_or((Player::Dealer, Stage::Crib), |&player| (player, Stage::Hand)))
    }

    /// Counts the next hand or the crib. Its owner pegs what they claim, up to the true count.
    pub(crate) fn count(&mut self, claim: Option<u8>) -> Result<(), GameError> {
        let (player, stage) = self.to_count().ok_or(GameError::OutOfTurn)?;
        let on_trust = claim.unwrap_or(0).min(Self::BEST_HAND);
        let total = self.total(claim).unwrap_or(on_trust);
        let claim = claim.map_or(total, |claim| claim.min(Self::BEST_HAND));
        self.counted = self.counted.map(|counted| counted + 1);
        self.peg(player, stage, claim.min(total));
        if let Some(next) =
            self.rules.variant.after(player).next().filter(|_| self.rules.house.muggins)
        {
            self.peg(next, Stage::Muggins, total.abs_diff(claim));
        }
        if stage == Stage::Crib && self.phase == Phase::Deal { self.pass() } else { Ok(()) }
    }

    /// Nothing is scored once someone is out.
    pub(crate) fn peg(&mut self, player: Player, stage: Stage, points: u8) {
        if points > 0 && !matches!(self.phase, Phase::Won(_)) {
            let side = self.side(player);
            self.pegs.push(Peg { player, side, stage, points });
            self.set_score(side, self.score(side).saturating_add(points));
        }
    }

    /// Puts a peg in a hole, or in the last if that is nearer.
    pub(crate) fn set_score(&mut self, side: Side, score: u8) {
        self.scores[side] = score.min(self.rules.target.points());
        if score >= self.rules.target.points() {
            (self.phase, self.counted) = (Phase::Won(side), None);
        }
    }
}
