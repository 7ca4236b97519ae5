//! How practice answers are judged.

use serde_json::json;

use crate::page::{HOUR, NOON, Page, Storage, assert_has, list, open, text};

fn is_right(page: &Page) -> bool {
    page.tab()["stage"]["view"]["right"].as_bool().unwrap()
}

fn thrown(problem: &str, cards: &str) -> Page {
    let mut page = open(problem);
    page.each("touch", cards).on(json!("confirm"));
    page
}

fn record(page: &Page) -> String {
    page.tab()["record"]["lines"].to_string()
}

#[test]
fn a_throw_can_be_changed_until_it_is_confirmed_and_is_recorded_once() {
    let mut page = open("?practice=4C5D6STHTCJD&drill=basic&for=mine");
    page.each("touch", "5D JD JD 5D 4C").on(json!("confirm"));
    assert_eq!(record(&page), "[]");
    page.each("touch", "JD TH TC").on(json!("confirm")).on(json!("confirm")).each("touch", "4C");
    assert_has(&record(&page), "of 1 right");
    assert_eq!(page.slots("marked"), [false, false, false, true, true, false]);
}

#[test]
fn a_wrong_throw_has_the_best_beside_it_with_suits_where_ranks_will_not_do() {
    let page = thrown("?practice=2H3H4H9HKHKS&drill=basic&for=theirs", "9H KH");
    assert_has(&page.felt(), "9♥ K♥ costs 4.19 points. Keep 2-3-4-K of hearts for the flush.");
    assert_eq!(page.slots("label"), ["", "", "", "Both", "Yours", "Best"]);
    assert!(!is_right(&page));
}

#[test]
fn equal_close_and_expert_throws_are_right() {
    for (deal, cards, words) in [
        ("4H5S6H9SKCKD&for=theirs", "9S KD", "Right: "),
        ("2H3S4H9SQCKD&for=theirs", "9S KD", "almost as good"),
        ("4C5D6STHTCJD&for=mine", "TH TC", "Expert’s throw"),
    ] {
        let page = thrown(&format!("?practice={deal}&drill=basic"), cards);
        assert_has(&page.felt(), words);
        assert!(is_right(&page) && list(&page.tab()["record"]["mistakes"]).is_empty(), "{deal}");
    }
}

#[test]
fn nineteen_is_right_for_nothing_and_is_otherwise_quoted_as_said() {
    assert!(is_right(open("?practice=2C4D6H8SQC").on(json!({ "claim": "19" }))));
    let mut page = open("?practice=4C5D5H6S6C");
    assert_has(
        &page.on(json!({ "claim": "19" })).reload().felt(),
        "You said 19, and it is 24. No hand scores 19.",
    );
    assert_has(&record(&page), "5.00 points out");
}

#[test]
fn changing_the_house_rule_does_not_rewrite_a_verdict() {
    let mut page = open("?practice=2H4H6H8HQS&for=crib");
    let felt = page.on(json!({ "claim": "0" })).felt();
    assert_eq!(page.act(json!({ "flush": "four" })).reload().felt(), felt);
    assert!(is_right(&page));
}

#[test]
fn a_mistake_is_put_right_only_in_its_own_drill_crib_and_score() {
    let storage = Storage::default();
    let answer = |setting: &str, cards| {
        let mut page = storage.open(&format!("?practice=5C5D5HJS2C9D&{setting}"));
        let mistakes =
            page.each("touch", cards).on(json!("confirm")).tab()["record"]["mistakes"].take();
        list(&mistakes)
            .iter()
            .map(|mistake| text(&mistake["setting"]).to_owned())
            .collect::<Vec<_>>()
    };
    let wrong = ["Throw at a score · their crib · 94-86"];
    assert_eq!(answer("drill=board&for=theirs&at=94-86", "5C 5D"), wrong);
    for other in [
        "drill=expert&for=theirs",
        "drill=board&for=mine&at=94-86",
        "drill=board&for=theirs&at=90-86",
    ] {
        assert_eq!(answer(other, "2C 9D"), wrong);
    }
    assert!(answer("drill=board&for=theirs&at=94-86", "2C 9D").is_empty());
}

