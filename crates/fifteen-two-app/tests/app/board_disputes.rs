//! From the board to Count or Peg, and back with the points.

use serde_json::{Value, json};

use crate::board::started;
use crate::page::{Page, assert_has, list, text};

const SIXTEEN: &str = "T J Q Q cut 5";

fn settle(page: &mut Page, accept: bool) -> Vec<u64> {
    page.score(json!({ "settle": { "accept": accept } })).scores()
}

/// What is said of the dispute, and then the words of its button.
fn offer(page: &Page) -> String {
    let offer = &page.view()["dispute"];
    let findings: Vec<_> = list(&offer["findings"]).iter().map(text).collect();
    format!("{} [{}]", findings.join(" "), text(&offer["accept"]))
}

/// Ann deals. Each peg is "me" for her or "them" for Bob, and the points.
fn after(pegs: &str) -> Page {
    let mut page = started("two", "open");
    for (who, points) in pegs.split(", ").filter_map(|peg| peg.split_once(' ')) {
        page.pegs(who, points.parse().unwrap());
    }
    page
}

#[test]
fn a_hand_is_pegged_with_one_tap_and_its_starter_stays_for_the_deal() {
    let mut page = started("three", "open");
    page.score(json!({ "countHand": "right" })).each("pick", "4C 5D 5H 6S 9C");
    assert_has(&page.felt(), "14 points in Cy’s hand");
    let mut page = page.reload();
    assert_eq!(offer(&page), "Cy’s hand is 14, and nothing is pegged for it. [Peg 14 for Cy]");
    assert_eq!(settle(&mut page, true), [0, 0, 14]);

    let mut page = page.storage.open("?board=");
    page.score(json!({ "countHand": "me" })).on(json!({ "show": "box" }));
    assert_has(&page.each("pick", "2H 4H 6H 8H").felt(), "4 points in Ann’s crib");
    assert_eq!(settle(&mut page, true), [4, 0, 14]);
    page.score(json!("next")).score(json!({ "countHand": "me" }));
    assert_eq!(page.slots("card"), vec![Value::Null; 5]);
}

#[test]
fn the_result_waits_on_the_board_and_is_pegged_once() {
    let mut page = after("");
    page.score(json!({ "countHand": "them" })).enter("4 5 5 6 cut 9");
    let in_count = page.app.address();
    assert_has(&offer(page.act(json!({ "open": "board" }))), "[Peg 14 for Bob]");
    assert_eq!(settle(&mut page, true), [0, 14]);
    page.app.visit(&in_count);
    assert_eq!(page.view()["dispute"], Value::Null);
    assert_has(&page.score(json!({ "settle": { "accept": true } })).notice(), "moved on");
    page.act(json!({ "open": "board" })).score(json!({ "countHand": "them" }));
    assert_eq!(page.slots("card")[4], "9");
    assert_eq!(offer(page.enter("4 5 5 6")), "Bob pegged 14, which is right. []");
}

#[test]
fn it_offers_the_difference_from_what_was_pegged() {
    for (pegs, hand, offered, scores) in [
        ("them 12", "pone", "Bob pegged 12. It is 16: peg 4 more. [Peg 4 more]", [0, 16]),
        ("them 18", "pone", "Bob pegged 18. It is 16: take back 2. [Take back 2]", [0, 16]),
        ("them 2, me 2, them 1, them 12", "pone", "Bob pegged 12. It is 16", [2, 19]),
        ("me 1, them 2, them 2, them 4, them 4", "pone", "Bob pegged 12. It is 16", [1, 16]),
        ("me 1, them 12, me 8", "pone", "Bob pegged 12. It is 16", [9, 16]),
        ("me 2, them 2, them 1", "pone", "nothing is pegged for it. [Peg 16 for Bob]", [2, 19]),
        ("me 2, them 3", "pone", "nothing is pegged for it. [Peg 16 for Bob]", [2, 19]),
        (
            "them 8, me 4, me 4, me 4, me 4, me 2",
            "dealer",
            "Ann pegged 16, which is right",
            [18, 8],
        ),
        ("them 6, me 8", "box", "Ann’s crib is 16, and nothing", [24, 6]),
        ("them 6, me 8, me 12", "box", "Ann pegged 12. It is 16", [24, 6]),
        ("them 6, me 14, me 8", "dealer", "Ann pegged 14. It is 16", [24, 6]),
    ] {
        let mut page = after(pegs);
        let before = page.scores();
        page.score(json!({ "countHand": "them" })).on(json!({ "show": hand })).enter(SIXTEEN);
        assert_has(&offer(&page), offered);
        assert_eq!(settle(&mut page, true), scores, "{pegs}");
        assert_eq!(page.reload().scores(), scores);
        assert!(before == scores || page.reload().score(json!("undo")).scores() == before);
    }
}

#[test]
fn the_players_can_say_what_was_pegged_for_it_or_decline() {
    let mut page = after("them 12");
    page.score(json!({ "countHand": "them" })).enter(SIXTEEN);
    assert_eq!(page.view()["dispute"]["pegged"][0]["entries"], json!([[0, "12 for Bob", true]]));
    assert_has(&offer(&page.score(json!({ "peggedFor": [0, null] })).reload()), "[Peg 16 for Bob]");
    assert_eq!(settle(&mut page, false), [0, 12]);
    assert_eq!(page.view()["dispute"], Value::Null);
}

