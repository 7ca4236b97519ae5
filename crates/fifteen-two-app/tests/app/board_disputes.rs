//! From the board to Count or Peg, and back with the points.

use serde_json::{Value, json};

use crate::board::started;
use crate::page::{Page, assert_has};

fn award(page: &mut Page, all: bool) -> Vec<u64> {
    page.score(json!({ "award": { "all": all } })).scores()
}

#[test]
fn a_hand_is_pegged_with_one_tap_and_its_starter_stays_for_the_deal() {
    let mut page = started("three", "open");
    page.score(json!({ "countHand": "right" })).each("pick", "4C 5D 5H 6S 9C");
    assert_has(&page.felt(), "14 points in Cy’s hand");
    let mut page = page.reload();
    assert_eq!(page.view()["awards"], json!({ "latest": "Peg 14 for Cy", "all": null }));
    assert_eq!(award(&mut page, false), [0, 0, 14]);

    let mut page = page.storage.open("?board=");
    page.score(json!({ "countHand": "me" })).on(json!({ "show": "box" }));
    assert_has(&page.each("pick", "2H 4H 6H 8H").felt(), "4 points in Ann’s crib");
    assert_eq!(award(&mut page, false), [4, 0, 14]);
    page.score(json!("next")).score(json!({ "countHand": "me" }));
    assert_eq!(page.slots("card"), vec![Value::Null; 5]);
}

#[test]
fn the_result_waits_on_the_board_and_is_pegged_once() {
    let mut page = started("two", "open");
    page.score(json!({ "countHand": "them" })).enter("4 5 5 6 cut 9");
    let in_count = page.app.address();
    page.act(json!({ "open": "board" }));
    assert_eq!(page.view()["awards"]["latest"], "Peg 14 for Bob");
    assert_eq!(award(&mut page, false), [0, 14]);
    page.app.visit(&in_count);
    assert_eq!(page.view()["awards"], Value::Null);
    assert_has(&page.score(json!({ "award": { "all": false } })).notice(), "moved on");
    page.act(json!({ "open": "board" })).score(json!({ "countHand": "me" }));
    assert_eq!(page.slots("guessed")[4], true);
}

#[test]
fn a_look_at_an_earlier_disputes_cards_does_not_offer_them_again() {
    let mut page = started("two", "open");
    assert_eq!(award(page.score(json!("checkPlay")).each("pick", "4C 6D 5H"), false), [0, 5]);
    page.score(json!({ "countHand": "me" })).each("pick", "7C 8C KD QD 9C");
    assert_eq!(page.act(json!({ "open": "peg" })).view()["awards"], Value::Null);
    assert_eq!(award(page.act(json!({ "open": "board" })), false), [5, 5]);
}

#[test]
fn a_dispute_follows_the_play_to_its_hands() {
    let mut page = started("two", "open");
    page.score(json!("checkPlay")).each("pick", "5C AC 5D 2D 5H 3H 6S 4S");
    page.on(json!("countHands")).each("pick", "JS");
    assert_eq!(page.view()["awards"]["all"], "Peg every hand counted: 14 for Bob, 8 for Ann");
}

#[test]
fn a_hand_counted_after_clear_is_still_the_disputers() {
    let mut page = started("five-card", "open");
    page.score(json!({ "countHand": "them" })).on(json!("clear")).each("pick", "2H 4H 8H QS");
    assert_eq!(award(&mut page, false), [0, 6]);
}

#[test]
fn a_play_pegs_its_last_card_or_all_of_it() {
    let mut page = started("three", "open");
    page.score(json!({ "dealer": "right" })).score(json!("checkPlay")).each("pick", "TS TH TD AH");
    assert_has(&page.felt(), "Ann: thirty-one for two");
    assert_eq!(
        page.view()["awards"],
        json!({ "latest": "Peg 2 for Ann", "all": "Peg the whole play: 2 for Bob, 6 for Cy, 2 for Ann" })
    );
    assert_eq!(award(&mut page, true), [2, 2, 6]);
}

#[test]
fn a_side_that_goes_out_with_its_first_hand_has_nothing_more_counted() {
    let mut page = started("four", "open");
    page.pegs("left", 115).pegs("me", 120).score(json!({ "countHand": "left" }));
    page.each("pick", "4C 5D 5H 6S 9C");
    for hand in ["7C 8C KD QD", "6D 6H 9D 9H"] {
        page.on(json!("nextHand")).each("pick", hand);
    }
    assert_eq!(award(&mut page, true), [120, 121]);
    assert_eq!(page.board()["entries"][0]["words"], "14 for Bob and Di");
}
