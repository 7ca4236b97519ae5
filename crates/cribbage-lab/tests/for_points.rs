//! The solved play, with a deck of few ranks, against the rules themselves.

use cribbage::{Card, CardSet, Move, Pile, Play, Player, Rank};
use cribbage_advisor::lab::{KEEP_RANKS, KEEPS};
use cribbage_lab::for_points::{PlayForPoints, Tree, in_both_roles};

const RANKS: [Rank; 5] = [Rank::Ace, Rank::Four, Rank::Five, Rank::Six, Rank::King];

/// Any uneven liking for keeps will do.
fn readiness() -> Vec<u8> {
    (0..2 * KEEPS).map(|place| 1 + (place * 7 % 11) as u8).collect()
}

fn greed(pile: Pile, rank: Rank) -> Option<i32> {
    Some(pile.with(rank)?.points().into())
}

/// Takes these ranks from the deck, and gives the ways to be dealt them.
fn take(ranks: [Rank; 4], deck: &mut CardSet) -> Option<(CardSet, f64)> {
    let (mut keep, mut ways) = (CardSet::default(), 1.0);
    for rank in ranks {
        let card = deck.iter().find(|card| card.rank == rank)?;
        keep = keep.with(card);
        ways *= f64::from(deck.of_rank(rank)) / f64::from(keep.of_rank(rank));
        *deck = deck.without(card);
    }
    Some((keep, ways))
}

/// What pone gains when both lay the card that scores most, and otherwise the highest.
fn greedy_play(mut held: [CardSet; 2]) -> f64 {
    let (mut play, mut gain) = (Play::default(), 0.0);
    let sign = |player| if player == Player::Pone { 1.0 } else { -1.0 };
    while let Some(player) = play.turn() {
        let cards = &mut held[player as usize];
        let best =
            cards.iter().filter_map(|card| Some((greed(play.pile(), card.rank)?, card))).max();
        *cards = best.map_or(*cards, |(_, card)| cards.without(card));
        let outcome = play.make(best.map_or(Move::Go, |(_, card)| Move::Lay(card))).unwrap();
        gain += sign(player) * f64::from(outcome.points) + outcome.go.map_or(0.0, sign);
    }
    gain
}

#[test]
fn one_sweep_gives_the_mean_of_every_deal_played_by_the_rules() {
    let (tree, readiness) = (Tree::new(&RANKS), readiness());
    let whole: CardSet = Card::deck().into_iter().filter(|it| RANKS.contains(&it.rank)).collect();
    let (mut sum, mut total) = (0.0, 0.0);
    for (&pones, &readily) in KEEP_RANKS.iter().zip(&readiness) {
        let mut deck = whole;
        let Some((pone, ways)) = take(pones, &mut deck) else { continue };
        for (&dealers, &as_readily) in KEEP_RANKS.iter().zip(&readiness[KEEPS..]) {
            let Some((dealer, more)) = take(dealers, &mut { deck }) else { continue };
            let weight = ways * more * f64::from(readily) * f64::from(as_readily);
            sum += weight * greedy_play([pone, dealer]);
            total += weight;
        }
    }
    let play = PlayForPoints::new(&tree, &RANKS, &readiness);
    let greedy = play.by_merit(|pile, rank, _| greed(pile, rank));
    let [pone, dealer] = play.gains(&greedy, &greedy);
    assert!((pone - sum / total).abs() < 1e-4 && (pone + dealer).abs() < 1e-4, "{pone} {dealer}");
}

#[test]
fn nothing_beats_the_solution_and_it_beats_greed() {
    let tree = Tree::new(&RANKS);
    let play = PlayForPoints::new(&tree, &RANKS, &readiness());
    let (perfect, greedy) = (play.solve(100), play.by_merit(|pile, rank, _| greed(pile, rank)));
    let unsolved = in_both_roles(play.best_reply(&perfect).gains);
    assert!((-1e-4..0.005).contains(&unsolved), "{unsolved}");
    let gain = in_both_roles(play.gains(&perfect, &greedy));
    assert!(0.1 < gain && gain <= in_both_roles(play.best_reply(&greedy).gains), "{gain}");
}
