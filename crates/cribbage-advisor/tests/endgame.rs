//! Endgames that can be worked by hand.

use cribbage::{Board, Card, Hand, Move, Rank, Target, Variant};
use cribbage_advisor::{Crib, Deal, Seat, Throw, win_chance};

fn deal(cards: &str, crib: Crib) -> Deal {
    Deal::new(cards.parse().unwrap(), crib, Variant::TwoPlayer).unwrap()
}

fn throws(cards: &str, crib: Crib, mine: u32, theirs: u32) -> Vec<Throw> {
    deal(cards, crib).expert(Board::new(mine, theirs, Target::Long).ok()).unwrap()
}

fn win(throw: &Throw) -> f64 {
    throw.win.unwrap()
}

#[test]
fn a_keep_that_counts_out_whatever_is_cut_is_a_sure_win_and_sure_wins_go_by_points() {
    let cards = "5C 5D 7H 8S 8C 9D";
    let throws = throws(cards, Crib::Theirs, 115, 80);
    for throw in &throws {
        let least = deal(cards, Crib::Theirs).explain(throw.discard).unwrap().hand.lowest();
        assert_eq!(win(throw) == 1.0, least >= 6, "{throw:?}");
    }
    let sure: Vec<f64> =
        throws.iter().filter(|throw| win(throw) == 1.0).map(|throw| throw.net).collect();
    assert!(sure.len() > 1 && sure.is_sorted_by(|above, below| above >= below));
}

#[test]
fn pone_always_finds_a_sure_count_out_even_when_it_costs_points() {
    let (mut rng, mut deck, mut sacrifices) = (fastrand::Rng::with_seed(9), Card::deck(), 0);
    for _ in 0..40 {
        rng.shuffle(&mut deck);
        let cards = Hand::new(&deck[..6]).unwrap().to_string();
        let deal = deal(&cards, Crib::Theirs);
        let least = |throw: &Throw| u32::from(deal.explain(throw.discard).unwrap().hand.lowest());
        let by_points = deal.expert(None).unwrap();
        let need = by_points.iter().map(least).max().unwrap().max(1);
        let best = throws(&cards, Crib::Theirs, 121 - need, 85)[0];
        assert_eq!(win(&best) == 1.0, least(&best) >= need, "{best:?}");
        assert!(least(&best) >= need || need == 1, "{best:?}");
        sacrifices += u32::from(best.net < by_points[0].net);
    }
    assert!(sacrifices > 0);
}

#[test]
fn a_dealer_who_needs_one_always_pegs_it() {
    assert!(throws("2C 4D 6H 8S TC QD", Crib::Mine, 120, 80).iter().all(|throw| win(throw) == 1.0));
    let pone = throws("5C 5D 5H JS TC QD", Crib::Theirs, 80, 120);
    assert!(pone.iter().all(|throw| win(throw) == 0.0));
}

/// Pone will count out, so the dealer wins by pegging two or by cutting a Jack. Each keep is the same
/// in both deals, but in one pone has thrown away two of the Jacks. That also changes the play a
/// little, either way, so several keeps are taken together.
#[test]
fn heels_at_119_wins_once_for_each_jack_left() {
    let keeps =
        ["7H 8S 8C 9D", "6H 7S 7C 8D", "4H 5S 5C 6D", "3H 3S 6C 6D", "2H 4S 4C 9D", "AH 7S 7C 8D"];
    let [four_left, two_left] = ["QC QD", "JC JD"].map(|thrown| {
        let chance = |keep: &str| {
            let throws = throws(&format!("{keep} {thrown}"), Crib::Theirs, 115, 119);
            win(throws.iter().find(|throw| throw.keep.to_string() == keep).unwrap())
        };
        keeps.map(chance).iter().sum::<f64>()
    });
    assert!((four_left / two_left - 42.0 / 44.0).abs() < 0.02, "{four_left} and {two_left}");
}

#[test]
fn pone_goes_out_before_a_bigger_dealers_hand() {
    // The dealer holds 20 and needs 16. Pone needs two, which nearly every hand has.
    let dealer = throws("5C 5D 5H 5S KC QD", Crib::Mine, 105, 119);
    assert!(win(&dealer[0]) < 0.03, "{:?}", dealer[0]);
    // Pone holds 12 and needs 12, so loses only if the dealer pegs 16.
    let pone = throws("7H 8S 8C 9D KC 2D", Crib::Theirs, 109, 105);
    assert!(win(&pone[0]) > 0.98, "{:?}", pone[0]);
}

