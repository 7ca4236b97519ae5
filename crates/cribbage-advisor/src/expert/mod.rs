//! Expert advice: a realistic crib, each keep's pegging, and the chance of winning the game.

mod cribs;
mod gap;
mod hand_and_crib;
mod win;

use std::sync::{LazyLock, OnceLock};

use cribbage::{Board, Card, Hand, Player, Rank, Show, Variant};

use crate::peg::KeptWith;
use crate::tables::{self, BoardChances, Endgame, PEGGING_STEPS, Pooled, TABLES, Tables};
use crate::{AdviceError, Crib, Deal, Explanation, Throw, outlook, throw};
pub(crate) use cribs::Cribs;
pub use gap::{WinGap, win_gap};
use hand_and_crib::HandAndCrib;
use win::WinChance;

pub(crate) static EXPERT: LazyLock<Expert> = LazyLock::new(|| Expert::new(TABLES));

impl Deal {
    /// Every throw with its Expert figures, best first: by win chance if there is a board, and
    /// otherwise by net points. The hand is exact; the rest are estimates from self-play.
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
        Ok(EXPERT.throws(self, board))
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

/// My chance of winning from this score, before the cards are dealt for this crib. It is an
/// estimate for two good players of the six-card game.
///
/// ```
/// use cribbage::{Board, Target};
/// use cribbage_advisor::{Crib, win_chance};
///
/// let first_dealer = win_chance(Board::new(0, 0, Target::Long)?, Crib::Mine);
/// assert!((0.55..0.57).contains(&first_dealer));
/// # Ok::<(), cribbage::BoardError>(())
/// ```
pub fn win_chance(board: Board, crib: Crib) -> f64 {
    EXPERT.before_the_deal(board, crib.player())
}

/// An advisor, with the tables it goes by unpacked.
pub struct Expert<'a> {
    /// The tables themselves.
    pub tables: Tables<'a>,
    pub(crate) board: BoardChances,
    pooled: Pooled<'a>,
    /// How many lower scores a throw is also valued from, in the last holes.
    looks_back: usize,
    /// Only the pegger wants it.
    pub(crate) kept_with: OnceLock<KeptWith>,
}

impl<'a> Expert<'a> {
    /// The advisor that goes by these tables.
    pub fn new(tables: Tables<'a>) -> Self {
        Self {
            tables,
            board: BoardChances::unpack(tables.board),
            pooled: Pooled::unpack(tables.pooled),
            looks_back: 10,
            kept_with: OnceLock::new(),
        }
    }

    /// The same, looking back only at the scores just behind. That is quicker, and does for making
    /// the tables.
    pub fn quick(tables: Tables<'a>) -> Self {
        Self { looks_back: win::JUST_BEHIND, ..Self::new(tables) }
    }

    /// [`Deal::expert`], for a deal of the two-player game.
    pub fn throws(&self, deal: &Deal, board: Option<Board>) -> Vec<Throw> {
        let me = deal.player();
        let cribs = self.cribs(deal);
        let mut throws = deal.basic();
        let chance = board.map(|board| WinChance::new(self, board, me));
        for throw in &mut throws {
            let counts = HandAndCrib::new(
                &throw.keep,
                &throw.discard,
                board.map(|_| me),
                &cribs,
                deal.flush,
            );
            let means = self.mean_pegging(me, &throw.keep).map(f64::from);
            let pegging = (means[me as usize] - means[me.other() as usize]) / PEGGING_STEPS;
            throw.crib = counts.mean_crib;
            throw.pegging = Some(pegging);
            let crib = if me == Player::Dealer { throw.crib } else { -throw.crib };
            throw.net = throw.hand + crib + pegging;
            throw.win = chance.as_ref().map(|chance| chance.win(&throw.keep, &counts));
        }
        throw::rank(&mut throws);
        throws
    }

    /// [`win_chance`], for this player.
    pub fn before_the_deal(&self, board: Board, player: Player) -> f64 {
        let [pone, dealer] = outlook::needs(board, player);
        let dealer_wins = self.board.dealer_wins(pone, dealer);
        if player == Player::Dealer { dealer_wins } else { 1.0 - dealer_wins }
    }

    /// What the endgame table is asked about this throw and starter, unless heels ends the game.
    pub fn endgame(
        &self,
        deal: &Deal,
        board: Board,
        throw: &Throw,
        starter: Card,
    ) -> Option<Endgame> {
        let me = deal.player();
        let counts =
            HandAndCrib::new(&throw.keep, &throw.discard, Some(me), &self.cribs(deal), deal.flush);
        let hand = Show::hand(throw.keep, starter).ok()?.total();
        let cut = (starter.rank == Rank::Jack, if me == Player::Pone { hand.into() } else { 0 });
        let starters = counts.starters.iter().find(|group| (group.heels, group.pone) == cut)?;
        WinChance::new(self, board, me).after_the_cut(&throw.keep, starters, 0)
    }

    fn cribs(&self, deal: &Deal) -> Cribs<'a> {
        Cribs::new(deal.unseen(), tables::half(self.tables.throws, deal.player().other()))
    }

    /// What pone and the dealer peg when `holder` has this keep, as the table stores it.
    fn mean_pegging(&self, holder: Player, keep: &[Card]) -> [u8; 2] {
        let means = tables::half(self.tables.pegging, holder);
        [Player::Pone, Player::Dealer]
            .map(|player| tables::half(means, player)[tables::place(keep)])
    }
}
