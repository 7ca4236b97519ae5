//! The practice record and its storage. The fixtures are never edited.

use fifteen_two_app::Store;
use serde_json::json;

use crate::page::{HOUR, NOON, Page, Storage, assert_has, list, text};

const KEY: &str = "fifteen-two.progress";
const VERSION_1: &str = include_str!("../fixtures/progress-v1.txt").trim_ascii();
const VERSION_2: &str = include_str!("../fixtures/progress-v2.txt").trim_ascii();
pub const ATTEMPT: &str = include_str!("../fixtures/attempt-v2.txt").trim_ascii();
pub const VERSION_3: &str = include_str!("../fixtures/progress-v3.txt").trim_ascii();

const THROWS: [&str; 2] = [
    "Throwing: 3 of 5 right (60.0%), 0.30 points lost on average.",
    "Throwing at a score: 1 of 2 right (50.0%), 1.16% of the chance of winning lost on average.",
];

pub fn record(page: &Page, part: &str) -> Vec<String> {
    let words = |item: &serde_json::Value| {
        text(if item.is_string() { item } else { &item["link"] }).to_owned()
    };
    list(&page.tab()["record"][part]).iter().map(words).collect()
}

fn warning(page: &Page) -> String {
    text(&page.tab()["record"]["warning"]).into()
}

/// Answers a new problem wrongly, so many hours after noon.
pub fn miscount(page: &mut Page, hours: u64) -> String {
    page.app.set_clock(NOON + hours * HOUR);
    page.on(json!("next")).on(json!({ "claim": "27" })).link()
}

#[test]
fn a_version_1_record_opens_whole_and_new_answers_add_to_it() {
    let mistakes =
        ["?practice=4C5D5H6S9C&for=hand", "?practice=4C5D6STHTCJD&drill=board&for=theirs&at=94-86"];
    let mut page = Storage::holding(KEY, VERSION_1).open("?practice=");
    assert_eq!(
        record(&page, "lines")[0],
        "Counting: 9 of 12 right (75.0%), 0.58 points out on average."
    );
    assert_eq!(
        (&record(&page, "lines")[1..], record(&page, "mistakes")),
        (&THROWS.map(String::from)[..], mistakes.map(String::from).into())
    );

    (0..2).for_each(|day| _ = miscount(&mut page, 24 * day));
    let page = page.reload();
    assert_has(&record(&page, "lines")[0], "9 of 14 right");
    assert_eq!(record(&page, "lines")[1..], THROWS);
    assert_eq!(record(&page, "mistakes")[2..], mistakes);
}

#[test]
fn a_version_2_record_opens_whole_with_its_attempts() {
    let storage = Storage::holding(KEY, VERSION_2);
    // The first is in the totals already, as a tab that was closed while folding would leave it.
    for time in ["001728039599999", "001728039600000"] {
        storage.set(&format!("{KEY}.{time}-5f3a09c1"), Some(ATTEMPT)).unwrap();
    }
    let mut page = storage.open("?practice=");
    assert_has(text(&page.on(json!("daily")).tab()["heading"]), "first answer");
    let lines = record(&page, "lines");
    assert_eq!(lines[0], "Counting: 9 of 13 right (69.2%), 0.69 points out on average.");
    assert_eq!(lines[1..3], THROWS);
    assert_eq!(lines[3], "Pegging: 1 of 4 right (25.0%), 0.38 points lost on average.");
    assert_eq!(
        lines[4],
        "Pegging at a score: 0 of 1 right (0.0%), 2.00% of the chance of winning lost on average."
    );
    assert_eq!(
        record(&page, "mistakes"),
        ["?practice=4C5D5H6S9C&for=hand", "?practice=3H7C8DQS&drill=lay&laid=7H"]
    );
}

#[test]
fn a_record_that_cannot_be_read_is_never_overwritten() {
    for damaged in [
        "",
        "{}",
        "version=3&count=1-1-0",
        "version=4&origin=1&count=1-1-0",
        "version=1&count=1-1",
        "version=1&streak=1-1-1",
        "version=1&count=1-2-0",
    ] {
        let mut page = Storage::holding(KEY, damaged).open("?practice=");
        (0..2).for_each(|day| _ = miscount(&mut page, 24 * day));
        assert_eq!(page.storage.record(KEY).unwrap(), damaged);
        assert_has(&warning(&page), "could not be read");
        assert_has(&record(&page.reload(), "lines")[0], "0 of 2 right");
    }
}

#[test]
fn answers_wait_while_storage_is_full_and_join_those_of_another_tab() {
    let storage = Storage::default();
    let (mut here, mut there) = (storage.open("?practice="), storage.open("?practice="));
    storage.full.set(true);
    miscount(&mut here, 0);
    assert_eq!(here.view()["unsaved"], true);
    storage.full.set(false);
    miscount(&mut there, 0);
    miscount(&mut here, 0);
    for page in [here, there] {
        assert_has(&record(&page, "lines")[0], "0 of 3 right");
        assert_eq!(page.view()["unsaved"], false);
    }
}

#[test]
fn tabs_that_have_not_seen_each_others_writes_lose_nothing() {
    let mut page = Storage::default().open("?practice=");
    miscount(&mut page, 0);
    let before = page.storage.records.borrow().clone();
    let copies = [Storage::default(), Storage::default()];
    for copy in &copies {
        copy.records.replace(before.clone());
        miscount(&mut copy.open("?practice="), 5);
    }
    // Each tab's changes now reach the real storage, one after the other.
    for after in copies.map(|copy| copy.records.take()) {
        let mut real = page.storage.records.borrow_mut();
        real.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
        real.extend(after);
    }
    assert_has(&record(&page, "lines")[0], "0 of 3 right");
}

#[test]
fn the_latest_ten_mistakes_are_kept_in_few_records_even_if_the_clock_goes_back() {
    let mut page = Storage::default().open("?practice=");
    let mut links: Vec<_> = (0..30).chain([3, 2]).map(|hour| miscount(&mut page, hour)).collect();
    links.reverse();
    assert_eq!(record(&page, "mistakes"), links[..10]);
    assert_has(&record(&page, "lines")[0], "0 of 32 right");
    assert!(page.storage.keys().unwrap().len() <= 5);
    assert!(record(page.on(json!("reset")), "lines").is_empty());
    assert!(!page.app.data_file().contains("hand"));
}

#[test]
fn a_version_3_record_opens_whole() {
    let (old, new) = (Storage::holding(KEY, VERSION_2), Storage::holding(KEY, VERSION_3));
    assert_eq!(new.open("?practice=").tab()["record"], old.open("?practice=").tab()["record"]);
}
