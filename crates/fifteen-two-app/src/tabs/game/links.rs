//! The links that take a choice from a game to another tab.

use cribbage::{Card, GameState, PartialCard, Player, Rank, Variant};
use cribbage_advisor::{Chosen, Decision, Measure};
use fifteen_two_link::{Keyword, TabName, TableRules, Writer, compact};

use super::choices::advice;
use crate::widgets::play::compact_known;
use crate::widgets::scores::scores_of;

/// Opens it in Throw or Peg, from the chooser's side of the table, if they give advice on it.
pub fn study_link(decision: &Decision) -> Option<String> {
    let (state, board, mut link) = (decision.state(), decision.board, Writer::default());
    let rules = state.rules();
    let known = |cards: &[Card]| known(cards, state);
    let is_for_two = rules.variant == Variant::TwoPlayer;
    match &decision.chosen {
        Chosen::Throw { dealt, thrown } => link
            .tab(TabName::Throw, &compact(&known(dealt)))
            .text("crib", decision.crib.word())
            .word("advice", advice(rules.variant))
            .word("to", if is_for_two { board.target() } else { Default::default() })
            .score("score", is_for_two.then(|| scores_of(board)))
            .cards("pick", &known(thrown)),
        Chosen::Peg { keep, thrown, starter, moves, .. } if is_for_two => {
            // Peg takes the scores before the cut, and pegs the rest itself.
            let pegged = |player| {
                let heels =
                    player == Player::Dealer && starter.is_some_and(|it| it.rank == Rank::Jack);
                u32::from(state.pegging().total(player)) + 2 * u32::from(heels)
            };
            let ([mine, theirs], player) = (scores_of(board), state.player(decision.who));
            link.tab(TabName::Peg, &compact_known(moves, state.suitless()))
                .cards("keep", &known(keep))
                .text("seat", player.word())
                .cards("thrown", &known(thrown))
                .cards("starter", &known(starter.as_slice()))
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
    let (state, board, mut link) = (decision.state(), decision.board, Writer::default());
    let known = |cards: &[Card]| known(cards, state);
    match &decision.chosen {
        _ if Measure::of(state.rules()) != Measure::Chance => return None,
        Chosen::Throw { dealt, .. } => link
            .tab(TabName::Practice, &compact(&known(dealt)))
            .text("drill", "board")
            .text("for", decision.crib.word()),
        Chosen::Peg { keep, thrown, starter, moves, .. } => link
            .tab(TabName::Practice, &compact(&known(keep)))
            .text("drill", "lay-board")
            .text("laid", &compact_known(moves, state.suitless()))
            .cards("gone", &known(thrown))
            .cards("up", &known(starter.as_slice())),
        Chosen::Claim { .. } | Chosen::Score { .. } => return None,
    };
    Some(link.score("at", Some(scores_of(board))).word("goal", board.target()).finish())
}

fn known(cards: &[Card], state: &GameState) -> Vec<PartialCard> {
    cards.iter().map(|card| card.partial(state.suitless())).collect()
}
