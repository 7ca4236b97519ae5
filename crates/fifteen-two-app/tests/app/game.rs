//! Whole games at the Play tab.

use cribbage::{HouseRules, Record, Target, Who};
use cribbage_advisor::Review;
use fastrand::Rng;
use regex::Regex;
use serde_json::{Value, json};

use crate::page::{Page, assert_has, list, open, text};

impl Page {
    pub fn table(&self) -> Value {
        self.tab()["view"].take()
    }

    pub fn in_game(&mut self, action: Value) -> &mut Self {
        self.on(json!({ "game": action }))
    }

    pub fn next(&mut self) -> &mut Self {
        let table = self.table();
        let step = if table["step"].is_null() {
            &table["findings"]["view"]["step"]
        } else {
            &table["step"]
        };
        self.in_game(json!({ "next": step }))
    }

    /// Does the next thing, choosing at random, and returns how many taps it needed.
    pub fn play_on(&mut self, random: &mut Rng) -> usize {
        let table = self.table();
        let mut cards: Vec<_> = list(&table["hand"])
            .iter()
            .filter(|slot| slot["verb"] != "" && slot["marked"] == false)
            .collect();
        random.shuffle(&mut cards);
        match (text(&table["control"]["name"]), table["control"]["view"]["ready"] == true) {
            ("button", false) => self.in_game(json!({ "touch": cards[0]["card"] })),
            ("claim", _) => self.in_game(json!({ "claim": random.u8(..12).to_string() })),
            _ => self.next(),
        };
        assert_eq!(self.notice(), "");
        usize::from(table["control"]["name"] != "wait")
    }

    pub fn play_until(&mut self, random: &mut Rng, done: impl Fn(&Value) -> bool) -> &mut Self {
        while !done(&self.table()) {
            self.play_on(random);
        }
        self
    }

    pub fn finish(&mut self, random: &mut Rng) -> &mut Self {
        self.play_until(random, |table| table["findings"]["name"] == "ready")
    }
}

pub fn started(query: &str) -> Page {
    let mut page = open(query);
    page.on(json!("start"));
    page
}

fn says(label: &'static str) -> impl Fn(&Value) -> bool {
    move |table| table["control"]["view"]["label"] == label
}

fn record_of(page: &Page, target: Target) -> Record {
    Record::read(text(&page.table()["text"]), target, HouseRules::default()).unwrap()
}

#[test]
fn a_deal_takes_twelve_taps_at_most_and_never_shows_a_hidden_card() {
    let mut random = Rng::with_seed(11);
    for level in ["beginner", "intermediate", "expert"] {
        let mut page = started(&format!("?play=SECRET{}&level={level}", level.len()));
        let (mut taps, mut views) = (vec![0], Vec::new());
        while page.tab()["name"] == "table" {
            let starts_a_deal =
                ["Deal", "Next deal"].iter().any(|label| says(label)(&page.table()));
            *taps.last_mut().unwrap() += page.play_on(&mut random);
            taps.extend(starts_a_deal.then_some(0));
            views.push((taps.len() - 1, page.view()));
        }
        assert!(taps.iter().all(|&taps| taps <= 12), "{taps:?}");

        let record = record_of(page.finish(&mut random), Target::Long);
        for (deal, view) in views.iter().filter(|(_, view)| view["tab"]["view"]["name"] == "table")
        {
            let table = &view["tab"]["view"]["view"];
            let (state, _) = record
                .replay()
                .filter(|(state, _)| state.deal_number() as usize == *deal)
                .last()
                .unwrap();
            let is_showing = !table["counted"].is_null();
            let laid =
                list(&table["rows"][0]).iter().filter(|slot| slot["card"].is_string()).count();
            let shown = match text(&view["screen"]["felt"]["headline"]) {
                "These were their six cards" => 6,
                headline if is_showing && headline.ends_with("crib") => 2,
                "Their hand" => 4,
                _ => laid,
            };
            let all = view.to_string();
            let named = state
                .dealt(Who::Them)
                .filter(|card| all.contains(&format!("\"{card}\"")) || all.contains(&card.name()));
            assert_eq!(named.len(), shown, "{view}");
        }
    }
}

