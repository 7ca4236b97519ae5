//! Counting a whole deal: Next hand keeps the starter, and the hands are added up.

use serde_json::{Value, json};

use crate::page::{Storage, assert_has, open};

#[test]
fn three_hands_and_a_crib_take_twenty_taps_and_are_added_up() {
    let mut page = open("");
    page.each("pick", "4C 5D 5H 6S 9C");
    page.on(json!("nextHand")).each("pick", "7C 8C KD QD");
    page.on(json!("addPlayer")).each("pick", "6D 6H 9D 9H");
    assert_eq!(page.tab()["next"], "The crib");
    page.on(json!("nextHand")).each("pick", "2H 4H 8H TH");
    let count = page.reload().tab();
    assert_eq!(count["round"]["sums"], json!(["Pone 14", "Second 5", "Dealer 20 + Crib 5 = 25"]));
    assert_eq!(count["next"], Value::Null);
}

#[test]
fn partners_hands_are_added_together() {
    let page = open("?count=4C5D5H6S&cut=9C&showing=pone&second=7C8CKDQD&third=6D6H9D9H&game=four");
    assert_eq!(page.tab()["round"]["sums"], json!(["Pone 14 + Third 20 = 34", "Second 5"]));
}

#[test]
fn next_hand_keeps_the_starter_and_can_be_undone() {
    let mut page = open("?count=4C5D5H6S&cut=9C");
    assert_eq!(page.on(json!("nextHand")).link(), "?count=&cut=9C&showing=dealer&pone=4C5D5H6S");
    assert_eq!(page.felt(), "The dealer’s hand. Tap its 4 cards. The starter stays.");
    assert_has(&page.each("pick", "5D").notice(), "Clear starts a new deal");
    assert_eq!(page.act(json!("undo")).link(), "?count=4C5D5H6S&cut=9C");
}

#[test]
fn ranks_alone_take_no_card_from_the_deal_and_a_fifth_of_a_rank_is_refused() {
    let mut page = open("");
    page.enter("4 5 5 6 cut 9").on(json!("nextHand"));
    page.each("pick", "5C 5D");
    assert_has(&page.each("pick", "5H").notice(), "more than four 5s");
    let mut page = page.reload();
    assert_eq!(page.slots("card")[..2], ["5C", "5D"]);
    assert_has(&page.on(json!({ "show": "pone" })).felt(), "14 points");
    assert!(!page.slots("card").iter().any(|card| card == "5C" || card == "5D"));
}

#[test]
fn a_crib_counted_first_goes_on_to_the_hands() {
    let mut page = open("?count=2H4H6H8H&cut=QS&as=crib&game=five-card");
    assert_eq!(
        page.on(json!("nextHand")).felt(),
        "The pone’s hand. Tap its 3 cards. The starter stays."
    );
    assert_has(&page.on(json!("addPlayer")).notice(), "no room");
}

#[test]
fn a_change_of_game_costs_no_hand() {
    let link = "?count=4C5D5H6S&cut=9C&showing=pone&dealer=7C8CKDQD";
    let mut page = open(link);
    assert_has(&page.act(json!({ "game": "three" })).link(), "hands=3&second=7C8CKDQD");
    assert_has(&page.act(json!({ "game": "five-card" })).notice(), "Undo brings it back");
    assert_has(&page.act(json!("undo")).link(), "second=7C8CKDQD");
    assert_has(&Storage::default().open("?count=&showing=third").notice(), "no “third” hand");
}
