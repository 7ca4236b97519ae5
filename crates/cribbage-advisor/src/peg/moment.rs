//! The play as both players see it: [`cribbage::Play`] by ranks alone, with the score.

use cribbage::{Player, Rank};

use crate::by_role::ByRole;
use crate::held::{Held, RankSet};
use crate::piles::{PileId, Piles};

/// Where the play stands.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The cards of this count.
    pub pile: PileId,
    /// The cards laid last, the latest first.
    pub latest: [Rank; 2],
    /// Who moves next, unless the play or the game is over.
    pub turn: Option<Player>,
    /// The cards not yet laid.
    pub cards: ByRole<u8>,
    /// The points needed to go out.
    pub needs: ByRole<u8>,
    /// Who has said go in this count, or has no cards.
    pub stopped: ByRole<bool>,
    /// The cards on the table.
    pub laid: ByRole<Held>,
    /// The ranks that would have scored when the player laid a card that did not.
    pub passed_up: ByRole<RankSet>,
    /// The ranks that would have fitted when the player said go.
    pub ruled_out: ByRole<RankSet>,
    /// Who would take the point for a go.
    pub last_to_lay: Player,
}

impl Moment {
    /// A need that no play can meet, which stands for an unknown score.
    pub const FAR: u8 = 200;

    /// The score bears on the play once either player needs this or fewer.
    pub(super) const LATE: u8 = 19;

    /// The start of a play in which pone and the dealer need so many.
    pub fn before_the_lead(needs: ByRole<u8>) -> Self {
        Self {
            pile: PileId::default(),
            latest: [Rank::Ace; 2],
            turn: Some(Player::Pone),
            cards: ByRole::both(4),
            needs,
            stopped: ByRole::both(false),
            laid: Default::default(),
            passed_up: Default::default(),
            ruled_out: Default::default(),
            last_to_lay: Player::Dealer,
        }
    }

    /// Whether the end of the game is near enough to bear on the play.
    #[inline]
    pub(super) fn is_late(&self) -> bool {
        self.needs.pone.min(self.needs.dealer) <= Self::LATE
    }

    /// Whether each player holds one card at most, so that nobody has a choice left.
    #[inline]
    pub fn is_forced(&self) -> bool {
        self.cards.pone.max(self.cards.dealer) <= 1
    }

    /// The ranks worth laying from this hand: those that go out, or else all that fit.
    #[inline]
    pub fn options(&self, piles: &Piles, player: Player, held: Held) -> RankSet {
        let (pile, need) = (&piles[self.pile], self.needs[player]);
        let scoring = held.ranks().and(pile.scoring);
        let winners: RankSet = scoring.filter(|rank| pile.points[rank.index()] >= need).collect();
        if winners.is_empty() { held.ranks().and(pile.fits) } else { winners }
    }

    /// The player on turn lays a card that fits.
    #[inline(always)]
    pub fn lay(mut self, piles: &Piles, player: Player, rank: Rank) -> Self {
        let scoring = piles[self.pile].scoring;
        self.laid[player] = self.laid[player].with(rank);
        if !scoring.contains(rank) {
            self.passed_up[player] = self.passed_up[player].or(scoring);
        }
        self.score(piles, player, rank);
        self
    }

    /// The player on turn says go.
    #[inline(always)]
    pub fn go(mut self, piles: &Piles, player: Player) -> Self {
        self.ruled_out[player] = self.ruled_out[player].or(piles[self.pile].fits);
        self.stop(player);
        self
    }

    /// The needs at the end of a play in which each player has at most this one card left.
    #[inline(always)]
    pub fn finish(mut self, piles: &Piles, last_cards: ByRole<Held>) -> ByRole<u8> {
        while let Some(player) = self.turn {
            match last_cards[player].ranks().and(piles[self.pile].fits).next() {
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
        self.cards[player] -= 1;
        self.stopped[player] = self.cards[player] == 0;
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
        self.stopped[player] = true;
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
        self.stopped = self.cards.map(|cards| cards == 0);
        self.turn = self.next_after(self.last_to_lay);
    }

    #[inline(always)]
    fn next_after(&self, player: Player) -> Option<Player> {
        if !self.stopped[player.other()] {
            Some(player.other())
        } else {
            (!self.stopped[player]).then_some(player)
        }
    }

    /// Says whether the points take the player out.
    #[inline(always)]
    fn peg(&mut self, player: Player, points: u8) -> bool {
        let need = &mut self.needs[player];
        *need = need.saturating_sub(points);
        *need == 0
    }
}
