//! Who is on course, and where each side can expect to stand.

use cribbage::{Board, Game, Hand, Move, Player, Rank, Show, Target, Variant};
use cribbage_advisor::{Crib, Deal, win_chance};
use cribbage_coach::{AVERAGE_DEAL, Forecast, LayCache, Turn};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::game::{says, started};
use crate::page::{open, shuffled, text};

fn in_throw(rest: &str) -> Value {
    open(&format!("?advice=expert&throw={rest}")).tab()["expert"]["view"]["board"].take()
}

#[test]
fn the_average_deal_is_what_expert_scores_against_itself() {
    let (mut random, pegger) = (Rng::with_seed(1), LayCache::default());
    let (deals, plays) = (6000, 400);
    let (mut counted, mut pegged) = ([0.0; 3], [0.0; 2]);
    for round in 0..deals {
        let deck = shuffled(&mut random);
        let dealt = [&deck[..6], &deck[6..12]].map(|cards| Hand::new(cards).unwrap());
        let [pone, dealer] =
            [(dealt[0], Crib::Theirs), (dealt[1], Crib::Mine)].map(|(cards, crib)| {
                Deal::new(cards, crib, Variant::TwoPlayer).unwrap().expert(None).unwrap()[0]
            });
        let crib = Hand::new(&[&pone.discard[..], &dealer.discard[..]].concat()).unwrap();
        let crib = Show::crib(crib, deck[12], Default::default()).unwrap().total();
        for (sum, points) in counted.iter_mut().zip([pone.hand, dealer.hand, crib.into()]) {
            *sum += points / f64::from(deals);
        }
        if round < plays {
            let mut game = Game::new(Target::Long);
            game.deal(&dealt).unwrap();
            game.throw(Player::Pone, pone.discard).unwrap();
            game.throw(Player::Dealer, dealer.discard).unwrap();
            game.cut(deck[12]).unwrap();
            let mut moves = Vec::new();
            while let Some(view) = game.view() {
                let advised =
                    pegger.advise(&Turn { board: None, ..Turn::of(&view) }, Default::default());
                moves.push(advised.map_or(Move::Go, |it| Move::Lay(it.best().card)));
                game.make(moves[moves.len() - 1]).unwrap();
            }
            let pegging = cribbage::Pegging::after(Variant::TwoPlayer, &moves);
            let heels = if deck[12].rank == Rank::Jack { 2 } else { 0 };
            let points = [pegging.total(Player::Pone), pegging.total(Player::Dealer) + heels];
            pegged = [0, 1].map(|who| pegged[who] + f64::from(points[who]) / f64::from(plays));
        }
    }
    let it = AVERAGE_DEAL;
    let is_near = |ours: &[f64], played: &[f64], by| {
        ours.iter().zip(played).all(|(ours, played)| (ours - played).abs() < by)
    };
    assert!(is_near(&[it.pone_hand, it.dealer_hand, it.crib], &counted, 0.15), "{counted:?}");
    assert!(is_near(&[it.pone_pegs, it.dealer_pegs], &pegged, 0.3), "{pegged:?}");
}

/// The advisor's table of chances is made by other means.
#[test]
fn average_hands_nearly_always_put_the_likelier_winner_out_first() {
    let mut exceptions = 0;
    for (mine, theirs) in (0..121).flat_map(|mine| (0..121).map(move |theirs| (mine, theirs))) {
        let board = Board::new(mine, theirs, Target::Long).unwrap();
        let words = Forecast::before_the_cards(board, Crib::Mine).in_words();
        let chances = match words.split(' ').next() {
            Some("You") => 0.55..=1.0,
            Some("They") => 0.0..=0.45,
            _ => 0.45..=0.55,
        };
        assert!(chances.contains(&win_chance(board, Crib::Mine)), "{mine}-{theirs}: {words}");
        exceptions += usize::from(words.contains("behind on average hands"));
    }
    assert!(exceptions < 121 * 121 / 50, "{exceptions}");
}

#[test]
fn the_board_marks_the_next_three_deals_or_those_that_are_left() {
    // A dealer makes about 16 and pone about 10.
    let start = in_throw("&crib=mine&score=0-0");
    assert_eq!(
        [0, 1].map(|it| &start["lanes"][it]["ahead"]),
        [&json!([16, 26, 43]), &json!([10, 26, 37])]
    );

    // I reach 116, and then count first. From 9 holes further back I would still peg out in time.
    let late = in_throw("&crib=mine&score=100-90");
    assert_eq!([0, 1].map(|it| &late["lanes"][it]["ahead"]), [&json!([116]), &json!([100])]);
    assert_eq!(late["forecast"], "You are on course by 9 holes, and should go out next deal.");
}

#[test]
fn once_my_cards_are_known_it_goes_by_them() {
    let with = |cards| in_throw(&format!("{cards}&crib=theirs&score=105-110"))["forecast"].take();
    assert!(text(&with("4C5D5H6S9CKD")).starts_with("You are "));
    assert!(text(&with("AC3D7H9SQCKD")).starts_with("They are on course by "));

    let in_peg = |keep| {
        let page = open(&format!("?peg=&keep={keep}&seat=pone&starter=6H&start=105-110"));
        page.tab()["view"]["board"]["forecast"].take()
    };
    assert!(text(&in_peg("4C5D5H6S")).starts_with("You"));
    assert!(text(&in_peg("AC3DQHKS")).starts_with("They"));
}

#[test]
fn practice_shows_it_without_giving_the_hand_away() {
    let page = open("?practice=4C5D5H6S9CKD&drill=board&for=theirs&at=105-110");
    assert_eq!(page.tab()["board"], in_throw("&crib=theirs&score=105-110"));
}

#[test]
fn a_game_has_the_same_forecast_as_throw_until_points_are_pegged() {
    let (mut page, mut random) = (started("?play=COURSE&from=70-60&deals=me"), Rng::with_seed(1));
    assert_eq!(page.next().table()["position"], in_throw("&crib=mine&score=70-60"));
    assert!(page.play_until(&mut random, says("Count the hands")).table()["position"].is_null());
    let table = page.play_until(&mut random, says("Next deal")).table();
    let score = format!("{}-{}", table["scores"][0][1], table["scores"][1][1]);
    assert_eq!(table["position"], in_throw(&format!("&crib=theirs&score={score}")));
}
