//! What the pegger plays for.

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
    me: Player,
    needs: [u8; 2],
    outlook: Outlook,
}

impl Winning {
    /// More pegging than this is too rare to value separately.
    const MOST_PEGGED: u8 = 15;
    /// A point's worth beside the game's: enough to choose among cards that all win, or all lose.
    const POINT: f32 = 1e-5;

    pub fn new(view: &View, expert: &Expert) -> Self {
        let me = view.player;
        let unseen = view.keep.iter().chain(&*view.discard).copied().collect::<cribbage::CardSet>();
        let cribs = Cribs::new(unseen.rest(), tables::half(expert.tables.throws, me.other()));
        let crib = cribs.by_rank(&view.discard, view.starter.rank).all;
        let total = f64::from(crib.iter().sum::<u32>());
        let crib = crib.map(|weight| f64::from(weight) / total);

        // My own hand is known, so it comes off my need at once.
        let hand = Show::hand(view.keep, view.starter).map_or(0, |show| show.total());
        let mut needs = outlook::needs(view.board, me);
        needs[me as usize] = needs[me as usize].saturating_sub(hand.into());
        let mut sizes = [usize::from(Self::MOST_PEGGED) + 1; 2];
        sizes[me.other() as usize] += SCORES;
        let outlook = Outlook::new(&expert.board, needs, sizes, (Player::Dealer, &crib));
        Self { me, needs: [view.board.i_need(), view.board.they_need()], outlook }
    }
}

impl Stakes for Winning {
    fn decided(&self, pegged: [u8; 2]) -> bool {
        pegged[0] >= self.needs[0] || pegged[1] >= self.needs[1]
    }

    fn worth(&self, pegged: [u8; 2], show: u8) -> f32 {
        if self.decided(pegged) {
            return f32::from(pegged[0] >= self.needs[0]);
        }
        let mine = usize::from(pegged[0].min(Self::MOST_PEGGED));
        let theirs = usize::from(pegged[1].min(Self::MOST_PEGGED) + show);
        let win = match self.me {
            Player::Pone => 1.0 - self.outlook.row(mine)[theirs],
            Player::Dealer => self.outlook.row(theirs)[mine],
        };
        win as f32 + Self::POINT * Points.worth(pegged, show)
    }
}
