//! No game is lost. The fixtures are never edited.

use fastrand::Rng;
use fifteen_two_app::Store;
use serde_json::json;

use crate::game::{hand, started, wants};
use crate::page::{HOUR, NOON, Page, Storage, assert_has, list, open, text};

pub const KEY: &str = "game.001728043200000-5f3a09c1";
pub const UNFINISHED: &str = include_str!("../fixtures/game-v1.txt").trim_ascii();
pub const FINISHED: &str = include_str!("../fixtures/finished-game-v1.txt").trim_ascii();
/// The second game of a match for three.
pub const LOST: &str = include_str!("../fixtures/game-v2.txt").trim_ascii();

pub fn holding(saved: &str) -> Storage {
    let storage = Storage::holding(&format!("fifteen-two.{KEY}"), saved);
    storage.set("fifteen-two.latest-game", Some(KEY)).unwrap();
    storage
}

/// The unfinished game, and enough lost ones to make so many.
pub fn holding_many(games: usize) -> Storage {
    let storage = holding(UNFINISHED);
    (1..games).for_each(|game| {
        let lost = LOST.replace("F4X2JH", &game.to_string());
        storage.set(&format!("fifteen-two.game.{game:015}-0"), Some(&lost)).unwrap()
    });
    storage
}

/// Opens the page afresh, and resumes.
pub fn resumed(storage: &Storage) -> Page {
    let mut page = storage.open("?play=");
    let key = page.table()["resumes"][0][1].take();
    page.on(json!({ "open": key }));
    page
}

#[test]
fn a_version_1_game_opens_whole() {
    // The order of the keys is no part of the format.
    let mut page = resumed(&holding(&(UNFINISHED.replace("&helped=yes", "") + "&helped=yes")));
    assert_has(
        &page.in_game(json!({ "claim": "8" })).table()["middle"]["view"]["hands"][1]["note"]
            .to_string(),
        "Claimed 8",
    );

    let page = resumed(&holding(UNFINISHED));
    assert_eq!(page.felt(), "Count your hand. The starter counts with it.");
    let table = page.table();
    assert_eq!(
        table["about"],
        "Two players to 61. Game code LEARN5, seats swapped. Level: Expert. This game is marked as helped."
    );
    assert_eq!(
        [
            &table["board"]["lanes"][0]["front"],
            &table["board"]["lanes"][1]["front"],
            &table["board"]["holes"]
        ],
        [11, 36, 61]
    );

    let mut page = holding(FINISHED).open("?play=");
    let history = page.on(json!({ "yourGames": 0 })).table();
    assert_eq!(
        history["games"][0]["words"],
        "Won 121-88. Level: Beginner. Begun from a score, so not in your record."
    );
    assert_eq!(
        page.on(json!({ "open": KEY })).felt(),
        "You win!. You 121, Beginner 88. You went out before they reached 91."
    );
}

#[test]
fn a_version_1_result_still_counts() {
    let (key, result) =
        (KEY.replace("game", "fifteen-two.result"), include_str!("../fixtures/result-v1.txt"));
    let mut page = Storage::holding(&key, result.trim()).open("?play=");
    let figures = page.on(json!({ "yourGames": 0 })).table()["figures"].take();
    assert_eq!(figures["record"]["rows"], json!([["Beginner", "1", "0", "1", "0"]]));
    assert!(figures["accuracy"].is_null());
}

#[test]
fn a_version_1_overclaim_under_muggins_keeps_its_score() {
    // The hand is worth 7, and the claim of 29 then cost nothing.
    let saved = UNFINISHED.replace("score=11-36", "score=18-36") + "-c29";
    let mut page = resumed(&holding(&saved));
    assert_eq!(page.table()["scores"], json!([["You", 18], ["Expert", 36]]));
    page.in_game(json!({ "claim": "0" }));
    assert_eq!(resumed(&page.storage).view(), page.view());
    assert_has(&page.storage.record(&format!("fifteen-two.{KEY}")).unwrap(), "-c-e29-c0");
}

#[test]
fn a_version_2_game_opens_whole_and_is_saved_as_it_was() {
    let mut page = resumed(&holding(LOST));
    let review = page.finish(&mut Rng::with_seed(1)).table();
    assert_eq!(
        page.felt(),
        "Skunked!. You 22, Left 61, Right 57. You needed 31 to escape. Seven-point match: You 0, Left 2, Right 1."
    );
    let rows = &review["comparison"]["rows"];
    assert_eq!(rows[1], json!(["Your friend", "Won 61-40-55, with help", "–"]));
    page.on(json!("again"));
    let saved = page.storage.record(&format!("fifteen-two.{KEY}")).unwrap();
    let accuracy = format!("&accuracy={}", text(&rows[0][2]));
    assert_eq!(
        saved.replace("&followed=yes", "").replace(&accuracy, "").split(' ').next_back(),
        Some(LOST)
    );
}

#[test]
fn closing_the_page_at_any_move_loses_nothing_and_repeats_nothing() {
    let mut random = Rng::with_seed(3);
    for counting in ["auto", "muggins"] {
        let mut page = open("?play=CLOSE&holes=61");
        page.on(json!({ "preference": { "counting": counting } })).on(json!("start"));
        while !wants("over")(&page.table()) {
            if hand(&page.table()).iter().all(|slot| slot["label"] != "Chosen") {
                assert_eq!(resumed(&page.storage).view(), page.view());
                assert_eq!(page.reload().view(), page.view());
            }
            page.play_on(&mut random);
            if random.u8(..25) == 0 {
                page.in_game(json!("undo"));
            }
        }
        assert_eq!(page.reload().view(), page.view());
    }
}

