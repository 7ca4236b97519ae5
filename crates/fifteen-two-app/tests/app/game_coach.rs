//! What the coach says during a game.

use fastrand::Rng;
use serde_json::json;

use crate::game::{hand, says, started, wants};
use crate::page::{Page, assert_has, open, text};

#[test]
fn the_coach_warns_of_a_costly_throw_and_draws_the_lesson_that_throw_would() {
    let (mut page, mut random) = (open("?play=LEARN5"), Rng::with_seed(1));
    page.on(json!({ "preference": { "coach": "before" } })).on(json!("start")).next();
    let blunder = |page: &mut Page| {
        page.in_game(json!({ "touch": "3C" })).in_game(json!({ "touch": "4D" })).next().table()
    };
    assert_has(text(&blunder(&mut page)["tip"]), "Are you sure?");
    assert_has(text(&page.table()["about"]), "marked as helped");
    assert!(says("Throw to your crib")(&page.in_game(json!("thinkAgain")).table()));
    blunder(&mut page);
    let lesson = page.next().play_until(&mut random, says("Next deal")).table()["tip"].take();
    let throw = open("?throw=3C3S4D5DJSQC&crib=mine&advice=expert&score=0-0&pick=3C4D").tab();
    assert_eq!(
        lesson,
        format!(
            "You threw 3♣ 4♦ from 3-3-4-5-J-Q. {}",
            text(&throw["stage"]["view"]["ranking"]["why"])
        )
    );
}

#[test]
fn pone_is_told_how_their_count_went_and_a_big_miscount_is_the_lesson() {
    for is_right in [true, false] {
        let (mut page, mut random) = (open("?play=LEARN5&deals=them"), Rng::with_seed(1));
        page.on(json!({ "preference": { "counting": "muggins" } })).on(json!("start")).next();
        page.in_game(json!({ "touch": "JS" })).in_game(json!({ "touch": "QC" }));
        page.play_until(&mut random, wants("claim"));
        let tip = page.in_game(json!({ "claim": if is_right { "14" } else { "2" } })).table();
        let words = if is_right { "Your count of 14 was right." } else { "muggins takes 12" };
        assert_has(text(&tip["tip"]), words);
        let lesson = page.play_until(&mut random, says("Next deal")).table()["tip"].take();
        assert_eq!(text(&lesson).starts_with("You claimed 2 for cards worth 14"), !is_right);
    }
}

#[test]
fn the_lesson_is_true_of_its_cards_and_carries_on_into_a_game() {
    let (mut page, mut tips) = (open("?play="), Vec::new());
    page.on(json!("learn"));
    assert_has(&page.felt(), "You deal first");
    while !says("Next deal")(&page.table()) {
        let table = page.table();
        assert_ne!(table["control"]["name"], "wait");
        tips.push(text(&table["tip"]).to_owned());
        match hand(&table).iter().find(|slot| slot["label"] == "Hint") {
            Some(slot) => page.in_game(json!({ "touch": slot["card"] })),
            None => page.next(),
        };
    }
    // At 150 words a minute, with three seconds for each tap.
    let steps = tips.len();
    tips.dedup();
    assert!(tips.join(" ").split(' ').count() * 60 / 150 + 3 * steps < 300);
    for topic in [
        "crib",
        "starter",
        "makes 15 and pegs 2",
        "says go",
        "show",
        "Each pair",
        "King is 10",
        "flush",
        "nobs",
    ] {
        assert_has(&tips.join(" "), topic);
    }
    assert!(page.next().table()["tip"].is_null());
    assert_has(&page.felt(), "Deal 2: their crib");
}

#[test]
fn a_hint_is_the_same_at_every_level() {
    let hint = |level| {
        let mut page = started(&format!("?play=ABC124&level={level}"));
        page.next().on(json!({ "game": "hint" })).table()["tip"].take()
    };
    assert_has(text(&hint("beginner")), " for the three ");
    assert_eq!(hint("beginner"), hint("expert"));
}
