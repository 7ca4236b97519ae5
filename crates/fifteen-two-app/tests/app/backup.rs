//! The data file. The fixtures are never edited.

use fastrand::Rng;
use fifteen_two_app::Store;
use serde_json::json;

use crate::game::{says, started};
use crate::game_saving::{FINISHED, KEY, LOST, UNFINISHED, holding, resumed};
use crate::page::{Page, Storage, assert_has, list, open, text};
use crate::progress::{miscount, record};

const VERSION_1: &str = include_str!("../fixtures/data-v1.txt");
const VERSION_2: &str = include_str!("../fixtures/data-v2.txt");
const NOTHING_NEW: &str = "no games or practice that are new";

fn counting(page: &Page) -> String {
    record(&page.storage.open("?practice="), "lines").swap_remove(0)
}

/// How many games are listed, and how many results count.
fn games(page: &Page) -> (usize, String) {
    let history = page.storage.open("?play=").on(json!({ "yourGames": 0 })).table();
    let rows = list(&history["figures"]["record"]["rows"]).iter();
    let results =
        rows.flat_map(|row| [&row[1], &row[2]]).map(|it| text(it).parse::<u32>().unwrap());
    (list(&history["games"]).len(), results.sum::<u32>().to_string())
}

#[test]
fn a_version_1_file_loads_whole_however_a_message_has_mangled_it() {
    let in_a_message = format!("\u{feff}Here: {} Love, Mum", VERSION_1.replace('\n', " "));
    for file in [VERSION_1.into(), VERSION_1.replace('\n', "\r\n") + "\r\n", in_a_message] {
        let mut page = Storage::holding("another-site", "its own").open("?practice=");
        miscount(&mut page, 0);
        assert_eq!(page.load(&file), "Added the practice record. Its options now apply.");
        assert_has(&page.load(&file), NOTHING_NEW);
        assert_has(&counting(&page), "9 of 14 right");
        assert_eq!((record(&page, "lines").len(), record(&page, "mistakes").len()), (5, 3));
        assert_has(&page.link(), "wording=club");
        assert!(page.storage.record("another-site").is_some());
    }
}

#[test]
fn a_version_1_file_adds_nothing_to_the_device_that_it_came_from() {
    let storage = Storage::default();
    for (key, record) in VERSION_1.lines().flat_map(|line| form_urlencoded::parse(line.as_bytes()))
    {
        storage.set(&format!("fifteen-two.{key}"), Some(&record)).unwrap();
    }
    let mut page = storage.open("?practice=");
    (1..4).for_each(|day| _ = miscount(&mut page, 24 * day));
    assert_has(&page.load(VERSION_1), NOTHING_NEW);
    assert_has(&counting(&page), "9 of 16 right");
}

#[test]
fn a_version_2_file_loads_whole_and_its_options_apply_at_once() {
    let mut page = open("?practice=&play=&level=beginner");
    assert_eq!(
        page.load(VERSION_2),
        "Added 2 games and the practice record. Its options now apply."
    );
    assert_has(&counting(&page), "12 of 16 right");
    assert_eq!(games(&page), (1, "1".into()));
    assert_eq!(resumed(&page.storage).table(), resumed(&holding(UNFINISHED)).table());
    assert_eq!(page.tab()["drill"], "tricky");
    assert_eq!(page.act(json!({ "open": "throw" })).tab()["expert"]["name"], "on");
    assert_eq!(page.act(json!({ "open": "play" })).table()["level"][1], "expert");
}

#[test]
fn two_devices_can_swap_files_as_often_as_they_like() {
    let (mut pages, mut random) = ([open("?practice="), open("?practice=")], Rng::with_seed(4));
    for hour in 0..40 {
        miscount(&mut pages[random.usize(..2)], hour);
        let from = random.usize(..2);
        let file = pages[from].app.data_file();
        pages[random.usize(..2)].load(&file);
    }
    let files = [pages[0].app.data_file(), pages[1].app.data_file()];
    for page in &mut pages {
        files.iter().for_each(|file| _ = page.load(file));
        assert_has(&counting(page), "0 of 40 right");
    }
}

