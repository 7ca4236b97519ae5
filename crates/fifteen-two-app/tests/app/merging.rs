//! Two copies of the player's data: nothing is lost, undone by the older one, or counted twice.

use fastrand::Rng;
use serde_json::json;

use crate::backup::{NOTHING_NEW, counting, games};
use crate::board_saving::matches;
use crate::game::{says, started, wants};
use crate::game_saving::resumed;
use crate::page::{HOUR, NOON, Page, assert_has, list, open, text};
use crate::progress::{miscount, record};
use crate::{board, game_saving};

const GAME: &str = "?play=COPY&holes=61&level=beginner";
const PROBLEM: &str = "?practice=4C5D5H6S9C&for=hand";

fn play_a_deal(page: &mut Page, seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    page.play_on(&mut random);
    page.play_until(&mut random, says("Next deal")).app.data_file()
}

fn play_out(page: &mut Page, seed: u64) -> String {
    page.play_until(&mut Rng::with_seed(seed), wants("over")).app.data_file()
}

fn elsewhere(file: &str) -> Page {
    let mut page = open("");
    page.load(file);
    page
}

/// A device with two endings of one game.
fn two_endings() -> Page {
    let mut here = started(GAME);
    let mut there = resumed(&elsewhere(&play_a_deal(&mut here, 1)).storage);
    play_out(&mut here, 2);
    here.load(&play_out(&mut there, 3));
    here
}

fn listed(page: &Page) -> Vec<serde_json::Value> {
    list(&page.storage.open("?play=").on(json!({ "yourGames": 0 })).table()["games"]).into()
}

pub fn delete_game(page: &Page, place: usize) {
    page.storage.open("?play=").on(json!({ "delete": listed(page)[place]["key"] }));
}

pub fn bring_back(page: &mut Page) -> String {
    assert_eq!(page.view()["options"]["has_deleted"], true);
    let options = page.act(json!("bringBack")).view()["options"].take();
    assert_eq!(options["has_deleted"], false);
    text(&options["data"]).into()
}

#[test]
fn a_file_with_two_forks_of_a_game_adds_both_under_the_same_ids() {
    let (here, mut there) = (two_endings(), open(""));
    assert_has(&there.load(&here.app.data_file()), "Added 2 games.");
    assert_eq!((games(&there), listed(&there)), ((2, "2".into()), listed(&here)));
}

#[test]
fn each_of_two_endings_counts_once_however_they_are_deleted_and_brought_back() {
    for first in 0..2 {
        let mut page = two_endings();
        let (file, before) = (page.app.data_file(), listed(&page));
        delete_game(&page, first);
        assert_eq!(listed(&page), [before[1 - first].clone()]);
        assert_has(&page.load(&file), "The file has 1 game that you deleted here.");
        assert_eq!(games(&page), (1, "2".into()));
        delete_game(&page, 0);
        assert_eq!(games(&page), (0, "2".into()));
        page.load(&file);
        assert_eq!(bring_back(&mut page), "Brought back 2 games.");
        assert_has(&page.load(&file), NOTHING_NEW);
        assert_eq!(games(&page), (2, "2".into()));
    }
}

#[test]
fn a_deleted_game_does_not_return_unfinished_and_its_result_stays_if_it_is_asked_back() {
    let mut page = started(GAME);
    let early = play_a_deal(&mut page, 1);
    play_out(&mut page, 2);
    delete_game(&page, 0);
    assert!(!page.load(&early).contains("Added"));
    assert_eq!(games(&page), (0, "1".into()));
    bring_back(&mut page);
    assert_eq!(games(&page), (1, "1".into()));
    let key = listed(&page)[0]["key"].take();
    play_out(page.on(json!({ "open": key })), 3);
    assert_eq!(games(&page), (1, "2".into()));
}

