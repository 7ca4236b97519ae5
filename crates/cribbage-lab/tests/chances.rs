//! Short runs of the checks in `docs/strength.md`, on whether the figures come true.

use cribbage::{Board, Player, Target};
use cribbage_lab::arena::Estimate;
use cribbage_lab::costs::Costs;
use cribbage_lab::last_holes::WorstFall;
use cribbage_lab::play_out::DealAtScore;
use cribbage_lab::{lead_chance, published_plays};

/// Means alone cannot tell these keeps apart: the endgame table does all the work.
#[test]
fn every_throws_chance_comes_true_when_both_need_one() {
    let (cards, board) = ("4C 5D 6S TH TC JD".parse().unwrap(), Board::new(120, 120, Target::Long));
    let deal = DealAtScore { cards, holder: Player::Dealer, board: board.unwrap() };
    for (throw, won) in deal.play_out(600, 1) {
        assert!((throw.win.unwrap() - won.mean).abs() < 0.06 + won.margin, "{throw:?} won {won:?}");
    }
}

#[test]
fn a_point_more_does_not_lower_the_chance() {
    let dealer = WorstFall::of("KC TS 8C AH 9D TD".parse().unwrap(), Player::Dealer, 12);
    for worst in [dealer, WorstFall::find(12, 30, 1)] {
        assert!(worst.fall < 0.01, "{worst}");
    }
}

#[test]
fn the_costs_of_later_cards_come_true() {
    for within in [None, Some(12)] {
        let stages = Costs { within, rival: None, deals: 500, seed: 1 }.measure();
        let Estimate { mean, margin } = stages.0[2].share;
        assert!((mean - 1.0).abs() < 0.05 + margin && margin < 0.2, "{stages}");
    }
}

/// The hands decide this game, so the search's hopes for the play must weigh little in it.
#[test]
fn a_leads_chance_comes_true_when_the_dealer_is_far_from_pegging_out() {
    let miss = lead_chance::too_high_by(Board::new(100, 105, Target::Long).unwrap(), 1_000, 1);
    assert!(miss.mean.abs() < 0.01 + miss.margin && miss.margin < 0.02, "{miss:?}");
}

#[test]
fn the_pegger_agrees_with_most_published_plays() {
    let lines = published_plays::problems().unwrap();
    assert!(lines.iter().filter(|line| line.contains("agrees")).count() > 6, "{lines:#?}");
}