#[test]
fn the_cards_depend_on_the_code_alone_and_swapping_seats_swaps_them() {
    let deals = |page: &mut Page, seed, who| {
        let record = record_of(page.finish(&mut Rng::with_seed(seed)), Target::Short);
        let cut = record
            .replay()
            .filter(|(_, event)| matches!(event, cribbage::Event::Move(_)))
            .map(|(state, _)| state);
        let mut deals: Vec<_> =
            cut.map(|state| (state.dealt(who).set(), state.starter(), state.player(who))).collect();
        deals.dedup();
        deals[..3].to_vec()
    };
    let mut page = started("?play=fair&level=beginner&holes=61");
    let mine = deals(&mut page, 1, Who::Me);
    assert_eq!(deals(&mut started("?play=FAIR&level=expert&holes=61"), 2, Who::Me), mine);
    assert_eq!(deals(page.on(json!("swapSeats")), 3, Who::Them), mine);
    assert_eq!(page.view()["link"], "?play=FAIR&swapped=yes&level=beginner&holes=61");
}

#[test]
fn a_tap_and_a_timer_move_the_game_on_once() {
    let (mut page, mut random) = (started("?play=TWICE&holes=61"), Rng::with_seed(1));
    while page.tab()["name"] == "table" {
        let step = page.table()["step"].take();
        page.play_on(&mut random);
        if page.table()["step"] != step {
            let view = page.view();
            assert_eq!(page.in_game(json!({ "next": step })).view(), view);
        }
    }
}

#[test]
fn undo_goes_back_to_my_last_choice_and_marks_the_game_as_helped() {
    let (mut page, mut random) = (started("?play=UNDO"), Rng::with_seed(1));
    let before = page.play_until(&mut random, says("Tap a card to lay")).table();
    assert!(!text(&before["about"]).contains("helped"));
    page.play_on(&mut random);
    let after = page.next().in_game(json!("undo")).table();
    assert_eq!(
        [&after["hand"], &after["board"], &after["rows"]],
        [&before["hand"], &before["board"], &before["rows"]]
    );
    assert_has(text(&after["about"]), "marked as helped");
}

#[test]
fn a_wrong_count_is_pointed_out_at_once_and_muggins_takes_it() {
    for (counting, words, taken) in
        [("self", "which misses 12 points", 0), ("muggins", "muggins takes 12 points", 12)]
    {
        let (mut page, mut random) = (open("?play=LEARN5"), Rng::with_seed(1));
        page.on(json!({ "habit": { "counting": counting } })).on(json!("start")).next();
        page.in_game(json!({ "touch": "JS" })).in_game(json!({ "touch": "QC" }));
        let before =
            page.play_until(&mut random, |table| table["control"]["name"] == "claim").table();
        assert!(before["counted"].is_null());
        assert_has(&page.in_game(json!({ "claim": "2" })).felt(), words);
        let gain = |side: &str| {
            page.table()["board"]["lanes"][usize::from(side == "theirs")]["front"].as_u64().unwrap()
                - before["board"]["lanes"][usize::from(side == "theirs")]["front"].as_u64().unwrap()
        };
        assert_eq!([gain("mine"), gain("theirs")], [2, taken]);
    }
}

#[test]
fn the_coach_warns_of_a_costly_throw_and_draws_the_lesson_that_throw_would() {
    let (mut page, mut random) = (open("?play=LEARN5"), Rng::with_seed(1));
    page.on(json!({ "habit": { "coach": "before" } })).on(json!("start")).next();
    let blunder = |page: &mut Page| {
        page.in_game(json!({ "touch": "3C" })).in_game(json!({ "touch": "4D" })).next().table()
    };
    assert_has(text(&blunder(&mut page)["tip"]), "Are you sure?");
    assert!(says("Throw to your crib")(&page.in_game(json!("thinkAgain")).table()));
    blunder(&mut page);
    let lesson = page.next().play_until(&mut random, says("Next deal")).table()["tip"].take();
    let throw = open("?throw=3C3S4D5DJSQC&crib=mine&advice=expert&score=0-0&pick=3C4D").tab();
    assert_eq!(
        lesson,
        format!("You threw 3♣ 4♦. {}", text(&throw["stage"]["view"]["ranking"]["why"]))
    );
}

#[test]
fn heels_can_win_and_says_so() {
    let code = (1..).map(|number| format!("J{number}")).find(|code| {
        code.parse::<cribbage::GameCode>()
            .unwrap()
            .shuffle(cribbage::Variant::TwoPlayer, Who::Me)
            .starter(1)
            .rank
            == cribbage::Rank::Jack
    });
    let mut page = started(&format!("?play={}&from=119-50&deals=me", code.unwrap()));
    let table = page.play_until(&mut Rng::with_seed(1), says("See the review")).table();
    assert_has(&page.felt(), "two for his heels");
    assert_eq!(table["tip"], "You reach 121 and win the game.");
    assert_eq!(page.next().felt(), "You win, 121 to 50. That is a double skunk.");
}