#[test]
fn it_knows_whose_hand_it_is_whatever_is_cleared_or_retyped() {
    let mut page = after("");
    page.score(json!({ "countHand": "me" })).each("pick", "2C 3C").on(json!("clear"));
    assert_has(&offer(&page.enter("4 4 5 6 6").reload()), "[Peg 24 for Ann]");
    assert_has(&offer(page.enter("4 5 5 6 cut 9")), "[Peg 14 for Ann]");
    page.on(json!({ "show": "box" })).on(json!("clear")).each("pick", "2H 4H 6H 8H QS");
    assert_has(&page.felt(), "No flush");
    assert_has(&offer(&page), "Ann’s crib is 0");

    let mut page = started("five-card", "open");
    page.score(json!({ "countHand": "them" })).on(json!("clear")).each("pick", "2H 4H 8H QS");
    assert_eq!(settle(&mut page, true), [0, 6]);
}

#[test]
fn a_look_at_an_earlier_disputes_cards_does_not_offer_them_again() {
    let mut page = after("");
    assert_eq!(settle(page.score(json!("checkPlay")).each("pick", "4 6 5"), true), [0, 5]);
    page.score(json!({ "countHand": "me" })).each("pick", "7C 8C KD QD 9C");
    assert_eq!(page.act(json!({ "open": "peg" })).each("pick", "5").view()["dispute"], Value::Null);
    assert_eq!(settle(page.act(json!({ "open": "board" })), true), [5, 5]);
}

#[test]
fn a_play_pegs_only_what_has_not_been_pegged() {
    for (pegs, offered) in [
        ("", "Ann has 2 to peg in the play. Bob has 3 to peg in the play. [Peg these points]"),
        (
            "me 2",
            "Ann pegged 2 in the play, which is right. Bob has 3 to peg in the play. [Peg 3 for Bob]",
        ),
        ("me 2, them 4", "Bob pegged 4 in the play. It is 3: take back 1. [Take back 1]"),
        ("me 2, them 3", "Bob pegged 3 in the play, which is right. []"),
    ] {
        let mut page = after(pegs);
        assert_has(&offer(page.score(json!("checkPlay")).each("pick", "7 8 9")), offered);
        assert_eq!(settle(&mut page, true), [2, 3]);
        assert_eq!(settle(page.score(json!("checkPlay")).each("pick", "7 8 9 6"), true), [6, 3]);
    }
    let mut page = after("me 2, me 2, them 3");
    assert_has(&offer(page.score(json!("checkPlay")).each("pick", "7 8 9")), "which is right. []");
    let mut page = after("them 3");
    assert_has(&offer(page.score(json!("checkPlay")).each("pick", "7 9 K")), "[Take back 3]");
    // Nor is a hand that was pegged after it.
    let mut page = after("me 2, them 1, them 4");
    page.score(json!("checkPlay")).enter("7 8 K Q 2 9 3 6");
    assert_has(
        &offer(&page),
        "Ann pegged 2 in the play. It is 3: peg 1 more. Bob pegged 1 in the play, which",
    );
    // His heels are no part of the play.
    let mut page = after("me 2");
    assert_has(&offer(page.score(json!("checkPlay")).each("pick", "7 2 6")), "[Peg 2 for Bob]");
}

#[test]
fn a_play_and_its_hands_are_pegged_from_one_entry_and_undone_at_once() {
    let mut page = after("");
    page.score(json!("checkPlay")).each("pick", "5 A 5 2 5 3 6 4").on(json!("countHands"));
    assert_has(&offer(&page.each("pick", "JS").reload()), "Bob’s hand is 14");
    // Ann's 4 makes 31 and a run of five.
    assert_eq!(settle(&mut page, true), [7 + 8, 14]);
    assert_eq!(page.reload().score(json!("undo")).scores(), [0, 0]);
}

#[test]
fn each_of_three_pegs_their_own_part_of_a_play() {
    let mut page = started("three", "open");
    page.score(json!({ "dealer": "right" })).score(json!("checkPlay")).each("pick", "T T T A");
    assert_has(&page.felt(), "Ann: thirty-one for two");
    assert_eq!(settle(&mut page, true), [2, 2, 6]);
}

#[test]
fn a_side_that_goes_out_with_its_first_hand_has_nothing_more_counted() {
    let mut page = started("four", "open");
    page.pegs("left", 115).pegs("me", 120).score(json!("next"));
    page.score(json!({ "countHand": "partner" })).each("pick", "7C 8C KD QD 9C");
    page.on(json!("nextHand")).each("pick", "4C 5D 5H 6S");
    assert_eq!(settle(&mut page, true), [121, 115]);
    assert_eq!(page.board()["entries"][0]["words"], "5 for Ann and Cy");
}

#[test]
fn cards_laid_out_for_another_game_peg_nothing() {
    let mut page = after("");
    page.score(json!("checkPlay")).each("pick", "7 8").act(json!({ "game": "three" }));
    assert_eq!(settle(&mut page, true), [0, 0]);
}
