//! The pegger, in positions that can be worked by hand, and the promises that its figures keep.

use cribbage::{Board, Card, CribFlush, Game, Hand, Move, Play, PlayError, Player, Rank, Target};
use cribbage_advisor::{Lay, Seat, SeatError};
use fastrand::Rng;

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

fn card(card: &str) -> Card {
    card.parse().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().map_or(Move::Go, Move::Lay)).collect()
}

fn seat(keep: &str, laid: &str) -> Seat {
    Seat::on_turn(hand(keep), &moves(laid)).unwrap()
}

fn at(seat: Seat, mine: u32, theirs: u32) -> Seat {
    seat.with_board(Board::new(mine, theirs, Target::Long).unwrap())
}

fn best(seat: Seat) -> Lay {
    seat.lays().unwrap()[0]
}

/// Visits every turn of random deals, played at random from within so many holes of the end.
fn each_turn(deals: u32, holes: u32, mut visit: impl FnMut(&Game, Seat)) {
    let (mut rng, mut deck) = (Rng::with_seed(holes.into()), Card::deck());
    for _ in 0..deals {
        rng.shuffle(&mut deck);
        let [mine, theirs] = [(); 2].map(|()| 121 - rng.u32(1..=holes));
        let mut game = Game::resume(Board::new(mine, theirs, Target::Long).unwrap());
        let [pone, dealer] = [0, 6].map(|first| Hand::new(&deck[first..][..6]).unwrap());
        game.deal(&[pone, dealer]).unwrap();
        game.throw(Player::Pone, pone.select(0b11)).unwrap();
        game.throw(Player::Dealer, dealer.select(0b11)).unwrap();
        game.cut(deck[12]).unwrap();
        while let Some(view) = game.view() {
            visit(&game, Seat::from(&view));
            let action = rng.choice(view.playable().to_vec()).map_or(Move::Go, Move::Lay);
            game.make(action).unwrap();
        }
    }
}

#[test]
fn it_takes_a_fifteen_and_has_no_rows_for_a_go() {
    assert_eq!(best(seat("5D 7D 8D 9D", "KC")).card, card("5D"));
    assert_eq!(seat("5D 7D 8D 9D", "KC 9D TC").lays(), Ok(Vec::new()));
}

#[test]
fn it_leads_below_five_rather_than_a_five() {
    let lays = seat("5H 4H 5S KH", "").lays().unwrap();
    let points = |rank| lays.iter().find(|lay| lay.card.rank == rank).unwrap().points;
    assert!(points(Rank::Four) > points(Rank::Five) + 0.1, "{lays:?}");
}

#[test]
fn it_pairs_the_lead_to_go_out_but_not_when_only_a_pair_royal_can_beat_it() {
    let seat = || seat("4D QD QH KD", "4C").with_throw(hand("AD 2D"))?.with_starter(card("QS"));
    assert_eq!(best(at(seat().unwrap(), 119, 115)).card, card("4D"));
    // The dealer's six in hand will do, if pone, who needs 16, can be kept to a few in the play.
    assert_ne!(best(at(seat().unwrap(), 115, 105)).card, card("4D"));
}

#[test]
fn the_last_cards_are_worked_out_exactly() {
    // Pone is out of cards at 30, and the dealer starts a new count with two cards in hand.
    let lays = seat("KD QD 8D 7H", "AC KD 2C QD 3C go 4C").lays().unwrap();
    let figures =
        |lay: &Lay| (lay.rank, lay.points, lay.scores, lay.their_next, lay.my_next, lay.later());
    // Either way it is fifteen two, and one for last.
    assert_eq!(lays.iter().map(figures).collect::<Vec<_>>(), [(1, 3.0, 0, 0.0, 2.0, 1.0); 2]);
}

