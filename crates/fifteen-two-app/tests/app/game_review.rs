//! The review after a game, and the other tabs that it leads to.

use cribbage::Side;
use cribbage_advisor::Review;
use fastrand::Rng;
use regex::Regex;
use serde_json::{Value, json};

use crate::game::{record_of, started};
use crate::page::{Page, assert_has, list, open, text};

#[test]
fn the_review_adds_up_and_each_costly_choice_opens_with_the_same_figures() {
    let cost = Regex::new(r"costs ([\d.]+)%").unwrap();
    let (mut random, mut compared) = (Rng::with_seed(5), 0);
    for game in 0..4 {
        let mut page = started(&format!("?play=R{game}&holes=61&level=beginner"));
        let found = page.finish(&mut random).table()["findings"]["view"].take();
        let record = record_of(&page);
        for (place, side) in [(1, Side::First), (2, Side::Second)] {
            let points = |row: &Value| text(&row[place]).parse::<u8>().unwrap();
            let sum: u8 = list(&found["report"]["totals"])[..3].iter().map(points).sum();
            assert_eq!(sum, record.state().scores()[side]);
        }

        let review = Review::new(&record);
        for choice in list(&found["costliest"]) {
            let (decision, judgement) =
                review.decisions.iter().find(|(it, _)| choice["replay"] == it.event + 1).unwrap();
            let places = usize::from(decision.board.i_need().max(decision.board.they_need()) > 20);
            let shown_as = |chance: f64| format!("{:.places$}", 100.0 * chance);
            assert_has(text(&choice["cost"]), &format!("cost {}%", shown_as(judgement.cost())));
            for (way, cards) in [decision.chosen.cards(), &judgement.best].iter().enumerate() {
                let shown = list(&choice["ways"][way]["chosen"]);
                assert_eq!(shown.len(), cards.len());
                assert!(cards.iter().all(|card| shown.contains(&json!(card.to_string()))));
            }
            let mut again = open(text(&choice["again"]));
            let board = decision.board;
            assert_has(
                &again.felt(),
                &format!("You have {} and they have {}.", board.mine(), board.theirs()),
            );
            decision
                .chosen
                .cards()
                .iter()
                .for_each(|card| _ = again.each("touch", &card.to_string()));
            let verdict = again.on(json!("confirm")).felt();
            if let Some(shown) = cost.captures(&verdict) {
                assert_eq!(shown[1], shown_as(judgement.cost()));
                let rows = again.tab()["stage"]["view"]["working"]["view"]["rows"].take();
                let chosen = list(&rows).iter().find(|row| row["chosen"] == true).unwrap();
                let wins = [&rows[0], chosen].map(|row| list(&row["figures"]).last().unwrap());
                let as_judged = [judgement.with_best, judgement.with_chosen].map(shown_as);
                assert_eq!(
                    wins.map(|it| text(it).replace(">99", "100").replace("<1", "0")),
                    as_judged
                );
                let replay = page.in_game(json!({ "replay": choice["replay"] })).table();
                let study = open(text(&replay["control"]["view"]["study"]));
                assert_has(&study.tab().to_string(), &wins[1].to_string());
                page.in_game(json!({ "replay": null }));
                compared += 1;
            }
        }
        let practice = page.reload().finish(&mut random).act(json!({ "open": "practice" })).tab();
        let again = text(&found["costliest"][0]["again"]).split("&review=").next();
        assert_eq!(practice["record"]["mistakes"][0]["link"].as_str(), again);
        assert_eq!(practice["record"]["lines"], json!([]));
    }
    assert!(compared >= 8);
}

#[test]
fn try_again_leads_back_to_the_review() {
    let mut page = started("?play=R0&holes=61&level=beginner");
    let review = page.finish(&mut Rng::with_seed(5)).table();
    page.act(json!({ "follow": review["findings"]["view"]["costliest"][0]["again"] }));
    // Once the page has been closed, only the address is left.
    let mut reopened = page.storage.open(&page.link());
    let key = reopened.tab()["review"].take();
    reopened.act(json!({ "open": "play" })).on(json!({ "open": key }));
    assert_eq!(reopened.finish(&mut Rng::with_seed(5)).table(), review);
    assert_eq!(page.on(json!("next")).tab()["review"], "");
}

#[test]
fn a_best_throw_that_gives_up_points_in_hand_is_praised() {
    let praise = |line: &str| {
        let mut page = open("?play=");
        page.on(json!({ "review": line })).finish(&mut Rng::with_seed(1));
        page.table()["findings"]["view"]["praise"].take()
    };
    // The best throw also keeps the best hand, so it is no hard choice.
    assert_eq!(praise("0*-0 | 5C 5D 5H JS (2C 9D)"), Value::Null);
    // Two 5s are worth more in my own crib than in this hand.
    let found = praise("0*-0 | 2C 4D 8H 9S (5C 5D)");
    assert_eq!(found["ways"][0]["chosen"], json!(["5C", "5D"]), "{found}");
}

#[test]
fn no_screen_of_a_game_or_its_practice_has_a_sum_of_wins_or_says_them() {
    let banned = Regex::new(r"\bThem\b|[iI]n wins|\d wins|games? in 100|sure win").unwrap();
    let check = |page: &Page| {
        let view = page.view();
        let shown = format!("{} {}", view["screen"], view["tab"]);
        assert_eq!(banned.find(&shown).map(|it| it.as_str()), None, "{shown}");
    };
    for table in ["two", "four", "five-card"] {
        let (mut page, mut random) =
            (open(&format!("?play=WALK&holes=61&table={table}")), Rng::with_seed(2));
        check(&page);
        page.on(json!("start"));
        while page.table()["findings"]["name"] != "ready" {
            check(&page);
            page.play_on(&mut random);
        }
        check(&page);
        let found = page.table()["findings"]["view"].take();
        for link in list(&found["costliest"]).iter().filter_map(|it| it["again"].as_str()) {
            check(&open(link));
        }
        check(page.on(json!({ "yourGames": 0 })));
    }
    for drill in list(&open("?practice=").tab()["drills"]) {
        check(open("?practice=").on(json!({ "drill": drill[0] })));
    }
}

#[test]
fn a_choice_that_is_studied_leads_back_to_its_place_in_the_replay() {
    let mut page = started("?play=R0&holes=61&level=beginner");
    let worst =
        page.finish(&mut Rng::with_seed(5)).table()["findings"]["view"]["costliest"][0].take();
    let replay = page.in_game(json!({ "replay": worst["replay"] })).table();
    page.act(json!({ "follow": replay["control"]["view"]["study"] }));
    let mut reloaded = page.reload();
    assert_eq!(reloaded.view()["way_back"], "Back to the game");
    assert_eq!(reloaded.act(json!({ "open": "play" })).table(), replay);
    assert_eq!(page.on(json!("clear")).view()["way_back"], Value::Null);
}

#[test]
fn a_bad_throw_in_a_game_that_is_all_but_lost_is_not_called_good() {
    let mut page = open("?play=");
    page.on(json!({ "review": "37-89* | 5H 6S QC KD (2C 2D)" })).finish(&mut Rng::with_seed(1));
    assert_eq!(page.table()["findings"]["view"]["report"]["tiles"][0][1], "0 of 1");
    let note = page.in_game(json!({ "replay": 2 })).table()["tip"].take();
    assert_has(text(&note), "The game was all but lost");
}