#[test]
fn the_deal_of_the_day_depends_on_the_day_alone_and_counts_once() {
    let storage = Storage::default();
    let answer = |hours: u64| {
        let mut page = storage.open("?practice=");
        page.app.set_clock(NOON + hours * HOUR);
        page.on(json!("daily")).on(json!({ "claim": "27" }));
        (page.link(), record(&page))
    };
    let (first, again, tomorrow) = (answer(0), answer(11), answer(12));
    assert_eq!(first, again);
    assert_ne!(first.0, tomorrow.0);
    assert_has(&tomorrow.1, "0 of 2 right");
}

#[test]
fn tricky_hands_hold_a_trap_and_some_are_cribs() {
    let (mut page, mut seen) = (open("?practice=&drill=tricky&wording=club"), String::new());
    for _ in 0..100 {
        let counted = page.on(json!("next")).on(json!({ "claim": "0" })).tab()["stage"].to_string();
        assert!(
            ["double", "triple", "flush", "nobs"].iter().any(|trap| counted.contains(trap)),
            "{counted}"
        );
        seen += &counted;
    }
    for trap in ["triple run", "a flush", "his nobs", "No flush"] {
        assert!(seen.contains(trap), "{trap}");
    }
}

#[test]
fn a_pegging_problem_has_one_right_rank_and_is_judged_as_peg_would_judge_it() {
    for (drill, skill) in [("lay", "Pegging: "), ("lay-board", "Pegging at a score: ")] {
        let mut page = open(&format!("?practice=&drill={drill}"));
        for _ in 0..8 {
            let link = page.on(json!("next")).link();
            let cards = page
                .slots("card")
                .into_iter()
                .zip(page.slots("verb"))
                .filter(|(_, verb)| verb == "Lay");
            let mut right: Vec<_> = cards
                .filter(|(card, _)| is_right(&thrown(&link, text(card))))
                .map(|(card, _)| card)
                .collect();
            right.dedup_by_key(|card| text(card).chars().next());
            assert_eq!(right.len(), 1, "{link}");
            let table = page.each("touch", text(&right[0])).on(json!("confirm")).tab()["stage"]["view"]["working"]["view"].take();
            let ranked_by = &list(&table["columns"]).last().unwrap()["title"];
            assert_eq!(ranked_by, if drill == "lay" { "Net" } else { "Win %" });
        }
        assert_has(&record(&page), &format!("{skill}8 of 8 right"));
    }
    let practised = thrown("?practice=3H7C8DQS&drill=lay&laid=7H&gone=9CKS&up=2S", "8D").tab();
    let pegged = open("?peg=7H&keep=3H7C8DQS&seat=dealer&thrown=9CKS&starter=2S").tab();
    let figures = |table: &serde_json::Value| {
        list(&table["rows"]).iter().map(|row| row["figures"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        figures(&practised["stage"]["view"]["working"]["view"]),
        figures(&pegged["view"]["next"]["view"]["table"])
    );
}

/// The right answer in a drill at a score, as Throw or Peg would give it with no score.
fn best_for_points(link: &str, drill: &str) -> String {
    let for_points = if drill == "board" { "expert" } else { "lay" };
    let keys = link.split('&').filter(|key| !key.starts_with("at="));
    let link =
        keys.collect::<Vec<_>>().join("&").replace(&format!("={drill}"), &format!("={for_points}"));
    let mut page = open(&link);
    let offered = page.slots("card").into_iter().zip(page.slots("verb")).filter(|it| it.1 != "");
    for (card, _) in offered.take(if drill == "board" { 2 } else { 1 }) {
        page.each("touch", text(&card));
    }
    let best =
        page.on(json!("confirm")).tab()["stage"]["view"]["working"]["view"]["rows"][0].take();
    let cards = list(&best["discard"]).iter().chain(best.get("card"));
    cards.map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn at_a_score_the_best_choice_for_points_is_wrong_at_least_half_the_time_but_not_always() {
    for drill in ["board", "lay-board"] {
        let mut page = open(&format!("?practice=&drill={drill}"));
        let links: Vec<String> = (0..60).map(|_| page.on(json!("next")).link()).collect();
        let wrong =
            links.iter().filter(|link| !is_right(&thrown(link, &best_for_points(link, drill))));
        let wrong = wrong.count();
        assert!((30..60).contains(&wrong), "{drill}: {wrong} of 60");
    }
}

#[test]
fn the_deal_of_the_day_is_known_again_from_its_link() {
    let mut page = open("?practice=&drill=board");
    assert_eq!(page.on(json!("daily")).reload().tab()["heading"], "Deal of the day");
    assert!(page.on(json!("next")).reload().tab()["heading"].is_null());
}