#[test]
fn it_never_passes_up_a_card_that_wins_on_the_spot() {
    let dealer = seat("6D 9C JC QS", "9H").with_throw(hand("4D 3S")).unwrap();
    assert_eq!(best(at(dealer.with_starter(card("7H")).unwrap(), 120, 108)).scores, 2);

    let mut chances = 0;
    each_turn(300, 6, |game, seat| {
        let view = game.view().unwrap();
        let wins =
            |card: Card| view.play.pile().with(card.rank).unwrap().points() >= view.board.i_need();
        if view.playable().iter().any(|&card| wins(card)) {
            for lay in seat.lays().unwrap() {
                assert_eq!(lay.rank == 1, wins(lay.card), "{seat:?}");
                assert!(
                    lay.rank > 1 || (lay.win, lay.endings.unwrap().i_peg_out) == (Some(1.0), 1.0)
                );
            }
            chances += 1;
        }
    });
    assert!(chances > 50, "{chances}");
}

#[test]
fn there_is_a_row_for_each_rank_in_order_and_its_chances_agree() {
    for holes in [8, 121] {
        each_turn(30, holes, |game, seat| {
            let (lays, playable) = (seat.lays().unwrap(), game.view().unwrap().playable());
            let ranks = Rank::ALL.iter().filter(|&&rank| playable.set().of_rank(rank) > 0);
            assert_eq!(lays.len(), ranks.count());
            assert!(lays.is_sorted_by(|above, below| above.win >= below.win));
            assert!(lays.is_sorted_by_key(|lay| lay.rank));
            for lay in lays {
                let (win, it) = (lay.win.unwrap(), lay.endings.unwrap());
                let (mine, theirs) =
                    (it.i_peg_out + it.i_count_out, it.they_peg_out + it.they_count_out);
                assert!((mine + theirs + it.goes_on - 1.0).abs() < 1e-8, "{lay:?}");
                assert!(playable.contains(&lay.card));
                assert!(0.0 <= mine && mine <= win + 1e-8 && win <= 1.0 - theirs + 1e-8, "{lay:?}");
            }
        });
    }
}

#[test]
fn a_view_and_a_seat_built_by_hand_get_the_same_advice_in_any_order_of_cards() {
    each_turn(10, 30, |game, seat| {
        let view = game.view().unwrap();
        let reversed =
            |cards: Hand| Hand::new(&cards.iter().rev().copied().collect::<Vec<_>>()).unwrap();
        let moves: Vec<Move> = view.moves.iter().map(|&(_, action)| action).collect();
        let built = Seat::on_turn(reversed(view.keep), &moves).unwrap().with_board(view.board);
        let built =
            built.with_starter(view.starter.unwrap()).unwrap().with_throw(reversed(view.discard));
        assert_eq!(built.unwrap().lays(), seat.lays());
    });
}

#[test]
fn without_the_starter_the_chance_is_near_its_mean_over_the_starters() {
    for (mine, theirs) in [(60, 66), (108, 110), (112, 104)] {
        let seat = at(seat("4D 5D 6H KD", "TC 5D 9S"), mine, theirs);
        let known = Card::deck().into_iter().flat_map(|card| seat.clone().with_starter(card));
        let chances: Vec<f64> = known.map(|seat| best(seat).win.unwrap()).collect();
        let mean = chances.iter().sum::<f64>() / chances.len() as f64;
        let win = best(seat).win.unwrap();
        assert!((win - mean).abs() < 0.04, "{mine}-{theirs}: {win} and {mean}");
    }
}

#[test]
fn the_house_rule_makes_a_suited_throw_to_my_crib_worth_more() {
    let seat = seat("4D 5D 6H KD", "TC").with_throw(hand("2S 9S")).unwrap();
    let seat = at(seat.with_starter(card("7H")).unwrap(), 90, 95);
    assert!(best(seat.clone().with_crib_flush(CribFlush::FourCards)).win > best(seat).win);
}

