//! The pegger's fast parts against the rules themselves.

use cribbage::{Card, CardSet, Game, Hand, Move, Pile, Player, Rank, Stage, Target};
use fastrand::Rng;

use super::holdings::{self, Evidence};
use super::piles::{PILES, PileId};
use super::stakes::Points;
use super::{Pegger, search};
use crate::tables::{self, KEEP_WEIGHTS};

#[test]
fn the_pile_table_scores_as_the_rules_do() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..200_000 {
        // A narrow band of ranks makes long runs common.
        let band = &Rank::ALL[rng.usize(..8)..];
        let band = &band[..rng.usize(1..=band.len())];
        let (mut pile, mut id) = (Pile::default(), PileId::default());
        for _ in 0..4 * band.len() {
            let (rank, options) = (band[rng.usize(..band.len())], PILES.options(id));
            assert_eq!(options.fits >> rank.index() & 1 == 1, pile.with(rank).is_some());
            let Some(larger) = pile.with(rank) else { break };
            assert_eq!(options.points[rank.index()], larger.points());
            (pile, id) = (larger, options.next[rank.index()]);
            if pile.count() == Pile::LIMIT {
                assert_eq!(id, PileId::default());
                break;
            }
        }
    }
}

/// The cards are pone's keep and throw, the dealer's keep and throw, and the starter.
fn start(cards: &[Card]) -> Game {
    let hand = |from: usize, to: usize| Hand::new(&cards[from..to]).unwrap();
    let mut game = Game::new(Target::Long);
    game.deal(hand(0, 6), hand(6, 12)).unwrap();
    game.throw(Player::Pone, hand(4, 6)).unwrap();
    game.throw(Player::Dealer, hand(10, 12)).unwrap();
    game.cut(cards[12]).unwrap();
    game
}

fn pone_lead(game: &Game) -> f32 {
    let pegs = game.pegs().iter().filter(|peg| peg.stage == Stage::Play);
    pegs.map(|peg| f32::from(peg.points) * if peg.player == Player::Pone { 1.0 } else { -1.0 })
        .sum()
}

/// With two cards left pone has one choice to make, so its worth is a plain sum of playouts.
#[test]
fn the_search_agrees_with_playing_out_every_holding() {
    let mut rng = Rng::with_seed(15);
    let keeps = tables::half(KEEP_WEIGHTS, Player::Dealer);
    let mut compared = 0;
    while compared < 60 {
        let mut deck = Card::deck();
        rng.shuffle(&mut deck);
        let opening = [0, 6, 1, 7].map(|place| Move::Lay(deck[place]));
        let open = |cards: &[Card]| {
            let mut game = start(cards);
            opening.iter().all(|&action| game.make(action).is_ok()).then_some(game)
        };
        let Some(game) = open(&deck) else { continue };
        let view = game.view().unwrap();
        let seen: CardSet = deck[..6].iter().chain([&deck[12]]).copied().collect();
        let evidence = Evidence::new(seen).read(&view);
        let holdings = holdings::weigh(&evidence, keeps, view.starter.rank);
        let unseen: Vec<Card> = evidence.unseen.iter().collect();

        for (rank, value) in search::values(&view.held(), &evidence, &holdings, &Points) {
            let (mut expected, mut total) = (0.0, 0.0);
            for (one, other) in
                (0..unseen.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
            {
                let hidden = [unseen[one], unseen[other]];
                let throw = unseen.iter().filter(|card| !hidden.contains(card));
                let mut cards = deck;
                cards[8..12]
                    .iter_mut()
                    .zip(hidden.iter().chain(throw))
                    .for_each(|(to, from)| *to = *from);
                let mut ending = open(&cards).unwrap();
                ending.make(Move::Lay(view.held().filter(|card| card.rank == rank)[0])).unwrap();
                while let Some(view) = ending.view() {
                    ending.make(Pegger::plain(&view)).unwrap();
                }
                let [one, other] = hidden.map(|card| card.rank.index());
                let likelihood = evidence.likelihood[one]
                    * if one == other { 1.0 } else { evidence.likelihood[other] };
                let weight = likelihood * f32::from(keeps[tables::place(&cards[6..10])]);
                expected += weight * (pone_lead(&ending) - pone_lead(&game));
                total += weight;
            }
            assert!((value - expected).abs() < 1e-4 * total, "{value} should be {expected}");
            compared += 1;
        }
    }
}
