//! Today's game, challenges and matches.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::game::{record_of, started, wants};
use crate::page::{HOUR, NOON, Page, Storage, assert_has, list, open, text};

const SHORT: &str = "?play=DARE&holes=61&level=beginner";

/// Plays the open game out, and gives what Share copies.
fn shared(page: &mut Page, seed: u64) -> Value {
    page.finish(&mut Rng::with_seed(seed)).table()["challenge"].take()
}

fn rows(page: &Page) -> Value {
    page.table()["comparison"]["rows"].take()
}

fn your_games(page: &Page) -> Value {
    page.storage.open("?play=").on(json!({ "yourGames": 0 })).table()
}

/// The same device, some hours after noon.
fn later(page: &Page, query: &str, hours: u64) -> Page {
    let mut page = page.storage.open(query);
    page.app.set_clock(NOON + hours * HOUR);
    page
}

#[test]
fn todays_game_is_the_same_for_everyone_once_a_day() {
    let today = |query: &str| {
        let mut page = open(query);
        page.on(json!("today")).next();
        page
    };
    let mut page = today("?play=");
    let first = page.table();
    assert_eq!(today("?play=&level=beginner&holes=61&table=three&flush=four").table(), first);
    assert_eq!(page.on(json!("leave")).on(json!("today")).table(), first);
    page.app.set_clock(NOON + 12 * HOUR);
    assert_ne!(page.on(json!("leave")).on(json!("today")).next().table()["seats"], first["seats"]);
}

#[test]
fn todays_result_is_short_and_a_streak_lasts_until_a_day_is_missed() {
    let mut page = open("?play=");
    let sent = shared(page.on(json!("today")), 1);
    let [title, result, marks] = text(&sent["words"]).lines().collect::<Vec<_>>()[..] else {
        panic!("{sent}")
    };
    // Day 20,000 is 4 October 2024, the 278th of that year.
    assert_eq!((title, NOON / (24 * HOUR)), ("Fifteen Two #278", 20_000));
    assert_has(text(&page.table()["about"]), "Daily game #278.");
    let review = page.table()["findings"]["view"].take();
    assert_has(
        result,
        &format!(", accuracy {}", text(&review["report"]["tiles"][0][1]).trim_end_matches("/100")),
    );
    let as_reviewed = list(&review["deals"]).iter().map(|deal| match text(&deal["mark"]) {
        "??" => '❌',
        "?" => '🔶',
        _ => '🟩',
    });
    assert_eq!(marks.replace('⬜', "🟩"), as_reviewed.collect::<String>());

    let words = |days: u64| later(&page, "?play=", 24 * days).table()["today"]["words"].take();
    assert_has(text(&words(1)), "1-day streak");
    let is_offered = |hours| later(&page, "", hours).view()["welcome"]["today"] == true;
    assert_eq!([is_offered(1), is_offered(24)], [false, true]);
    later(&page, "?play=", 24).on(json!("today")).play_until(&mut Rng::with_seed(2), wants("over"));
    assert_has(text(&words(2)), "2-day streak");
    assert!(!text(&words(3)).contains("streak"));
}

#[test]
fn a_challenge_is_one_game_with_the_senders_rules_whatever_the_friends_own() {
    for (query, counting) in [
        ("?play=DARE&holes=61&level=beginner&match=club&flush=four", "muggins"),
        ("?play=DARE&holes=61&table=three&swapped=yes&from=40-30-20&deals=left", "auto"),
    ] {
        let mut mine = open(query);
        mine.on(json!({ "preference": { "counting": counting } })).on(json!("start"));
        let sent = shared(&mut mine, 1);
        let mut friend = open("?play=");
        let other = if counting == "auto" { "muggins" } else { "auto" };
        friend.on(json!({ "preference": { "counting": other } }));
        let mut friend = friend.storage.open(text(&sent["link"])).reload();
        let answer = shared(friend.on(json!("start")), 2);
        assert_eq!(record_of(&friend).setup(), record_of(&mine).setup());
        assert_eq!(friend.table()["again"], "Play again");

        let (theirs, ours) = (rows(&friend), rows(&mine.storage.open(text(&answer["link"]))));
        assert_eq!(list(&theirs[0])[1..], list(&ours[1])[1..]);
        assert_eq!(list(&theirs[1])[1..], list(&ours[0])[1..]);
    }
}

