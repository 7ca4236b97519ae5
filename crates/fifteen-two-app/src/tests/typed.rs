//! Where typed text lands.

use super::open;
use crate::link::{share, write};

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
    ] {
        let mut state = open(from);
        assert_eq!(state.enter(text), Ok(None), "{text}");
        assert_eq!(share(&state), to, "{text}");
    }
}

#[test]
fn refused_text_costs_no_cards() {
    for (from, text, code) in [
        ("?count=AC", "5 5 5 J Q cut 2", "card-count"),
        ("?count=AC", " ", "card-count"),
        ("?count=AC", "4 5 x", "ambiguous"),
        ("?throw=AC&crib=mine&game=three", "456TTJ 94-86*", "card-count"),
        ("?peg=AC", "K Q J 9", "illegal-move"),
    ] {
        let mut state = open(from);
        assert_eq!(state.enter(text).unwrap_err().code, code, "{text}");
        assert_eq!(write(&state), from);
    }
}

#[test]
fn the_score_fields_take_numbers_or_a_whole_score() {
    let entered = |fields| {
        let mut state = open("?throw=&crib=mine&advice=expert&score=1-1");
        (state.enter_score(fields).is_ok(), state.score)
    };
    assert_eq!(entered([" 94", "86"]), (true, Some([94, 86])));
    assert_eq!(entered(["94-86*", ""]), (true, Some([94, 86])));
    assert_eq!(entered(["94", ""]), (true, None));
    assert_eq!(entered(["94", "lots"]), (false, None));
}
