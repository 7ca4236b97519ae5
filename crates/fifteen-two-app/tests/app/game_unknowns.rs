//! What a record does not say is on none of the screens that it leads to.

use fastrand::Rng;
use serde_json::json;

use crate::game_record::DEAL;
use crate::page::{Page, assert_has, list, open, text};

fn reviewed(record: &str) -> Page {
    let mut page = open("?play=");
    page.on(json!({ "review": record })).finish(&mut Rng::with_seed(1));
    page
}

/// No card in it has a suit, as a code, a pip or a name.
fn assert_no_suit(page: &Page) {
    let mut view = page.view();
    // This link holds suits, and says that they mean nothing.
    view["tab"]["view"]["view"]["link"].take();
    let shown = format!("{} {}", view["screen"], view["tab"]);
    let code = shown.split(|it: char| !it.is_alphanumeric()).find(|word| {
        word.chars().all(|it| !it.is_lowercase()) && word.contains(['C', 'D', 'H', 'S'])
    });
    let named = ["♣", "♦", "♥", "♠", "clubs", "diamonds", "hearts", "spades"];
    assert_eq!(code.or(named.into_iter().find(|suit| shown.contains(suit))), None, "{shown}");
}

#[test]
fn a_record_with_no_suits_has_none_on_any_screen_that_it_leads_to() {
    let record = "90*-95 | 5 T T 6 (5 J) | 3 7 8 9 (2 K) | 5 | 7 T 8 5 go go 3 T 9 6";
    let link = text(&reviewed(record).table()["link"]).to_owned();
    for mut page in [reviewed(record), open(&link)] {
        let review = page.finish(&mut Rng::with_seed(1)).table();
        assert_no_suit(&page);
        assert_eq!(review["text"], record);
        let mut links = Vec::new();
        for choice in review["findings"]["view"]["costliest"].as_array().unwrap() {
            links.push(choice["again"].clone());
        }
        let mut at = json!(1);
        while !at.is_null() {
            let mut control = page.in_game(json!({ "replay": at })).table()["control"].take();
            assert_no_suit(&page);
            links.extend(Some(control["view"]["study"].take()).filter(|link| !link.is_null()));
            at = control["view"]["forward"].take();
        }
        assert!(links.iter().any(|link| text(link).contains("drill=lay-board")), "{links:?}");
        for link in links {
            let other = open(text(&link));
            assert_eq!(other.notice(), "", "{link}");
            assert_no_suit(&other);
        }
    }
}

#[test]
fn a_choice_with_no_suits_can_be_tried_again() {
    for (link, cards) in [
        ("?practice=5TT65J&drill=board&for=mine&at=90-95", &["5.1", "T"][..]),
        ("?practice=5TT6&drill=lay-board&laid=7&gone=5J&up=5&at=90-95", &["T.1"]),
    ] {
        let mut page = open(link);
        cards.iter().for_each(|card| _ = page.on(json!({ "touch": card })));
        assert_eq!(page.reload().view(), page.view());
        assert_eq!(page.on(json!("confirm")).view()["tab"]["view"]["stage"]["name"], "judged");
        assert_no_suit(&page);
        assert_no_suit(&page.reload());
    }
}

#[test]
fn a_review_gives_no_verdict_on_what_it_was_not_told() {
    for record in ["0-0* | 2 3 9 K (5 5)", "0*-0 | 4 5 6 J (K 9) | ? | 2 | ? 5 ? 6 ? 4 ? J"] {
        let found = reviewed(record).table()["findings"]["view"].take();
        let tiles: Vec<_> = list(&found["report"]["tiles"]).iter().map(|it| &it[0]).collect();
        assert_eq!(tiles, ["Best throws"]);
        assert!(!found["costliest"].to_string().contains("you l"), "{found}");
    }
    let both = reviewed("0-0* | 2 3 9 K (5 5) | 4 4 7 8 (Q K)").table();
    assert!(!both["findings"].to_string().contains("Luck"), "{both}");
    let none = reviewed("0-0* | 2 3 9 K 5 5").table()["findings"]["view"].take();
    assert_eq!(none["report"]["tiles"], json!([]));
    assert_eq!(none["costliest"], json!(null));
}

#[test]
fn a_review_says_where_it_took_a_score_as_a_miscount() {
    assert_eq!(reviewed(&format!("{DEAL}\n25-8")).table()["caveats"]["miscounts"], json!([]));
    let page = reviewed(&format!("{}\n25-8", DEAL.replace("5S", "KS")));
    let said = page.table()["caveats"]["miscounts"].to_string();
    for words in ["you on 25, but the cards come to 14", "them on 8", "starter may be mistyped"] {
        assert_has(&said, words);
    }
}
