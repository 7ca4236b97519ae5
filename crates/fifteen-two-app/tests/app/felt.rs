//! What a player reads without scrolling.

use serde_json::json;

use crate::page::{assert_has, open, text};

#[test]
fn what_a_table_argues_about_is_beside_the_total() {
    for (query, felt) in [
        ("?count=2H4H6H8H&cut=QS&as=crib", "0 “Nineteen”. No flush: a crib needs all five."),
        (
            "?count=2H4H6H8H&cut=2S&as=crib",
            "2 points in the crib. Pairs 2. No flush: a crib needs all five.",
        ),
        ("?count=2H4H6H8H&cut=QS&as=crib&flush=four", "4 points in the crib. Flush 4."),
        ("?count=2H4H6H8H&cut=Q&as=crib", "0 “Nineteen”. No flush: a crib needs all five."),
    ] {
        assert_eq!(open(query).felt(), felt);
    }
}

#[test]
fn clearing_a_crib_starts_a_hand() {
    let mut page = open("?count=2H4H8HQH&cut=KS&as=crib");
    assert_has(&page.on(json!("clear")).enter("2d 4d 8d Qd Kc").felt(), "4 points in the hand");
}

#[test]
fn a_single_fifteen_shows_its_sum() {
    let step = |query| open(query).tab()["stage"]["view"]["lines"][0]["step"].clone();
    assert_eq!(step("?count=KC5D2H7S&cut=JC"), "5 + 10 = 15. Step 1 of 2.");
    assert_eq!(step("?count=KC5D2H7S&cut=JC&wording=club"), "Step 1 of 1.");
}

#[test]
fn a_29_gives_both_of_its_odds_and_why_they_differ() {
    let view = open("?count=5C5D5HJS&cut=5S").tab();
    let note = text(&view["stage"]["view"]["notes"][0]);
    assert_has(note, "drawn at random score 29, the most there is, once in 3,248,700.");
    assert_has(note, "keeps 4 of 6, so in a game it can come once in 216,580.");
}

#[test]
fn experts_other_throw_is_the_one_that_the_switch_shows() {
    let mut dissents = 0;
    for score in ["", "&score=110-103", "&score=118-60", "&score=40-115", "&score=130-2"] {
        for deal in ["4C5D6STHTCJD", "2D3H5S8C9D9C", "AC2D3H4SJCKD", "5C5D5HJS2C9D"] {
            let mut page = open(&format!("?throw={deal}&crib=theirs{score}"));
            let (basic, dissent) = (
                page.tab()["stage"]["view"].clone(),
                page.tab()["stage"]["view"]["dissent"].clone(),
            );
            let felt = page.on(json!({ "advice": "expert" })).felt();
            let experts = felt.split_once(": ").unwrap().1.split([',', '.']).next().unwrap();
            if dissent.is_null() {
                let best = &page.tab()["stage"]["view"]["ranking"]["rows"][0]["discard"];
                let rows = basic["ranking"]["rows"].as_array().unwrap();
                assert!(
                    rows.iter().any(|row| row["rank"] == 1 && row["discard"] == *best),
                    "{deal}{score}"
                );
            } else {
                assert_has(text(&dissent), &format!("prefers {experts}."));
                assert_eq!(text(&dissent).contains(" at "), felt.contains("to win"));
                dissents += 1;
            }
        }
    }
    assert!(dissents >= 5);
}

#[test]
fn throw_gives_the_chance_of_winning_before_any_card() {
    assert_has(&open("?throw=&crib=mine&advice=expert&score=0-0").felt(), "0-0 is 5");
    assert_has(&open("?throw=AC&crib=theirs&advice=expert&score=0-0").felt(), "0-0 is 4");
}
