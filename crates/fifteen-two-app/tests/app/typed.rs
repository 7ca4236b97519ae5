//! Where typed text lands.

use crate::page::{assert_has, open};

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
        ("", "555J5", "?count=5D5H5SJD&cut=5C&assumed=count"),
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
        ("?count=5C5D5HJS", "5", "?count=5C5D5HJS&cut=5S&assumed=count.5S"),
        ("?throw=4C5D&crib=mine", "9C", "?throw=4C5D9C&crib=mine"),
        ("?peg=7C8D", "9H", "?peg=7C8D9H"),
        ("?peg=7C8D", "7", "?peg=7C8D7D&assumed=peg.7D"),
        ("?peg=KCQDJH", "9S", "?peg=KCQDJHGG9S"),
        ("?peg=KCQD5H", "go", "?peg=KCQD5HG"),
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
            "?count=KCKD2C4D&cut=9C&as=crib&showing=box&pone=4C5D5H6S&dealer=7C8C9DTD&assumed=count.4D",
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
        ("?count=4C5D5H6S&cut=2C", "cut 5D", "here already"),
        ("?throw=4C5D6STHTCJD&crib=mine", "9C", "Every place is taken"),
        ("?throw=AC&crib=mine&game=three", "456TTJ 94-86*", "deals 5"),
        ("?peg=AC", "10 5 (16-2)", "15"),
        ("?peg=8C9C", "x", "Which ten-card"),
        ("?peg=7H&keep=3H7C8DQS&seat=dealer", "9", "not one of your four"),
    ] {
        let mut page = open(from);
        assert_has(&page.complaint(text), cause);
        assert_eq!(page.link(), from);
    }
}
