//! The parts of the gap between two throws' chances.

use cribbage::{Board, Card, Hand, Stakes, Target, Variant};
use cribbage_advisor::{AdviceError, Crib, Deal, ThrowGap};

fn gap(cards: &str, crib: Crib, [mine, theirs]: [u32; 2], best: &str, rival: &str) -> ThrowGap {
    let deal = Deal::new(cards.parse().unwrap(), crib, Variant::TwoPlayer).unwrap();
    let board = Board::new(mine, theirs, Target::Long).unwrap();
    deal.gap(board, best.parse().unwrap(), rival.parse().unwrap()).unwrap()
}

#[test]
fn the_parts_add_up_to_the_gap() {
    let (mut rng, mut deck) = (fastrand::Rng::with_seed(8), Card::deck());
    for (crib, holes) in [Crib::Mine, Crib::Theirs].into_iter().cycle().zip(1..=121) {
        rng.shuffle(&mut deck);
        let deal = Deal::new(Hand::new(&deck[..6]).unwrap(), crib, Variant::TwoPlayer).unwrap();
        let deal = deal.with_stakes([Stakes::Win, Stakes::Club, Stakes::Home][rng.usize(..3)]);
        let [mine, theirs] = [(); 2].map(|()| 121 - rng.u32(1..=holes));
        let board = Board::new(mine, theirs, Target::Long).unwrap();
        let throws = deal.expert(Some(board)).unwrap();
        let (best, rival) = (throws[0], throws[rng.usize(1..15)]);
        let ThrowGap { hand, crib, pegging } =
            deal.gap(board, best.discard, rival.discard).unwrap();
        let whole = best.value.unwrap() - rival.value.unwrap();
        assert!((hand + crib + pegging - whole).abs() < 1e-12, "{deal:?} {board:?}");
    }
}

#[test]
fn pone_who_counts_first_wins_by_the_hand() {
    let gap = gap("7H 8S 8C 9D KC 2D", Crib::Theirs, [109, 105], "KC 2D", "7H 8S");
    assert!(gap.hand > gap.crib.abs().max(gap.pegging.abs()), "{gap:?}");
}

#[test]
fn only_pegging_counts_when_both_need_one() {
    let gap = gap("4C 5D 6S TH TC JD", Crib::Mine, [120, 120], "TH TC", "4C 6S");
    assert!(gap.hand.abs() < 1e-8 && gap.crib.abs() < 1e-8 && gap.pegging != 0.0, "{gap:?}");
}

#[test]
fn a_throw_that_was_not_dealt_has_no_gap() {
    let deal = Deal::new("4C 5D 6S TH TC JD".parse().unwrap(), Crib::Mine, Variant::TwoPlayer);
    let [best, rival]: [Hand; 2] = ["AH TC", "4C 6S"].map(|cards| cards.parse().unwrap());
    let gap = deal.unwrap().gap(Board::new(0, 0, Target::Long).unwrap(), best, rival);
    assert_eq!(gap, Err(AdviceError::NotDealt(best[0])));
}
