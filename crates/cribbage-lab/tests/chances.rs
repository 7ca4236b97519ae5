//! Short runs of the checks in `docs/strength.md`, on whether the figures come true.

use cribbage::{Board, Hand, Move, Player, Rank, Target};
use cribbage_advisor::Seat;
use cribbage_lab::bins::{Bin, Bins};
use cribbage_lab::checks::SelfPlay;
use cribbage_lab::first_cards::FirstCards;
use cribbage_lab::last_holes::WorstFall;
use cribbage_lab::play_out::DealAtScore;
use cribbage_lab::players::Pegging;
use cribbage_lab::{lead_chance, published_plays, throw_and_peg};

/// Means alone cannot tell these keeps apart: the endgame table does all the work.
#[test]
fn every_throws_chance_comes_true_when_both_need_one() {
    let (cards, board) = ("4C 5D 6S TH TC JD".parse().unwrap(), Board::new(120, 120, Target::Long));
    let deal = DealAtScore { cards, holder: Player::Dealer, board: board.unwrap() };
    for (throw, won) in deal.play_out(|_, _| true, 600, 1) {
        assert!((throw.win.unwrap() - won.mean).abs() < 0.06 + won.margin, "{throw:?} won {won:?}");
    }
}

/// The last hole is apart. The opponent plays differently against one who needs only a go, so a
/// given hand can truly do worse there: `docs/strength.md` has one that falls by 7 points.
#[test]
fn a_point_more_hardly_lowers_the_chance() {
    for (needs, most) in [(2..=12, 0.02), (1..=12, 0.06)] {
        let cards = "KC TS 8C AH 9D TD".parse().unwrap();
        let dealer = WorstFall::of(cards, Player::Dealer, needs.clone());
        for worst in [dealer, WorstFall::find(needs, 30, 1)] {
            assert!(worst.fall < most, "{worst}");
        }
    }
}

#[track_caller]
fn assert_within(bins: &Bins, points: f64) {
    let is_true = |bin: Bin| (bin.shown - bin.happened).abs() < points / 100.0 + bin.margin;
    assert!(bins.iter().all(is_true), "{bins}");
}

#[test]
fn the_chances_of_first_cards_come_true_in_every_bin_of_the_last_holes() {
    let FirstCards { best, lesser, beside_a_sure_win } = FirstCards::measure(6, 1_500, 1);
    [best, lesser, beside_a_sure_win].iter().for_each(|bins| assert_within(bins, 3.0));
}

#[test]
fn the_chances_of_skunks_come_true_by_tenths() {
    assert_within(&SelfPlay::new(Pegging::Model, 600, 1).skunks, 2.0);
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
fn pones_best_throw_has_the_chance_that_peg_gives_it_and_that_it_wins() {
    for (cards, mine, theirs) in [("6D 4S 8H 5H 6H 5D", 120, 117), ("2D 3H 5S 8C 9D 9C", 110, 103)]
    {
        let cards: Hand = cards.parse().unwrap();
        let board = Board::new(theirs, mine, Target::Long).unwrap();
        let deal = DealAtScore { cards, holder: Player::Pone, board };
        let (throw, won) = deal.play_out(|place, _| place == 0, 600, 1)[0];
        let board = Board::new(mine, theirs, Target::Long).unwrap();
        let (shown, pegs) =
            (throw.win.unwrap(), throw_and_peg::by_the_pegger(Player::Pone, cards, &throw, board));
        assert!((shown - pegs).abs() < 0.04, "{throw:?}, and Peg gives {pegs}");
        assert!((shown - won.mean).abs() < 0.02 + won.margin, "{throw:?} won {won:?}");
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
