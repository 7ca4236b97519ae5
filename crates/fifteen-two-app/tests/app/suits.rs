//! A suit that was not given is unknown, on every tab and from one to the next.

use cribbage::{Card, Show};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::page::{Page, Storage, assert_has, list, open, shuffled, text};

impl Page {
    pub fn total(&self) -> Option<u64> {
        self.view()["screen"]["felt"]["figure"].as_u64()
    }

    fn answer(&mut self, about: &str, yes: bool) -> &mut Self {
        self.on(json!({ "answer": [about, yes] }))
    }

    fn questions(&self) -> Vec<String> {
        let words = |it: &Value| format!("{} +{}", text(&it["words"]), it["points"]);
        list(&self.tab()["questions"]).iter().map(words).collect()
    }

    fn tiles(&self) -> Vec<(String, u64)> {
        let stage = self.tab()["stage"]["view"].take();
        let cuts = if stage["detail"].is_null() { &stage } else { &stage["detail"]["cuts"] };
        let tile = |it: &Value| (text(&it["starter"]).into(), it["points"].as_u64().unwrap());
        list(&cuts["groups"]).iter().map(tile).collect()
    }
}

#[test]
fn his_nobs_is_asked_about_and_the_answer_stays_with_its_hand() {
    let mut page = open("");
    assert_eq!(page.enter("TJQQ with 5 cut").link(), "?count=TJQQ&cut=5");
    assert_eq!(
        (page.total(), page.questions()),
        (Some(16), vec!["Is the Jack his nobs? +1".into()])
    );
    assert_eq!(page.answer("nobs", true).reload().total(), Some(17));
    assert_eq!(page.on(json!("nextHand")).reload().tab()["round"]["hands"][0][1], "Pone 17");
    assert_eq!(page.enter("2 2 J K").questions(), [""; 0]);
    assert_has(&page.answer("nobs", true).notice(), "a deal has only one");
    assert_eq!(page.on(json!({ "show": "pone" })).answer("nobs", false).total(), Some(16));
}

#[test]
fn a_suit_that_is_given_changes_no_other_card() {
    let mut page = open("?count=TJQQ&cut=5&count-has=nobs");
    assert_eq!(page.each("pick", "JC").link(), "?count=TJCQQ&count-has=nobs&cut=5");
    assert_eq!(page.each("takeBack", "T").each("pick", "T").total(), Some(17));
    assert_eq!(page.each("pick", "5H").link(), "?count=TJCQQ&cut=5H");
    assert_eq!(page.act(json!("undo")).each("takeBack", "JC").each("pick", "J").total(), Some(16));
}

#[test]
fn only_what_could_change_the_count_is_asked() {
    for (query, total, asked) in [
        ("count=4556&cut=9", 14, &[][..]),
        ("count=269Q&cut=4", 4, &["Is the hand one suit? +4"]),
        (
            "count=269Q&cut=4&count-has=flush",
            8,
            &["Is the hand one suit? +4", "Is the starter that suit? +1"],
        ),
        ("count=269Q&cut=Q&count-has=flush", 8, &["Is the hand one suit? +4"]),
        ("count=2H6S9Q&cut=4", 4, &[]),
        ("count=269Q&cut=4&as=crib", 4, &["Are all five one suit? +5"]),
        ("count=269Q&cut=4&as=crib&flush=four", 4, &["Is the crib one suit? +4"]),
        ("count=2H6H9HJH&cut=4", 8, &["Is the starter that suit? +2"]),
        ("count=2JJK&cut=4", 2, &["Is a Jack his nobs? +1"]),
        ("count=24JK&cut=J", 2, &["Is the hand one suit? +4"]),
        ("count=26Q&cut=4&game=five-card", 0, &["Is the hand one suit? +3"]),
        ("count=JJJJ&cut=2", 13, &[]),
        ("count=5C5D5HJS&cut=5", 29, &[]),
    ] {
        let page = open(&format!("?{query}"));
        assert_eq!(page.total(), Some(total), "{query}");
        assert_eq!(page.questions(), asked, "{query}");
    }
    assert_eq!(open("?count=248Q&cut=K").felt(), "0 “Nineteen”. No fifteen, pair or run.");
}

