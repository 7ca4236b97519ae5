//! What earlier releases stored, when storage is full, when the page is closed halfway, when two
//! devices have copies of it, and when an old file comes later. The fixtures are never edited.

use std::collections::BTreeMap;

use fifteen_two_app::Store;
use serde_json::{Value, json};

use crate::backup::{NOTHING_NEW, counting, games};
use crate::board_saving::{self, matches};
use crate::game_saving::{KEY, LOST, UNFINISHED, resumed};
use crate::merging::{bring_back, delete_game};
use crate::page::{Storage, assert_has, open};
use crate::progress::{ATTEMPT, VERSION_3, record};

const RESULT: &str = include_str!("../fixtures/result-v2.txt").trim_ascii();
const MATCH: &str = "board.001728000000000-5f3a09c1";
const TWO_ATTEMPTS: [(&str, &str); 2] = [
    ("progress.001728043200000-5f3a09c1", ATTEMPT),
    (
        "progress.001728043300000-00c0ffee",
        "version=2&problem=%3Fpractice%3D4C5D5H6STC%26for%3Dhand&right=true&lost=0",
    ),
];

fn device(entries: &[(&str, &str)]) -> Storage {
    let storage = Storage::default();
    for (key, text) in entries {
        storage.set(&format!("fifteen-two.{key}"), Some(text)).unwrap();
    }
    storage
}

/// As the release before wrote it.
fn old_file(entries: &[(&str, &str)]) -> String {
    let mut lines = form_urlencoded::Serializer::new(String::new());
    let lines = lines.extend_pairs(entries).finish().replace('&', "\n");
    format!("Fifteen Two data, version 2\n{lines}\nEnd\n")
}

fn old_match(pegs: &str, score: &str) -> String {
    format!(
        "version=1&name=Ann&name=Bob&game=two&to=121&match=open&facing=yes&pegs=me-{pegs}&score={score}"
    )
}

/// The lost game, as it stood after its first deal.
fn lost_unfinished() -> String {
    let deal = LOST.split('&').find(|key| key.starts_with("deal1=")).unwrap();
    let rules = "rules=three.to-61.muggins.four-card-flush.home&deals=left";
    let deal = deal.split_once("-s5H").unwrap().0;
    format!("version=2&play=F4X2JH&swapped=yes&level=expert&score=0-0-0&{rules}&{deal}")
}

fn shown(storage: &Storage) -> Value {
    let mut page = storage.open("?practice=");
    let record = page.tab()["record"].take();
    let mut games = page.act(json!({ "open": "play" })).on(json!({ "yourGames": 0 })).table();
    let count = games["games"].as_array().unwrap().len();
    json!([record, games["figures"].take(), count, matches(&page)])
}

#[test]
fn it_shows_the_same_wherever_the_writes_stop_and_ends_the_same_once_they_go_on() {
    let (one, other) = (old_match("pm8", "8-0"), old_match("pt4", "0-4"));
    let (fork, other_fork) = (format!("{KEY}~2"), format!("{MATCH}~2"));
    let most = [
        (KEY, LOST),
        (&fork, UNFINISHED),
        ("result.001728000000000-00c0ffee", RESULT),
        (MATCH, &one),
        (&other_fork, &other),
        ("progress-from.1-2", "version=3&origin=1-2&until=5&count=3-3-0"),
        ("unread.rogress%3Dversion", ""),
    ];
    for (totals, right) in [(&[("progress", VERSION_3)][..], "13 of 17"), (&[], "4 of 5")] {
        let entries = [&most[..], &TWO_ATTEMPTS, totals].concat();
        let whole = device(&entries);
        let expected = shown(&whole);
        assert_has(&counting(&whole.open("")), right);
        assert_eq!((games(&whole.open("")), matches(&whole.open("")).len()), ((2, "2".into()), 2));
        assert_eq!(whole.keys().unwrap().len(), 5);
        for mut writes in 0..20 {
            let storage = device(&entries);
            storage.refuse(move |_| {
                writes -= 1;
                writes < 0
            });
            assert_eq!(shown(&storage), expected);
            let mut elsewhere = open("");
            elsewhere.load(&storage.open("").app.data_file());
            assert_eq!(shown(&elsewhere.storage), expected);
            storage.refuse(|_| false);
            assert_has(&storage.open("").load(&old_file(&entries)), NOTHING_NEW);
            let records: [BTreeMap<_, _>; 2] =
                [&storage, &whole].map(|it| it.records.borrow().clone());
            assert_eq!(records[0], records[1]);
        }
    }
}

