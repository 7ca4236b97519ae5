//! The data file. The fixtures are never edited.

use fastrand::Rng;
use fifteen_two_app::Store;
use serde_json::json;

use crate::board_saving::matches;
use crate::game::{says, started};
use crate::game_saving::{FINISHED, KEY, LOST, UNFINISHED, holding, resumed};
use crate::merging::bring_back;
use crate::page::{Page, Storage, assert_has, list, open, text};
use crate::progress::{miscount, record};

const VERSION_1: &str = include_str!("../fixtures/data-v1.txt");
const VERSION_2: &str = include_str!("../fixtures/data-v2.txt");
pub const VERSION_3: &str = include_str!("../fixtures/data-v3.txt");
pub const NOTHING_NEW: &str = "no games or practice that are new";

pub fn counting(page: &Page) -> String {
    record(&page.storage.open("?practice="), "lines").swap_remove(0)
}

/// The device that a file came from.
fn stored(file: &str) -> Storage {
    let (storage, lines) = (Storage::default(), file.lines().filter(|line| line.contains('=')));
    for (key, record) in lines.flat_map(|line| form_urlencoded::parse(line.as_bytes())) {
        storage.set(&format!("fifteen-two.{key}"), Some(&record)).unwrap();
    }
    storage
}

/// How many games are listed, and how many results count.
pub fn games(page: &Page) -> (usize, String) {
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
    let mut page = stored(VERSION_1).open("?practice=");
    (1..4).for_each(|day| _ = miscount(&mut page, 24 * day));
    assert_has(&page.load(VERSION_1), NOTHING_NEW);
    assert_has(&counting(&page), "9 of 16 right");
}

#[test]
fn a_version_2_file_loads_whole_and_its_options_apply_at_once() {
    let mut page = open("?practice=&play=&level=beginner");
    assert_eq!(
        page.load(VERSION_2),
        "Added 1 game, the practice record and the result of 1 deleted game. Its options now apply."
    );
    assert_has(&counting(&page), "12 of 16 right");
    assert_eq!(games(&page), (1, "1".into()));
    assert_eq!(resumed(&page.storage).table(), resumed(&holding(UNFINISHED)).table());
    assert_eq!(page.tab()["drill"], "tricky");
    assert_eq!(page.act(json!({ "open": "throw" })).tab()["expert"]["name"], "on");
    assert_eq!(page.act(json!({ "open": "play" })).table()["level"][1], "expert");
}

#[test]
fn a_version_3_file_loads_whole_and_so_does_storage_that_holds_its_records() {
    let mut loaded = open("");
    assert_eq!(
        loaded.load(VERSION_3),
        "Added 2 games, 1 match on the board, the practice record and the result of 1 deleted game."
    );
    for page in [loaded, stored(VERSION_3).open("")] {
        assert_eq!(page.app.data_file(), VERSION_3);
        assert_eq!(games(&page), (2, "1".into()));
        assert_eq!(matches(&page), ["Ann 5, Rob 14"]);
        assert_has(&counting(&page), "1 of 3 right");
        let mut practice = page.storage.open("?practice=");
        assert_eq!(record(&practice, "mistakes").len(), 1);
        assert_has(text(&practice.on(json!("daily")).tab()["heading"]), "first answer");
    }
}

#[test]
fn a_file_loads_the_same_when_mail_has_wrapped_it_quoted_it_or_added_a_full_stop() {
    let wrapped = |file: &str, columns| {
        let lines = file.lines().flat_map(|line| line.as_bytes().chunks(columns));
        lines.map(|line| String::from_utf8_lossy(line) + "\r\n").collect::<String>()
    };
    let quoted = |file: &str| file.lines().map(|line| format!("> {line}\n")).collect::<String>();
    for file in [VERSION_1, VERSION_2, VERSION_3] {
        let mut clean = open("");
        let said = clean.load(file);
        for mangled in [
            wrapped(file, 76),
            quoted(file),
            quoted(&quoted(&wrapped(file, 72))),
            format!("Mum wrote:\n{}. Love, Mum", file.trim()),
            quoted(&file.replace("data, ", "data,\n")),
        ] {
            let mut page = open("");
            assert_eq!(
                (page.load(&mangled), page.app.data_file()),
                (said.clone(), clean.app.data_file())
            );
        }
    }
}

#[test]
fn one_damaged_answer_costs_only_itself_and_only_until_the_whole_file_comes() {
    let mut page = open("?practice=");
    (0..3).for_each(|hour| _ = miscount(&mut page, hour));
    let (file, mut there) = (page.app.data_file(), open(""));
    let said = there.load(&file.replacen("+hands+-", "+hands+-1", 1));
    assert_has(&said, "1 record in it is damaged, and was left out.");
    assert_has(&counting(&there), "0 of 2 right");
    there.load(&file);
    assert_eq!(there.app.data_file(), file);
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
    bring_back(&mut page);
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
        (VERSION_2.replace("version 2", "version 4"), "later release"),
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

#[test]
fn a_browser_that_refuses_without_prompting_is_asked_again_at_the_next_visit() {
    let mut page = started("?play=");
    assert!(page.app.asks_to_keep_data());
    page.app.ask_to_keep_data_again();
    assert!(!page.app.asks_to_keep_data());
    assert!(page.reload().app.asks_to_keep_data());
    assert!(!page.reload().app.asks_to_keep_data());
}
