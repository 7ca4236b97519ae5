//! What taps do.

use super::{act, chance, open, view};
use crate::link::write;
use crate::state::{Action, Chance, State, Tab};

fn after(query: &str, action: Action, values: &str) -> (String, Option<String>) {
    let mut state = open(query);
    let notice = values.split(',').map(|value| act(&mut state, action, value)).last().flatten();
    (write(&state), notice)
}

#[test]
fn a_card_taken_back_leaves_a_place_for_the_next() {
    assert_eq!(after("", Action::Deck, "4C,5D,5H,6S,9C,5D").0, "?count=4C_5H6S&cut=9C");
    assert_eq!(after("?count=4C_5H6S&cut=9C", Action::Deck, "KS").0, "?count=4CKS5H6S&cut=9C");
    assert_eq!(after("?count=4C5D5H6S&cut=9C", Action::Felt, "9C").0, "?count=4C5D5H6S");
}

#[test]
fn a_tap_too_many_gets_a_hint_and_loses_nothing() {
    for query in ["?count=4C5D5H6S&cut=9C", "?throw=4C5D6STHTCJD&crib=mine"] {
        let (link, notice) = after(query, Action::Deck, "KS");
        assert_eq!(link, query);
        assert!(notice.unwrap().starts_with("Every place is taken"));
    }
}

#[test]
fn a_third_card_on_the_felt_starts_another_throw() {
    let deal = "?throw=4C5D6STHTCJD&crib=mine";
    assert_eq!(after(deal, Action::Felt, "JD,4C").0, format!("{deal}&pick=4CJD"));
    assert_eq!(after(deal, Action::Felt, "JD,4C,5D").0, format!("{deal}&pick=5D"));
}

#[test]
fn a_smaller_game_names_the_card_it_drops() {
    let mut state = open("?throw=4C5D6STHTCJD&crib=mine");
    let outcome = state.act(Action::Set, "game=three", &mut chance());
    assert!(outcome.is_a_jump && outcome.notice.unwrap().contains("Jack of diamonds"));
    assert_eq!(
        after("?throw=4C_6STHTCJD&crib=mine", Action::Set, "game=three"),
        ("?throw=4CJD6STHTC&crib=mine&game=three".into(), None)
    );
}

#[test]
fn changing_to_a_suit_already_held_swaps_the_two() {
    assert_eq!(after("?count=5C5D&cut=JH", Action::Suit, "5C 5D").0, "?count=5D5C&cut=JH");
}

#[test]
fn a_link_followed_keeps_the_other_tabs() {
    let link = after("?throw=AC&crib=theirs&wording=club", Action::Open, "?count=4C").0;
    assert_eq!(link, "?count=4C&throw=AC&crib=theirs&wording=club");
}

#[test]
fn an_equal_throw_is_a_right_answer_and_is_recorded_once() {
    // The two Kings are alike: neither suit can make a flush or nobs.
    for king in ["KC", "KD"] {
        let mut state = open("?practice=4H5S6H9SKCKD&drill=basic&for=theirs");
        let mut tap = |card| state.act(Action::Felt, card, &mut chance()).attempt;
        assert_eq!(tap("9S"), None);
        assert!(tap(king).unwrap().verdict.right);
        assert_eq!(tap("4H"), None);
    }
}

#[test]
fn nineteen_is_a_right_answer_for_nothing() {
    let mut state = open("?practice=2C4D6H8SQC");
    assert!(state.act(Action::Claim, "19", &mut chance()).attempt.unwrap().verdict.right);
    assert_eq!(state.act(Action::Claim, "4", &mut chance()).attempt, None);
}

#[test]
fn tricky_hands_hold_a_trap_and_some_are_cribs() {
    let (mut state, mut chance) = (open("?practice=&drill=tricky"), chance());
    let mut seen = String::new();
    for _ in 0..60 {
        state.act(Action::Deal, "", &mut chance);
        state.settings.set("wording", "club");
        act(&mut state, Action::Claim, "0");
        let counted = view(&state)["panel"]["counted"].to_string();
        assert!(
            ["double", "triple", "flush", "nobs"].iter().any(|trap| counted.contains(trap)),
            "{counted}"
        );
        seen += &counted;
    }
    assert!(
        ["triple run", "a flush", "his nobs", "No flush", "all cribs"]
            .iter()
            .all(|trap| seen.contains(trap))
    );
}

#[test]
fn the_deal_of_the_day_depends_on_the_day_alone() {
    let daily = |today, seed| {
        let mut state = State { tab: Tab::Practice, ..State::default() };
        state.act(Action::Daily, "", &mut Chance { random: fastrand::Rng::with_seed(seed), today });
        write(&state)
    };
    assert_eq!(daily(20_000, 1), daily(20_000, 2));
    assert_ne!(daily(20_000, 1), daily(20_001, 1));
}
