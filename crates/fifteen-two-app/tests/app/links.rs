//! Links, whole and damaged.

use cribbage::Card;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::page::{Page, Storage, assert_has, open, text};

/// Links that have been released. Each must go on opening, and be written the same way.
#[test]
fn released_links_are_written_as_they_are_read() {
    for query in [
        "",
        "?count=4C5D5H6S&cut=9C",
        "?count=4C5D5H6S&cut=9C&as=crib&flush=four&wording=club&assumed=count",
        "?count=4C_5H",
        "?count=&cut=9C",
        "?throw=&crib=mine",
        "?throw=4C5D6STHTCJD&crib=mine",
        "?throw=4C5D6STHJD&crib=theirs&game=three",
        "?throw=4C5D6STHJD&crib=theirs&game=four",
        "?throw=4C5D6STHJD&crib=mine&pick=THJD&game=five-card",
        "?throw=4C5D6STHTCJD&crib=mine&advice=expert&to=61&sort=crib&score=44-36",
        "?peg=TH9C4D5S3H",
        "?peg=KHQH5SGG9C&count=AC&throw=2C&crib=theirs",
        "?practice=4C5D5H6S9C&drill=tricky&for=crib",
        "?practice=4C5D6STHTCJD&drill=board&for=theirs&at=94-86",
        "?count=5C5D5HJS&cut=2C&assumed=count.5C5D",
        "?count=4C5D5H6S&cut=9C&showing=pone&dealer=7C8C9DTD&box=KCKD",
        "?peg=7H&keep=3H7C8DQS&seat=dealer&thrown=9CKS&starter=2S&start=44-36&end=61",
        "?practice=3H7C8DQS&drill=lay-board&laid=7H&gone=9CKS&up=2S&at=110-112",
        "?play=K7RM4X&swapped=yes&level=expert&holes=61&from=44-36&deals=them",
        "?play=&holes=121&deals=me&house=four&deal1=d5DTHTCJD4C6S3H7S8S9D2HKC-tm4C6S-tt2HKC-s5S-l7S",
    ] {
        assert_eq!(open(query).link(), query);
    }
}

#[test]
fn a_shared_link_holds_the_open_tab_alone() {
    assert_eq!(open("?peg=KH&count=AC&game=three").view()["link"], "?peg=KH&game=three");
}

#[test]
fn harmless_changes_to_a_link_lose_nothing() {
    for query in [
        "?count=4c5d10h6s&cut=9c&as=CRIB",
        "?COUNT=4C5DTH6S&CUT=9C&AS=CRIB",
        "?count=4C5DTH6S&cut=9C&as=crib.",
        "?as=crib&count=4C5DTH6S&cut=9C).",
        "?utm_source=chat&count=4C+5D%20TH,6S&fbclid=x&cut=9C&as=crib",
        "?count=4C5DTH6S&amp;cut=9C&amp;as=crib",
    ] {
        assert_eq!(open(query).link(), "?count=4C5DTH6S&cut=9C&as=crib", "{query}");
    }
}

#[test]
fn a_damaged_link_keeps_what_is_readable_and_names_the_rest() {
    let too_long = format!("?count={}&cut=9C", "5H".repeat(501));
    for (query, kept, named) in [
        ("?count=4C1X5H6S&cut=9C", "?count=4C_5H6S&cut=9C", "“1X” is not a card"),
        ("?count=4C5H5H6S", "?count=4C5H_6S", "5 of hearts was there twice"),
        ("?count=4C5D5H6S&cut=4C", "?count=4C5D5H6S", "4 of clubs was there twice"),
        ("?count=4C5D5H6S7S&cut=9C", "?count=4C5D5H6S&cut=9C", "7 of spades was one card too many"),
        ("?count=4C5D5H6", "?count=4C5D5H", "“6” is not a card"),
        ("?throw=4C&crib=the", "?throw=4C&crib=mine", "“crib=the” was not understood"),
        ("?throw=4C5D6STHTCJD", "?throw=4C5D6STHTCJD&crib=mine", "whose crib"),
        ("?throw=4C&crib=mine&score=94", "?throw=4C&crib=mine", "“score=94”"),
        ("?peg=KHQHJH9C2C", "?peg=KHQHJH", "would make 39"),
        ("?count=AC&practice=4C5D", "?count=AC", "was not whole"),
        (&too_long, "?count=&cut=9C", "over 1,000 characters"),
    ] {
        let page = Storage::default().open(query);
        assert_eq!(page.link(), kept);
        assert_has(&page.notice(), named);
    }
}