#[test]
fn a_friends_link_does_not_cost_the_game_in_progress() {
    let mut mine = started("?play=MINE");
    (0..9).for_each(|_| _ = mine.play_on(&mut Rng::with_seed(1)));
    let mut friends = mine.storage.open("?play=FRIEND&level=expert");
    assert_eq!(
        (friends.table()["resumes_first"].as_bool(), friends.table()["resumes"][0].is_array()),
        (Some(false), true)
    );
    friends.app.set_clock(NOON + HOUR);
    let games =
        friends.on(json!("start")).next().on(json!({ "yourGames": 0 })).table()["games"].take();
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
    assert_eq!(page.view()["unsaved"], true);
    page.storage.full.set(false);
    page.play_on(&mut random);
    assert_eq!(resumed(&page.storage).view(), page.view());
}

#[test]
fn a_damaged_game_is_named_and_left_alone() {
    let cut_short = UNFINISHED.rsplit_once('-').unwrap().0;
    for damaged in [
        cut_short,
        &UNFINISHED.replace("version=1", "version=3"),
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
    let mut page = holding_many(1500).open("?play=");
    assert_has(&page.on(json!("start")).notice(), "1,500 games");
    let history = page.on(json!({ "yourGames": 74 })).table();
    assert_eq!(
        (
            list(&history["games"]).len(),
            history["older"].is_null(),
            text(&history["figures"]["record"]["rows"][0][2])
        ),
        (20, true, "1499")
    );
    let after = page.on(json!("deleteFinished")).table();
    assert_eq!((list(&after["games"]).len(), &after["figures"]), (1, &history["figures"]));
    assert_eq!(page.on(json!("leave")).on(json!("start")).tab()["name"], "table");
}

#[test]
fn any_one_game_can_be_deleted_and_only_a_result_is_kept() {
    const RESULT: &str = include_str!("../fixtures/result-v2-with-cards.txt").trim_ascii();
    for (saved, kept) in
        [(LOST, Some(RESULT)), (FINISHED, None), (UNFINISHED, None), ("version=3", None)]
    {
        let mut page = holding(saved).open("?play=");
        let before = page.on(json!({ "yourGames": 0 })).table();
        let after = page.on(json!({ "delete": KEY })).table();
        assert_eq!((list(&after["games"]).len(), &after["figures"]), (0, &before["figures"]));
        let left = page.storage.record(&format!("fifteen-two.{KEY}")).unwrap_or_default();
        assert_eq!(left.find("version=").map(|start| &left[start..]), kept);
    }
}

#[test]
fn a_finished_game_that_has_lost_its_tail_is_not_counted_as_won() {
    let mut page = holding(FINISHED.trim_end_matches("-c")).open("?play=");
    let history = page.on(json!({ "yourGames": 0 })).table();
    assert_eq!(history["games"][0]["words"], "Could not be read.");
    assert_eq!(history["figures"], json!(null));
}

#[test]
fn an_open_game_goes_on_beside_a_record_that_it_can_no_longer_read() {
    let (mut page, key) = (resumed(&holding(UNFINISHED)), format!("fifteen-two.{KEY}"));
    page.storage.set(&key, Some("version=9")).unwrap();
    page.in_game(json!({ "claim": "8" }));
    assert!(page.storage.record(&key).unwrap().lines().any(|line| line == "version=9"));
    assert_eq!(resumed(&page.storage).view(), page.view());
}

#[test]
fn moves_that_could_not_be_saved_neither_undo_another_tabs_nor_are_lost() {
    for (unsaved_moves, games) in [(1, 1), (12, 2)] {
        let mut here = started("?play=FULL");
        let mut there = here.reload();
        here.storage.full.set(true);
        let mut random = Rng::with_seed(1);
        (0..unsaved_moves).for_each(|_| _ = here.play_on(&mut random));
        here.storage.full.set(false);
        let mut random = Rng::with_seed(2);
        (0..60).for_each(|_| _ = there.play_on(&mut random));
        let board = there.table()["board"].take();

        assert_has(&here.next().notice(), "another tab");
        assert_eq!(there.reload().table()["board"], board);
        assert_eq!(list(&here.on(json!({ "yourGames": 0 })).table()["games"]).len(), games);
    }
}

#[test]
fn a_game_that_is_only_in_memory_is_never_called_saved() {
    let (mut page, mut random) = (started("?play=FULL&from=115-115"), Rng::with_seed(1));
    page.storage.full.set(true);
    page.play_until(&mut random, wants("over"));
    assert_eq!(page.view()["unsaved"], true);
    assert_eq!(page.finish(&mut random).view()["unsaved"], true);
    assert_has(
        text(&page.on(json!({ "yourGames": 0 })).table()["games"][0]["words"]),
        "Not saved.",
    );
    assert_has(&page.felt(), "0 games saved on this device. 1 more will last only");
}

#[test]
fn back_returns_from_each_screen_of_play_to_the_last() {
    let record = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC)";
    for action in
        [json!({ "yourGames": 0 }), json!({ "review": record }), json!("write"), json!("start")]
    {
        let mut page = open("?play=");
        let lobby = page.app.address();
        assert!(page.on(action).adds_to_history());
        page.app.visit(&lobby);
        assert_eq!(page.tab()["name"], "lobby");
    }
}

#[test]
fn learn_is_played_to_the_length_chosen() {
    let table = open("?play=&holes=61").on(json!("learn")).table();
    assert_eq!(table["board"]["holes"], 61);
    assert_has(text(&table["tip"]), "race to 61");
}
