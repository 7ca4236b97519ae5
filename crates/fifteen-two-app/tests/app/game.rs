//! Whole games at the Play tab.

use cribbage::{Card, Record, Rules, Side, Who};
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
        let step = self.table()["step"].take();
        self.in_game(json!({ "next": step }))
    }

    /// Does the next thing, choosing at random, and returns how many taps it needed.
    pub fn play_on(&mut self, random: &mut Rng) -> usize {
        let table = self.table();
        let is_free = |slot: &&Value| slot["verb"] != "" && slot["marked"] == false;
        let mut cards: Vec<_> = hand(&table).iter().filter(is_free).collect();
        random.shuffle(&mut cards);
        match (text(&table["control"]["name"]), table["control"]["view"]["ready"] == true) {
            ("button", false) => self.in_game(json!({ "touch": cards[0]["card"] })),
            ("claim", _) => self.in_game(json!({ "claim": random.u8(..12).to_string() })),
            ("wait", _) => self.in_game(json!({ "wake": table["step"] })),
            ("", _) => self.in_game(json!({ "wake": table["findings"]["view"]["step"] })),
            _ => self.next(),
        };
        assert_eq!(self.view()["objection"], Value::Null);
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

pub fn hand(table: &Value) -> &[Value] {
    list(&table["seats"][0]["cards"])
}

pub fn says(label: &'static str) -> impl Fn(&Value) -> bool {
    move |table| table["control"]["view"]["label"] == label
}

pub fn wants(control: &'static str) -> impl Fn(&Value) -> bool {
    move |table| table["control"]["name"] == control
}

pub fn record_of(page: &Page) -> Record {
    Record::read_under(text(&page.table()["text"]), Rules::default()).unwrap()
}

#[test]
fn the_count_stays_until_the_next_lead_and_a_tap_finishes_the_show() {
    let (mut page, mut random) = (started("?play=LEARN5"), Rng::with_seed(1));
    let play =
        page.play_until(&mut random, says("Count the hands")).table()["middle"]["view"].take();
    let value = |laid: &Value| text(&laid["card"]).parse::<Card>().unwrap().rank.value();
    assert_eq!(play["count"], list(&play["laid"]).iter().map(value).sum::<u8>());
    assert_eq!(list(&play["laid"]).len() + list(&play["earlier"]).len(), 8);

    let totals = |page: &Page| {
        let show = page.table()["middle"]["view"].take();
        list(&show["hands"]).iter().filter(|hand| hand["total"].is_u64()).count()
    };
    assert_eq!(totals(page.next()), 0);
    page.play_on(&mut random);
    assert_eq!(totals(&page), 1);
    assert_eq!(totals(page.next()), 3);
    assert!(says("Next deal")(&page.table()));
}

#[test]
fn the_cards_depend_on_the_code_alone_and_swapping_seats_swaps_them() {
    let deals = |page: &mut Page, seed, who| {
        let record = record_of(page.finish(&mut Rng::with_seed(seed)));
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
    let before = page.play_until(&mut random, says("Your turn: tap a card")).table();
    assert!(!text(&before["about"]).contains("helped"));
    page.play_on(&mut random);
    let after = page.next().in_game(json!("undo")).table();
    assert_eq!(
        [&after["seats"], &after["board"], &after["middle"]],
        [&before["seats"], &before["board"], &before["middle"]]
    );
    assert_has(text(&after["about"]), "marked as helped");
}

#[test]
fn a_wrong_count_is_pointed_out_at_once_and_muggins_takes_it() {
    for (counting, words, taken) in
        [("self", "which misses 12 points", 0), ("muggins", "muggins takes 12 points", 12)]
    {
        let (mut page, mut random) = (open("?play=LEARN5"), Rng::with_seed(1));
        page.on(json!({ "preference": { "counting": counting } })).on(json!("start")).next();
        page.in_game(json!({ "touch": "JS" })).in_game(json!({ "touch": "QC" }));
        let before =
            page.play_until(&mut random, |table| table["control"]["name"] == "claim").table();
        assert!(before["middle"]["view"]["hands"][1]["count"].is_null());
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
    page.on(json!({ "preference": { "coach": "before" } })).on(json!("start")).next();
    let blunder = |page: &mut Page| {
        page.in_game(json!({ "touch": "3C" })).in_game(json!({ "touch": "4D" })).next().table()
    };
    assert_has(text(&blunder(&mut page)["tip"]), "Are you sure?");
    assert_has(text(&page.table()["about"]), "marked as helped");
    assert!(says("Throw to your crib")(&page.in_game(json!("thinkAgain")).table()));
    blunder(&mut page);
    let lesson = page.next().play_until(&mut random, says("Next deal")).table()["tip"].take();
    let throw = open("?throw=3C3S4D5DJSQC&crib=mine&advice=expert&score=0-0&pick=3C4D").tab();
    assert_eq!(
        lesson,
        format!(
            "You threw 3♣ 4♦ from 3-3-4-5-J-Q. {}",
            text(&throw["stage"]["view"]["ranking"]["why"])
        )
    );
}

#[test]
fn heels_can_win_and_a_lead_that_was_given_is_no_skunk() {
    let code = (1..).map(|number| format!("J{number}")).find(|code| {
        code.parse::<cribbage::GameCode>()
            .unwrap()
            .shuffle(cribbage::Variant::TwoPlayer, Who::Me)
            .starter(1)
            .rank
            == cribbage::Rank::Jack
    });
    let mut page = started(&format!("?play={}&from=119-50&deals=me", code.unwrap()));
    let table = page.play_until(&mut Rng::with_seed(1), wants("over")).table();
    assert_has(&page.felt(), "two for his heels");
    assert_eq!(table["ending"]["headline"], "You win!");
    assert_has(&page.next().felt(), "You win!. You 121, Intermediate 50.");
}

#[test]
fn the_review_adds_up_and_each_costly_choice_opens_with_the_same_figures() {
    let cost = Regex::new(r"costs ([\d.]+)%").unwrap();
    let (mut random, mut compared) = (Rng::with_seed(5), 0);
    for game in 0..4 {
        let mut page = started(&format!("?play=R{game}&holes=61&level=beginner"));
        let found = page.finish(&mut random).table()["findings"]["view"].take();
        let record = record_of(&page);
        for (place, side) in [(1, Side::First), (2, Side::Second)] {
            let points = |row: &Value| text(&row[place]).parse::<u8>().unwrap();
            let sum: u8 = list(&found["report"]["totals"])[..3].iter().map(points).sum();
            assert_eq!(sum.min(61), record.state().scores()[side]);
        }

        let review = Review::new(&record);
        for choice in list(&found["costliest"]) {
            let (decision, judgement) =
                review.decisions.iter().find(|(it, _)| choice["replay"] == it.event + 1).unwrap();
            let places = usize::from(decision.board.i_need().max(decision.board.they_need()) > 20);
            let shown_as = |chance: f64| format!("{:.places$}", 100.0 * chance);
            assert_has(text(&choice["cost"]), &format!("cost {}%", shown_as(judgement.cost())));
            for (way, cards) in [decision.chosen.cards(), &judgement.best].iter().enumerate() {
                let shown = list(&choice["ways"][way]["chosen"]);
                assert_eq!(shown.len(), cards.len());
                assert!(cards.iter().all(|card| shown.contains(&json!(card.to_string()))));
            }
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
            if let Some(shown) = cost.captures(&verdict) {
                assert_eq!(shown[1], shown_as(judgement.cost()));
                let rows = again.tab()["stage"]["view"]["working"]["view"]["rows"].take();
                let chosen = list(&rows).iter().find(|row| row["chosen"] == true).unwrap();
                let wins = [&rows[0], chosen].map(|row| list(&row["figures"]).last().unwrap());
                let as_judged = [judgement.with_best, judgement.with_chosen].map(shown_as);
                assert_eq!(
                    wins.map(|it| text(it).replace(">99", "100").replace("<1", "0")),
                    as_judged
                );
                let replay = page.in_game(json!({ "replay": choice["replay"] })).table();
                let study = open(text(&replay["control"]["view"]["study"]));
                assert_has(&study.tab().to_string(), &wins[1].to_string());
                page.in_game(json!({ "replay": null }));
                compared += 1;
            }
        }
        let practice = page.reload().finish(&mut random).act(json!({ "open": "practice" })).tab();
        let again = text(&found["costliest"][0]["again"]).split("&review=").next();
        assert_eq!(practice["record"]["mistakes"][0]["link"].as_str(), again);
        assert_eq!(practice["record"]["lines"], json!([]));
    }
    assert!(compared >= 8);
}

#[test]
fn try_again_leads_back_to_the_review() {
    let mut page = started("?play=R0&holes=61&level=beginner");
    let review = page.finish(&mut Rng::with_seed(5)).table();
    page.act(json!({ "follow": review["findings"]["view"]["costliest"][0]["again"] }));
    // Once the page has been closed, only the address is left.
    let mut reopened = page.storage.open(&page.link());
    let key = reopened.tab()["review"].take();
    reopened.act(json!({ "open": "play" })).on(json!({ "open": key }));
    assert_eq!(reopened.finish(&mut Rng::with_seed(5)).table(), review);
    assert_eq!(page.on(json!("next")).tab()["review"], "");
}

#[test]
fn pone_is_told_how_their_count_went_and_a_big_miscount_is_the_lesson() {
    for is_right in [true, false] {
        let (mut page, mut random) = (open("?play=LEARN5&deals=them"), Rng::with_seed(1));
        page.on(json!({ "preference": { "counting": "muggins" } })).on(json!("start")).next();
        page.in_game(json!({ "touch": "JS" })).in_game(json!({ "touch": "QC" }));
        page.play_until(&mut random, wants("claim"));
        let tip = page.in_game(json!({ "claim": if is_right { "14" } else { "2" } })).table();
        let words = if is_right { "Your count of 14 was right." } else { "muggins takes 12" };
        assert_has(text(&tip["tip"]), words);
        let lesson = page.play_until(&mut random, says("Next deal")).table()["tip"].take();
        assert_eq!(text(&lesson).starts_with("You claimed 2 for cards worth 14"), !is_right);
    }
}

#[test]
fn a_best_throw_that_gives_up_points_in_hand_is_praised() {
    let praise = |line: &str| {
        let mut page = open("?play=");
        page.on(json!({ "review": line })).finish(&mut Rng::with_seed(1));
        page.table()["findings"]["view"]["praise"].take()
    };
    // The best throw also keeps the best hand, so it is no hard choice.
    assert_eq!(praise("0*-0 | 5C 5D 5H JS (2C 9D)"), Value::Null);
    // Two 5s are worth more in my own crib than in this hand.
    let found = praise("0*-0 | 2C 4D 8H 9S (5C 5D)");
    assert_eq!(found["ways"][0]["chosen"], json!(["5C", "5D"]), "{found}");
}

#[test]
fn no_screen_of_a_game_or_its_practice_has_a_sum_of_wins_or_says_them() {
    let banned = Regex::new(r"\bThem\b|[iI]n wins|\d wins|games? in 100|sure win").unwrap();
    let check = |page: &Page| {
        let view = page.view();
        let shown = format!("{} {}", view["screen"], view["tab"]);
        assert_eq!(banned.find(&shown).map(|it| it.as_str()), None, "{shown}");
    };
    for table in ["two", "four", "five-card"] {
        let (mut page, mut random) =
            (open(&format!("?play=WALK&holes=61&table={table}")), Rng::with_seed(2));
        check(&page);
        page.on(json!("start"));
        while page.table()["findings"]["name"] != "ready" {
            check(&page);
            page.play_on(&mut random);
        }
        check(&page);
        let found = page.table()["findings"]["view"].take();
        for link in list(&found["costliest"]).iter().filter_map(|it| it["again"].as_str()) {
            check(&open(link));
        }
        check(page.on(json!({ "yourGames": 0 })));
    }
    for drill in list(&open("?practice=").tab()["drills"]) {
        check(open("?practice=").on(json!({ "drill": drill[0] })));
    }
}

#[test]
fn muggins_is_fixed_when_a_game_starts_and_an_overclaim_pays_for_it() {
    let mut plain = started("?play=LEARN5");
    let habits =
        plain.on(json!({ "preference": { "counting": "muggins" } })).table()["preferences"].take();
    assert_eq!((text(&habits["counting"]), list(&habits["countings"]).len()), ("self", 2));

    let page = plain.on(json!("leave")).on(json!({ "choose": { "code": "LEARN5" } }));
    page.on(json!("start")).on(json!({ "preference": { "counting": "auto" } })).next();
    page.in_game(json!({ "touch": "JS" })).in_game(json!({ "touch": "QC" }));
    let before = page.play_until(&mut Rng::with_seed(1), wants("claim")).table();
    assert_eq!(before["preferences"]["counting"], "muggins");
    let after = page.in_game(json!({ "claim": "29" })).table();
    let gain = |side: usize| {
        after["scores"][side][1].as_u64().unwrap() - before["scores"][side][1].as_u64().unwrap()
    };
    assert_eq!([gain(0), gain(1)], [14, 15]);
}

#[test]
fn a_game_that_is_over_is_not_offered_again_and_one_from_a_score_is_in_no_record() {
    let mut page = started("?play=HEAD&from=120-0");
    page.play_until(&mut Rng::with_seed(1), wants("over"));
    assert!(page.on(json!("leave")).table()["resumes"][0].is_null());
    let games = page.on(json!({ "yourGames": 0 })).table();
    assert!(games["figures"].is_null());
    assert_has(text(&games["games"][0]["words"]), "Begun from a score");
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
        match hand(&table).iter().find(|slot| slot["label"] == "Hint") {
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

#[test]
fn a_hint_is_the_same_at_every_level() {
    let hint = |level| {
        let mut page = started(&format!("?play=ABC124&level={level}"));
        page.next().on(json!({ "game": "hint" })).table()["tip"].take()
    };
    assert_has(text(&hint("beginner")), " for the three ");
    assert_eq!(hint("beginner"), hint("expert"));
}

#[test]
fn thinking_between_taps_changes_nothing_in_the_game() {
    let [plain, rested] = [false, true].map(|rests| {
        let (mut page, mut random) =
            (started("?play=THINK&holes=61&level=expert"), Rng::with_seed(3));
        while !wants("over")(&page.table()) {
            while rests && page.app.warm_up() {}
            page.play_on(&mut random);
        }
        page.table()
    });
    assert_eq!(plain, rested);
}
