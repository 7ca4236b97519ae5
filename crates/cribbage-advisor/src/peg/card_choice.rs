//! A real player's choice of card as the opponent model sees it, to fit the model or to play by it.

use cribbage::{Player, Rank};

use super::holding::Style;
use super::moment::Moment;
use super::opponent::Opponent;
use super::seat::Seat;

use crate::evaluator::Evaluator;
use crate::held::Held;

/// The choice of a player who is on turn.
#[derive(Clone, Copy, Debug)]
pub struct CardChoice {
    moment: Moment,
    player: Player,
    held: Held,
    hand: u8,
    others: Held,
}

impl From<&Seat> for CardChoice {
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

impl CardChoice {
    /// The choice from these cards, for a player whose hand will count so many.
    pub fn new(moment: Moment, player: Player, held: Held, hand: u8) -> Self {
        Self { moment, player, held, hand, others: Held::default() }
    }

    /// The same choice, with some sense that the other player holds these cards.
    #[must_use]
    pub fn facing(self, others: Held) -> Self {
        Self { others, ..self }
    }

    /// The ranks that a player of this style might lay, lowest first, each with its chance.
    pub fn chances(&self, evaluator: &Evaluator, style: Style) -> Vec<(Rank, f32)> {
        let mut chances = Vec::with_capacity(4);
        let opponent =
            Opponent::new(evaluator.model(), &self.moment, self.player).facing(self.others);
        opponent
            .lays_from(style, self.held, self.hand, |rank, chance| chances.push((rank, chance)));
        chances
    }

    /// The ranks that a good player chooses among, each with the terms of its appeal: the place of a weight, and an amount.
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