#[test]
fn the_review_adds_up_and_each_costly_choice_opens_with_the_same_figures() {
    let numbers = Regex::new(r"(cost you |gave you |went from )(\d+)%").unwrap();
    let margin = Regex::new(r"wins ([\d.]+)% against ([\d.]+)%").unwrap();
    let (mut random, mut compared) = (Rng::with_seed(5), 0);
    for game in 0..4 {
        let mut page = started(&format!("?play=R{game}&holes=61&level=beginner"));
        let found = page.finish(&mut random).table()["findings"]["view"].take();
        let (record, account) = (record_of(&page, Target::Short), text(&found["account"]));
        let sum: i32 = numbers
            .captures_iter(account)
            .map(|it| it[2].parse::<i32>().unwrap() * if &it[1] == "cost you " { -1 } else { 1 })
            .sum();
        assert_eq!(
            sum,
            if record.state().winner() == Some(Who::Me) { 100 } else { 0 },
            "{account}"
        );

        let review = Review::new(&record);
        for choice in list(&found["costliest"]) {
            let (decision, judgement) =
                review.decisions.iter().find(|(it, _)| choice["replay"] == it.event + 1).unwrap();
            assert_has(
                text(&choice["words"]),
                &format!("It cost {:.1}%", 100.0 * judgement.cost()),
            );
            let mut again = open(text(&choice["again"]));
            let board = decision.board;
            assert_has(
                &again.felt(),
                &format!("You have {} and they have {}.", board.mine(), board.theirs()),
            );
            decision
                .chosen
                .cards()
                .iter()
                .for_each(|card| _ = again.each("touch", &card.to_string()));
            let verdict = again.on(json!("confirm")).felt();
            if let Some(shown) = margin.captures(&verdict) {
                assert_eq!(
                    [&shown[1], &shown[2]],
                    [judgement.with_best, judgement.with_chosen]
                        .map(|win| format!("{:.1}", 100.0 * win))
                );
                assert_has(
                    &open(text(&choice["study"])).tab().to_string(),
                    &format!("\"{}\"", &shown[2]),
                );
                compared += 1;
            }
        }
        let practice = page.reload().finish(&mut random).act(json!({ "open": "practice" })).tab();
        assert_eq!(practice["record"]["mistakes"][0]["link"], found["costliest"][0]["again"]);
        assert_eq!(practice["record"]["lines"], json!([]));
    }
    assert!(compared >= 8);
}

#[test]
fn a_record_travels_as_text_or_as_a_link_and_every_move_of_it_replays() {
    let mut random = Rng::with_seed(2);
    let mut page = started("?play=TRAVEL");
    let review = page.finish(&mut random).table();
    let link = format!("https://example.org/{}", text(&review["link"]));
    let (mut pasted, mut pasted_link) = (open("?play="), open("?play="));
    pasted.on(json!({ "paste": review["text"] }));
    pasted_link.on(json!({ "paste": link }));
    for mut other in [open(text(&review["link"])), pasted.reload(), pasted_link] {
        assert_eq!(
            other.finish(&mut random).table()["findings"]["view"]["account"],
            review["findings"]["view"]["account"]
        );
        assert!(other.storage.records.borrow().is_empty());
    }
    assert_has(&open("?play=").on(json!({ "paste": "0*-0 | 5D 5D" })).notice(), "Line 1: ");

    let mut at = json!(1);
    while !at.is_null() {
        at = page.in_game(json!({ "replay": at })).table()["control"]["view"]["forward"].take();
    }
    assert_eq!(page.table()["board"], review["board"]);
    assert_eq!(page.in_game(json!({ "replay": null })).table(), review);
}

#[test]
fn the_lesson_is_true_of_its_cards_and_carries_on_into_a_game() {
    let (mut page, mut tips) = (open("?play="), Vec::new());
    page.on(json!("learn"));
    assert_has(&page.felt(), "You deal first");
    while !says("Next deal")(&page.table()) {
        let table = page.table();
        assert_ne!(table["control"]["name"], "wait");
        tips.push(text(&table["tip"]).to_owned());
        match list(&table["hand"]).iter().find(|slot| slot["label"] == "Hint") {
            Some(slot) => page.in_game(json!({ "touch": slot["card"] })),
            None => page.next(),
        };
    }
    // At 150 words a minute, with three seconds for each tap.
    let steps = tips.len();
    tips.dedup();
    assert!(tips.join(" ").split(' ').count() * 60 / 150 + 3 * steps < 300);
    for topic in [
        "crib",
        "starter",
        "makes 15 and pegs 2",
        "says go",
        "show",
        "Each pair",
        "King is 10",
        "flush",
        "nobs",
    ] {
        assert_has(&tips.join(" "), topic);
    }
    assert!(page.next().table()["tip"].is_null());
    assert_has(&page.felt(), "Deal 2: their crib");
}
