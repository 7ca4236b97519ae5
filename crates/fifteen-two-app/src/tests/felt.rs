//! What a player reads without scrolling.

use super::{act, open, view};
use crate::state::Action;

#[test]
fn what_a_table_argues_about_is_beside_the_total() {
    for (query, detail) in [
        ("?count=2H4H6H8H&cut=QS&as=crib", "No flush: a crib needs all five."),
        ("?count=2H4H6H8H&cut=2S&as=crib", "Pairs 2. No flush: a crib needs all five."),
        ("?count=2H4H6H8H&cut=QS&as=crib&flush=four", "Flush 4."),
        ("?count=2H4D6H8H&cut=2S&assumed=count", "Pairs 2. Suits were guessed: see below."),
        ("?peg=KCQDJHGG", "And one for the go. Pone 4, dealer 0."),
        ("?peg=ACKD2CQD3CAD2HG", "Pone takes one for the go. Pone 4, dealer 0."),
    ] {
        assert_eq!(view(&open(query))["felt"]["detail"], detail, "{query}");
    }
}

#[test]
fn a_single_fifteen_shows_its_sum() {
    let step = |query| view(&open(query))["panel"]["counted"]["lines"][0]["step"].clone();
    assert_eq!(step("?count=KC5D2H7S&cut=JC"), "5 + 10 = 15. Step 1 of 2.");
    assert_eq!(step("?count=KC5D2H7S&cut=JC&wording=club"), "Step 1 of 1.");
}

#[test]
fn a_wrong_practice_throw_has_the_best_marked_beside_it() {
    let mut state = open("?practice=4C5D6STHTCJD&drill=basic&for=mine");
    for card in ["TH", "TC"] {
        act(&mut state, Action::Felt, card);
    }
    let slots = &view(&state)["felt"]["slots"];
    let labels: Vec<_> = (0..6).map(|place| &slots[place]["label"]).collect();
    assert_eq!(labels, ["Best", "", "Best", "Thrown", "Thrown", ""]);
}
