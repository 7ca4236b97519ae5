//! The play as both players see it: [`cribbage::Play`] by ranks alone, with the score.

use cribbage::{Player, Rank};

use super::piles::{PileId, Piles};
use crate::held::{Held, RankSet};

/// Where the play stands. Arrays go by player.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The cards of this count.
    pub pile: PileId,
    /// The cards laid last, the latest first.
    pub latest: [Rank; 2],
    /// Who moves next, unless the play or the game is over.
    pub turn: Option<Player>,
    /// The cards not yet laid.
    pub cards: [u8; 2],
    /// The points needed to go out.
    pub needs: [u8; 2],
    /// Who has said go in this count, or has no cards.
    pub stopped: [bool; 2],
    /// The cards on the table.
    pub laid: [Held; 2],
    /// The ranks that would have scored when the player laid a card that did not.
    pub passed_up: [RankSet; 2],
    /// The ranks that would have fitted when the player said go.
    pub ruled_out: [RankSet; 2],
    /// Who would take the point for a go.
    pub last_to_lay: Player,
}

impl Moment {
    /// A need that no play can meet, which stands for an unknown score.
    pub const FAR: u8 = 200;

    /// The score bears on the play once either player needs this or fewer.
    pub(super) const LATE: u8 = 24;

    /// The start of a play in which pone and the dealer need so many.
    pub fn before_the_lead(needs: [u8; 2]) -> Self {
        Self {
            pile: PileId::default(),
            latest: [Rank::Ace; 2],
            turn: Some(Player::Pone),
            cards: [4; 2],
            needs,
            stopped: [false; 2],
            laid: Default::default(),
            passed_up: Default::default(),
            ruled_out: Default::default(),
            last_to_lay: Player::Dealer,
        }
    }

    /// Whether the end of the game is near enough to bear on the play.
    #[inline]
    pub(super) fn is_late(&self) -> bool {
        self.needs[0].min(self.needs[1]) <= Self::LATE
    }

    /// The ranks worth laying from this hand: those that go out, or else all that fit.
    #[inline]
    pub fn options(&self, piles: &Piles, player: Player, held: Held) -> RankSet {
        let (pile, need) = (&piles[self.pile], self.needs[player as usize]);
        let scoring = held.ranks().and(pile.scoring);
        let winners: RankSet = scoring.filter(|rank| pile.points[rank.index()] >= need).collect();
        if winners.is_empty() { held.ranks().and(pile.fits) } else { winners }
    }

    /// The player on turn lays a card that fits.
    #[inline(always)]
    pub fn lay(mut self, piles: &Piles, player: Player, rank: Rank) -> Self {
        let (who, scoring) = (player as usize, piles[self.pile].scoring);
        self.laid[who] = self.laid[who].with(rank);
        if !scoring.contains(rank) {
            self.passed_up[who] = self.passed_up[who].or(scoring);
        }
        self.score(piles, player, rank);
        self
    }

    /// The player on turn says go.
    #[inline(always)]
    pub fn go(mut self, piles: &Piles, player: Player) -> Self {
        self.ruled_out[player as usize] = self.ruled_out[player as usize].or(piles[self.pile].fits);
        self.stop(player);
        self
    }

    /// The needs at the end of a play in which each player has at most this one card left.
    #[inline(always)]
    pub fn finish(mut self, piles: &Piles, last_cards: [Held; 2]) -> [u8; 2] {
        while let Some(player) = self.turn {
            match last_cards[player as usize].ranks().and(piles[self.pile].fits).next() {
                Some(rank) => self.score(piles, player, rank),
                None => self.stop(player),
            }
        }
        self.needs
    }

    #[inline(always)]
    fn score(&mut self, piles: &Piles, player: Player, rank: Rank) {
        let pile = &piles[self.pile];
        (self.pile, self.last_to_lay) = (pile.next[rank.index()], player);
        self.latest = [rank, self.latest[0]];
        self.cards[player as usize] -= 1;
        self.stopped[player as usize] = self.cards[player as usize] == 0;
        if self.peg(player, pile.points[rank.index()]) {
            self.turn = None;
        } else if self.pile == PileId::default() {
            self.restart();
        } else {
            self.pass_the_turn(player);
        }
    }

    #[inline(always)]
    fn stop(&mut self, player: Player) {
        self.stopped[player as usize] = true;
        self.pass_the_turn(player);
    }

    #[inline(always)]
    fn pass_the_turn(&mut self, player: Player) {
        self.turn = self.next_after(player);
        if self.turn.is_none() && !self.peg(self.last_to_lay, 1) {
            self.restart();
        }
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.pile = PileId::default();
        self.stopped = [self.cards[0] == 0, self.cards[1] == 0];
        self.turn = self.next_after(self.last_to_lay);
    }

    #[inline(always)]
    fn next_after(&self, player: Player) -> Option<Player> {
        if !self.stopped[player.other() as usize] {
            Some(player.other())
        } else {
            (!self.stopped[player as usize]).then_some(player)
        }
    }

    /// Says whether the points take the player out.
    #[inline(always)]
    fn peg(&mut self, player: Player, points: u8) -> bool {
        let need = &mut self.needs[player as usize];
        *need = need.saturating_sub(points);
        *need == 0
    }
}
