//! What taps do, and undoing them.

use serde_json::json;

use crate::page::{assert_has, open, text};

const HAND: &str = "?count=4C5D5H6S&cut=9C";
const DEAL: &str = "?throw=4C5D6STHTCJD&crib=mine";

#[test]
fn a_card_taken_back_leaves_a_place_for_the_next() {
    assert_eq!(open("").each("pick", "4C 5D 5H 6S 9C 5D").link(), "?count=4C_5H6S&cut=9C");
    assert_eq!(open("?count=4C_5H6S&cut=9C").each("pick", "KS").link(), "?count=4CKS5H6S&cut=9C");
    assert_eq!(open(HAND).each("takeBack", "9C").link(), "?count=4C5D5H6S");
}

#[test]
fn a_tap_too_many_gets_a_hint_and_loses_nothing() {
    for query in [HAND, DEAL] {
        let mut page = open(query);
        assert_has(&page.each("pick", "KS").notice(), "Every place is taken");
        assert_eq!(page.link(), query);
    }
}

#[test]
fn a_tap_on_a_whole_deal_tries_a_throw_unless_a_card_is_being_changed() {
    assert_eq!(open(DEAL).each("touch", "JD 4C").link(), format!("{DEAL}&pick=4CJD"));
    assert_eq!(open(DEAL).each("touch", "JD 4C 5D").link(), format!("{DEAL}&pick=5D"));
    assert_eq!(
        open(DEAL).on(json!("change")).each("touch", "5D").link(),
        "?throw=4C_6STHTCJD&crib=mine"
    );
}

#[test]
fn a_smaller_game_names_the_card_it_drops() {
    let three = || json!({ "game": "three" });
    assert_has(&open(DEAL).act(three()).notice(), "Jack of diamonds");
    assert_eq!(
        open("?throw=4C_6STHTCJD&crib=mine").act(three()).link(),
        "?throw=4CJD6STHTC&crib=mine&game=three"
    );
}

#[test]
fn whatever_discards_cards_can_be_undone_here_or_with_back() {
    let on = |tab: &str, action: &str| json!({ "on": { tab: action } });
    for (query, action) in [
        (HAND, on("count", "deal")),
        (HAND, on("count", "clear")),
        (HAND, json!({ "follow": "?count=AC" })),
        (DEAL, on("throw", "deal")),
        (DEAL, on("throw", "clear")),
        (DEAL, json!({ "game": "four" })),
        ("?peg=KHQH5SG", on("peg", "clear")),
    ] {
        let mut page = open(query);
        assert!(
            page.act(action)
                .app
                .write_address(|address, new_entry| new_entry && address.query != query)
        );
        assert_eq!(page.act(json!("undo")).link(), query);
    }
    assert_eq!(open(HAND).enter("456TTJ").act(json!("undo")).link(), HAND);
}

#[test]
fn with_nothing_to_undo_the_last_card_comes_back() {
    assert_eq!(open(HAND).act(json!("undo")).link(), "?count=4C5D5H6S");
    assert_eq!(open("?peg=KHQH5SG").act(json!("undo")).act(json!("undo")).link(), "?peg=KHQH");
}

#[test]
fn a_link_followed_keeps_the_other_tabs() {
    let link =
        open("?throw=AC&crib=theirs&wording=club").act(json!({ "follow": "?count=4C" })).link();
    assert_eq!(link, "?count=4C&throw=AC&crib=theirs&wording=club");
}

#[test]
fn either_score_field_takes_a_number_or_both_scores() {
    let after = |entries: &[(&str, &str)]| {
        let mut page = open("?throw=&crib=mine&advice=expert");
        entries.iter().for_each(|&(side, text)| _ = page.on(json!({ "score": { side: text } })));
        (
            page.link().replace("?throw=", "").replace("&advice=expert", ""),
            page.tab()["expert"]["view"]["fault"].is_string(),
        )
    };
    assert_eq!(
        after(&[("mine", " 94"), ("theirs", "86")]),
        ("&crib=mine&score=94-86".into(), false)
    );
    assert_eq!(after(&[("theirs", "94 – 86*")]), ("&crib=theirs&score=94-86".into(), false));
    assert_eq!(
        after(&[("mine", "110-103"), ("theirs", "99")]),
        ("&crib=mine&score=110-99".into(), false)
    );
    assert_eq!(after(&[("mine", "110-")]), ("&crib=mine".into(), false));
    assert_eq!(after(&[("mine", "94"), ("theirs", "lots")]), ("&crib=mine".into(), true));
    assert_eq!(after(&[("mine", "-5")]), ("&crib=mine".into(), true));
}

#[test]
fn a_card_is_changed_with_either_tap_first() {
    let mut page = open(DEAL);
    assert_has(
        &page.on(json!("change")).each("pick", "KS").felt(),
        "Which card does the K♠ replace?",
    );
    assert_eq!(page.each("touch", "5D").link(), "?throw=4CKS6STHTCJD&crib=mine");
}

#[test]
fn a_sort_and_a_score_that_is_out_of_sight_go_with_their_hand() {
    let query = format!("{DEAL}&to=61&sort=crib&score=44-36");
    assert_eq!(open(&query).tab()["expert"]["view"], "adds pegging and the score, 44-36");
    assert_eq!(open(&query).on(json!("clear")).link(), "?throw=&crib=mine");
    assert!(open(&query).on(json!("deal")).link().ends_with("&crib=mine"));
    assert_eq!(open(&query).enter("AC 2C 3C 4C 5C 6C").link(), "?throw=AC2C3C4C5C6C&crib=mine");
    let in_view = format!("{query}&advice=expert");
    assert_has(&open(&in_view).enter("AC 2C 3C 4C 5C 6C").link(), "to=61&score=44-36");
    assert_eq!(open(&in_view).on(json!("clear")).link(), "?throw=&crib=mine&advice=expert&to=61");
}

#[test]
fn a_score_that_cannot_be_heeded_is_not_dropped_without_a_word() {
    for (typed, cause) in
        [("94", "Their score is needed too"), ("lots", "whole number"), ("130-2", "130")]
    {
        let score = json!({ "score": { "mine": typed } });
        let mut page = open(&format!("{DEAL}&advice=expert"));
        assert_has(text(&page.on(score.clone()).tab()["stage"]["view"]["unheeded"]), cause);
        assert_has(&page.on(json!({ "peg": ["4C", "6S"] })).notice(), cause);
        let mut page = open("?peg=&keep=4H5H5SKH&seat=pone");
        assert_has(&page.on(json!({ "name": "keep" })).on(score).on(json!("done")).notice(), cause);
    }
}

#[test]
fn warming_up_comes_to_an_end_and_changes_nothing() {
    for (link, has_steps) in [("?count=5H", false), ("?throw=5H", true), ("?peg=5H", true)] {
        let mut page = open(link);
        let before = page.view();
        let steps = (0..1000).take_while(|_| page.app.warm_up()).count();
        assert!(steps < 1000 && (steps > 0) == has_steps, "{link} took {steps}");
        assert_eq!(page.view(), before);
        assert!(page.storage.records.borrow().is_empty());
    }
}
