//! The sentence under the best throw.

use super::{open, view};

fn ranking(query: &str, field: &str) -> String {
    view(&open(query))["panel"]["ranking"][field].as_str().unwrap_or_default().into()
}

#[test]
fn basic_reasons_quote_the_exact_figures() {
    assert_eq!(
        ranking("?throw=4C5D6STHTCJD&crib=mine", "why"),
        "Throwing 4-6 beats 10-10 by 0.33 points: it keeps a better hand, 10.67 against 9.96."
    );
}

#[test]
fn each_kind_of_reason_is_given_where_it_fits() {
    for (query, reason) in [
        ("?throw=2C3D9HTSJCQD&crib=mine&pick=9HTS", "beats 9-10 by"),
        ("?throw=2C3D7H8S9CKD&crib=mine&pick=2CKD", "it feeds your crib more"),
        ("?throw=2C3D7H8S9CKD&crib=theirs&pick=2C3D", "it starves their crib"),
        ("?throw=4H5S6H9SKCKD&crib=theirs&pick=9SKD", "is exactly as good as"),
        ("?throw=2H3S4H9SQCKD&crib=theirs&pick=9SKD", "too close to matter"),
        ("?throw=4C5D6STHTCJD&crib=mine&advice=expert&pick=4C6S", "this keep pegs better"),
        (
            "?throw=4C5D6STHTCJD&crib=theirs&advice=expert&score=112-110&pick=4C5D",
            "you count first and need 9",
        ),
        (
            "?throw=2C3D7H8S9CKD&crib=theirs&advice=expert&score=98-103&pick=2C3D",
            "the dealer is close",
        ),
        ("?throw=2C5D6H8S9CQD&crib=mine&advice=expert&score=119-113&pick=2C5D", "you need only 2"),
        (
            "?throw=AC2D5H9SJCKD&crib=theirs&advice=expert&score=119-119&pick=AC2D",
            "you need only 2",
        ),
        ("?throw=2C3D7H8SJCQD&crib=mine&advice=expert&score=108-116&pick=2C7H", "they count first"),
        ("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score=119-70", "all but won"),
        ("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score=60-118", "all but lost"),
        ("?throw=4C5D6STHTC&crib=mine&game=three", "beats the 6 of spades"),
    ] {
        let why = ranking(query, "why");
        assert!(why.contains(reason), "{query}: {why}");
    }
}

#[test]
fn basic_mentions_expert_only_when_it_would_throw_otherwise() {
    assert!(ranking("?throw=4C5D6STHTCJD&crib=mine", "nudge").contains("10-10 is about"));
    assert_eq!(ranking("?throw=5C5D5HJS2C9D&crib=mine", "nudge"), "");
}
