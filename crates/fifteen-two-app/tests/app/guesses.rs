//! Guessed suits give way to what the player really says.

use cribbage::{Card, Rank};
use fastrand::Rng;
use serde_json::json;

use crate::page::{assert_has, list, open, text};

#[test]
fn any_real_starter_leaves_a_typed_hand_whole_and_without_nobs_or_flush() {
    for hand in ["5 5 J K", "J J J 2", "2H 4H 6H 8", "5 5 5 JD"] {
        for starter in
            Card::deck().map(|card| card.to_string()).iter().filter(|card| !hand.contains(*card))
        {
            let mut page = open("");
            let cards = page.enter(hand).each("pick", starter).slots("card");
            assert_eq!(cards[4], *starter);
            for (typed, card) in hand.split(' ').zip(&cards) {
                assert!(text(card).starts_with(typed), "{hand} cut {starter}: {cards:?}");
            }
            let is_real_nobs = hand.contains("JD") && starter.ends_with('D');
            let felt = page.felt().to_lowercase();
            assert_eq!(
                (felt.contains("nobs 1"), felt.contains("flush")),
                (is_real_nobs, false),
                "{hand} cut {starter}"
            );
        }
    }
}

#[test]
fn the_note_goes_with_the_last_guess() {
    let mut page = open("");
    page.enter("2 4 6 8 cut K");
    for (place, real) in ["3C", "5C", "7C", "9C", "QD"].into_iter().enumerate() {
        let guess = &page.slots("card")[place];
        assert_has(&page.felt(), "guesses");
        page.each("takeBack", text(guess)).each("pick", real);
    }
    assert_eq!(page.link(), "?count=3C5C7C9C&cut=QD");
    assert_eq!(page.tab()["guesses"], json!([]));
}

#[test]
fn settling_a_suit_moves_another_guess_but_never_a_typed_suit() {
    let mut page = open("?count=5C5D5HJS&cut=2C&assumed=count.5C5D");
    assert_eq!(page.tab()["guesses"][0], json!({ "card": "5C", "choices": ["5C", "5D", "5S"] }));
    assert_eq!(
        page.on(json!({ "settle": ["5C", "5H"] })).link(),
        "?count=5C5D5HJS&cut=2C&assumed=count.5C5D"
    );
    assert_eq!(
        page.on(json!({ "settle": ["5C", "5D"] })).link(),
        "?count=5D5C5HJS&cut=2C&assumed=count.5C"
    );
    assert_eq!(page.each("pick", "5S").link(), "?count=5D5S5HJS&cut=2C");
}

#[test]
fn in_peg_a_real_card_stays_put_whatever_was_guessed() {
    let mut random = Rng::with_seed(9);
    for _ in 0..300 {
        let mut page = open("?peg=");
        let mut real = Vec::new();
        for _ in 0..6 {
            let rank = Rank::ALL[random.usize(..3)];
            let card = Card::new(rank, cribbage::Suit::ALL[random.usize(..4)]).to_string();
            let laid = page.slots("card").iter().filter(|card| !card.is_null()).count();
            let typed = if random.bool() { &card } else { &card[..1] };
            let taken = page.app.enter(typed).is_ok();
            let same_rank =
                page.slots("card").iter().filter(|it| text(it).starts_with(rank.letter())).count();
            let is_repeat = real.iter().any(|(_, other)| other == typed);
            assert!(taken != is_repeat || same_rank == 4, "{typed} after {}", page.link());
            if taken && typed.len() == 2 {
                real.push((laid, card));
            }
            let slots = page.view()["screen"]["felt"]["slots"].take();
            for (place, slot) in
                list(&slots).iter().enumerate().filter(|(_, slot)| !slot["card"].is_null())
            {
                let typed = real.iter().find(|it| it.0 == place);
                assert_eq!(slot["guessed"], typed.is_none(), "{}", page.link());
                assert!(typed.is_none_or(|(_, card)| slot["card"] == *card));
            }
        }
    }
}

#[test]
fn settling_a_jack_to_make_nobs_leaves_the_starter_where_it_is() {
    let mut page = open("?count=2D4H8SJD&cut=KC&assumed=count");
    page.on(json!({ "settle": ["JD", "JC"] })).on(json!({ "settle": ["2D", "2H"] }));
    assert_eq!(page.slots("card")[3..], ["JC", "KC"]);
    assert_has(&page.felt(), "This counts on the suits marked ?");
}

#[test]
fn a_flush_that_was_spoken_of_outlasts_the_starter() {
    assert_has(&open("").enter("a 2-6-9-Q flush").each("pick", "KS").felt(), "flush 4");
}
