//! Expert advice on throws: a realistic crib, each keep's pegging, and the chances in the game.

mod gap;
mod hand_and_crib;
mod prospect;

use cribbage::{Board, Card, CardSet, CribFlush, Hand, Player, Rank, Show, Suit, Variant};

use crate::ending::Cribs;
use crate::evaluator::{EVALUATOR, Evaluator};
use crate::tables::{self, Endgame, PEGGING_STEPS, TABLES};
use crate::{AdviceError, Crib, Deal, Explanation, Throw, throw};
pub use gap::ThrowGap;
use hand_and_crib::HandAndCrib;
use prospect::Prospect;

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

    fn require_two_players(&self) -> Result<(), AdviceError> {
        if self.variant == Variant::TwoPlayer { Ok(()) } else { Err(AdviceError::ExpertVariant) }
    }

    fn player(&self) -> Player {
        self.crib.player()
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
        let prospect = board.map(|board| Prospect::new(self, deal, board));
        for throw in &mut throws {
            let counts = HandAndCrib::new(&throw.keep, &throw.discard, &cribs, deal.flush);
            let means = self.mean_pegging(me, &throw.keep).map(f64::from);
            let pegging = (means[me as usize] - means[me.other() as usize]) / PEGGING_STEPS;
            throw.crib = counts.mean_crib;
            throw.pegging = Some(pegging);
            let crib = if me == Player::Dealer { throw.crib } else { -throw.crib };
            throw.net = throw.hand + crib + pegging;
            if let Some(prospect) = &prospect {
                let it = prospect.chances(throw.keep, &counts);
                [throw.win, throw.skunk, throw.skunked, throw.value] =
                    [it.win, it.skunk, it.skunked, it.value].map(Some);
            }
        }
        throw::rank(&mut throws);
        throws
    }

    /// What the network is asked about this throw and starter, unless heels ends the game. The
    /// evaluator must be a [quick](Self::quick) one, playing to win.
    pub fn endgame(
        &self,
        deal: &Deal,
        board: Board,
        throw: &Throw,
        starter: Card,
    ) -> Option<Endgame> {
        let counts = HandAndCrib::new(&throw.keep, &throw.discard, &self.cribs(deal), deal.flush);
        let cut = (starter.rank, Show::hand(throw.keep, starter).ok()?.total().into());
        let starters = counts.starters.iter().find(|group| (group.rank, group.hand) == cut)?;
        Prospect::new(self, deal, board).endgame(throw.keep, starters)
    }

    fn cribs(&self, deal: &Deal) -> Cribs<'a> {
        Cribs::new(deal.unseen(), tables::half(self.tables.throws, deal.player().other()))
    }

    /// What pone and the dealer peg when `holder` has this keep, as the table stores it.
    fn mean_pegging(&self, holder: Player, keep: &[Card]) -> [u8; 2] {
        let (means, place) = (tables::half(self.tables.pegging, holder), tables::place(keep));
        [Player::Pone, Player::Dealer].map(|player| tables::half(means, player)[place])
    }
}
