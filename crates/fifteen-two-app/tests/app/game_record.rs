//! Games from elsewhere: links and typed records.

use fastrand::Rng;
use serde_json::json;

use crate::game::started;
use crate::game::wants;
use crate::page::{Page, Storage, assert_has, open, text};

pub const DEAL: &str =
    "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7S TH 8S 5D go go 3H TC 9D go JD";

impl Page {
    pub fn writing(&mut self, action: serde_json::Value) -> &mut Self {
        self.on(json!({ "writing": action }))
    }

    pub fn written(&self) -> String {
        text(&self.table()["view"]["text"]).into()
    }
}

#[test]
fn a_record_travels_as_text_or_as_a_link_under_any_options_and_every_move_replays() {
    let mut random = Rng::with_seed(2);
    for (game, counting, reader) in [
        ("", "auto", "&holes=61&table=three&flush=four"),
        ("&holes=61&flush=four", "muggins", ""),
        ("&table=three&holes=61", "self", ""),
        ("&table=four&holes=61&match=club", "auto", "&table=five-card"),
        ("&table=five-card", "auto", ""),
    ] {
        let mut page = open(&format!("?play=TRAVEL{game}"));
        page.on(json!({ "preference": { "counting": counting } })).on(json!("start"));
        let board = page.play_until(&mut random, wants("over")).table()["board"].take();
        let review = page.finish(&mut random).table();
        let link = format!("See https://example.org/{} for it", text(&review["link"]));
        let [pasted, pasted_link] = [review["text"].clone(), json!(link)].map(|text| {
            let mut reader = open(&format!("?play={reader}"));
            reader.on(json!({ "review": text }));
            reader
        });
        for mut other in [open(text(&review["link"])), pasted.reload(), pasted_link] {
            let again = other.finish(&mut random).table();
            assert_eq!(
                [&again["findings"]["view"]["report"]["totals"], &again["warning"]],
                [&review["findings"]["view"]["report"]["totals"], &json!(null)]
            );
            assert_eq!(
                again["findings"]["view"]["report"]["tiles"],
                review["findings"]["view"]["report"]["tiles"]
            );
            assert!(other.storage.records.borrow().is_empty());
        }

        let mut at = json!(1);
        while !at.is_null() {
            at = page.in_game(json!({ "replay": at })).table()["control"]["view"]["forward"].take();
        }
        assert_eq!(page.table()["board"], board);
        assert_eq!(page.in_game(json!({ "replay": null })).table(), review);
    }
}

#[test]
fn a_link_cut_short_anywhere_says_so_for_as_long_as_it_is_shown() {
    let mut random = Rng::with_seed(1);
    let link = started("?play=SHORT&from=100-100").finish(&mut random).table()["link"].take();
    let link = text(&link);
    for end in link.find("deal1=").unwrap()..link.len() {
        assert_has(text(&Storage::default().open(&link[..end]).table()["warning"]), "cut short");
    }
    let mut page = Storage::default().open(&link[..link.len() - 30]);
    assert_has(text(&page.finish(&mut random).reload().table()["warning"]), "cut short");
}

#[test]
fn a_link_with_the_muggins_key_keeps_its_scores() {
    let deal =
        "d5DTHTCJD4C6S3H7S8S9D2HKC-tm4C6S-tt2HKC-s5S-l7S-lTH-l8S-l5D-g-g-l3H-lTC-l9D-g-lJD-c-c29-c";
    for (rule, score) in [("muggins=yes", "25-8"), ("rules=muggins", "25-21")] {
        let page = open(&format!("?play=&deals=me&{rule}&deal1={deal}"));
        assert_eq!(page.reload().felt(), format!("Unfinished at {score}."));
    }
}

#[test]
fn typed_text_outlasts_another_tab_and_a_reload_and_can_be_edited_after_its_review() {
    let (mut page, typed) = (open("?play="), format!("Club night\n> {DEAL}\n52-8* | ?"));
    page.on(json!("write")).writing(json!({ "type": typed }));
    page.act(json!({ "open": "count" })).act(json!({ "open": "play" }));
    assert_eq!([page.written(), page.reload().written()], [typed.as_str(); 2]);

    let fault = page.on(json!({ "review": typed })).table()["view"]["fault"].take();
    assert_has(text(&fault["message"]), "Line 3: The score has 52");
    assert_eq!(fault["line"], 3);

    let mended = typed.replace("52-8* | ?", "25-8*");
    page.writing(json!({ "type": mended })).on(json!({ "review": mended }));
    assert_eq!(page.table()["can_edit"], true);
    assert_eq!(page.on(json!("write")).written(), mended);
}
