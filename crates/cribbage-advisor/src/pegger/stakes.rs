//! What the pegger plays for.

use std::array::from_fn;

use cribbage::{Player, Show, View};

use crate::expert::{Cribs, Expert};
use crate::outlook::{self, Outlook};
use crate::tables::{self, SCORES};

/// A way to value the end of a play. `pegged` is what I peg from now on, and what they do.
pub(super) trait Stakes {
    /// Whether one of us is out.
    fn decided(&self, pegged: [u8; 2]) -> bool;

    /// What the play is worth to me if the opponent's hand then counts `show`.
    fn worth(&self, pegged: [u8; 2], show: u8) -> f32;
}

/// My points less theirs.
pub(super) struct Points;

impl Stakes for Points {
    fn decided(&self, _: [u8; 2]) -> bool {
        false
    }

    fn worth(&self, [mine, theirs]: [u8; 2], _: u8) -> f32 {
        f32::from(mine) - f32::from(theirs)
    }
}

/// My chance of winning the game.
pub(super) struct Winning {
    needs: [u8; 2],
    /// By what I peg, and then by what they peg and count.
    chances: [[f32; Self::THEIRS]; Self::MINE],
}

impl Winning {
    /// More pegging than this is too rare to value separately.
    const MOST_PEGGED: u8 = 15;
    const MINE: usize = Self::MOST_PEGGED as usize + 1;
    const THEIRS: usize = Self::MINE + SCORES;
    /// A point's worth beside the game's: enough to choose among cards that all win, or all lose.
    const POINT: f32 = 1e-5;

    pub fn new(view: &View, expert: &Expert) -> Self {
        let me = view.player;
        let unseen = view.keep.iter().chain(&*view.discard).copied().collect::<cribbage::CardSet>();
        let cribs = Cribs::new(unseen.rest(), tables::half(expert.tables.throws, me.other()));
        let crib = cribs.by_rank(&view.discard, view.starter.rank).ways;
        let total = f64::from(crib.iter().sum::<u32>());
        let crib = crib.map(|weight| f64::from(weight) / total);

        // My own hand is known, so it comes off my need at once.
        let hand = Show::hand(view.keep, view.starter).map_or(0, |show| show.total());
        let mut needs = outlook::needs(view.board, me);
        needs[me as usize] = needs[me as usize].saturating_sub(hand.into());
        let mut sizes = [Self::MINE; 2];
        sizes[me.other() as usize] = Self::THEIRS;
        let outlook = Outlook::new(&expert.board, needs, sizes, (Player::Dealer, &crib));
        let chance = |mine: usize, theirs: usize| match me {
            Player::Pone => 1.0 - outlook.row(mine)[theirs],
            Player::Dealer => outlook.row(theirs)[mine],
        };
        let worth = |mine, theirs| {
            chance(mine, theirs) as f32 + Self::POINT * (mine as f32 - theirs as f32)
        };
        let chances = from_fn(|mine| from_fn(|theirs| worth(mine, theirs)));
        Self { needs: [view.board.i_need(), view.board.they_need()], chances }
    }
}

impl Stakes for Winning {
    fn decided(&self, pegged: [u8; 2]) -> bool {
        (pegged[0] >= self.needs[0]) | (pegged[1] >= self.needs[1])
    }

    #[inline(always)]
    fn worth(&self, pegged: [u8; 2], show: u8) -> f32 {
        if self.decided(pegged) {
            return f32::from(pegged[0] >= self.needs[0]);
        }
        let [mine, theirs] = pegged.map(|points| points.min(Self::MOST_PEGGED));
        self.chances[usize::from(mine)][usize::from(theirs + show)]
    }
}