#[test]
fn a_game_stays_deleted_though_another_device_has_reviewed_it_meanwhile() {
    let mut here = started(GAME);
    let mut there = elsewhere(&play_out(&mut here, 1));
    let key = listed(&there)[0]["key"].take();
    there.act(json!({ "open": "play" })).on(json!({ "open": key })).finish(&mut Rng::with_seed(1));
    delete_game(&here, 0);
    here.load(&there.app.data_file());
    assert_eq!(games(&here), (0, "1".into()));
}

#[test]
fn a_file_says_what_it_deletes_here_and_that_can_be_brought_back_everywhere() {
    let mut here = started(GAME);
    let mut there = elsewhere(&play_out(&mut here, 1));
    delete_game(&here, 0);
    let file = here.app.data_file();
    assert_eq!(open("").load(&file), "Added the result of 1 deleted game.");
    assert_eq!(there.load(&file), "Removed 1 game that you had deleted on another device.");
    bring_back(&mut there);
    assert_eq!(here.load(&there.app.data_file()), "Added 1 game.");
    assert_eq!([games(&here), games(&there)], [(1, "1".into()), (1, "1".into())]);
}

#[test]
fn a_game_that_another_tab_deletes_is_not_saved_again() {
    let mut page = started(GAME);
    delete_game(&page, 0);
    assert_has(&page.next().notice(), "has been deleted");
    page.app.arrive();
    assert_eq!((page.tab()["name"].take(), games(&page).0), (json!("lobby"), 0));
}

#[test]
fn a_move_that_was_taken_back_stays_so() {
    let mut page = started(GAME);
    let file = play_a_deal(&mut page, 1);
    let table = page.in_game(json!("undo")).table();
    assert_has(&page.load(&file), NOTHING_NEW);
    assert_eq!((page.table(), games(&page).0), (table, 1));
}

#[test]
fn a_loaded_game_or_match_in_progress_is_offered_or_else_said_to_be_listed() {
    let file = play_a_deal(&mut started("?play=AWAY"), 1);
    let mut page = started(GAME);
    assert_has(&page.load(&file), "Its game in progress is under Your games.");
    let mut page = started(GAME);
    play_out(&mut page, 1);
    page.load(&file);
    assert_has(text(&resumed(&page.storage).table()["about"]), "AWAY");

    let file = board::started("two", "open").pegs("them", 7).app.data_file();
    let mut page = board::started("two", "open");
    assert_has(&page.pegs("me", 1).load(&file), "Its match in progress is under Players");
    let mut page = board::started("two", "open");
    page.pegs("me", 121).load(&file);
    assert_eq!(page.scores(), [0, 7]);
}

#[test]
fn a_file_adds_no_games_past_the_limit() {
    let file = game_saving::holding_many(1500).open("").app.data_file();
    let mut page = started(GAME);
    let said = page.load(&file);
    assert_has(&said, "Added 1499 games.");
    assert_has(&said, "There is no room for 1 more game: a device keeps 1,500.");
    page.act(json!({ "open": "play" })).on(json!("deleteFinished"));
    assert_has(&page.load(&file), "Added 1 game.");
}

#[test]
fn neither_a_peg_that_was_taken_back_nor_an_old_name_nor_a_deleted_match_returns() {
    let mut page = board::started("two", "open");
    let file = page.pegs("me", 8).pegs("them", 2).app.data_file();
    assert_has(&page.score(json!("undo")).load(&file), NOTHING_NEW);
    let file = page.app.data_file();
    page.on(json!("lobby")).choose(json!({ "name": [1, "Rob"] })).on(json!("return")).load(&file);
    assert_eq!(matches(&page), ["Ann 8, Rob 0"]);

    let (mut there, later) = (elsewhere(&file), page.app.data_file());
    assert_eq!(there.load(&later), "Updated 1 match on the board.");
    assert_eq!(matches(&there), ["Ann 8, Rob 0"]);

    let key = page.on(json!("lobby")).board()["matches"][0]["key"].take();
    page.on(json!({ "delete": key }));
    assert_eq!(page.load(&later), "The file has 1 match on the board that you deleted here.");
    assert!(matches(&page).is_empty());
    bring_back(&mut page);
    assert_eq!(matches(&page), ["Ann 8, Rob 0"]);
}

