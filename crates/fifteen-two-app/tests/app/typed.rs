//! Where typed text lands.

use serde_json::{Value, json};

use crate::page::{assert_has, list, open, text};

#[test]
fn text_goes_to_the_tab_it_fits() {
    for (from, text, to) in [
        ("?throw=&crib=mine", "4C 5D 5H 6S 9C", "?count=4C5D5H6S&cut=9C"),
        ("", "4C 5D 6S TH TC JD", "?throw=4C5D6STHTCJD&crib=mine"),
        ("", "4C 5D 5H 6S", "?count=4C5D5H6S"),
        ("?throw=&crib=mine", "4C 5D", "?throw=4C5D&crib=mine"),
        ("?game=three", "4C 5D 6S TH JD", "?count=4C5D6STH&cut=JD&game=three"),
        ("?throw=&game=three", "4C 5D 6S TH JD", "?throw=4C5D6STHJD&crib=mine&game=three"),
        ("?throw=&game=three", "4C 5D 6S TH + JD", "?count=4C5D6STH&cut=JD&game=three"),
        ("?game=five-card", "4C 5D 6S TH", "?count=4C5D6S&cut=TH&game=five-card"),
        ("?game=five-card", "4C 5D 6S TH JD", "?count=4C5D6STH&cut=JD&as=crib&game=five-card"),
        ("", "555J5", "?count=555J&cut=5"),
        ("", "94-86*", "?throw=&crib=theirs&advice=expert&score=94-86"),
        ("?peg=", "KH QH 5S go", "?peg=KHQH5SG"),
        ("?peg=", "Look! https://example.org/crib/?count=4c5d&cut=9C. Nice", "?count=4C5D&cut=9C"),
        ("", "Is this right? <https://example.org/?count=4C5D>", "?count=4C5D"),
        ("?throw=", "crib: 2H 4H 6H 8H KS", "?count=2H4H6H8H&cut=KS&as=crib"),
        ("?throw=&crib=theirs", "4C 5D 6S TH TC JD my crib", "?throw=4C5D6STHTCJD&crib=mine"),
        ("", "5D-10H-10C-JD (4C-6S)", "?throw=5DTHTCJD4C6S&crib=mine&pick=4C6S"),
        ("?count=4C5D5H6S", "cut 9C", "?count=4C5D5H6S&cut=9C"),
        ("?count=4C5D5H6S", "9C", "?count=4C5D5H6S&cut=9C"),
        ("?count=4C5D5H6S&cut=2D", "9C", "?count=4C5D5H6S&cut=9C"),
        ("?count=4C5D", "9C", "?count=4C5D9C"),
        ("?count=5C5D5HJS", "5", "?count=5C5D5HJS&cut=5"),
        ("?throw=4C5D&crib=mine", "9C", "?throw=4C5D9C&crib=mine"),
        ("?peg=7C8D", "9H", "?peg=7C8D9H"),
        ("?peg=7C8D", "7", "?peg=7C8D7"),
        ("?peg=KCQDJH", "9S", "?peg=KCQDJHGG9S"),
        ("?peg=KCQD5H", "go", "?peg=KCQD5HG"),
        ("?peg=7", "8 for 15", "?peg=78"),
        ("?peg=78", "9 (24-3)", "?peg=789"),
        ("?peg=46", "5 for 5", "?peg=465"),
        ("?peg=KCQD", "2C 3C", "?peg=KCQD2C3C"),
        ("?count=&as=crib", "my hand: AS 3S 7S 9S KD", "?count=AS3S7S9S&cut=KD"),
        ("?peg=KCQD", "7C 8C (15-2)", "?peg=7C8C"),
        ("?peg=KCQD", "KC QD 3C", "?peg=KCQD3C"),
        ("?peg=KCQD", "AC 2C 3C 4C 5C 6C 7C", "?peg=AC2C3C4C5C6C7C"),
        ("?count=4C5D&cut=9C", "5H 6S", "?count=4C5D5H6S&cut=9C"),
        ("?count=4C5D&cut=9C", "AS 3S 7S 9S", "?count=AS3S7S9S"),
        ("?throw=4C5D&crib=mine", "6S TH", "?throw=4C5D6STH&crib=mine"),
        ("?count=&as=crib", "AS 3S 7S 9S KD", "?count=AS3S7S9S&cut=KD&as=crib"),
        ("?count=2H4H6H8H&cut=KS&as=crib", "my hand: AS 3S 7S 9S KD", "?count=AS3S7S9S&cut=KD"),
        (
            "?count=4C5D6STH&cut=JD&as=crib&game=five-card",
            "AS 3S 7S KD",
            "?count=AS3S7S&cut=KD&game=five-card",
        ),
        (
            "?count=KCKD&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8C9DTD",
            "2C 3C",
            "?count=KCKD2C3C&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8C9DTD",
        ),
        (
            "?count=&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8C9DTD",
            "KC KD 2C 4",
            "?count=KCKD2C4&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8C9DTD",
        ),
    ] {
        assert_eq!(open(from).enter(text).view()["link"], to, "{text}");
    }
}

#[test]
fn words_that_are_passed_over_are_shown() {
    assert_has(&open("").enter("5 5 J K kween").notice(), "Passed over: “kween”");
    assert_eq!(open("").enter("5 5 J K").notice(), "");
}

#[test]
fn what_is_assumed_in_mid_play_is_said() {
    assert_has(&open("?peg=KCQDJH").enter("9").notice(), "The 9 would pass 31");
    assert_has(&open("?peg=KCQD").enter("2 3").notice(), "carry on the play");
    assert_eq!(open("?peg=KCQDJH").enter("go 9").notice(), "");
}