#[test]
fn every_starters_tile_opens_as_it_is_marked() {
    let throw = "&crib=mine&pick=";
    for query in [
        "?count=TJQQ".into(),
        "?count=TJCQQ".into(),
        "?count=269J&count-has=flush".into(),
        "?count=JCJD5H6H".into(),
        "?count=2H4H6HJH&showing=pone&dealer=5C5S7".into(),
        format!("?throw=TJQQ24{throw}24"),
        format!("?throw=JHJD2C3C5C5S{throw}5C5S"),
        format!("?throw=269Q34&suited=269Q{throw}34"),
    ] {
        let tiles = open(&query).tiles();
        assert!(tiles.len() >= 13, "{query}");
        for (starter, points) in tiles {
            assert_eq!(
                open(&query).each("cut", &starter).total(),
                Some(points),
                "{query} {starter}"
            );
        }
    }
    assert_eq!(open("?count=4C5D5H6S").each("cut", "9").link(), "?count=4C5D5H6S&cut=9");
}

#[test]
fn a_known_card_is_never_replaced_by_a_less_known_one() {
    for typed in ["2 7 8 K with 9 cut", "2 7 8 K 9"] {
        let mut page = open("");
        page.enter("JH 5D 5H 6S 9H").on(json!("nextHand")).enter(typed);
        assert_eq!(page.slots("card")[4], "9H");
        assert_eq!(page.tab()["round"]["hands"][0][1], "Pone 9");
    }
    let hand = "?count=JH5D5H6S&cut=9H";
    for typed in ["9", "cut 9", "6 5 5 J cut 9"] {
        assert_eq!(open(hand).enter(typed).link(), hand);
    }
    let deal = "?throw=2H6H9HQH3C4D&crib=mine";
    assert_eq!(open(deal).enter("Q 9 6 2 (4 3)").link(), format!("{deal}&pick=3C4D"));
}

#[test]
fn ranks_laid_one_at_a_time_make_nobody_a_flush() {
    let mut page = open("?peg=");
    "2 4 6 8 10 Q K 9".split(' ').for_each(|rank| _ = page.enter(rank));
    page.on(json!("countHands")).each("pick", "AS");
    assert_eq!(page.view()["link"], "?count=26TK&cut=AS&showing=pone&dealer=489Q");
    assert_eq!(page.tab()["round"]["sums"], json!(["Pone 0", "Dealer 2"]));
}

#[test]
fn a_flush_that_was_said_lasts_until_a_card_says_otherwise() {
    let said = || open("").enter("2 6 9 Q flush, cut 4").reload();
    assert_eq!(said().each("pick", "6H").total(), Some(8));
    assert_eq!(said().each("pick", "6H QS").total(), Some(4));
    assert_eq!(said().each("takeBack", "4").each("pick", "KS").total(), Some(6));
    assert_eq!(said().each("takeBack", "Q").each("pick", "K").total(), Some(4));
    let mut page = said();
    page.on(json!("nextHand")).each("pick", "2C 2D 6C 9C");
    assert_eq!(page.tab()["round"]["hands"][0][1], "Pone 8");
    assert_eq!(page.each("takeBack", "9C").each("pick", "9H").notice(), "");
    assert_has(&page.each("takeBack", "6C").each("pick", "6S").notice(), "another hand’s flush");
}

#[test]
fn a_flush_goes_from_throw_to_peg_to_count() {
    let mut page = open("");
    page.enter("2 6 9 Q 3 4").on(json!({ "row": ["3", "4"] }));
    let hand =
        |page: &Page| page.felt().split("Hand ").nth(1).unwrap()[..4].parse::<f64>().unwrap();
    let plain = hand(&page);
    assert_eq!(page.tab()["stage"]["view"]["question"]["words"], "Is 2-6-9-Q one suit?");
    assert!(hand(&page.on(json!({ "flush": true })).reload()) - plain > 4.0);
    assert_eq!(page.link(), open("").enter("2 6 9 Q flush (3 4)").link());
    page.on(json!({ "peg": ["3", "4"] })).enter("A 2 A 6 A 9 A Q");
    page.on(json!("countHands")).each("pick", "K");
    assert_eq!(page.tab()["round"]["hands"][1][1], "Dealer 6");
}

#[test]
fn throws_that_look_alike_have_the_same_figures_and_show_no_suit() {
    let mut random = Rng::with_seed(4);
    for advice in ["basic", "expert"].repeat(40) {
        let ranks: String =
            shuffled(&mut random)[..6].iter().map(|card| card.rank.letter()).collect();
        let page = open(&format!("?throw={ranks}&crib=theirs&advice={advice}"));
        let view = page.view().to_string();
        assert!(!["♣", "♦", "♥", "♠", "of clubs", "of hearts"].iter().any(|it| view.contains(it)));
        assert!(Card::deck().iter().all(|card| !view.contains(&format!("\"{card}\""))), "{view}");
        let rows = page.tab()["stage"]["view"]["ranking"]["rows"].take();
        let look = |row: &Value| {
            let mut ranks: Vec<_> = list(&row["discard"]).iter().map(|it| &text(it)[..1]).collect();
            ranks.sort();
            ranks.concat()
        };
        assert_eq!(list(&rows).len(), 15);
        for (one, other) in
            list(&rows).iter().flat_map(|it| list(&rows).iter().map(move |other| (it, other)))
        {
            assert!(look(one) != look(other) || one["figures"] == other["figures"], "{ranks}");
        }
    }
}