#[test]
fn a_rescue_file_brings_back_answers_a_day_later_whatever_another_tab_has_done() {
    let mut page = open("?practice=");
    miscount(&mut page, 0);
    page.storage.full.set(true);
    (0..2).for_each(|_| _ = miscount(&mut page, 0));
    let file = page.app.data_file();
    page.storage.full.set(false);
    let mut other = page.reload();
    (1..3).for_each(|day| _ = miscount(&mut other, 24 * day));
    assert_has(&other.load(&file), "Added the practice record.");
    assert_has(&counting(&other), "0 of 5 right");
    miscount(&mut page, 72);
    assert_has(&counting(&other), "0 of 6 right");
}

#[test]
fn unsaved_answers_outlast_days_of_answers_in_another_tab() {
    let mut page = open("?practice=");
    page.storage.full.set(true);
    miscount(&mut page, 0);
    page.storage.full.set(false);
    (0..3).for_each(|day| _ = miscount(&mut page.reload(), 24 * day));
    page.app.arrive();
    assert_has(&counting(&page), "0 of 4 right");
}

#[test]
fn a_mistake_that_was_solved_stays_solved_though_the_clocks_differ() {
    let mut here = open(PROBLEM);
    here.app.set_clock(NOON + 24 * HOUR);
    let file = here.on(json!({ "claim": "12" })).app.data_file();
    let mut there = elsewhere(&file).storage.open(PROBLEM);
    there.on(json!({ "claim": "14" })).load(&file);
    here.load(&there.app.data_file());
    assert!(record(&here, "mistakes").is_empty() && record(&there, "mistakes").is_empty());
}

#[test]
fn the_first_answer_to_the_deal_of_the_day_is_the_one_that_counts_on_every_device() {
    let mut pages = [0, 1].map(|hour| {
        let mut page = open("?practice=");
        page.app.set_clock(NOON + hour * HOUR);
        page.on(json!("daily")).on(json!({ "claim": (27 - 2 * hour).to_string() }));
        page
    });
    let (first, files) = (counting(&pages[0]), pages.each_ref().map(|it| it.app.data_file()));
    assert_ne!(counting(&pages[1]), first);
    for page in &mut pages {
        files.iter().for_each(|file| _ = page.load(file));
        assert_eq!(counting(page), first);
    }
}

#[test]
fn a_files_mistakes_take_their_places_among_the_devices_and_all_can_be_listed() {
    let (mut here, mut there) = (open("?practice="), open("?practice="));
    let mut links = vec![miscount(&mut there, 0)];
    links.extend((1..=10).map(|hour| miscount(&mut here, hour)));
    links.push(miscount(&mut there, 11));
    links.reverse();
    here.load(&there.app.data_file());
    assert_eq!(record(&here, "mistakes"), links[..10]);
    assert_eq!(here.tab()["record"]["has_more_mistakes"], true);
    assert_eq!(record(here.on(json!("moreMistakes")), "mistakes"), links);
    assert_eq!(here.tab()["record"]["has_more_mistakes"], false);
}

#[test]
fn a_reset_forgets_only_what_it_saw_and_any_file_can_mend_it() {
    let mut here = open("?practice=");
    let files = [0, 1, 2].map(|hour| {
        miscount(&mut here, hour);
        here.app.data_file()
    });
    let mut there = elsewhere(&files[1]).storage.open("?practice=");
    let said = there.on(json!("reset")).load(&files[2]);
    assert_eq!(
        said,
        "Added the practice record. The file has practice answers that you deleted here."
    );
    assert_has(&counting(&there), "0 of 1 right");
    for (file, right) in files.iter().zip(["0 of 2 right", "0 of 3 right"]) {
        there.load(file);
        assert_eq!(bring_back(&mut there), "Brought back your practice answers.");
        assert_has(&counting(&there), right);
    }
    here.load(&there.app.data_file());
    assert_has(&counting(&here), "0 of 3 right");
}
