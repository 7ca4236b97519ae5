//! What the networks are told. Each input is visited with its row and its amount, which varies by
//! about one.

use cribbage::{Player, Rank};

use super::shape::{SHAPES, shape};
use crate::by_role::{ByRole, ROLES};
use crate::held::Held;
use crate::outcomes::Outcomes;
use crate::piles::{PILES, PileFacts, PileId};
use crate::tables::{PEGGING_STEPS, Part};

/// A need goes in as the steps between these that lie above it. Greater ones are treated alike.
const NEEDS: [usize; 17] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26, 36];
/// The same for what the hand falls short of counting out by.
const SHORT_BY: [usize; 6] = [0, 1, 2, 3, 4, KeepAtScore::FAR_SHORT];

const NEED: Part<2> = Part::first([2, NEEDS.len() - 1]);
const SHORT: Part<1> = NEED.then([SHORT_BY.len() - 1]);
const OUTCOME: Part<1> = SHORT.then([6]);
/// Each rank of the keep, and whether it is there already.
const RANK: Part<2> = OUTCOME.then([2, 13]);
const SHAPE: Part<1> = RANK.then([SHAPES]);
const OTHERS: Part<1> = SHAPE.then([4]);
const CARD: Part<1> = OTHERS.then([13]);
const LED: Part<1> = CARD.then([13]);
/// The unseen cards of each rank, if they score on my card, and if I can score on them.
const SCORING: Part<1> = LED.then([13]);
const ANSWERED: Part<1> = SCORING.then([13]);
const NEXT_CARD: Part<1> = ANSWERED.then([11]);
/// How many inputs there are.
pub const INPUTS: usize = NEXT_CARD.end();

/// A keep, once the starter is cut, in a deal that may end the game.
#[derive(Clone, Copy, Debug)]
pub struct KeepAtScore {
    /// Who holds the keep.
    pub holder: Player,
    /// The four cards.
    pub held: Held,
    /// How many of each rank the opponent could have kept.
    pub unseen: [u8; 13],
    /// What pone and the dealer peg with it, as the pegging table stores it.
    pub means: ByRole<u8>,
    /// What pone and the dealer need, after any heels.
    pub needs: ByRole<usize>,
    /// What the hand falls short of counting out by.
    pub short_by: usize,
    /// How the deal ends if the play goes as it does on average.
    pub by_means: Outcomes,
}

impl KeepAtScore {
    /// Hands that fall this far short, or further, are treated alike.
    pub(crate) const FAR_SHORT: usize = 7;

    /// The inputs that are the same whatever is cut or laid.
    pub fn keep_inputs(&self, mut visit: impl FnMut(usize, f32)) {
        for (row, player) in ROLES.into_iter().enumerate() {
            steps(&NEEDS, self.needs[player], |step, share| visit(NEED.at([row, step]), share));
        }
        let mut ranks = [Rank::Ace; 4];
        for (place, rank) in self.held.cards().enumerate() {
            visit(RANK.at([ranks[..place].contains(&rank).into(), rank.index()]), 1.0);
            ranks[place] = rank;
        }
        for (place, amount) in shape(ranks, self.unseen_cards(None)).into_iter().enumerate() {
            visit(SHAPE.at([place]), amount);
        }
        let means = self.means.map(|mean| f32::from(mean) / PEGGING_STEPS as f32);
        for (place, amount) in [1.0, means.pone - 2.0, means.dealer - 3.5].into_iter().enumerate() {
            visit(OTHERS.at([place]), amount);
        }
    }

    /// Those that the starter changes.
    pub fn hand_inputs(&self, mut visit: impl FnMut(usize, f32)) {
        steps(&SHORT_BY, self.short_by, |step, share| visit(SHORT.at([step]), share));
        // A square root goes on telling chances apart when they are small.
        for (outcome, chance) in self.by_means.0.into_iter().enumerate() {
            visit(OUTCOME.at([outcome]), 2.0 * chance.sqrt() as f32);
        }
        visit(OTHERS.at([3]), 4.0 * (self.by_means.wins(Player::Dealer) as f32 - 0.5));
    }