#[test]
fn either_of_two_like_cards_can_be_tried_as_the_throw() {
    for twin in ["T", "T.1"] {
        let mut page = open("?throw=456TTJ&crib=mine");
        page.each("touch", "4").each("touch", twin);
        assert_eq!(page.reload().slots("marked"), page.slots("marked"));
    }
}

#[test]
fn a_link_with_assumed_suits_gives_the_total_that_those_suits_give() {
    let mut random = Rng::with_seed(6);
    for _ in 0..600 {
        // Two suits, so that flushes and nobs are common.
        let cards = shuffled(&mut random).into_iter().filter(|card| card.index() % 4 < 2);
        let cards: Vec<Card> = cards.take(5).collect();
        let codes: Vec<String> = cards.iter().map(Card::to_string).collect();
        let some: String = codes.iter().filter(|_| random.bool()).cloned().collect();
        let assumed = format!("count.{some}");
        let query = format!("?count={}&cut={}&assumed={assumed}", codes[..4].concat(), codes[4]);
        let total = Show::hand(codes[..4].join(" ").parse().unwrap(), cards[4]).unwrap().total();
        let page = open(&query);
        assert_eq!([page.total(), page.reload().total()], [Some(total.into()); 2], "{query}");
        assert!(
            !page.link().contains("assumed")
                && (some.is_empty() || !page.link().contains(&some[..2]))
        );
    }
    let round = open("?count=2C4D6H8S&cut=5C&showing=dealer&pone=TDJCQDQH&assumed=count");
    assert_eq!(round.tab()["round"]["hands"][0][1], "Pone 17");
    let flush = "?throw=2H6H9HQH3C4D&crib=mine";
    assert_eq!(
        open(&format!("{flush}&assumed=throw")).link(),
        "?throw=269Q34&crib=mine&suited=269Q"
    );
    assert_eq!(open(&format!("{flush}&assumed=throw")).felt()[..28], open(flush).felt()[..28]);
}

#[test]
fn a_card_in_two_hands_of_a_link_is_named() {
    let page = Storage::default().open("?count=4C5D5H6S&cut=9C&showing=pone&dealer=5D9CKDQD");
    assert_has(&page.notice(), "5 of diamonds was there twice. The 9 of clubs was there twice.");
    assert_eq!(page.tab()["round"]["hands"][1][1], "Dealer");
}

#[test]
fn the_rank_keys_are_pegs_deck_and_a_choice_elsewhere_that_is_remembered() {
    let keys = |page: &Page| page.view()["screen"]["keys"].clone();
    let mut page = open("");
    assert_eq!([keys(&page), keys(&open("?peg="))], ["deck", "ranks"]);
    assert_eq!(page.act(json!({ "keys": "ranks" })).each("pick", "5 5 5 J 5").total(), Some(28));
    assert_eq!(keys(&page.storage.open("?throw=")), "ranks");
    assert_has(&page.each("takeBack", "J").each("pick", "5").notice(), "more than four 5s");
    assert_has(&open("?peg=").each("pick", "7 7").felt(), "a pair is two");
}

#[test]
fn a_rank_laid_from_two_of_mine_does_not_say_which() {
    assert_eq!(open("?peg=5&keep=5H5S2C9D&seat=pone").slots("card")[0], "5");
    assert_eq!(open("?peg=9&keep=5H5S2C9D&seat=pone").slots("card")[0], "9D");
}

#[test]
fn a_ten_card_written_as_x_is_no_card_in_particular() {
    let mut page = open("?peg=");
    assert_eq!(page.enter("x 5 x 4 go go 2 3 7 8").reload().link(), "?peg=X5X4GG2378");
    assert!(!["King", "Queen", "Jack"].iter().any(|it| page.view().to_string().contains(it)));
    assert_eq!(page.slots("down")[..2], [true, false]);
    assert_has(&page.on(json!("countHands")).felt(), "Tap 2 more cards");
    assert_has(&open("?peg=5X").each("pick", "K").notice(), "10, J, Q or K");
}