#[test]
fn two_devices_with_copies_of_the_same_old_records_count_them_once() {
    let (early, late) = (old_match("pm8", "8-0"), old_match("pm8-pt4", "8-4"));
    let folded = VERSION_3
        .replace("until=1728039600000&count=12-9-7000", "until=1728043200001&count=13-9-9000");
    let unfinished = lost_unfinished();
    let mut pages = [
        device(
            &[&[(KEY, &*unfinished), (MATCH, &late), ("progress", VERSION_3)], &TWO_ATTEMPTS[..]]
                .concat(),
        ),
        device(&[
            (KEY, LOST),
            (MATCH, &early),
            ("progress-from.001728000000000-5f3a09c1", &folded),
        ]),
    ]
    .map(|storage| storage.open(""));
    assert_eq!(games(&pages[0]), (1, "0".into()));
    let files = pages.each_ref().map(|page| page.app.data_file());
    for page in &mut pages {
        files.iter().for_each(|file| _ = page.load(file));
        assert_has(&counting(page), "10 of 14 right");
        assert_eq!((games(page), matches(page)), ((1, "1".into()), vec!["Ann 8, Bob 4".into()]));
    }
}

#[test]
fn no_old_copy_undoes_what_has_been_done_since() {
    let (late, unfinished) = (old_match("pm8-pt4-pm2", "10-4"), lost_unfinished());
    let now = [(KEY, LOST), (MATCH, &late), ("latest-board", MATCH), ("progress", VERSION_3)];
    let mut page = device(&now).open("?board=");
    page.score(json!({ "takeBack": 0 }));
    page.on(json!("lobby")).choose(json!({ "name": [1, "Rob"] })).on(json!("return"));
    page.act(json!({ "open": "practice" })).on(json!("reset"));
    delete_game(&page, 0);

    let (early, totals) =
        (old_match("pm8-pt4", "8-4"), VERSION_3.replace("until=17280396", "until=17280360"));
    for file in [&now[..], &[(KEY, &unfinished), (MATCH, &early), ("progress", &totals)]] {
        let said = page.load(&old_file(file));
        assert_eq!(said, "The file has 1 game and practice answers that you deleted here.");
        assert_eq!((games(&page), matches(&page)), ((0, "1".into()), vec!["Ann 2, Rob 4".into()]));
        assert!(record(&page, "lines").is_empty());
    }
    page.load(&old_file(&now));
    bring_back(&mut page);
    assert_eq!((games(&page), record(&page, "lines").len()), ((1, "1".into()), 5));
}

#[test]
fn a_stored_deletion_still_knows_the_old_copies_that_it_went_on_from() {
    let mut page = open("");
    page.load(crate::backup::VERSION_3);
    let said = page.load(&old_file(&[(KEY, &lost_unfinished())]));
    assert_eq!(said, "The file has 1 game that you deleted here.");
}

#[test]
fn an_old_name_does_not_return_to_a_match_that_an_earlier_release_renamed() {
    let file = old_file(&[(MATCH, board_saving::V1)]);
    for name in ["Abe", "Zed"] {
        let mut page = device(&[(MATCH, &board_saving::V1.replace("Ann", name))]).open("");
        assert_has(&page.load(&file), NOTHING_NEW);
        assert_eq!(matches(&page), [format!("{name} 5, Bob & co. 8, Zoë 2")]);
    }
}

#[test]
fn a_game_that_an_earlier_release_deleted_is_offered_and_counts_once() {
    let result = KEY.replace("game", "result");
    for saved in [LOST, &lost_unfinished()] {
        let mut page = device(&[(&result, RESULT)]).open("");
        assert_has(
            &page.load(&old_file(&[(KEY, saved), ("latest-game", KEY)])),
            "that you deleted here",
        );
        assert_eq!(games(&page), (0, "1".into()));
        bring_back(&mut page);
        assert_eq!(games(&page), (1, "1".into()));
    }
    let both = device(&[(&result, RESULT), (KEY, LOST), ("latest-game", KEY)]);
    assert_eq!(games(&resumed(&both)), (1, "1".into()));
}

#[test]
fn damage_in_an_old_file_hides_nothing_else_and_the_whole_file_mends_it() {
    let whole = [&[("progress", VERSION_3)], &TWO_ATTEMPTS[..]].concat();
    for (damaged, right) in [(0, "1 of 2"), (1, "10 of 13")] {
        let (mut entries, mut page) = (whole.clone(), open("?practice="));
        entries[damaged].1 = &whole[damaged].1[..16];
        assert_has(&page.load(&old_file(&entries)), "1 record is damaged");
        assert_has(&counting(&page), right);
        page.load(&old_file(&whole));
        assert_has(&counting(&page), "10 of 14 right");
        assert_eq!(page.tab()["record"]["warning"], Value::Null);
    }
}

#[test]
fn totals_that_a_wrapped_file_cut_short_give_way_to_the_whole_ones() {
    let key = "progress-from.001728000000000-5f3a09c1";
    let mut page = device(&[(key, VERSION_3.split_once("&count").unwrap().0)]).open("");
    page.load(&old_file(&[("progress", VERSION_3)]));
    assert_has(&counting(&page), "9 of 12 right");
}
