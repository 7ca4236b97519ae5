//! The advisor's native speed, beside a count of every crib.

use std::hint::black_box;
use std::time::Instant;

use cribbage::{Board, Card, CribFlush, Hand, Move, Show, Target, Variant};
use cribbage_advisor::{Crib, Deal, Seat, SeatError};

/// The median of five rounds, each on fresh deals.
fn microseconds<T>(calls: u32, run: impl Fn(Hand) -> T) -> f64 {
    let (mut random, mut deck) = (fastrand::Rng::with_seed(1), Card::deck());
    let mut rounds = [(); 5].map(|()| {
        let deal = |_| {
            random.shuffle(&mut deck);
            Hand::new(&deck[..6]).unwrap()
        };
        let deals: Vec<Hand> = (0..calls).map(deal).collect();
        let start = Instant::now();
        deals.into_iter().for_each(|cards| drop(black_box(run(cards))));
        start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
    });
    rounds.sort_by(f64::total_cmp);
    rounds[2]
}

/// Counts all 683,100 cribs with the fast scorer.
fn brute_force(cards: Hand) -> u32 {
    let unseen: Vec<Card> = cards.set().rest().iter().collect();
    let mut sum = 0;
    for discard in (0..64).map(|places| cards.select(places)).filter(|two| two.len() == 2) {
        for (place, &third) in unseen.iter().enumerate() {
            for &fourth in &unseen[..place] {
                let crib = Hand::new(&[discard[0], discard[1], third, fourth]).unwrap();
                let shows = unseen
                    .iter()
                    .flat_map(|&starter| Show::crib(crib, starter, CribFlush::FiveCards));
                sum += shows.map(|show| u32::from(show.total())).sum::<u32>();
            }
        }
    }
    sum
}

/// The seat after `laid` cards, by a player who throws their last two.
fn seat(cards: Hand, laid: usize) -> Result<Seat, SeatError> {
    let keep = cards.select(0b1111);
    let mut rest: Vec<Card> = cards.set().rest().iter().collect();
    fastrand::Rng::with_seed(cards.iter().map(|card| 1 << card.index()).sum()).shuffle(&mut rest);
    // The seat is on turn, so the other player laid the last card.
    let card = |place: usize| if (laid - place) % 2 == 1 { rest[place] } else { keep[place] };
    let moves: Vec<Move> = (0..laid).map(card).map(Move::Lay).collect();
    Seat::on_turn(keep, &moves)?.with_throw(cards.select(0b11_0000))?.with_starter(rest[45])
}

fn main() {
    let deal = |cards| Deal::new(cards, Crib::Mine, Variant::TwoPlayer).unwrap();
    let board = Board::new(95, 101, Target::Long).ok();
    let slow = microseconds(10, brute_force);
    println!("native brute force: {slow:.0} µs");
    for (name, time) in [
        ("Basic", microseconds(50_000, |cards| deal(cards).basic())),
        ("Expert", microseconds(2_000, |cards| deal(cards).expert(None))),
        ("Expert at 95-101", microseconds(2_000, |cards| deal(cards).expert(board))),
    ] {
        println!("native {name}: {time:.1} µs, {:.0}x", slow / time);
    }
    for (name, laid) in [("lead", 0), ("reply", 1), ("third card", 2), ("fourth card", 3)] {
        let seat = |cards| seat(cards, laid).unwrap();
        let plain = microseconds(200, |cards| seat(cards).lays());
        let scored = microseconds(200, |cards| seat(cards).with_board(board.unwrap()).lays());
        println!("native {name}: {plain:.0} µs, and {scored:.0} µs at 95-101");
    }
}