#[test]
fn only_the_first_attempt_counts_even_once_it_is_deleted() {
    let (mut mine, mut friend) = (started(SHORT), started(SHORT));
    let own = shared(&mut mine, 1);
    assert!(rows(&mine.storage.open(text(&own["link"]))).is_null());
    let sent = shared(friend.on(json!({ "name": " Zoë & Al=1. " })), 2);
    let first = rows(&mine.storage.open(text(&sent["link"])));
    assert_eq!(first[1][0], "Zoë & Al=1");
    let figures = your_games(&mine)["figures"].take();

    mine.on(json!("deleteFinished"));
    let mut again = later(&mine, SHORT, 1);
    assert_has(text(&shared(again.on(json!("start")), 3)["words"]), "in a replay");
    assert_eq!((rows(&again), &your_games(&again)["figures"]), (first, &figures));
    assert_has(text(&your_games(&again)["games"][0]["words"]), "A replay");
}

#[test]
fn deleting_a_game_halfway_does_not_unsee_its_cards() {
    let mut page = started(SHORT);
    let key = your_games(page.next())["games"][0]["key"].take();
    page.on(json!({ "delete": key }));
    let mut again = later(&page, SHORT, 1);
    again.on(json!("start")).play_until(&mut Rng::with_seed(1), wants("over"));
    assert!(your_games(&again)["figures"].is_null());
}

#[test]
fn a_released_challenge_opens_with_its_rules() {
    let link = "?play=DARE&level=beginner&table=three&holes=61&match=home&friend=61-40-55\
                &erred=3200&aided=yes&flush=four";
    let mut page = open(link).reload();
    let expected = json!(["Your friend", "Won 61-40-55, with help", "–"]);
    assert_eq!(rows(&page), json!([expected]));
    shared(page.on(json!("start")), 1);
    let usual = &mut started("?play=DARE&table=three&holes=61&match=home&flush=four");
    assert_eq!(record_of(&page).setup(), record_of(usual.finish(&mut Rng::with_seed(1))).setup());
    assert_eq!(rows(&page)[1], expected);
}

#[test]
fn a_friends_result_is_stored_once_and_goes_in_the_data_file() {
    let saved = include_str!("../fixtures/friend-v2.txt").trim_ascii();
    let link = saved.replace("version=2&", "?");
    let page = open(&link).storage.open(&link);
    assert_eq!(rows(&page), json!([["Zoë", "Won 61-40, with help", "87"]]));
    let file = page.app.data_file();
    let stored = form_urlencoded::parse(file.lines().nth(1).unwrap().as_bytes()).next().unwrap();
    assert_eq!(stored.1.split(' ').next_back(), Some(saved));
    assert_eq!(Storage::default().open("").load(&file), "Added 1 result from friends.");
}

#[test]
fn a_match_is_offered_until_it_is_over_and_listed_as_one_thing() {
    let (mut page, mut random) = (started(&format!("{SHORT}&match=best-of-3")), Rng::with_seed(1));
    page.on(json!({ "choose": { "match": "best-of-3" } })).next();
    let lobby = page.on(json!("again")).felt();
    assert_has(&lobby, "Best of three: You 0, Beginner 0. If you start a new match");
    let mut games = 0;
    loop {
        page.on(json!("today")).next();
        let Some(offer) = list(&page.on(json!("leave")).table()["resumes"]).first().cloned() else {
            break;
        };
        games += 1;
        page = later(&page, "?play=", games);
        page.on(json!({ "open": offer[1] }));
        if games > 1 {
            page.on(json!("again"));
        }
        page.play_until(&mut random, wants("over")).on(json!("leave"));
    }
    let listed = your_games(&page)["games"].take();
    let headed = list(&listed).iter().filter(|it| it["standing"].is_string());
    assert_eq!(headed.count(), 1);
    assert_has(text(&listed[0]["standing"]), "The match ");
    let inside = list(&listed).iter().take_while(|it| it["is_in_match"] == true);
    assert_eq!(inside.count() as u64, games);
}

#[test]
fn a_link_to_other_cards_is_not_mixed_up_with_the_match_in_hand() {
    let mut page = started(&format!("{SHORT}&match=best-of-3"));
    let lobby = page.next().storage.open("?play=OTHER");
    assert_eq!(lobby.table()["start"], "Play these cards");
    assert!(!lobby.felt().contains("Best of three"), "{}", lobby.felt());
}
