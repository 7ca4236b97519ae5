//! What Peg can tell a player who has named their cards.

use cribbage::{Board, CribFlush, Move, Player, Rank};
use cribbage_coach::{AdvisedTurn, LayCache, Turn};
use fifteen_two_link::TableRules;
use serde::Serialize;
use ts_rs::TS;

use super::PegTab;
use super::whole::Whole;
use crate::widgets::lays::LayTable;
use crate::widgets::play::replay;
use crate::widgets::position::Position;
use crate::words::{any_of, plural};

const HEELS: u32 = 2;

/// The player's cards, ranked.
#[derive(Serialize, TS)]
pub struct PegChoice {
    pub table: LayTable,
    /// With a score only.
    position: Option<Position>,
}

/// What the opponent is likely to hold.
#[derive(Serialize, TS)]
pub struct Holding {
    caption: String,
    /// Each rank's corner, and the chance in 100 that they have one at least: to draw, and to read.
    ranks: Vec<(&'static str, u8, String)>,
}

impl PegTab {
    /// Mine and theirs after these moves, if there is a score. One may be past the end.
    fn scores_after(&self, moves: &[Move]) -> Option<[u32; 2]> {
        let (before, pegging) = (self.mine.scores.board()?, replay(moves));
        let has_heels = self.mine.starter().is_some_and(|starter| starter.rank == Rank::Jack);
        let score = |player, before: u8| {
            u32::from(before + pegging.total(player))
                + if has_heels && player == Player::Dealer { HEELS } else { 0 }
        };
        Some([
            score(self.mine.player, before.mine()),
            score(self.mine.player.other(), before.theirs()),
        ])
    }

    /// Whether I was first to the end, if either of us has got there in these moves.
    pub(super) fn i_am_out(&self, moves: &[Move]) -> Option<bool> {
        let target = self.mine.scores.target.points().into();
        let mut scores = (0..=moves.len()).filter_map(|made| self.scores_after(&moves[..made]));
        scores.find(|scores| scores[0].max(scores[1]) >= target).map(|[mine, _]| mine >= target)
    }

    /// What I knew after this many moves, if my cards are named and nobody was out.
    pub(super) fn turn_at(&self, whole: &Whole, made: usize, table: TableRules) -> Option<Turn> {
        let turn = whole.turn.as_ref()?;
        let moves = turn.moves[..made].to_vec();
        let board = |[me, them]: [u32; 2]| Board::new(me, them, self.mine.scores.target).ok();
        let board = self.scores_after(&moves).and_then(board);
        let is_over = self.i_am_out(&moves).is_some();
        (!is_over).then(|| Turn { moves, board, stakes: table.stakes, ..turn.clone() })
    }

    /// For each move, what it cost if it was a choice of mine, and whether that matters.
    pub(super) fn costs(
        &self,
        whole: &Whole,
        pegger: &LayCache,
        table: TableRules,
    ) -> Vec<Option<(String, bool)>> {
        let cost = |(place, action)| {
            let Move::Lay(card) = action else { return None };
            let turn = self.turn_at(whole, place, table)?;
            let advised =
                pegger.advise(&turn, table.flush).filter(|advised| advised.lays.len() > 1)?;
            let lay = advised.find(card)?;
            let (gap, best) = (advised.compare(lay).gap(), advised.best().card.rank.name());
            Some(match lay.rank {
                1 => ("The best card.".into(), false),
                _ if gap.is_close() => (format!("Almost as good as the {best}."), false),
                _ => (format!("It cost {}. The {best} was best.", gap.cost_in_words()), true),
            })
        };
        whole.laid.moves().into_iter().enumerate().map(cost).collect()
    }
}

impl PegChoice {
    pub fn new(advised: &AdvisedTurn) -> Self {
        Self { table: LayTable::new(advised, None), position: Position::in_the_play(advised) }
    }
}

impl Holding {
    /// `None` once they have no cards.
    pub fn new(turn: &Turn, flush: CribFlush) -> Option<Self> {
        let hidden = 4 - turn.play().laid(turn.player.other()).count() as usize;
        let chances = turn.seat(flush).ok().filter(|_| hidden > 0)?.they_hold();
        let in_hundred =
            Rank::ALL.map(|rank| (rank, (chances[rank.index()] * 100.0).round() as u8));
        let most = in_hundred.iter().map(|&(_, chance)| chance).max()?;
        let likeliest: Vec<_> =
            in_hundred.iter().filter(|it| it.1 == most).map(|it| it.0).collect();
        let caption = format!(
            "They have {} left, and are likeliest to hold {}. Here is the chance of each rank, in \
             percent.",
            plural(hidden, "card"),
            any_of(&likeliest)
        );
        let column = |&(rank, rounded): &(Rank, u8)| {
            let figure = match (rounded, chances[rank.index()]) {
                (0, chance) if chance > 0.0 => "<1".into(),
                (100, chance) if chance < 1.0 => ">99".into(),
                _ => rounded.to_string(),
            };
            (rank.corner(), rounded, figure)
        };
        Some(Self { caption, ranks: in_hundred.iter().map(column).collect() })
    }
}