#[test]
fn a_dealer_who_must_peg_out_breaks_up_a_hand_for_low_cards() {
    let best = throws("AC 3D 5H KS KC KD", Crib::Mine, 118, 117)[0];
    assert!(best.keep.iter().filter(|card| card.rank == Rank::King).count() < 3, "{best:?}");
    let best = throws("AC 3D 4H TS JC QD", Crib::Mine, 118, 117)[0];
    assert!(best.discard.iter().all(|card| card.rank >= Rank::Ten), "{best:?}");
}

#[test]
fn the_chance_from_a_score_alone_is_one_side_of_a_coin_and_rises_with_the_score() {
    let chance =
        |mine, theirs, crib| win_chance(Board::new(mine, theirs, Target::Long).unwrap(), crib);
    for (mine, theirs) in (1..121).flat_map(|mine| (0..121).map(move |theirs| (mine, theirs))) {
        let both = chance(theirs, mine, Crib::Theirs) + chance(mine, theirs, Crib::Mine);
        assert!((both - 1.0).abs() < 1e-12, "{mine}-{theirs}");
        for crib in [Crib::Mine, Crib::Theirs] {
            // The table is stored to about 0.4 of a point.
            assert!(
                chance(mine, theirs, crib) > chance(mine - 1, theirs, crib) - 0.008,
                "{mine}-{theirs}"
            );
        }
    }
    assert!(chance(120, 80, Crib::Mine) > 0.9999);
}

#[test]
fn the_endings_of_a_throw_add_up_and_agree_with_its_chance() {
    let (mut rng, mut deck) = (fastrand::Rng::with_seed(4), Card::deck());
    for crib in [Crib::Mine, Crib::Theirs].repeat(100) {
        rng.shuffle(&mut deck);
        let (cards, [mine, theirs]) =
            (Hand::new(&deck[..6]).unwrap(), [12, 40].map(|holes| 121 - rng.u32(1..holes)));
        let [mine, theirs] = if rng.bool() { [mine, theirs] } else { [theirs, mine] };
        for throw in throws(&cards.to_string(), crib, mine, theirs) {
            let it = throw.endings.unwrap();
            let (won, lost) = (it.i_peg_out + it.i_count_out, it.they_peg_out + it.they_count_out);
            assert!((won + lost + it.goes_on - 1.0).abs() < 1e-8, "{throw:?}");
            assert!((won - 1e-8..=won + it.goes_on + 1e-8).contains(&win(&throw)), "{throw:?}");
        }
    }
}

/// The dealer is too far back to peg out, so pone's hand is counted whatever happens.
#[test]
fn pone_goes_out_at_least_as_often_as_the_cut_allows_and_his_heels_is_pegging_out() {
    let cards = "5C 5D 7H 8S 8C 9D";
    for throw in throws(cards, Crib::Theirs, 109, 80) {
        let hand = deal(cards, Crib::Theirs).explain(throw.discard).unwrap().hand;
        let it = throw.endings.unwrap();
        assert!(it.i_peg_out + it.i_count_out > hand.at_least(12) - 0.03, "{throw:?}");
    }
    assert!(
        throws("KC KD KH QS QC QD", Crib::Mine, 119, 120).iter().all(|throw| throw
            .endings
            .unwrap()
            .i_peg_out
            > 4.0 / 46.0)
    );
    let early = throws(cards, Crib::Theirs, 0, 0)[0].endings.unwrap();
    assert_eq!(early.goes_on, 1.0);
}

/// A solver that shares no code with the lab's gives this about 46%.
#[test]
fn a_spread_of_low_cards_is_given_its_solved_chance_at_119_all() {
    let best = throws("AC 4D 6H TS JC KD", Crib::Theirs, 119, 119)[0];
    assert!((win(&best) - 0.46).abs() < 0.04, "{best:?}");
}

/// A good player who led a 2 from 2-5-5 holds another. Somebody else may well hold a ten-card.
#[test]
fn an_odd_card_is_not_read_as_a_deep_one() {
    let moves = ["2H", "8H", "5C", "4D", "5H"].map(|card| Move::Lay(card.parse().unwrap()));
    let seat = Seat::on_turn("2C 4D 8H 6S".parse().unwrap(), &moves).unwrap();
    let seat =
        seat.with_throw("KS 9C".parse().unwrap()).unwrap().with_starter("9S".parse().unwrap());
    let seat = seat.unwrap().with_board(Board::new(114, 119, Target::Long).unwrap());
    let ten_cards: f64 = seat.they_hold()[Rank::Ten.index()..].iter().sum();
    assert!(ten_cards > 0.1, "{:?}", seat.they_hold());
    // The 6 wins only against the 2.
    let six = seat.lays().unwrap()[0];
    assert!((six.win.unwrap() - seat.they_hold()[Rank::Two.index()]).abs() < 1e-6, "{six:?}");
    assert!(six.win.unwrap() < 0.6, "{six:?}");
}
