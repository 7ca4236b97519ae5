//! Expert advice on throws: a realistic crib, each keep's pegging, and the chances in the game.

mod throw_gap;

use cribbage::{Board, Card, CardSet, CribFlush, Hand, Player, Rank, Suit};

use crate::deal::{AdviceError, Crib, Deal};
use crate::ending::{BeforeThePlay, Cribs, HandAndCrib, Starters};
use crate::evaluator::{EVALUATOR, Evaluator};
use crate::explain::Explanation;
use crate::last_deal::KeepAtScore;
use crate::rank_table::RANK_TABLE;
use crate::tables::{self, PEGGING_STEPS, Spread, TABLES};
use crate::throw::{self, Throw};
pub use throw_gap::ThrowGap;

impl Deal {
    /// Every throw with its Expert figures, best first: by their value at the deal's stakes if
    /// there is a board, and otherwise by net points. The hand is exact; the rest are estimates.
    ///
    /// ```
    /// use cribbage::{Board, Target, Variant};
    /// use cribbage_advisor::{Crib, Deal};
    ///
    /// // Pone needs eight and counts first, so a keep that holds eight cannot lose.
    /// let deal = Deal::new("5C 5D 7H 8S 8C 9D".parse()?, Crib::Theirs, Variant::TwoPlayer)?;
    /// let throws = deal.expert(Some(Board::new(113, 80, Target::Long)?))?;
    /// assert_eq!(throws[0].win, Some(1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn expert(&self, board: Option<Board>) -> Result<Vec<Throw>, AdviceError> {
        self.require_two_players()?;
        Ok(EVALUATOR.throws(self, board))
    }

    /// The detail behind one throw's Expert figures: the crib is a realistic opponent's.
    pub fn explain_expert(&self, discard: Hand) -> Result<Explanation, AdviceError> {
        self.require_two_players()?;
        let weights = tables::half(TABLES.throws, self.player().other());
        self.explain_against(discard, &|two| weights[tables::throw_place(two[0], two[1])].into())
    }
}

/// What this crib averages when I throw it these two ranks, of different suits, and the opponent
/// throws as Expert expects. My other four cards are taken as unknown.
///
/// ```
/// use cribbage::Rank::{Five, King, Ten};
/// use cribbage_advisor::{Crib, mean_crib};
///
/// assert!(mean_crib([Five, Five], Crib::Mine) > 2.0 * mean_crib([Ten, King], Crib::Mine));
/// ```
pub fn mean_crib([one, other]: [Rank; 2], crib: Crib) -> f64 {
    let discard = [Card::new(one, Suit::Clubs), Card::new(other, Suit::Diamonds)];
    let unseen = discard.into_iter().collect::<CardSet>().rest();
    let cribs = Cribs::new(unseen, tables::half(TABLES.throws, crib.player().other()));
    let mean = |starter: Card| {
        let by_rank = cribs.by_rank(&discard, starter.rank);
        let ways = by_rank.with_suits(&[starter.suit], CribFlush::default());
        let points: u32 = (0..).zip(ways).map(|(points, weight)| points * weight).sum();
        f64::from(points) / f64::from(ways.iter().sum::<u32>())
    };
    unseen.iter().map(mean).sum::<f64>() / f64::from(unseen.count())
}

impl<'a> Evaluator<'a> {
    /// [`Deal::expert`], for a deal of the two-player game.
    pub fn throws(&self, deal: &Deal, board: Option<Board>) -> Vec<Throw> {
        let (me, cribs, mut throws) = (deal.player(), self.cribs(deal), deal.basic());
        let at_score = board.map(|it| BeforeThePlay::new(self, me, deal.unseen(), it, deal.stakes));
        for throw in &mut throws {
            let counts = HandAndCrib::new(&throw.keep, &throw.discard, &cribs, deal.flush);
            let means = self.mean_pegging(me, &throw.keep).map(f64::from);
            let pegging = (means[me] - means[me.other()]) / PEGGING_STEPS;
            throw.crib = counts.mean_crib;
            throw.pegging = Some(pegging);
            let crib = if me == Player::Dealer { throw.crib } else { -throw.crib };
            throw.net = throw.hand + crib + pegging;
            if let Some(at_score) = &at_score {
                let (it, endings) = at_score.chances(throw.keep, &counts.starters);
                throw.endings = Some(endings);
                [throw.win, throw.skunk, throw.skunked, throw.value] =
                    [it.win, it.skunk, it.skunked, it.value].map(Some);
            }
        }
        throw::rank(&mut throws);
        throws
    }

    /// What the networks are asked about this keep with each rank of starter that is left, when it
    /// has no flush or nobs, the throw is unknown, and his heels is already on the board. The
    /// evaluator must be a [quick](Self::quick) one.
    pub fn with_each_starter(
        &self,
        holder: Player,
        keep: Hand,
        board: Board,
        cribs: &[Spread; 13],
    ) -> [Option<KeepAtScore>; 13] {
        let (unseen, counts) =
            (keep.set().rest(), RANK_TABLE.with_each_starter(RANK_TABLE.bag(&keep)));
        let at_score = BeforeThePlay::new(self, holder, unseen, board, cribbage::Stakes::Win);
        Rank::ALL.map(|rank| {
            let (hand, crib) = (counts[rank.index()].into(), cribs[rank.index()]);
            let starters = [Starters { rank, hand, heels: false, crib, chance: 1.0 }];
            let rest = unseen.without(unseen.iter().find(|card| card.rank == rank)?);
            Some(at_score.after_the_cut(0, keep, &starters, rest)[0].1)
        })
    }

    fn cribs(&self, deal: &Deal) -> Cribs<'a> {
        Cribs::new(deal.unseen(), tables::half(self.tables.throws, deal.player().other()))
    }
}
