//! Peg: the calls, the advice, and following one deal through the tabs.

use serde_json::json;

use crate::page::{assert_has, list, open, text};

#[test]
fn the_felt_has_the_last_call_its_reason_and_who_plays_next() {
    for (moves, felt, count, turn) in [
        (
            "4C6D5H",
            "5 Pone: fifteen for two, and a run of three is five. 4 + 6 + 5 = 15. 4-5-6 is a run, in any order.",
            Some(15),
            "Dealer to play",
        ),
        (
            "9C9D9H",
            "6 Pone: twenty-seven, and a pair royal is six. That is three 9s in a row.",
            Some(27),
            "Dealer to play",
        ),
        (
            "7CQD7H",
            "Pone: twenty-four. No pair: the Queen came between.",
            Some(24),
            "Dealer to play",
        ),
        ("KCQD5HG", "Dealer: go. Only a card of 6 or less would fit.", Some(25), "Pone to play"),
        (
            "KCQD5HGG",
            "1 Pone: one for the go. Nobody can play, so the last card laid takes a point.",
            Some(0),
            "Dealer leads",
        ),
        (
            "AC3D2S9HAS5D2H4C",
            "1 Dealer: twenty-seven, and one for last card.",
            None,
            "The play is over",
        ),
    ] {
        let page = open(&format!("?peg={moves}"));
        let standing = &page.tab()["view"]["standing"];
        assert_eq!(
            (page.felt().as_str(), standing["count"].as_u64(), text(&standing["turn"])),
            (felt, count, turn)
        );
    }
}

#[test]
fn its_own_example_is_no_renege() {
    let prompt = open("?peg=").tab()["view"]["prompt"]["text"].take();
    let example = text(&prompt).split_once("as in ").unwrap().1.split('.').next().unwrap();
    let calls = open("?peg=").enter(example).tab()["view"]["calls"].take();
    assert!(
        list(&calls).len() > 5 && list(&calls).iter().all(|call| call["note"] == ""),
        "{calls}"
    );
}

#[test]
fn my_cards_are_ranked_at_my_turn_and_a_card_laid_shows_its_cost() {
    let mut page = open("?peg=");
    page.on(json!({ "name": "keep" })).each("pick", "4H 5H 5S KH").on(json!("done"));
    let table = page.tab()["view"]["next"]["view"]["table"].take();
    assert_eq!(list(&table["rows"]).len(), 3);
    assert_has(text(&table["rows"][2]["note"]), "They can score with a 5 or a ten-card.");
    assert_has(&page.each("pick", "5H").felt(), "You: five. It cost 0.");
    assert_eq!(page.tab()["view"]["next"]["name"], "card");
    assert_has(&page.each("pick", "4H").notice(), "not theirs to lay");
    assert_eq!(page.each("pick", "KD").link(), "?peg=5HKD&keep=4H5H5SKH&seat=pone");
}

#[test]
fn cards_named_in_the_middle_of_a_play_find_their_seat_and_their_suits() {
    let mut page = open("?peg=7H8D");
    assert_has(
        &page.on(json!({ "name": "keep" })).each("pick", "8D 2C 3C 4C").link(),
        "seat=dealer",
    );
    let mut page = open("?peg=");
    page.enter("7 8").on(json!({ "name": "keep" })).enter("7S 2C 3C 4C (KC KD) cut JS 94-86*");
    assert_eq!(page.slots("card")[..2], ["7S", "8"]);
    assert_has(&page.link(), "&keep=7S2C3C4C&seat=pone&thrown=KCKD&starter=JS&start=94-86");
    // The dealer has two for his heels and two for the fifteen.
    assert_eq!(page.tab()["view"]["board"]["lanes"][1]["front"], 90);
}

#[test]
fn a_go_is_asked_for_when_nothing_fits_and_refused_when_something_does() {
    assert_eq!(open("?peg=KCQD5H&keep=QD9C8C7C&seat=dealer").tab()["view"]["next"]["name"], "go");
    assert_has(
        &open("?peg=KCQD5H&keep=QD9C8C6C&seat=dealer").on(json!("go")).notice(),
        "6 of clubs fitted",
    );
}

#[test]
fn advice_stops_when_someone_has_pegged_out() {
    let view = open("?peg=7H8D&keep=7H2C3C4C&seat=pone&start=100-119").tab()["view"].take();
    assert_eq!(
        (text(&view["standing"]["turn"]), text(&view["next"]["name"])),
        ("They are out", "card")
    );
}

#[test]
fn a_deal_goes_from_throw_to_peg_to_count_with_no_card_entered_twice() {
    let mut page = open("?throw=AC2D3H4SKCKD&crib=mine&advice=expert&score=94-86");
    page.on(json!({ "peg": ["KC", "KD"] }));
    assert_eq!(page.view()["link"], "?peg=&keep=AC2D3H4S&seat=dealer&thrown=KCKD&start=94-86");
    page.each("pick", "5C AC 5D 2D 5H 3H 6S 4S").on(json!("countHands"));
    assert_has(&page.felt(), "Now tap the starter");
    assert_has(&page.each("pick", "KC").notice(), "another hand");
    assert_has(&page.each("pick", "JS").felt(), "14 points in the pone’s hand");
    assert_has(&page.on(json!({ "show": "dealer" })).felt(), "8 points in the dealer’s hand");
    assert_has(
        &page.on(json!({ "show": "box" })).each("pick", "5S 9C").felt(),
        "8 points in the crib",
    );
    assert_has(&page.reload().on(json!({ "show": "pone" })).felt(), "14 points in the pone’s hand");
}

#[test]
fn after_a_throw_my_cards_takes_the_starter() {
    let mut page = open("?peg=&keep=AC2D3H4S&seat=dealer&thrown=KCKD");
    assert_has(&page.on(json!({ "name": "keep" })).felt(), "Now the starter");
    assert_has(&page.on(json!({ "name": "keep" })).each("pick", "9C").link(), "starter=9C");
}

#[test]
fn heels_can_win_the_game() {
    assert_eq!(
        open("?peg=&keep=AC2D3H4S&seat=dealer&starter=JS&start=119-100").felt(),
        "A Jack: two for his heels. You peg 2 as dealer, and win."
    );
}

#[test]
fn a_restart_is_no_reason_for_a_fifteen_or_a_plain_lead() {
    assert_has(&open("?peg=KCQD9HGG7C8D").felt(), "7 + 8 = 15.");
    assert_eq!(open("?peg=KCJDTHGG9C").felt(), "Dealer: nine.");
}

#[test]
fn a_problem_says_that_they_have_said_go() {
    assert_has(&open("?practice=KC5H2C3D&drill=lay&laid=KCQD5HG").felt(), "They say go at 25");
}
