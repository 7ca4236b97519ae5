//! What is remembered on the device, and what a link may and may not do to it.

use serde_json::json;

use crate::page::{Page, Storage, assert_has, open, text};

const VERSION_1: &str = include_str!("../fixtures/options-v1.txt").trim_ascii();

fn rules(page: &Page) -> String {
    let options = &page.view()["options"];
    format!(
        "{}{}",
        if options["borrowed"] == true { "Borrowed. " } else { "" },
        text(&options["rules"])
    )
}

#[test]
fn a_version_1_record_opens_whole() {
    let mut page = Storage::holding("fifteen-two.options", VERSION_1).open("");
    assert_eq!(page.link(), "?count=&game=three&flush=four&wording=club");
    assert_has(&page.act(json!({ "open": "throw" })).link(), "advice=expert");
    assert_has(&page.act(json!({ "open": "practice" })).link(), "drill=tricky");
}

#[test]
fn each_choice_is_remembered() {
    let mut page = open("?throw=");
    page.act(json!({ "game": "three" }))
        .act(json!({ "flush": "four" }))
        .act(json!({ "wording": "club" }));
    page.on(json!({ "advice": "expert" }))
        .act(json!({ "open": "practice" }))
        .on(json!({ "drill": "tricky" }));
    assert_eq!(page.storage.records.borrow()["fifteen-two.options"], VERSION_1);
}

#[test]
fn a_link_means_what_it_meant_and_changes_nothing_that_is_remembered() {
    let storage = Storage::holding("fifteen-two.options", VERSION_1);
    for query in [
        "?count=2H4H6H8H&cut=QS&as=crib",
        "?throw=4C5D6STHTCJD&crib=mine",
        "?practice=4C5D5H6S9C&for=hand",
    ] {
        let mut pasted = storage.open("");
        for page in [&storage.open(query), pasted.enter(query)] {
            assert_eq!(page.felt(), open(query).felt());
            assert_eq!(page.reload().felt(), open(query).felt());
            assert_has(&rules(page), "Borrowed. Two players, six cards. Standard rule");
        }
    }
    storage.open("?throw=&advice=basic&game=four&drill=board").enter("456TT 94*-86");
    assert_eq!(storage.records.borrow()["fifteen-two.options"], VERSION_1);
}

#[test]
fn the_pages_own_links_keep_the_options_or_say_that_they_could_not() {
    let mut page = Storage::holding("fifteen-two.options", VERSION_1).open("");
    let own = rules(&page);
    for link in ["?count=4C5D5H6S&cut=9C", "?practice=2H4H6H8HQS&for=crib", "?peg=4C"] {
        assert!(
            page.act(json!({ "follow": link }))
                .link()
                .ends_with("game=three&flush=four&wording=club"),
            "{link}"
        );
    }
    // With three, the third card would be another player's.
    assert_has(&rules(page.act(json!({ "follow": "?peg=4C6D5H" }))), "Borrowed. Two players");
    page.act(json!({ "follow": "?count=2H4H6H8H&cut=QS&as=crib" }));
    assert_eq!(
        rules(&page),
        "Borrowed. Three players. Standard rule: a crib flush needs all five."
    );
    assert_eq!(rules(page.act(json!("ownOptions"))), own);
}

#[test]
fn options_that_cannot_be_read_are_left_alone_and_new_ones_go_beside_them() {
    let mut page = Storage::holding("fifteen-two.options", "version=2&game=six").open("");
    page.act(json!({ "wording": "club" }));
    assert_eq!(page.storage.record("fifteen-two.options").unwrap(), "version=2&game=six");
    let options = page.storage.open("").view()["options"].take();
    assert_eq!(options["wording"], "club");
    assert_has(text(&options["data"]), "later release");
}

#[test]
fn an_examples_rules_go_with_its_cards() {
    let storage = Storage::holding("fifteen-two.options", VERSION_1);
    let own = rules(&storage.open(""));
    let example = || {
        let mut page = storage.open("");
        page.act(json!({ "follow": "?throw=4C5D6STHTCJD&crib=mine" }));
        page
    };
    assert_has(&rules(example().each("touch", "4C")), "Two players");
    for page in
        [example().on(json!("clear")), example().on(json!("deal")), example().enter("2 3 4 5 6")]
    {
        assert_eq!((rules(page), page.notice()), (own.clone(), String::new()));
        assert_has(&page.link(), "advice=expert");
        assert_eq!(page.act(json!("undo")).felt(), example().felt());
    }
}

#[test]
fn an_examples_rule_goes_with_its_cards_even_after_a_reload() {
    let mut page = open("");
    let mut page =
        page.act(json!({ "follow": "?count=2H4H6H8H&cut=QS&as=crib&flush=four" })).reload();
    assert_eq!(page.on(json!("clear")).link(), "");
}
