//! Nothing pegged is lost: to a closed page, another tab, full storage or a file.

use serde_json::json;

use crate::board::started;
use crate::page::{Page, Storage, assert_has, list, open, text};

pub const V1: &str = include_str!("../fixtures/board-v1.txt");
const KEY: &str = "fifteen-two.board.001728000000000-5f3a09c1";

fn holding(record: &str) -> Storage {
    let storage = Storage::holding(KEY, record);
    let latest = ("fifteen-two.latest-board".into(), KEY.replace("fifteen-two.", ""));
    storage.records.borrow_mut().extend([latest]);
    storage
}

pub fn matches(page: &Page) -> Vec<String> {
    let lobby = page.storage.open("?board=").on(json!("lobby")).board();
    list(&lobby["matches"]).iter().map(|kept| text(&kept["scores"]).into()).collect()
}

#[test]
fn version_1_opens_whole() {
    let mut page = holding(V1).open("?board=");
    assert_eq!(page.felt(), "Deal 2: Ann’s crib. Bob & co. leads, and counts first.");
    assert_eq!((page.scores(), page.board()["facing"].take()), (vec![5, 8, 2], json!(false)));
    let card = page.board()["card"].take();
    assert_eq!(card["sides"], json!(["Ann", "Bob & co.", "Zoë"]));
    assert_eq!(card["games"], json!([["Game 1", ["31", "61", "6"]]]));
    assert_eq!(card["totals"][0], json!(["Points", ["0", "2", "0"]]));
    assert_eq!(page.score(json!({ "countHand": "me" })).slots("card")[4], "9C");
}

#[test]
fn a_record_that_cannot_be_read_is_left_as_it_is() {
    let cut_short = (0..V1.len()).map(|length| V1[..length].to_owned());
    let changed = [("version=1", "version=3"), ("pl8", "pl9"), ("pm4", "pt4"), ("=right", "=them")];
    for record in cut_short.chain(changed.map(|(from, to)| V1.replace(from, to))) {
        let mut page = holding(&record).open("?board=");
        assert_has(text(&page.board()["warning"]), "left as it is");
        assert_eq!(page.on(json!("start")).pegs("me", 2).scores(), [2, 0]);
        assert_eq!(page.storage.record(KEY), Some(record));
    }
}

#[test]
fn two_tabs_peg_on_one_board_and_a_stale_undo_takes_nothing() {
    let mut one = started("two", "open");
    let mut other = one.storage.open("?board=");
    one.pegs("me", 2);
    other.pegs("them", 6);
    assert_eq!(one.pegs("me", 1).scores(), [3, 6]);
    assert_has(&other.score(json!("undo")).notice(), "another tab");
    assert_eq!(other.scores(), [3, 6]);
    assert_eq!(other.score(json!("undo")).scores(), [2, 6]);
}

#[test]
fn with_storage_full_it_carries_on_and_keeps_both_tabs_pegs() {
    let mut page = started("two", "open");
    page.storage.full.set(true);
    assert_eq!(page.pegs("me", 8).view()["unsaved"], true);
    assert_eq!(page.pegs("me", 2).scores(), [10, 0]);
    page.storage.full.set(false);
    page.storage.open("?board=").pegs("them", 4);
    assert_has(&page.act(json!("dismiss")).notice(), "another way");
    assert_eq!(matches(&page), ["Ann 10, Bob 0", "Ann 0, Bob 4"]);
}

#[test]
fn it_says_so_if_only_the_note_of_which_match_is_on_the_board_is_refused() {
    let mut page = open("?board=");
    page.storage.refuse(|key| key.ends_with("latest-board"));
    assert_eq!(page.on(json!("start")).pegs("me", 2).view()["unsaved"], true);
    page.storage.refuse(|_| false);
    assert_eq!(page.pegs("me", 2).view()["unsaved"], false);
    assert_eq!(page.reload().scores(), [4, 0]);
}

#[test]
fn a_stale_list_of_players_renames_nobody() {
    for ending in ["start", "return"] {
        let mut stale = started("two", "open");
        stale.pegs("me", 2).on(json!("lobby"));
        let mut other = stale.storage.open("?board=");
        other.on(json!("lobby")).choose(json!({ "name": [0, "Cy"] })).on(json!(ending));
        let before = matches(other.pegs("them", 1));
        assert_eq!(stale.choose(json!({ "name": [1, "Di"] })).board()["back"], "Back to the game");
        assert_eq!(matches(stale.on(json!("return"))), before);
    }
}

#[test]
fn a_new_match_keeps_the_old_one_until_it_is_deleted() {
    let mut page = started("two", "open");
    page.pegs("me", 8).on(json!("lobby")).on(json!("start")).on(json!("lobby"));
    let key = page.board()["matches"][0]["key"].take();
    assert_eq!(page.on(json!({ "resume": key })).scores(), [8, 0]);
    page.on(json!("lobby")).on(json!({ "delete": key }));
    assert_eq!((matches(&page).len(), page.board()["warning"].take()), (0, json!(null)));
}

#[test]
fn a_file_carries_a_match_and_loading_twice_counts_nothing_twice() {
    let mut home = started("three", "best-of-5");
    let early = home.pegs("left", 12).app.data_file();
    let mut away = open("?board=");
    assert_eq!(away.load(&early), "Added 1 match on the board.");
    assert_eq!(away.scores(), [0, 12, 0]);

    let later = home.pegs("me", 4).app.data_file();
    assert_eq!(away.load(&later), "Updated 1 match on the board.");
    for file in [&later, &early] {
        assert_has(&away.load(file), "no games or practice that are new");
    }
    assert_eq!(matches(&away), ["Ann 4, Bob 12, Cy 0"]);

    away.pegs("right", 1);
    let another_way = home.pegs("right", 2).app.data_file();
    (0..2).for_each(|_| _ = away.load(&another_way));
    assert_eq!(matches(&away), ["Ann 4, Bob 12, Cy 1", "Ann 4, Bob 12, Cy 2"]);
    assert_eq!(away.scores(), [4, 12, 1]);
}

#[test]
fn a_later_releases_match_travels_on_beside_ours() {
    let file = holding("version=2&lanes=6").open("").app.data_file();
    let mut page = holding(V1).open("?board=");
    (0..2).for_each(|_| assert_has(&page.load(&file), "1 record is damaged or from a later"));
    assert_eq!(page.storage.record(KEY).unwrap().lines().next(), Some(V1));
    assert_eq!(page.scores(), [5, 8, 2]);
    assert_eq!(page.app.data_file().matches("lanes").count(), 1);
}