    /// The further inputs of the dealer's keep: the leads that it scores on.
    pub fn leads_answered(&self, mut visit: impl FnMut(usize, f32)) {
        for (lead, cards) in Rank::ALL.into_iter().zip(self.unseen_cards(None)) {
            if !pile(Some(lead)).scoring.and(self.held.ranks()).is_empty() {
                visit(ANSWERED.at([lead.index()]), cards / 4.0);
            }
        }
    }

    /// Whether this reply ends the game, so that there is nothing to ask.
    pub fn goes_out(&self, led: Option<Rank>, card: Rank) -> bool {
        usize::from(pile(led).points[card.index()]) >= self.needs[self.holder]
    }

    /// The further inputs of a lead or a reply: what it scores, and what the next two cards can.
    pub fn card_inputs(&self, led: Option<Rank>, card: Rank, mut visit: impl FnMut(usize, f32)) {
        visit(CARD.at([card.index()]), 1.0);
        led.into_iter().for_each(|led| visit(LED.at([led.index()]), 1.0));

        let (points, left) = (pile(led).points[card.index()], &PILES[pile(led).next[card.index()]]);
        let (i_need, they_need) =
            (self.needs[self.holder] - usize::from(points), self.needs[self.holder.other()]);
        let (kept, unseen) = (self.held.without(card).ranks(), self.unseen_cards(led));
        let mut sums = [0.0; 8];
        for (theirs, cards) in Rank::ALL.into_iter().zip(unseen) {
            let (scores, next) = (left.points[theirs.index()], &PILES[left.next[theirs.index()]]);
            let (they_score, they_go_out) = (scores > 0, usize::from(scores) >= they_need);
            let answers = kept.and(next.fits);
            let answer = answers.map(|mine| next.points[mine.index()]).max().unwrap_or(0);
            let answer = if they_go_out { 0 } else { answer };
            let i_go_out = usize::from(answer) >= i_need;
            let risk = |mine: Rank| PILES[next.next[mine.index()]].scoring.len();
            let least_risk = answers.map(risk).min().filter(|_| !they_go_out && !i_go_out);
            visit(SCORING.at([theirs.index()]), f32::from(they_score) * cards / 4.0);
            visit(ANSWERED.at([theirs.index()]), f32::from(answer > 0) * cards / 4.0);
            let figures = [
                they_go_out.into(),
                f32::from(scores) / 2.0,
                (they_score && answer > 0).into(),
                (they_score && i_go_out).into(),
                (!they_score && answer > 0).into(),
                (!they_score && i_go_out).into(),
                f32::from(answers.is_empty()) / 2.0,
                least_risk.unwrap_or(0) as f32 / 8.0,
            ];
            sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure * cards / 6.0);
        }
        let now = [f32::from(points) / 2.0, kept.contains(card).into(), unseen[card.index()] - 3.0];
        for (place, amount) in now.into_iter().chain(sums).enumerate() {
            visit(NEXT_CARD.at([place]), amount);
        }
    }

    /// The unseen cards of each rank, scaled to 47 in all so that it is their share that tells.
    fn unseen_cards(&self, led: Option<Rank>) -> [f32; 13] {
        let mut cards = self.unseen;
        led.into_iter().for_each(|led| cards[led.index()] = cards[led.index()].saturating_sub(1));
        let scale = 47.0 / f32::from(cards.iter().sum::<u8>());
        cards.map(|cards| f32::from(cards) * scale)
    }
}

/// The pile after any lead.
fn pile(led: Option<Rank>) -> &'static PileFacts {
    let empty = &PILES[PileId::default()];
    led.map_or(empty, |led| &PILES[empty.next[led.index()]])
}

/// Visits each step between two knots that the number has not yet climbed, with the share of it
/// that is left. So a weight is the difference that one step makes, and no weight means none.
fn steps(knots: &[usize], number: usize, mut visit: impl FnMut(usize, f32)) {
    for (step, ends) in knots.windows(2).enumerate().filter(|(_, ends)| number < ends[1]) {
        visit(step, ((ends[1] - number) as f32 / (ends[1] - ends[0]) as f32).min(1.0));
    }
}
