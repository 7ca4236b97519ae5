//! Skunks, what the stakes make of them, and certainties.

use cribbage::{
    Board, Card, Game, Hand, Move, Phase, Player, Record, Rules, Stakes, Target, Variant,
};
use cribbage_advisor::{Chances, Crib, Deal, Review, Seat, chances, point_worth};
use fastrand::Rng;

fn board(mine: u32, theirs: u32) -> Board {
    Board::new(mine, theirs, Target::Long).unwrap()
}

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

/// Random deals at random scores from `least` up, ready for the lead, with the first two thrown.
fn deals(count: usize, least: u32) -> impl Iterator<Item = (Game, [Hand; 2])> {
    let (mut rng, mut deck) = (Rng::with_seed(least.into()), Card::deck());
    (0..count).map(move |_| {
        rng.shuffle(&mut deck);
        let mut game = Game::resume(board(rng.u32(least..121), rng.u32(least..121)));
        let hands = [0, 6].map(|first| Hand::new(&deck[first..][..6]).unwrap());
        game.deal(&hands).unwrap();
        game.throw(Player::Pone, hands[0].select(0b11)).unwrap();
        game.throw(Player::Dealer, hands[1].select(0b11)).unwrap();
        game.cut(deck[12]).unwrap();
        (game, hands)
    })
}

#[test]
fn rows_rank_by_the_game_points_that_their_chances_come_to() {
    let check = |rows: Vec<Chances>, board: Board| {
        assert!(rows.is_sorted_by(|above, below| above.value >= below.value));
        for Chances { win, skunk, skunked, value, .. } in rows {
            assert!((value - (2.0 * win + skunk - 2.0 * (1.0 - win) - skunked)).abs() < 1e-9);
            assert!((0.0..=win).contains(&skunk) && (0.0..=1.0 - win + 1e-12).contains(&skunked));
            assert!(
                (board.theirs() <= 90 || skunk == 0.0) && (board.mine() <= 90 || skunked == 0.0)
            );
        }
    };
    for (game, hands) in deals(40, 60) {
        let Some(view) = game.view() else { continue };
        let deal = Deal::new(hands[0], Crib::Theirs, Variant::TwoPlayer).unwrap();
        let throws = deal.with_stakes(Stakes::Club).expert(Some(view.board)).unwrap();
        check(throws.iter().flat_map(|throw| throw.chances()).collect(), view.board);
        let lays = Seat::from(&view).with_stakes(Stakes::Club).lays().unwrap();
        check(lays.iter().flat_map(|lay| lay.chances()).collect(), view.board);
    }
}

#[test]
fn one_players_skunk_is_the_others_and_a_double_skunk_pays_at_home() {
    for (mine, theirs) in [(0, 0), (103, 74), (110, 45), (58, 100)] {
        let me = chances(board(mine, theirs), Crib::Mine, Stakes::Home);
        let them = chances(board(theirs, mine), Crib::Theirs, Stakes::Home);
        assert!((me.skunk - them.skunked).abs() < 1e-8 && (me.value + them.value).abs() < 1e-8);
    }
    assert_eq!(chances(board(120, 20), Crib::Mine, Stakes::Home).value, 4.0);
    assert_eq!(chances(board(120, 20), Crib::Mine, Stakes::Club).value, 3.0);
}

#[test]
fn with_the_game_all_but_won_club_stakes_throw_for_the_skunk() {
    let deal = Deal::new(hand("3C 5C 8C TD JC QD"), Crib::Mine, Variant::TwoPlayer).unwrap();
    let throws = deal.with_stakes(Stakes::Club).expert(Some(board(103, 74))).unwrap();
    let [best, worst] = [throws[0], throws[14]].map(|throw| throw.chances().unwrap());
    assert!(worst.win > 0.99 && best.skunk > worst.skunk + 0.1, "{best:?} {worst:?}");
}

/// Pone needs one point to pass the line, before the dealer pegs the one that wins.
#[test]
fn with_the_game_lost_club_stakes_lead_to_escape_the_skunk() {
    let seat = Seat::on_turn(hand("8D 5H 2S AC"), &[]).unwrap().with_board(board(90, 120));
    let lays = seat.with_stakes(Stakes::Club).lays().unwrap();
    assert!(lays.is_sorted_by(|above, below| above.skunked <= below.skunked));
    assert!(lays[3].skunked.unwrap() > lays[0].skunked.unwrap() + 0.05, "{lays:?}");
}

/// The winner takes the advice, and the loser lays any card.
#[test]
fn a_chance_of_one_or_nothing_always_comes_true() {
    let (mut rng, mut sure) = (Rng::with_seed(4), 0);
    for (mut game, _) in deals(250, 112) {
        let (adviser, mut promised) =
            (if rng.bool() { Player::Pone } else { Player::Dealer }, Vec::new());
        let side = game.side(adviser);
        while let Some(view) = game.view() {
            let mut card = rng.choice(view.playable().to_vec());
            if view.player == adviser && card.is_some() {
                let best = Seat::from(&view).lays().unwrap()[0];
                promised.extend(best.win.filter(|&win| win == 0.0 || win == 1.0));
                card = Some(best.card);
            }
            game.make(card.map_or(Move::Go, Move::Lay)).unwrap();
        }
        for &win in &promised {
            assert!(
                matches!(game.phase(), Phase::Won(winner) if (winner == side) == (win == 1.0)),
                "{game:?}"
            );
        }
        sure += promised.len();
    }
    assert!(sure > 100, "{sure}");
}

#[test]
fn a_lead_that_loses_to_three_threes_is_no_certainty() {
    let seat = Seat::on_turn(hand("7S JS QC 8S"), &[]).unwrap().with_throw(hand("6D KH")).unwrap();
    let seat = seat.with_starter("5H".parse().unwrap()).unwrap().with_board(board(120, 114));
    let wins: Vec<f64> = seat.lays().unwrap().iter().flat_map(|lay| lay.win).collect();
    assert!(wins[0] > 0.98 && wins[0] < 1.0, "{wins:?}");
}

#[test]
fn a_point_of_mine_is_worth_to_me_what_it_costs_them() {
    for (mine, theirs) in [(0, 0), (70, 80), (112, 106)] {
        let me = point_worth(board(mine, theirs), Crib::Mine, Stakes::Club);
        let them = point_worth(board(theirs, mine), Crib::Theirs, Stakes::Club);
        assert!((me.mine - them.theirs).abs() < 1e-9 && me.mine > 0.0, "{me:?} {them:?}");
    }
}

#[test]
fn a_review_at_stakes_adds_up_to_the_game_points_won() {
    let text = "100*-74 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";
    for (stakes, won) in [(Stakes::Win, 1.0), (Stakes::Club, 3.0), (Stakes::Home, 2.0)] {
        let rules = Rules { stakes, ..Target::Long.into() };
        let review = Review::new(&Record::read_under(text, rules).unwrap());
        let sum =
            review.start.unwrap() + review.luck.unwrap() - review.errors[0] + review.errors[1];
        assert!((sum - won).abs() < 1e-9, "{stakes:?}: {sum}");
    }
}