#[test]
fn what_they_hold_follows_from_what_they_did() {
    let they_hold =
        |player, keep, laid| Seat::new(player, hand(keep), &moves(laid)).unwrap().they_hold();
    let five = Rank::Five.index();
    assert_eq!(they_hold(Player::Dealer, "5C 5D 5H 5S", "")[five], 0.0);
    // A dealer with a 5 would have made fifteen.
    let (before, after) = (
        they_hold(Player::Pone, "KC QC 9C 8C", "KC"),
        they_hold(Player::Pone, "KC QC 9C 8C", "KC 7D"),
    );
    assert!(after[five] < before[five] / 2.0, "{before:?} {after:?}");
    // After a go at 26 they have nothing below a 6.
    let stuck = they_hold(Player::Pone, "KC QC 9C 8C", "KC 7D 9C go");
    assert!(stuck[..5] == [0.0; 5] && stuck[5..].iter().all(|&chance| chance > 0.0), "{stuck:?}");
    // One card is of just one rank.
    let last = they_hold(Player::Pone, "AC 2C 3C 4C", "AC 2D 2C 6D 3C 7D");
    assert!((last.iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn an_opponent_who_reneged_is_still_played_against() {
    let lays = seat("KC QC 9C 8C", "KC 7D 9C go go 2D").lays().unwrap();
    assert!(lays.len() == 2 && lays.iter().all(|lay| lay.points.is_finite()));
}

#[test]
fn contradictions_are_refused() {
    let keep = "KC QC 9C AC";
    let pone = |laid| Seat::new(Player::Pone, hand(keep), &moves(laid));
    assert_eq!(Seat::on_turn(hand("KC QC 9C"), &[]), Err(SeatError::KeepSize(3)));
    assert_eq!(pone("2D"), Err(SeatError::NotKept(card("2D"))));
    assert_eq!(pone("KC QC"), Err(SeatError::Repeated(card("QC"))));
    assert_eq!(pone("KC 7D 9C 2D go"), Err(SeatError::MustPlay(card("AC"))));
    assert_eq!(pone("KC go"), Err(PlayError::AnyCardFits(10).into()));

    let led = || pone("KC 7D").unwrap();
    assert_eq!(led().with_throw(hand("2D")), Err(SeatError::ThrowSize(1)));
    assert_eq!(led().with_throw(hand("2D 7D")), Err(SeatError::Repeated(card("7D"))));
    assert_eq!(led().with_starter(card("AC")), Err(SeatError::Repeated(card("AC"))));
    let thrown = led().with_throw(hand("2D 3D")).unwrap();
    assert_eq!(thrown.with_starter(card("3D")), Err(SeatError::Repeated(card("3D"))));

    assert_eq!(pone("KC").unwrap().lays(), Err(SeatError::TheirTurn));
    let over = pone("KC TD AC JD QC 2D 9C 3D").unwrap();
    assert_eq!((over.lays(), over.they_hold()), (Err(PlayError::Over.into()), [0.0; 13]));
}

/// The opponent lays any card or says go at will, and the score need not agree with the play.
#[test]
fn any_play_that_the_table_allows_gets_sound_figures() {
    let (mut rng, mut deck, mut rows) = (Rng::with_seed(5), Card::deck(), 0);
    for player in [Player::Pone, Player::Dealer].into_iter().cycle().take(60) {
        // Low cards make the longest counts.
        deck.sort_unstable();
        let size = [12, 24, 52][rng.usize(..3)];
        rng.shuffle(&mut deck[..size]);
        let (keep, mut play, mut laid) =
            (Hand::new(&deck[..4]).unwrap(), Play::default(), Vec::new());
        while let Some(mover) = play.turn() {
            let cards = if mover == player { &deck[..4] } else { &deck[4..size] };
            let action = rng
                .choice(cards)
                .filter(|_| rng.u8(..4) > 0)
                .map_or(Move::Go, |&card| Move::Lay(card));
            let Ok(seat) = Seat::new(player, keep, &[&laid[..], &[action]].concat()) else {
                continue;
            };
            play.make(action).unwrap();
            laid.push(action);
            let target = [Target::Long, Target::Short][rng.usize(..2)];
            let [mine, theirs] =
                [(); 2].map(|()| [0, 50, u32::from(target.points()) - 1][rng.usize(..3)]);
            let seat = seat.with_board(Board::new(mine, theirs, target).unwrap());
            assert!(seat.they_hold().iter().all(|chance| (0.0..=1.0).contains(chance)));
            for lay in seat.lays().unwrap_or_default() {
                assert!(
                    (0.0..=1.0).contains(&lay.win.unwrap()) && lay.points.abs() < 40.0,
                    "{seat:?}"
                );
                rows += 1;
            }
        }
    }
    assert!(rows > 300, "{rows}");
}
