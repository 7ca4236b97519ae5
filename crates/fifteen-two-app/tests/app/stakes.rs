//! Skunks, the stakes, and playing on or off, in Throw and Peg.

use serde_json::{Value, json};

use crate::page::{Storage, assert_has, list, open, text};
use crate::why_words::figure;

const AHEAD: &str = "?throw=3C5C8CTDJCQD&crib=mine&advice=expert&score=103-74";
const BEHIND: &str = "?peg=4C&keep=8D5H2SAC&seat=dealer&start=90-120";

fn ranking(query: &str) -> Value {
    open(query).tab()["stage"]["view"]["ranking"].take()
}

fn choice(query: &str) -> Value {
    open(query).tab()["view"]["next"]["view"].take()
}

#[test]
fn a_game_that_is_all_but_won_is_about_the_skunk() {
    let ranking = ranking(AHEAD);
    assert_has(text(&ranking["why"]), "all but won, so the question is the skunk");
    assert!(list(&ranking["rows"]).iter().all(|row| text(&row["chances"]).starts_with("Skunk ")));
    assert_has(&open(AHEAD).felt(), "% to skunk");
}

#[test]
fn no_skunk_is_shown_once_both_are_past_the_line() {
    let query = "?throw=3C5C8CTDJCQD&crib=mine&advice=expert&score=103-94";
    assert!(list(&ranking(query)["rows"]).iter().all(|row| row["chances"] == ""));
    let at_stakes = ranking(&format!("{query}&stakes=club"));
    assert!(list(&at_stakes["rows"]).iter().all(|row| !text(&row["chances"]).contains("kunk")));
}

#[test]
fn at_stakes_the_rows_rank_by_game_points() {
    let ranking = ranking(&format!("{AHEAD}&stakes=club"));
    assert_eq!(list(&ranking["columns"]).last().unwrap()["title"], "Value");
    let value = |row: &Value| figure(&ranking, row, "Value").unwrap();
    let values: Vec<f64> = list(&ranking["rows"]).iter().map(value).collect();
    assert!(values.is_sorted_by(|above, below| above >= below) && values[0] > 2.2, "{values:?}");
    assert_has(text(&ranking["basis"]), "When a win is 2 and a skunk 3, Value is");
}

/// Each stakes names the other's best throw, and only when it is not its own.
#[test]
fn the_page_says_when_the_stakes_change_the_choice() {
    let (mut random, mut changes) = (fastrand::Rng::with_seed(3), [0; 2]);
    for _ in 0..150 {
        let cards = fifteen_two_link::compact(&crate::page::shuffled(&mut random)[..6]);
        let (mine, theirs) = (random.u8(100..118), random.u8(70..90));
        let query = format!("?throw={cards}&crib=mine&advice=expert&score={mine}-{theirs}");
        let pages = ["win", "club"].map(|stakes| open(&format!("{query}&stakes={stakes}")));
        let best = pages.each_ref().map(|page| {
            let felt = page.felt();
            felt.split([':', ',']).nth(1).unwrap().to_owned()
        });
        for (at, words) in
            ["At club stakes you would", "For the win alone you would"].iter().enumerate()
        {
            let position = pages[at].tab()["position"]["advice"].take();
            if let Some((_, rest)) = text(&position).split_once(words) {
                assert!(best[0] != best[1], "{query}");
                assert!(
                    rest.split([',', '.']).next() == Some(&format!(" throw{}", best[1 - at])),
                    "{query}: {rest}"
                );
                changes[at] += 1;
            }
        }
    }
    assert!(changes.iter().all(|&times| times > 10), "{changes:?}");
}

#[test]
fn a_player_who_cannot_win_is_shown_the_skunk() {
    let table = &choice(BEHIND)["table"];
    assert!(list(&table["rows"]).iter().all(|row| text(&row["chances"]).starts_with("Skunked ")));
    assert_eq!(choice(&format!("{BEHIND}&stakes=club"))["position"]["stakes"], "club");
}

