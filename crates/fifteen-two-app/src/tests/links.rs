//! Links, whole and damaged.

use cribbage::Card;
use fastrand::Rng;

use super::{chance, open, view};
use crate::link::{read, share, write};
use crate::state::{Action, Chance, State};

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
    ] {
        assert_eq!(write(&open(query)), query);
    }
}

#[test]
fn a_shared_link_holds_the_open_tab_alone() {
    assert_eq!(share(&open("?peg=KH&count=AC&game=three")), "?peg=KH&game=three");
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
        assert_eq!(write(&open(query)), "?count=4C5DTH6S&cut=9C&as=crib", "{query}");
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
        ("?practice=4C5D", "?practice=", "was not whole"),
        (&too_long, "?count=&cut=9C", "over 1,000 characters"),
    ] {
        let reading = read(query);
        assert_eq!(write(&reading.state), kept);
        assert!(reading.notice.as_ref().unwrap().contains(named), "{:?}", reading.notice);
    }
}

fn random_step(state: &mut State, random: &mut Rng) {
    let card = random.choice(Card::deck()).unwrap();
    let held = random.choice(state.cards(state.tab)).unwrap_or(card);
    let settings = "as=crib as=hand crib=mine crib=theirs advice=expert advice=basic to=61 to=121 sort=hand \
        sort=crib sort=rank game=two game=two game=three game=four game=five-card flush=four wording=club";
    let mut word =
        |words: &str| random.choice(words.split(' ').collect::<Vec<_>>()).unwrap().to_owned();
    let (tab, setting) = (word("count throw peg practice"), word(settings));
    let (drill, typed) =
        (word("hands tricky basic expert board"), word("555J5 456TTJ 94-86* 130*-2 KQ5gg A"));
    let (action, value) = match random.u8(..24) {
        0 | 1 => (Action::Tab, tab),
        2..5 => (Action::Set, setting),
        5..9 => (Action::Felt, held.to_string()),
        9 => (
            random.choice([Action::Deal, Action::Clear, Action::Undo, Action::Daily]).unwrap(),
            String::new(),
        ),
        10 => (Action::Go, String::new()),
        11 => (Action::Drill, drill),
        12 => (Action::Claim, random.u8(..32).to_string()),
        13 => (Action::Suit, format!("{held} {}", Card::new(held.rank, card.suit))),
        14 => (Action::Cut, card.to_string()),
        15 => (Action::Row, format!("{held}{card}")),
        16 => return drop(state.enter(&typed)),
        _ => (Action::Deck, card.to_string()),
    };
    state.act(action, &value, &mut Chance { random: random.fork(), ..chance() });
}

#[test]
fn every_state_survives_its_link() {
    let (mut state, mut random) = (State::default(), Rng::with_seed(1));
    for step in 0..20_000 {
        random_step(&mut state, &mut random);
        let mut reopened = open(&write(&state));
        reopened.practice.restore_answer(&state.practice.answer());
        assert_eq!(reopened, state);
        if step % 10 == 0 {
            assert_eq!(view(&state)["link"], share(&state));
        }
    }
}

#[test]
fn no_text_panics_the_reader_and_a_mended_link_is_sound() {
    let pieces: Vec<&str> = "&count= &cut= &throw= &peg= &practice= &pick= &crib=mine &game=five-card &as=crib \
        &score= &at= &for=mine &drill=board &assumed=peg 5H 4c 10s JD KH QS 9C 1 0 - _ G é % %FF + . ?"
        .split(' ')
        .collect();
    let mut random = Rng::with_seed(2);
    for _ in 0..20_000 {
        let text: String =
            (0..random.usize(..20)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let state = read(&text).state;
        assert_eq!(open(&write(&state)), state, "{text}");
    }
}