#[test]
fn a_mistake_from_another_device_goes_once_it_is_put_right() {
    let mut page = open("?practice=4C5D5H6S9C&for=hand");
    page.load(VERSION_1);
    page.on(json!({ "claim": "14" })).load(VERSION_1);
    assert_eq!(record(&page, "mistakes"), ["?practice=3H7C8DQS&drill=lay&laid=7H"]);
}

#[test]
fn answers_that_there_was_no_room_for_come_back_from_a_file() {
    let mut page = open("?practice=");
    miscount(&mut page, 0);
    page.storage.full.set(true);
    miscount(&mut page, 0);
    let file = page.app.data_file();
    page.storage.full.set(false);
    let mut later = page.reload();
    later.load(&file);
    assert_has(&counting(&later), "0 of 2 right");
}

#[test]
fn of_two_copies_of_a_game_the_further_is_kept_or_both_if_they_have_parted() {
    let play = |page: &mut Page, seed| {
        let mut random = Rng::with_seed(seed);
        page.play_on(&mut random);
        page.play_until(&mut random, says("Next deal"));
        page.app.data_file()
    };
    let (mut here, mut there) = (started("?play=COPY"), open(""));
    let early = play(&mut here, 1);
    there.load(&early);
    let mut there = resumed(&there.storage);
    let late = play(&mut there, 2);
    here.load(&late);
    here.load(&early);
    assert_eq!((games(&here).0, here.table()), (1, there.table()));

    let files = [play(&mut here, 3), play(&mut there, 4)];
    for page in [&mut here, &mut there] {
        files.iter().chain(&files).for_each(|file| _ = page.load(file));
        assert_eq!(games(page).0, 2);
    }
}

#[test]
fn a_deleted_game_counts_once_when_a_file_brings_it_back() {
    let mut page = holding(LOST).open("?play=");
    let file = page.app.data_file();
    assert_eq!(games(page.on(json!({ "delete": KEY }))), (0, "1".into()));
    page.load(&file);
    assert_eq!(games(&page), (1, "1".into()));
}

#[test]
fn records_that_cannot_be_read_are_carried_along_and_the_rest_are_loaded() {
    let storage = holding(FINISHED);
    for key in ["game.001-0", "options", "progress", "board"] {
        storage.set(&format!("fifteen-two.{key}"), Some("version=9")).unwrap();
    }
    let (file, mut page) = (storage.open("").app.data_file(), open("?practice="));
    miscount(page.act(json!({ "wording": "club" })), 0);
    assert_has(&page.load(&file), "Added 1 game. 4 records are damaged or from a later release");
    let saved = page.app.data_file();
    assert_eq!(saved.matches("version%3D9").count(), 4);
    assert_eq!(page.tab()["record"]["warning"], json!(null));
    assert_has(&page.reload().link(), "wording=club");
    for again in [&file, &saved] {
        page.load(again);
        assert_eq!(page.app.data_file(), saved);
    }
}

#[test]
fn a_bad_or_empty_file_is_named_and_changes_nothing() {
    for (file, cause) in [
        ("Dear diary".into(), "not a file that this page saved"),
        (String::new(), "not a file that this page saved"),
        (open("").app.data_file(), NOTHING_NEW),
        (VERSION_1[..200].into(), "lost its end"),
        (VERSION_2.replace("version 2", "version 3"), "later release"),
        ("x".repeat(10_000_001), "over 10 MB"),
    ] {
        let mut page = holding(FINISHED).open("");
        let before = page.app.data_file();
        assert_has(&page.load(&file), cause);
        assert_eq!(page.app.data_file(), before);
    }
    let mut page = open("");
    page.storage.full.set(true);
    assert_has(&page.load(VERSION_2), "would not store it all");
}

#[test]
fn the_browser_is_asked_once_to_keep_the_data_when_there_is_some() {
    let mut page = open("?play=");
    assert!(!page.app.asks_to_keep_data());
    assert!(page.on(json!("start")).app.asks_to_keep_data());
    assert!(!page.reload().app.asks_to_keep_data());
    let mut other = open("");
    other.load(&page.app.data_file());
    assert!(other.app.asks_to_keep_data());
}