fn random_step(page: &mut Page, random: &mut Rng) {
    let view = page.view();
    let card = random.choice(Card::deck()).unwrap().to_string();
    let held = random.choice(page.slots("card")).filter(Value::is_string).unwrap_or(json!(card));
    let twin = format!("{}{}", &text(&held)[..1], &card[1..]);
    let roll = random.u8(..20);
    let mut word =
        |words: &str| random.choice(words.split('|').collect::<Vec<_>>()).unwrap().to_owned();
    let score = json!({ "score": { word("mine|theirs"): word("94|118|130|50-40*|7") } });
    let settle = json!({ "settle": [held, twin] });
    let actions =
        match (roll, text(&view["tab"]["name"])) {
            (0, _) => {
                page.act(json!({ "open": word("count|throw|peg|practice") }));
                return;
            }
            (1, _) => {
                let game = json!({ "game": word("two|two|two|three|four|five-card") });
                let actions = [
                    game,
                    json!({ "flush": word("four|five") }),
                    json!({ "wording": word("club|full") }),
                    json!("undo"),
                ];
                page.act(random.choice(actions).unwrap());
                return;
            }
            (2, _) => {
                return drop(page.app.enter(&word(
                    "555J5|456TTJ|94-86*|130*-2|KQ5gg|A|cut 9|5 10 10 J (4 6)|go|2345",
                )));
            }
            (3..10, "count" | "throw" | "peg") => vec![json!({ "pick": card })],
            (_, "count") => vec![
                json!({ "takeBack": held }),
                json!({ "cut": card }),
                settle,
                json!({ "as": word("hand|crib") }),
                json!({ "show": word("pone|dealer|box") }),
                json!(word("deal|clear")),
            ],
            (_, "throw") => vec![
                json!({ "touch": held }),
                json!({ "row": [held, card] }),
                settle,
                score,
                json!({ "crib": word("mine|theirs") }),
                json!({ "advice": word("basic|expert") }),
                json!({ "sort": word("rank|hand|crib") }),
                json!(word("deal|deal|clear")),
            ],
            (_, "peg") => vec![
                json!("go"),
                json!({ "pick": held }),
                json!({ "name": word("keep|thrown|starter") }),
                json!("done"),
                json!("done"),
                json!({ "seat": word("pone|dealer") }),
                score,
                json!(word("countHands|clear|go")),
            ],
            _ => vec![
                json!({ "touch": held }),
                json!({ "touch": held }),
                json!("confirm"),
                json!({ "claim": word("0|8|19|40") }),
                json!(word("next|daily")),
                json!({ "drill": word("hands|tricky|basic|expert|board|lay|lay-board") }),
            ],
        };
    page.on(random.choice(actions).unwrap());
}

#[test]
fn every_state_survives_its_link() {
    let (mut page, mut random) = (open(""), Rng::with_seed(1));
    for _ in 0..3000 {
        random_step(&mut page, &mut random);
        let reloaded = page.reload();
        assert_eq!(reloaded.notice(), "", "{}", page.link());
        assert_eq!(reloaded.app.address(), page.app.address());
        assert_eq!(
            reloaded.view()["screen"]["felt"],
            page.view()["screen"]["felt"],
            "{}",
            page.link()
        );
    }
}

#[test]
fn no_text_panics_the_reader_and_a_mended_link_is_sound() {
    let pieces: Vec<&str> = "&count= &cut= &throw= &peg= &practice= &pick= &crib=mine &game=five-card &as=crib \
        &score= &at= &for=mine &drill=board &assumed=peg &keep= &seat=dealer &starter= &start= &showing=box \
        &dealer= &laid= &play= &deals=me &from= &deal1=d5DTHTCJD4C6S3H7S8S9D2HKC- tm4C6S- tt2HKC- 5H 4c 10s JD KH QS 9C 1 0 - _ G é % %FF + . ?"
        .split(' ')
        .collect();
    let mut random = Rng::with_seed(2);
    for _ in 0..5000 {
        let text: String =
            (0..random.usize(..20)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let mended = Storage::default().open(&text).link();
        assert_eq!(open(&mended).link(), mended, "{text}");
    }
}
