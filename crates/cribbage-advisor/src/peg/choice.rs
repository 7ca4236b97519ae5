//! A real player's choice of card as the opponent model sees it, to fit the model or to play by it.

use cribbage::{Player, Rank};

use super::Seat;
use super::maxims::Maxims;
use super::moment::Moment;
use super::opponent::Opponent;
use super::piles::PILES;
use crate::evaluator::Evaluator;
use crate::held::Held;

/// The choice of a player who is on turn.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    moment: Moment,
    player: Player,
    held: Held,
    hand: u8,
    others: Held,
}

impl From<&Seat> for Choice {
    fn from(seat: &Seat) -> Self {
        Self {
            moment: seat.now(),
            player: seat.player,
            held: Held::of(&seat.held()),
            hand: seat.hand(),
            others: Held::default(),
        }
    }
}

impl Choice {
    /// The choice from these cards at a moment with no score.
    pub fn new(moment: Moment, player: Player, held: Held) -> Self {
        Self { moment, player, held, hand: 0, others: Held::default() }
    }

    /// The same choice, with some sense that the other player holds these cards.
    #[must_use]
    pub fn facing(self, others: Held) -> Self {
        Self { others, ..self }
    }

    /// The ranks that the model would choose among, lowest first, each with its chance.
    pub fn chances(&self, evaluator: &Evaluator) -> Vec<(Rank, f32)> {
        let mut chances = Vec::with_capacity(4);
        let opponent =
            Opponent::new(evaluator.model(), &self.moment, self.player).facing(self.others);
        opponent.lays(self.held, self.hand, |rank, chance| chances.push((rank, chance)));
        chances
    }

    /// The one of them that a club player lays.
    pub fn by_maxims(&self) -> Option<Rank> {
        let options = self.moment.options(&PILES, self.player, self.held);
        Maxims::new(&PILES, self.moment.pile).choice(options, self.held)
    }

    /// Those ranks, each with the terms of its appeal: the place of a weight, and an amount.
    pub fn terms(&self, evaluator: &Evaluator) -> Vec<(Rank, Vec<(u32, f32)>)> {
        let opponent =
            Opponent::new(evaluator.model(), &self.moment, self.player).facing(self.others);
        let options = opponent.options(self.held);
        let with_terms = |rank| {
            let mut terms = Vec::new();
            opponent.each_term(rank, self.held, self.hand, |at, amount| {
                terms.push((at as u32, amount))
            });
            terms.retain(|&(_, amount)| amount != 0.0);
            terms.shrink_to_fit();
            (rank, terms)
        };
        options.map(with_terms).collect()
    }
}
