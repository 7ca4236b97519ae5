//! Short runs of the checks in `docs/strength.md`, on whether the figures come true.

use cribbage::{Board, Hand, Move, Rank, Target, Variant};
use cribbage_advisor::lab::{Evaluator, TABLES};
use cribbage_advisor::{Crib, Deal, Seat};
use cribbage_lab::beside_solved::BesideSolved;
use cribbage_lab::bins::{Bin, Bins};
use cribbage_lab::last_deal::LastDeal;
use cribbage_lab::plain_play::PlainPlay;
use cribbage_lab::players::Pegger;
use cribbage_lab::self_play::SelfPlay;
use cribbage_lab::{published_plays, throw_and_peg};

/// The solution is a fresh one, and rougher than those that the tables were fitted to.
#[test]
fn the_chances_of_throws_and_first_cards_are_near_a_solved_deals() {
    let deal = LastDeal::new(TABLES, 20_000);
    let solution = deal.solve([2, 1], 8_000, 2);
    let beside = BesideSolved::measure(&Evaluator::quick(TABLES), &solution, &deal.cribs, 60);
    for (choice, errors) in beside.rows() {
        assert!(errors.out < 0.03 && errors.lost < 0.01, "{choice}: {errors}");
    }
}

#[track_caller]
fn assert_within(bins: &Bins, points: f64) {
    let is_true = |bin: Bin| (bin.shown - bin.happened).abs() < points / 100.0 + bin.margin;
    assert!(bins.iter().all(is_true), "{bins}");
}

#[test]
fn no_card_in_the_last_holes_is_blamed_for_more_than_it_costs_against_a_club_player() {
    let PlainPlay { early, late } = PlainPlay::measure(Pegger::Maxims, 600, 1);
    for bins in [early, late] {
        assert!(bins.iter().all(|bin| 0.9 * bin.shown < bin.happened + bin.margin), "{bins}");
    }
}

#[test]
fn the_chances_of_skunks_come_true_by_tenths() {
    assert_within(&SelfPlay::new(Pegger::Model, 2_500, 1).skunks, 2.0);
}

fn seat(keep: &str, led: &str) -> Seat {
    Seat::on_turn(keep.parse().unwrap(), &[Move::Lay(led.parse().unwrap())]).unwrap()
}

/// The dealer needs two, and only the pair gets there before pone counts out.
#[test]
fn a_card_beside_a_sure_win_is_not_pulled_towards_it() {
    let seat = seat("TC KD KS QH", "TH").with_throw("9C 2S".parse().unwrap()).unwrap();
    let seat = seat.with_starter("3S".parse().unwrap()).unwrap();
    let lays = seat.with_board(Board::new(119, 120, Target::Long).unwrap()).lays().unwrap();
    let king = lays.iter().find(|lay| lay.card.rank == Rank::King).unwrap();
    assert!(lays[0].win == Some(1.0) && king.win.unwrap() < 0.1, "{lays:?}");
}

/// Against perfect play the 4 does as well as the 5.
#[test]
fn a_sound_reply_is_not_blamed() {
    let lays = seat("4C 4D 5H 6S", "JC").lays().unwrap();
    let four = lays.iter().find(|lay| lay.card.rank == Rank::Four).unwrap();
    assert!(lays[0].points - four.points < 0.5, "{lays:?}");
}

#[test]
fn pones_best_throw_has_the_chance_that_peg_gives_it() {
    for (cards, mine, theirs) in [("6D 4S 8H 5H 6H 5D", 120, 117), ("2D 3H 5S 8C 9D 9C", 110, 103)]
    {
        let (cards, board): (Hand, _) =
            (cards.parse().unwrap(), Board::new(mine, theirs, Target::Long).unwrap());
        let throw = Deal::new(cards, Crib::Theirs, Variant::TwoPlayer)
            .unwrap()
            .expert(Some(board))
            .unwrap()[0];
        let pegs = throw_and_peg::by_the_pegger(cards, &throw, board);
        assert!((throw.win.unwrap() - pegs).abs() < 0.02, "{throw:?}, and Peg gives {pegs}");
    }
}

#[test]
fn the_pegger_agrees_with_most_published_plays() {
    let lines = published_plays::problems().unwrap();
    assert!(lines.iter().filter(|line| line.contains("agrees")).count() > 6, "{lines:#?}");
}
