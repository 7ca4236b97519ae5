//! The pegger, in positions where the right card can be worked out by hand.

use cribbage::{Board, Game, Hand, Move, Player, Target};
use cribbage_advisor::lab::{Expert, KEEP_WEIGHTS, Pegger, TABLES};

/// The move chosen after these cards. Each player throws the last two of their six.
fn choice(pone: (&str, u32), dealer: (&str, u32), laid: &str) -> String {
    let [pone_cards, dealer_cards] = [pone.0, dealer.0].map(|cards| cards.parse::<Hand>().unwrap());
    let mut game = Game::resume(Board::new(dealer.1, pone.1, Target::Long).unwrap());
    game.deal(pone_cards, dealer_cards).unwrap();
    game.throw(Player::Pone, pone_cards.select(0b11_0000)).unwrap();
    game.throw(Player::Dealer, dealer_cards.select(0b11_0000)).unwrap();
    game.cut("QS".parse().unwrap()).unwrap();
    for card in laid.split_whitespace() {
        game.make(Move::Lay(card.parse().unwrap())).unwrap();
    }
    let expert = Expert::new(TABLES);
    match Pegger::new(KEEP_WEIGHTS).knowing_the_score(&expert).choose(&game.view().unwrap()) {
        Move::Lay(card) => card.to_string(),
        Move::Go => "go".to_owned(),
    }
}

const TENS: &str = "KC TC JC 9C AC 2C";

#[test]
fn it_takes_a_fifteen_and_says_go_when_it_must() {
    assert_eq!(choice((TENS, 0), ("5D 7D 8D 9D AD 2D", 0), "KC"), "5D");
    assert_eq!(choice((TENS, 0), ("5D 7D 8D 9D AD 2D", 0), "KC 9D TC"), "go");
}

#[test]
fn it_leads_below_five_rather_than_a_five() {
    assert_eq!(choice(("5H 4H 5S KH 9H 8H", 0), (TENS, 0), ""), "4H");
}

#[test]
fn it_pairs_the_lead_to_go_out_but_not_when_only_a_pair_royal_can_beat_it() {
    let (pone, dealer) = ("4C 7C 9C KC AC 2C", "4D QD QH KD AD 2D");
    assert_eq!(choice((pone, 115), (dealer, 119), "4C"), "4D");
    assert_eq!(choice((pone, 60), (dealer, 60), "4C"), "4D");
    // The dealer's six in hand will do, if pone, who needs 20, can be kept to a few in the play.
    assert_ne!(choice((pone, 105), (dealer, 115), "4C"), "4D");
}
