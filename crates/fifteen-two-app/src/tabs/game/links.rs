//! The links that take a choice from a game to another tab.

use cribbage::{Player, Rank, Variant};
use cribbage_advisor::{Chosen, Decision, Measure};
use fifteen_two_link::{Keyword, TabName, TableRules, Writer, compact, compact_moves};

use super::choices::advice;
use crate::parts::scores::scores_of;

/// Opens it in Throw or Peg, from the chooser's side of the table, if they give advice on it.
pub fn study_link(decision: &Decision) -> Option<String> {
    let (state, board, mut link) = (decision.state(), decision.board, Writer::default());
    let rules = state.rules();
    let is_for_two = rules.variant == Variant::TwoPlayer;
    match &decision.chosen {
        Chosen::Throw { dealt, thrown } => link
            .tab(TabName::Throw, &compact(dealt))
            .text("crib", decision.crib.word())
            .word("advice", advice(rules.variant))
            .word("to", if is_for_two { board.target() } else { Default::default() })
            .score("score", is_for_two.then(|| scores_of(board)))
            .cards("pick", thrown),
        Chosen::Peg { keep, thrown, starter, moves, .. } if is_for_two => {
            // Peg takes the scores before the cut, and pegs the rest itself.
            let pegged = |player| {
                let heels = player == Player::Dealer && starter.rank == Rank::Jack;
                u32::from(state.pegging().total(player)) + 2 * u32::from(heels)
            };
            let ([mine, theirs], player) = (scores_of(board), state.player(decision.who));
            link.tab(TabName::Peg, &compact_moves(moves))
                .cards("keep", keep)
                .text("seat", player.word())
                .cards("thrown", thrown)
                .cards("starter", &[*starter])
                .score("start", Some([mine - pegged(player), theirs - pegged(player.other())]))
                .word("end", board.target())
        }
        _ => return None,
    };
    let (variant, flush, stakes) = (rules.variant, rules.house.crib_flush, rules.stakes);
    TableRules { variant, flush, stakes, ..TableRules::default() }.write(&mut link);
    Some(link.finish())
}

/// Sets it as a problem, without its answer, if Practice would judge it as the review did.
pub fn practice_link(decision: &Decision) -> Option<String> {
    let (board, mut link) = (decision.board, Writer::default());
    match &decision.chosen {
        _ if Measure::of(decision.state().rules()) != Measure::Chance => return None,
        Chosen::Throw { dealt, .. } => link
            .tab(TabName::Practice, &compact(dealt))
            .text("drill", "board")
            .text("for", decision.crib.word()),
        Chosen::Peg { keep, thrown, starter, moves, .. } => link
            .tab(TabName::Practice, &compact(keep))
            .text("drill", "lay-board")
            .text("laid", &compact_moves(moves))
            .cards("gone", thrown)
            .cards("up", &[*starter]),
        Chosen::Claim { .. } | Chosen::Score { .. } => return None,
    };
    Some(link.score("at", Some(scores_of(board))).word("goal", board.target()).finish())
}
