//! What the imagined opponent guesses of the other hand, from the cards and gos on the table, and
//! so what they expect of the reply to each card.

use cribbage::{Pile, Player, Rank};

use super::moment::Moment;
use crate::held::RankSet;
use crate::piles::{PileFacts, Piles};
use crate::rank_table::{Bag, RANK_TABLE};
use crate::tables::KeptWith;

/// A rank that would have scored, and was not laid, is this much as likely to be held.
const PASSED_UP: f32 = 0.15;

/// One player's hidden cards, as the other guesses them.
pub(super) struct Guess {
    /// The chance that one hidden card has each rank.
    shares: [f32; 13],
    /// How many of each rank are not on the table.
    left: [f32; 13],
    cards: u8,
}

/// What follows one card, by a player who scores whenever they can. Arrays go by rank.
#[derive(Clone, Copy, Default)]
pub(super) struct LikelyReply {
    /// The mean that the reply scores.
    pub risk: f32,
    /// The part of that which comes from pairing the card.
    pub risk_of_a_pair: f32,
    /// The chance that the reply takes its player out.
    pub risk_of_losing: f32,
    /// The chance that there is no reply, but a go.
    pub go: f32,
    /// The mean that each rank then scores on a reply that scored.
    pub after_a_score: [f32; 13],
    /// The same on a reply that did not.
    pub after_a_miss: [f32; 13],
    /// The chance of a reply after which a card of each value still fits, from one up.
    pub fits_after: [f32; 11],
}

impl Guess {
    pub fn new(kept_with: &KeptWith, moment: &Moment, holder: Player) -> Self {
        let other = holder.other();
        let mut guess = Self { shares: [0.0; 13], left: [4.0; 13], cards: moment.cards[holder] };
        if moment.stopped[holder] {
            return guess;
        }
        let mut bag = Bag::default();
        for rank in moment.laid[holder].cards() {
            bag = RANK_TABLE.with(bag, rank);
            guess.left[rank.index()] -= 1.0;
        }
        guess.shares = kept_with.shares(holder, bag);
        for rank in moment.laid[other].cards() {
            let left = &mut guess.left[rank.index()];
            guess.shares[rank.index()] *= (*left - 1.0).max(0.0) / left.max(1.0);
            *left -= 1.0;
        }
        moment.passed_up[holder].for_each(|rank| guess.shares[rank.index()] *= PASSED_UP);
        moment.ruled_out[holder].for_each(|rank| guess.shares[rank.index()] = 0.0);
        let scale = 1.0 / guess.shares.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        guess.shares.iter_mut().for_each(|share| *share *= scale);
        guess
    }

    /// What follows laying `laid` to leave this pile, when the layer and the guessed hand then
    /// need so many. Points past a need are worth nothing.
    pub fn likely_reply(
        &self,
        piles: &Piles,
        laid: Rank,
        pile: &PileFacts,
        needs: [u8; 2],
    ) -> LikelyReply {
        let [mine, theirs] = needs;
        let mut shares = self.shares;
        let left = self.left[laid.index()].max(1.0);
        shares[laid.index()] *= (left - 1.0) / left;
        let none_of = |share: f32| (0..self.cards).fold(1.0, |none, _| none * (1.0 - share));
        let share_of = |ranks: RankSet| ranks.map(|rank| shares[rank.index()]).sum::<f32>();

        let misses = pile.fits.without(pile.scoring);
        let (scoring, missing) = (share_of(pile.scoring), share_of(misses));
        let (no_score, go) = (none_of(scoring), none_of(scoring + missing));
        let mut ahead = LikelyReply { go, ..LikelyReply::default() };
        let mut add = |reply: Rank, chance: f32, answers: &mut [f32; 13]| {
            let next = &piles[pile.next[reply.index()]];
            answers
                .iter_mut()
                .zip(next.points)
                .for_each(|(sum, points)| *sum += chance * f32::from(points.min(mine)));
            let room = Pile::LIMIT - pile.count - reply.value();
            ahead.fits_after[usize::from(room.min(10))] += chance;
        };
        let (mut after_a_score, mut after_a_miss) = ([0.0; 13], [0.0; 13]);
        let scale = (no_score - go) / missing.max(1e-9);
        misses.for_each(|reply| add(reply, shares[reply.index()] * scale, &mut after_a_miss));
        let scale = (1.0 - no_score) / scoring.max(1e-9);
        for reply in pile.scoring {
            let (chance, points) =
                (shares[reply.index()] * scale, pile.points[reply.index()].min(theirs));
            // Nothing answers a reply that goes out.
            if points < theirs {
                add(reply, chance, &mut after_a_score);
            }
            ahead.risk += chance * f32::from(points);
            ahead.risk_of_a_pair += chance * f32::from(points) * f32::from(reply == laid);
            ahead.risk_of_losing += chance * f32::from(points == theirs);
        }
        (1..10).rev().for_each(|value| ahead.fits_after[value] += ahead.fits_after[value + 1]);
        LikelyReply { after_a_score, after_a_miss, ..ahead }
    }
}
