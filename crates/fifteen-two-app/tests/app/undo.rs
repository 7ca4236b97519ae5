//! Undo belongs to a tab's cards.

use serde_json::json;

use crate::page::{Page, assert_has, open};

fn undone(page: &mut Page) -> String {
    crate::page::text(&page.act(json!("undo")).view()["link"]).into()
}

#[test]
fn what_was_chosen_after_a_card_stays() {
    let mut page = open("?throw=2C3D9HTSJC");
    page.each("pick", "KD").on(json!({ "crib": "theirs" })).on(json!({ "advice": "expert" }));
    page.on(json!({ "score": { "mine": "94-86" } })).act(json!({ "flush": "four" }));
    assert_eq!(
        undone(&mut page),
        "?throw=2C3D9HTSJC&crib=theirs&advice=expert&score=94-86&flush=four"
    );

    let mut page = open("?count=4C");
    assert_eq!(undone(page.each("pick", "5D").on(json!({ "as": "crib" }))), "?count=4C&as=crib");

    let mut page = open("?peg=");
    page.each("pick", "7H")
        .on(json!({ "seat": "dealer" }))
        .on(json!({ "score": { "mine": "94-86" } }));
    assert_eq!(undone(&mut page), "?peg=&seat=dealer&start=94-86");
}

#[test]
fn what_was_swept_away_with_the_cards_comes_back_with_them() {
    let query = "?throw=4C5D6STHTCJD&crib=mine&advice=expert&sort=crib&score=94-86&pick=4C6S";
    assert_eq!(undone(open(query).on(json!("clear"))), query);
    assert_eq!(undone(open(query).enter("2 3 4 5 6 7, 10-20*")), query);
}

#[test]
fn each_tab_keeps_its_own_through_a_look_at_another_and_a_change_of_game() {
    let mut page = open("?count=4C5D5H6S&cut=9C");
    page.on(json!("clear"))
        .act(json!({ "open": "throw" }))
        .each("pick", "AC 2C")
        .on(json!("clear"));
    page.act(json!({ "game": "three" })).act(json!({ "open": "count" }));
    assert_eq!(undone(&mut page), "?count=4C5D5H6S&cut=9C&game=three");
    assert_eq!(undone(page.act(json!({ "open": "throw" }))), "?throw=AC2C&crib=mine&game=three");
}

#[test]
fn a_card_that_a_game_has_no_place_for_comes_back_with_the_old_game() {
    let mut page = open("?count=&throw=4C5D6STHTCJD&crib=mine");
    assert_has(&page.act(json!({ "game": "three" })).notice(), "Undo in Throw brings it back");
    assert_eq!(undone(page.act(json!({ "open": "throw" }))), "?throw=4C5D6STHTCJD&crib=mine");
    assert_eq!(page.view()["options"]["borrowed"], false);
}
