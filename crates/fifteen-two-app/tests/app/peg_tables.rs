//! Peg for three, for four and in five-card cribbage.

use serde_json::json;

use crate::page::{Page, Storage, assert_has, open, text};

fn standing(page: &Page, field: &str) -> String {
    text(&page.tab()["view"]["standing"][field]).into()
}

#[test]
fn each_seat_pegs_its_own_points() {
    let page = open("?peg=TSTHTDAH&game=three");
    assert_eq!(standing(&page, "totals"), "Pone 2, second 2, dealer 6");
    assert_eq!(standing(&page, "turn"), "Second leads");
    let page = open("?peg=TSTHTDAH&game=four");
    assert_eq!(standing(&page, "totals"), "Pone 0, second 2, third 6, dealer 2");
}

#[test]
fn naming_who_lays_next_says_go_for_those_before_them() {
    let mut page = open("?peg=KCQD5H&game=three");
    assert_eq!(page.on(json!({ "turn": "dealer" })).link(), "?peg=KCQD5HGG&game=three");
    assert_eq!(page.act(json!("undo")).link(), "?peg=KCQD5H&game=three");
    page.on(json!({ "turn": "second" })).each("pick", "2C");
    assert_eq!(page.slots("label")[3], "2nd");

    assert_has(&page.on(json!({ "turn": "pone" })).notice(), "has said go");

    let mut page = open("?peg=KC&game=three");
    assert_has(&page.on(json!({ "turn": "pone" })).notice(), "must lay it");
    assert_has(&page.on(json!({ "turn": "third" })).notice(), "no cards");
    assert_eq!(page.link(), "?peg=KC&game=three");
}

#[test]
fn a_player_with_no_cards_never_leads_and_the_play_ends() {
    // Pone lays out while the others say go.
    let mut page = open("?peg=KCQD2HACGGADAS&game=three");
    assert_eq!(standing(&page, "turn"), "Second leads");
    assert_has(&page.on(json!({ "turn": "pone" })).notice(), "no cards left");
    page.each("pick", "KD KH 9C").on(json!("go")).on(json!("go")).each("pick", "QH 9D");
    assert_eq!(standing(&page, "turn"), "Dealer to play");
    assert_eq!(standing(page.each("pick", "8S"), "turn"), "The play is over");
}

#[test]
fn the_lead_passes_over_a_player_who_is_out_of_cards() {
    // The dealer makes 31, and pone, who would lead, has laid all four.
    let page = open("?peg=KCQD2HACGGADASKDKH5C6D&game=three");
    assert_eq!(standing(&page, "turn"), "Second leads");
}

#[test]
fn five_card_has_one_count_and_its_hands_are_finished_in_count() {
    let mut page = open("?peg=&game=five-card");
    assert_eq!(standing(page.enter("KC QD 5H 6S"), "turn"), "The play is over");
    page.on(json!("countHands")).each("pick", "JC 5S");
    assert_has(&page.felt(), "10 points in the pone’s hand");
}

#[test]
fn every_hand_and_the_crib_follow_to_count() {
    let mut page = open("?peg=&game=three");
    page.enter("4C 2C KC 5D 2D KD 5H 3C QC 6S 4D 7H");
    assert_eq!(standing(&page, "turn"), "The play is over");
    assert_eq!(page.slots("card").len(), 8);
    page.on(json!("countHands")).each("pick", "9C");
    assert_eq!(page.tab()["round"]["hands"].as_array().map(Vec::len), Some(4));
    assert_has(
        &page.on(json!({ "show": "box" })).each("pick", "AH 3H 8H TH").felt(),
        "in the crib",
    );
    assert_eq!(page.tab()["round"]["sums"].as_array().map(Vec::len), Some(3));
}

#[test]
fn a_change_of_game_lays_the_same_cards_and_undo_brings_back_any_left_out() {
    let mut page = open("?peg=KCQD5HGG9S");
    assert_eq!(page.act(json!({ "game": "three" })).link(), "?peg=KCQD5HGGG9S&game=three");
    assert_has(&page.act(json!({ "game": "five-card" })).notice(), "no place for the 9 of spades");
    assert_eq!(page.act(json!("undo")).link(), "?peg=KCQD5HGGG9S&game=three");
}

#[test]
fn advice_is_for_two_alone_and_says_so() {
    let mut page = Storage::default().open("?peg=7H&keep=3H7C8DQS&seat=second&game=three");
    assert_has(&page.notice(), "two-player, six-card game only");
    assert_has(text(&page.tab()["view"]["unadvised"]), "two-player, six-card game only");
    assert_has(&page.on(json!({ "name": "keep" })).notice(), "two-player, six-card game only");

    let mut page = Storage::default().open("?peg=&keep=3H7C8DQS&seat=second");
    assert_has(&page.notice(), "“seat=second” was not understood");
    assert_eq!(page.on(json!({ "seat": "third" })).link(), "?peg=&keep=3H7C8DQS&seat=pone");
}
