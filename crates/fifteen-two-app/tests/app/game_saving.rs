//! No game is lost. The fixtures are never edited.

use fastrand::Rng;
use fifteen_two_app::Store;
use serde_json::json;

use crate::game::started;
use crate::page::{HOUR, NOON, Page, Storage, assert_has, list, open, text};

const KEY: &str = "game.001728043200000-5f3a09c1";
const UNFINISHED: &str = include_str!("../fixtures/game-v1.txt").trim_ascii();
const FINISHED: &str = include_str!("../fixtures/finished-game-v1.txt").trim_ascii();

fn holding(saved: &str) -> Storage {
    let storage = Storage::holding(&format!("fifteen-two.{KEY}"), saved);
    storage.set("fifteen-two.latest-game", Some(KEY)).unwrap();
    storage
}

/// Opens the page afresh, and resumes.
fn resumed(storage: &Storage) -> Page {
    let mut page = storage.open("?play=");
    let key = page.table()["resume"][0].take();
    page.on(json!({ "open": key }));
    page
}

#[test]
fn a_version_1_game_opens_whole() {
    // The order of the keys is no part of the format.
    let mut page = resumed(&holding(&(UNFINISHED.replace("&helped=yes", "") + "&helped=yes")));
    assert_has(&page.in_game(json!({ "claim": "8" })).felt(), "Your hand");

    let page = resumed(&holding(UNFINISHED));
    assert_eq!(page.felt(), "Count your hand. The starter counts with it.");
    let table = page.table();
    assert_eq!(
        table["about"],
        "Game code LEARN5, seats swapped. Level: Expert. This game is marked as helped."
    );
    assert_eq!(
        [&table["board"]["mine"], &table["board"]["theirs"], &table["board"]["holes"]],
        [11, 36, 61]
    );

    let mut page = holding(FINISHED).open("?play=");
    let history = page.on(json!({ "history": 0 })).table();
    assert_eq!(history["games"][0]["words"], "Won 121-88, a skunk. Level: Beginner.");
    assert_eq!(history["figures"][5], json!(["Throw errors a game", "4.3%", "4.3%"]));
    assert_eq!(page.on(json!({ "open": KEY })).felt(), "You win, 121 to 88. That is a skunk.");
}

#[test]
fn closing_the_page_at_any_move_loses_nothing_and_repeats_nothing() {
    let mut random = Rng::with_seed(3);
    for counting in ["auto", "muggins"] {
        let mut page = open("?play=CLOSE&holes=61");
        page.on(json!({ "habit": { "counting": counting } })).on(json!("start"));
        while page.table()["control"]["view"]["label"] != "See the review" {
            if list(&page.table()["hand"]).iter().all(|slot| slot["label"] != "Chosen") {
                assert_eq!(resumed(&page.storage).view(), page.view());
                assert_eq!(page.reload().view(), page.view());
            }
            page.play_on(&mut random);
            if random.u8(..25) == 0 {
                page.in_game(json!("undo"));
            }
        }
        // A game whose end has not been seen is still there to resume.
        assert_eq!(resumed(&page.storage).view(), page.view());
    }
}

#[test]
fn a_friends_link_does_not_cost_the_game_in_progress() {
    let mut mine = started("?play=MINE");
    (0..9).for_each(|_| _ = mine.play_on(&mut Rng::with_seed(1)));
    let mut friends = mine.storage.open("?play=FRIEND&level=expert");
    assert_eq!(
        (friends.table()["resumes_first"].as_bool(), friends.table()["resume"].is_array()),
        (Some(false), true)
    );
    friends.app.set_clock(NOON + HOUR);
    let games =
        friends.on(json!("start")).next().on(json!({ "history": 0 })).table()["games"].take();
    assert_eq!(friends.on(json!({ "open": games[1]["key"] })).table(), mine.table());
}

#[test]
fn a_stale_tab_catches_up_and_makes_no_move() {
    let mut here = started("?play=TABS");
    let mut there = here.reload();
    (0..9).for_each(|_| _ = here.play_on(&mut Rng::with_seed(1)));
    assert_has(&there.next().notice(), "another tab");
    assert_eq!(there.table(), here.reload().table());
}

#[test]
fn the_game_goes_on_when_storage_is_full_and_is_saved_once_it_can_be() {
    let (mut page, mut random) = (started("?play=FULL"), Rng::with_seed(1));
    page.storage.full.set(true);
    (0..4).for_each(|_| _ = page.play_on(&mut random));
    assert_has(text(&page.table()["tip"]), "not saving the game");
    page.storage.full.set(false);
    page.play_on(&mut random);
    assert_eq!(resumed(&page.storage).view(), page.view());
}

#[test]
fn a_damaged_game_is_named_and_left_alone() {
    let cut_short = UNFINISHED.rsplit_once('-').unwrap().0;
    for damaged in [
        cut_short,
        &UNFINISHED.replace("version=1", "version=2"),
        &UNFINISHED.replace("-l", "-x"),
        "",
    ] {
        let mut page = holding(damaged).open("?play=");
        assert_has(text(&page.table()["warning"]), "damaged");
        assert_eq!(page.on(json!("start")).next().tab()["name"], "table");
        assert_eq!(page.storage.record(&format!("fifteen-two.{KEY}")).unwrap(), damaged);
    }
}

#[test]
fn past_the_limit_no_game_is_dropped_unasked() {
    let storage = holding(UNFINISHED);
    (1..1500).for_each(|game| {
        storage.set(&format!("fifteen-two.game.{game:015}-0"), Some(FINISHED)).unwrap()
    });
    let mut page = storage.open("?play=");
    assert_has(&page.on(json!("start")).notice(), "1,500 games");
    let history = page.on(json!({ "history": 74 })).table();
    assert_eq!(
        (
            list(&history["games"]).len(),
            history["older"].is_null(),
            text(&history["figures"][0][1])
        ),
        (20, true, "1499")
    );
    assert_eq!(
        list(&page.on(json!("forget")).on(json!({ "history": 0 })).table()["games"]).len(),
        1
    );
}

#[test]
fn saved_games_are_in_the_data_file() {
    let page = resumed(&holding(UNFINISHED));
    let mut other = open("");
    other.act(json!({ "load": page.app.data_file() }));
    assert_eq!(resumed(&other.storage).view(), page.view());
}