#[test]
fn the_stakes_are_in_the_link_go_on_to_peg_and_are_remembered() {
    let storage = Storage::default();
    let mut page = storage.open(AHEAD);
    assert_eq!(page.act(json!({ "stakes": "home" })).link(), format!("{AHEAD}&stakes=home"));
    assert_eq!(page.on(json!({ "peg": ["3C", "8C"] })).tab()["view"]["next"]["name"], "card");
    assert_has(&page.link(), "&stakes=home");
    assert_eq!(
        storage.open("").enter("3C 5C 8C TD JC QD 103*-74").tab()["position"]["stakes"],
        "home"
    );
    assert_eq!(storage.open(AHEAD).tab()["position"]["stakes"], "win");
}

#[test]
fn practice_plays_for_the_win_whatever_the_stakes() {
    let verdict = |stakes: &str| {
        let mut page =
            open(&format!("?practice=3C5C8CTDJCQD&drill=board&for=mine&at=103-74{stakes}"));
        page.each("touch", "3C 5C").on(json!("confirm")).felt()
    };
    assert_has(&verdict(""), "3-5");
    assert_eq!(verdict("&stakes=club"), verdict(""));
}

#[test]
fn it_says_whether_to_play_on_or_off() {
    let before =
        |crib, score| open(&format!("?throw=&crib={crib}&advice=expert&score={score}")).tab();
    // I count first next deal and should be out by then, unless pone gets there in this one.
    assert_has(text(&before("mine", "112-106")["position"]["advice"]), "Play off");
    assert_has(text(&before("theirs", "106-112")["position"]["advice"]), "Play on");
    assert_has(text(&before("mine", "0-0")["position"]["advice"]), "Play for points");
    assert_eq!(before("mine", "119-20")["position"]["advice"], "");

    // A hand of 12 will count out, so only their points matter. One of 6 needs the play.
    let with = |keep| choice(&format!("?peg=&keep={keep}&seat=pone&starter=KH&start=112-113"));
    assert_has(text(&with("7C8D8H9S")["position"]["advice"]), "Play off");
    assert_has(text(&with("4C4D7H8S")["position"]["advice"]), "Play on");
}

/// Nobody can trade points with a player whom one score takes out.
#[test]
fn no_style_is_advised_when_one_score_ends_the_game() {
    for start in ["120-114", "119-112", "90-120&stakes=club"] {
        let lead = choice(&format!("?peg=&keep=7SJSQC8S&starter=5H&seat=pone&start={start}"));
        assert!(!text(&lead["position"]["advice"]).contains("Play "), "{start}");
    }
}

#[test]
fn only_a_certainty_is_shown_as_100() {
    let table =
        &choice("?peg=&keep=7SJSQC8S&thrown=6DKH&starter=5H&seat=pone&start=120-114")["table"];
    assert!(!table.to_string().contains("100"), "{table}");

    let page = open("?peg=KC7D9CG&keep=KCQC9C8C&seat=pone");
    let holding = &page.tab()["view"]["holding"]["ranks"];
    let figures: Vec<&str> = list(holding).iter().map(|rank| text(&rank[2])).collect();
    assert!(figures[..5] == ["0"; 5] && !figures[5..].contains(&"0"), "{figures:?}");
}

#[test]
fn chances_are_whole_percents_once_both_need_twenty_or_fewer() {
    for (score, places) in [("100-101", 1), ("101-100", 1), ("101-101", 0), ("119-117", 0)] {
        let page = open(&format!("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score={score}"));
        let ranking = page.tab()["stage"]["view"]["ranking"].take();
        let best = text(list(&ranking["rows"][0]["figures"]).last().unwrap());
        assert_eq!(best.matches('.').count(), places, "{score}: {best}");
        assert_has(&page.felt(), &format!(" {best}% to win"));
    }
}
