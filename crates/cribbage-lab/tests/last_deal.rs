//! The solved last deal, against a separate solver and against what the rules make certain.

use cribbage::{Player, Rank};
use cribbage_advisor::lab::{KEEP_RANKS, Outcomes, TABLES};
use cribbage_lab::last_deal::{LastDeal, Solution};

fn solve(needs: [u8; 2], rounds: u32) -> Solution {
    LastDeal::new(TABLES, 20_000).solve(needs, rounds, 3)
}

/// A full-width solver by counterfactual regret minimisation gives pone from 34.8 to 35.7% when both
/// need one. That is with his heels, which ends one such game in 13.
#[test]
fn pone_wins_as_often_as_another_solver_finds_when_both_need_one() {
    let solution = solve([1, 1], 8_000);
    let chance = |keep: usize, player| {
        let outcomes =
            Rank::ALL.into_iter().filter_map(|starter| solution.keep(player, starter, keep));
        let chances: Vec<f64> =
            outcomes.map(|it| Outcomes(it.map(f64::from)).wins(Player::Pone)).collect();
        chances.iter().sum::<f64>() / chances.len() as f64
    };
    let both = solution
        .deals
        .iter()
        .flat_map(|deal| [Player::Pone, Player::Dealer].map(|it| chance(deal.keep(it), it)));
    let pone_wins = both.sum::<f64>() / (2 * solution.deals.len()) as f64 * 12.0 / 13.0;
    assert!((0.34..0.365).contains(&pone_wins), "{pone_wins}");
}

#[test]
fn a_reply_that_scores_goes_out_and_a_hand_that_is_enough_counts_out() {
    let place = |keep| KEEP_RANKS.iter().position(|&it| it == keep).unwrap();
    let (solution, keep) =
        (solve([9, 2], 400), place([Rank::Ace, Rank::Two, Rank::Three, Rank::Four]));
    let pairs = Rank::ALL.into_iter().flat_map(|starter| (0..4).map(move |card| (starter, card)));
    let replies = pairs
        .map(|(starter, card)| (card, solution.first_cards(starter, Some(Rank::ALL[card]), keep)));
    let met: Vec<_> = replies.filter(|(_, it)| it.weight > 0.0).collect();
    assert!(
        met.len() > 20
            && met.iter().all(|(card, it)| it.cards[*card][1] == 1.0 && it.chosen[1] == 1.0)
    );

    let (solution, keep) =
        (solve([8, 40], 100), place([Rank::Five, Rank::Five, Rank::Five, Rank::King]));
    let outcomes =
        Rank::ALL.into_iter().filter_map(|starter| solution.keep(Player::Pone, starter, keep));
    assert!(outcomes.map(|it| it[0] + it[2]).all(|wins| wins > 0.9999));
}
