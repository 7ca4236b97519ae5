//! The table at the Play tab, and the steps that its tests share.

use cribbage::{Card, Record, Rules, Who};
use fastrand::Rng;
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
