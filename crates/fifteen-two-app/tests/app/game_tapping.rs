//! A deal from memory, tapped in.

use cribbage::{Awaited, Card, Event, Move, Record, Who};
use fastrand::Rng;
use fifteen_two_link::Keyword;
use serde_json::json;

use crate::game::{record_of, started};
use crate::game_record::DEAL;
use crate::page::{Page, assert_has, open};

impl Page {
    /// Cards, `go`, `?` for what is forgotten, who dealt, and numbers after `=`.
    fn tap_in(&mut self, taps: &str) -> &mut Self {
        for tap in taps.split(' ') {
            let tap = match (tap, tap.strip_prefix('=')) {
                (_, Some(numbers)) => json!({ "numbers": numbers.split('-').collect::<Vec<_>>() }),
                ("go", _) => json!("go"),
                ("?", _) => json!("forgotten"),
                ("me" | "them" | "left" | "partner" | "right", _) => json!({ "dealer": tap }),
                _ => json!({ "card": tap }),
            };
            assert_eq!(self.writing(json!({ "tap": tap })).notice(), "", "{tap}");
            assert_eq!(self.reload().view(), self.view());
        }
        self
    }

    fn refuses(&mut self, tap: serde_json::Value, cause: &str) -> &mut Self {
        assert_has(&self.writing(json!({ "tap": tap })).notice(), cause);
        self
    }

    /// The text, from the review that it led to.
    fn edited(&mut self) -> String {
        assert_eq!(self.table()["can_edit"], true);
        self.on(json!("write")).written()
    }
}

#[test]
fn a_deal_that_is_tapped_in_is_the_line_that_would_be_typed() {
    let mut page = open("?play=");
    page.on(json!("write")).writing(json!("begin"));
    page.refuses(json!({ "numbers": ["", "0"] }), "each score").tap_in("=0-0 me 5D TH TC JD 4C");
    page.refuses(json!({ "card": "5D" }), "twice").refuses(json!("forgotten"), "Tap a card");
    page.tap_in("6H").writing(json!("undo")).tap_in("6S 4C");
    page.refuses(json!({ "card": "9S" }), "still hold").tap_in("6S 5S 7S TH 8S 5D");
    page.refuses(json!({ "card": "3H" }), "past 31").tap_in("go 3H TC 9D JD 2H KC");
    assert_eq!(page.edited(), DEAL);

    let score = page.writing(json!("begin")).table()["view"]["asked"]["view"].take();
    assert_eq!(score, json!([["You", "25"], ["Opponent", "8"]]));
    page.tap_in("=25-8 AC 2C 3C 4C KS QS KS QS 9H AC AD 2C 2D 3C 3D 4C 4D ? =6");
    let review = page.finish(&mut Rng::with_seed(1)).table();
    assert!(!review["findings"]["view"]["report"].to_string().contains("Luck"));
    assert_eq!(record_of(&page).state().deal_number(), 2);
    assert_has(&page.edited(), "\n25-8* | AC 2C 3C 4C (KS QS) | AD 2D 3D 4D (? ?) | 9H | AC AD");
}

#[test]
fn a_deal_for_three_is_tapped_in_with_its_card_from_the_deck() {
    let mut page = open("?play=&table=three");
    page.on(json!("write")).writing(json!("begin"));
    page.tap_in("=0-0-0 right AC 2C 3C 4C KS KS 9H AC AD AH 2C 2D 2H 3C 3D 3H 4C 4D 4H QS JS TS");
    assert_has(
        &page.edited(),
        "rules: three\n0-0-0* | AC 2C 3C 4C (KS) | AD 2D 3D 4D (QS) | AH 2H 3H 4H (JS) | 9H (TS) |",
    );
}

#[test]
fn a_deal_from_memory_needs_only_the_score_the_dealer_six_ranks_and_the_throw() {
    let start = "94-86* | 2 3 9 K (5 5) |";
    for (taps, line) in [
        ("? ?", "? | ? | ?"),
        ("J ?", "? | J | ?"),
        ("? K 4 9 ?", "4 ? ? ? (? ?) | ? | K 4 9 ?"),
        ("7 K Q 9 go 2 8 3 8 8 ? ?", "8 8 8 Q (? ?) | 7 | K Q 9 go 2 8 3 8 8"),
        ("? K Q 9 go 2 8 3 8 8 =4 ?", "8 8 8 Q (? ?) | ? | K Q 9 go 2 8 3 8 8 | counted 4"),
    ] {
        let mut page = open("?play=");
        page.on(json!("write")).writing(json!("begin")).tap_in("=94-86 them 5 2 3 5 9 K 5 5");
        assert_eq!(page.view()["screen"]["keys"], "ranks");
        assert_eq!(page.tap_in(taps).edited(), format!("{start} {line}"));

        page.writing(json!("begin")).tap_in("=104-100 4 5 6 J K 9 K 9 ? ?");
        assert_has(&page.edited(), "\n104*-100 | 4 5 6 J (K 9) | ? | ? | ?");
    }
}

#[test]
fn any_play_can_be_tapped_in_by_its_ranks() {
    let mut random = Rng::with_seed(5);
    for table in ["two", "three", "four", "five-card"].repeat(2) {
        let code = random.u32(..);
        let mut played = started(&format!("?play={code}&table={table}&holes=61&from=20-20-20"));
        let mut record = record_of(played.finish(&mut random));
        let counts = record.events().iter().position(|it| matches!(it, Event::Count(_)));
        record.truncate(counts.unwrap());
        let (setup, ranks) = (record.setup(), |cards: &[Card]| {
            cards.iter().map(|card| format!(" {}", card.rank.letter())).collect::<String>()
        });
        let scores = setup.rules.variant.sides().iter().map(|&it| setup.scores[it].to_string());
        let mut taps = format!("={} {}", scores.collect::<Vec<_>>().join("-"), setup.dealer.word());
        taps += &ranks(&record.state().dealt(Who::Me));
        for (state, event) in record.replay() {
            taps += &match event {
                Event::Throw(Who::Me, cards) => ranks(&cards),
                Event::Starter(card) | Event::Move(Move::Lay(card)) => ranks(&[card]),
                Event::Move(Move::Go) if state.awaited() != Awaited::Move(Who::Me) => " go".into(),
                _ => String::new(),
            };
        }
        let mut page = open(&format!("?play=&table={table}&holes=61"));
        page.on(json!("write")).writing(json!("begin")).tap_in(&format!("{taps} ? ?"));
        let calls = |record: &Record| {
            let pegging = record.state().pegging();
            pegging.calls().iter().map(|it| (it.player, it.count, it.points)).collect::<Vec<_>>()
        };
        assert_eq!(calls(&record_of(&page)), calls(&record), "{taps}");
    }
}
