//! Links, whole and damaged.

use fastrand::Rng;
use serde_json::json;

use crate::game::started;
use crate::page::{Storage, assert_has, open, text};

/// Links that have been released. Each must go on opening, and be written the same way.
#[test]
fn released_links_are_written_as_they_are_read() {
    for query in [
        "",
        "?count=4C5D5H6S&cut=9C",
        "?count=4C5D5H6S&cut=9C&as=crib&flush=four&wording=club",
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
        "?count=555HJ&count-has=nobs&cut=2C&showing=pone&dealer=369Q&dealer-has=flush-starter",
        "?throw=269QQ4&crib=mine&pick=____Q4&suited=269Q",
        "?count=4C5D5H6S&cut=9C&showing=pone&dealer=7C8C9DTD&box=KCKD",
        "?peg=7H&keep=3H7C8DQS&seat=dealer&thrown=9CKS&starter=2S&start=44-36&end=61",
        "?practice=3H7C8DQS&drill=lay-board&laid=7H&gone=9CKS&up=2S&at=110-112",
        "?play=K7RM4X&swapped=yes&level=expert&holes=61&from=44-36&deals=them",
        "?play=&length=47&rules=four-card-flush&deals=me&deal1=d5DTHTCJD4C6S3H7S8S9D2HKC-tm4C6S-tt2HKC-s5S-l7S",
    ] {
        assert_eq!(open(query).link(), query);
    }
    let deal = "deals=me&deal1=d5DTHTCJD4C6S3H7S8S9D2HKC-tm4C6S-tt2HKC-s5S-l7S";
    assert_eq!(
        open(&format!("?play=&holes=61&house=four&{deal}")).link(),
        format!("?play=&length=47&rules=to-61.four-card-flush&{deal}")
    );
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
        assert_eq!(open(query).view()["link"], "?count=4C5DTH6S&cut=9C&as=crib", "{query}");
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
        ("?count=banana", "", "“banana” is not a card"),
        ("?count=5555&cut=5", "?count=5555", "5 was a fifth"),
        ("?count=5J&count-has=luck", "?count=5J", "“count-has=luck”"),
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

#[test]
fn keys_from_a_later_release_stay_in_the_address_until_something_changes() {
    for query in ["?count=4C5D&stars=3", "?solitaire=4C&count=4C5D"] {
        let mut page = open(query);
        assert_eq!(page.act(json!("dismiss")).link(), query);
        assert_eq!(page.each("pick", "6S").link(), "?count=4C5D6S");
    }
}

#[test]
fn a_whole_games_link_is_read_among_words_however_long_it_is() {
    let mut page = started("?play=LONG&level=beginner");
    let review = page.finish(&mut Rng::with_seed(5)).table();
    let link = format!("https://example.org/crib/{}", text(&review["link"]));
    let words = "What a game that was! ".repeat(20);
    assert!(link.len() + words.len() > 1000);
    for pasted in
        [format!("{words}{link} Did I blunder?"), format!("{link}#guide"), format!("<{link}>.")]
    {
        assert_eq!(open("").enter(&pasted).table()["text"], review["text"]);
        assert_eq!(open("?play=").on(json!({ "review": pasted })).table()["text"], review["text"]);
    }
}

#[test]
fn no_text_panics_the_reader_and_a_mended_link_is_sound() {
    let pieces: Vec<&str> = "&count= &cut= &throw= &peg= &practice= &pick= &crib=mine &game=five-card &as=crib \
        &score= &at= &for=mine &drill=board &assumed=peg &assumed=count &count-has=flush &keep-has=nobs &suited= X J &keep= &seat=dealer &starter= &start= &showing=box \
        &dealer= &laid= &play= &deals=me &from= &deal1=d5DTHTCJD4C6S3H7S8S9D2HKC- tm4C6S- tt2HKC- 5H 4c 10s JD KH QS 9C 1 0 - _ G é % %FF + . ?"
        .split(' ')
        .collect();
    let mut random = Rng::with_seed(2);
    for _ in 0..5000 {
        let text: String =
            (0..random.usize(..20)).map(|_| *random.choice(&pieces).unwrap()).collect();
        // Any change puts the page's own link in the address.
        let mended = Storage::default().open(&text).act(json!({ "wording": "club" })).link();
        assert_eq!(open(&mended).link(), mended, "{text}");
    }
}