#[test]
fn a_plays_gos_are_inferred() {
    for (text, totals) in [
        ("10 5 (15-2) J 4 (29-1) 9 6 (15-2) 5 7 (27-4)", "Pone 0, dealer 9"),
        ("4 7 4 J go 5 7 8 9", "Pone 6, dealer 3"),
    ] {
        assert_eq!(open("?peg=").enter(text).tab()["view"]["standing"]["totals"], totals);
    }
}

#[test]
fn refused_text_costs_no_cards() {
    for (from, text, cause) in [
        ("?count=AC", "5 5 5 J Q cut 2", "not 5 and the starter"),
        ("?count=AC", " ", "no cards"),
        ("?count=AC", "4 5 x", "10, J, Q or K"),
        ("?count=4C5D5H6S&cut=2C", "cut 5D", "cannot be there twice"),
        ("?throw=4C5D6STHTCJD&crib=mine", "9C", "Every place is taken"),
        ("?throw=AC&crib=mine&game=three", "456TTJ 94-86*", "deals 5"),
        ("?peg=", "10 5 (16-2)", "15"),
        ("?peg=AC", "10 5 (15-2) 4 (20)", "19"),
        ("?peg=8C9C", "x", "10, J, Q or K"),
        ("?peg=46", "5 for 4", "15"),
        ("?peg=7H&keep=3H7C8DQS&seat=dealer", "9", "not one of your four"),
    ] {
        let mut page = open(from);
        assert_has(&page.complaint(text), cause);
        assert_eq!(page.link(), from);
    }
}

#[test]
fn a_score_and_a_crib_are_said_back_and_each_is_swapped_alone() {
    let said = |view: Value| {
        list(&view["read_back"])
            .iter()
            .map(|it| text(&it["words"]).to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut page = open("");
    assert_eq!(said(page.enter("456TTJ 94-86*").view()), "You have 94, they 86. Their crib.");
    assert_eq!(
        said(page.act(json!({ "swap": "score" })).view()),
        "You have 86, they 94. Their crib."
    );
    assert_has(&page.act(json!({ "swap": "crib" })).link(), "crib=mine&advice=expert&score=86-94");
    assert_eq!(said(page.enter("456TTJ").view()), "");

    let mut page = open("?peg=");
    page.on(json!({ "name": "keep" })).enter("2 3 4 7, 94*-86");
    assert_eq!(said(page.view()), "You have 94, they 86. Your crib.");
    assert_eq!(page.act(json!({ "swap": "crib" })).link(), "?peg=&keep=2347&seat=pone&start=94-86");
}

#[test]
fn a_score_beside_a_hand_to_count_leaves_throw_alone() {
    let mut page = open("");
    assert_eq!(page.enter("4C 5D 5H 6S cut 9C, 94-86*").link(), "?count=4C5D5H6S&cut=9C");
    assert_has(&page.notice(), "score makes no difference");
}

#[test]
fn a_play_that_could_have_gone_several_ways_says_which_and_offers_the_others() {
    let mut page = open("?peg=");
    let ways = page.enter("9 K 6 4 A A").tab()["view"]["ways"]["choices"].take();
    assert_eq!(
        ways,
        json!([
            ["Pone: 9 6 A. Dealer: K 4 A.", true],
            ["Pone: 9 6 A A. Dealer: K 4.", false],
            ["Pone: 9 6. Dealer: K 4 A A.", false]
        ])
    );
    assert_eq!(page.on(json!({ "way": 2 })).link(), "?peg=9K64GAA");
    assert_eq!(page.tab()["view"]["ways"]["choices"][2][1], true);
    for sure in ["7 8 9", "9 K 6 4 go A A", "K Q J 9", "Ann 9 Bob K Ann 6 Bob 4"] {
        assert_eq!(open("?peg=").enter(sure).tab()["view"]["ways"], Value::Null, "{sure}");
    }
    let mine = "?peg=&keep=K4AA&seat=dealer";
    assert_has(&open(mine).enter("9 K 6 4 A A").tab()["view"]["ways"].to_string(), "You: K 4 A A");
}

#[test]
fn a_tick_for_the_crib_holds_for_what_is_pasted_next() {
    let mut page = open("?count=4C5D5H6S&cut=9C");
    let mut page = page.on(json!({ "as": "crib" })).reload();
    assert_eq!(page.enter("2H 4H 6H 8H KS").link(), "?count=2H4H6H8H&cut=KS&as=crib");
    assert_has(&page.enter("2S 4S 6S 8S KH").link(), "as=crib");
}

#[test]
fn one_hand_of_a_deal_is_typed_and_the_others_stay() {
    let deal = "?count=7C8CKDQD&cut=9C&showing=dealer&pone=4C5D5H6S";
    for (from, text, to) in [
        (deal, "7 8 K K", "?count=78KK&cut=9C&showing=dealer&pone=4C5D5H6S"),
        (deal, "7 8 K K 9", "?count=78KK&cut=9C&showing=dealer&pone=4C5D5H6S"),
        (
            deal,
            "crib: 2 3 10 Q",
            "?count=23TQ&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8CKDQD",
        ),
        (
            "?count=4C5D5H6S&cut=9C",
            "crib: 2 3 10 Q",
            "?count=23TQ&cut=9C&as=crib&showing=box&pone=4C5D5H6S",
        ),
        ("?count=4C5D5H6S&cut=9C", "crib: 4C 3H TH QH", "?count=4C3HTHQH&as=crib"),
    ] {
        assert_eq!(open(from).enter(text).link(), to);
    }
    assert_has(&open(deal).enter("7C 8C KD QD cut 2H").notice(), "starter for every hand");
    let mut page = open(deal);
    assert_has(&page.enter("A 2 3 4 cut 5").notice(), "a new deal. Undo brings back the last.");
    assert_eq!(page.act(json!("undo")).link(), deal);
}
