//! Three devices of two tabs each, used at random while their storage refuses writes at random.
//! The model knows only what the players have seen on their screens.

use std::collections::BTreeSet;

use fastrand::Rng;
use fifteen_two_link::Reader;
use serde_json::{Value, json};

use crate::page::{NOON, Page, Storage, assert_has, list, text};
use crate::progress::record;

#[derive(Default)]
struct Model {
    /// The problems that were answered, all wrongly, and those that a reset then forgot.
    answers: [BTreeSet<String>; 2],
    /// Each state that a match was in, and those that were then left or deleted. A new name at
    /// every turn tells them apart.
    matches: [BTreeSet<String>; 2],
    /// The keys of the games that were begun, and of those that were deleted in any state.
    games: [BTreeSet<String>; 2],
    /// Each finished game's key and written record, and those that were deleted.
    endings: [BTreeSet<String>; 2],
    files: Vec<String>,
}

fn left([all, gone]: &[BTreeSet<String>; 2]) -> Vec<String> {
    all.difference(gone).cloned().collect()
}

fn key(id: &str) -> String {
    id.split('~').next().unwrap().into()
}

fn open_game(page: &Page) -> String {
    Reader::new(&page.app.address().private).text("game")
}

fn mistakes(page: &mut Page) -> Vec<String> {
    while page.act(json!({ "open": "practice" })).tab()["record"]["has_more_mistakes"] == true {
        page.on(json!("moreMistakes"));
    }
    record(page, "mistakes")
}

fn games(page: &mut Page) -> Value {
    page.act(json!({ "open": "play" })).on(json!({ "yourGames": 0 })).table()
}

fn is_finished(game: &Value) -> bool {
    !text(&game["words"]).starts_with("Unfinished")
}

fn ending(page: &mut Page, id: &str) -> String {
    if page.on(json!({ "open": id })).tab()["name"] == "table" {
        page.next();
    }
    format!("{} {}", key(id), page.table()["text"].as_str().unwrap())
}

fn matches(page: &mut Page) -> Vec<Value> {
    let kept = page.act(json!({ "open": "board" })).on(json!("lobby")).board()["matches"].take();
    page.on(json!("return"));
    list(&kept).into()
}

fn on_board(page: &Page) -> String {
    let side = |side: &Value| format!("{} {}", text(&side["name"]), side["score"]);
    list(&page.board()["sides"]).iter().map(side).collect::<Vec<_>>().join(", ")
}

impl Model {
    fn answer(&mut self, page: &mut Page) {
        page.act(json!({ "open": "practice" })).on(json!("next")).on(json!({ "claim": "27" }));
        self.answers[0].insert(text(&page.view()["link"]).into());
    }

    fn reset(&mut self, page: &mut Page) {
        self.answers[1].extend(mistakes(page));
        page.on(json!("reset"));
    }

    fn peg(&mut self, page: &mut Page, turn: usize, random: &mut Rng) {
        if let Some(other) = random.choice(matches(page)).filter(|_| random.u8(..4) == 0) {
            page.on(json!({ "resume": other["key"] }));
        }
        if page.tab()["name"] == "lobby" || random.u8(..12) == 0 {
            page.on(json!("lobby")).choose(json!({ "name": [0, format!("M{turn}")] }));
            page.on(json!("start"));
        }
        self.matches[1].insert(on_board(page));
        match list(&page.board()["entries"]).len() > 1 && random.u8(..3) == 0 {
            true => page.score(json!("undo")),
            false => page.pegs(["me", "them"][random.usize(..2)], random.u8(1..4)),
        };
        self.matches[1].insert(on_board(page));
        page.on(json!("lobby")).choose(json!({ "name": [1, format!("T{turn}")] }));
        self.matches[0].insert(on_board(page.on(json!("return"))));
    }

    fn delete_match(&mut self, page: &mut Page, random: &mut Rng) {
        let Some(kept) = random.choice(matches(page)) else { return };
        self.matches[1].insert(text(&kept["scores"]).into());
        page.on(json!({ "delete": kept["key"] }));
    }

    fn play(&mut self, page: &mut Page, random: &mut Rng) {
        let mut unfinished = list(&games(page)["games"]).to_vec();
        unfinished.retain(|game| !is_finished(game));
        match random.choice(unfinished) {
            Some(game) => page.on(json!({ "open": game["key"] })),
            None => page
                .on(json!({ "choose": { "level": "beginner" } }))
                .on(json!({ "choose": { "to": "61" } }))
                .on(json!({ "preference": { "coach": "off" } }))
                .on(json!("start")),
        };
        self.games[0].insert(key(&open_game(page)));
        for _ in 0..random.u8(..50) {
            match random.u8(..30) {
                0 => _ = page.in_game(json!("undo")),
                _ => _ = page.play_on(random),
            }
            let scores = page.table()["scores"].take();
            if list(&scores).iter().any(|side| side[1] == 61) {
                let id = open_game(page);
                self.endings[0].insert(ending(page, &id));
                return;
            }
        }
    }

    fn delete_game(&mut self, page: &mut Page, random: &mut Rng) {
        let Some(game) = random.choice(list(&games(page)["games"]).to_vec()) else { return };
        self.games[1].insert(key(text(&game["key"])));
        self.endings[1].extend(is_finished(&game).then(|| ending(page, text(&game["key"]))));
        games(page);
        page.on(json!({ "delete": game["key"] }));
    }

    /// A player who is told that the page is not saving saves a file before leaving it.
    fn close(&mut self, page: &mut Page) {
        if page.act(json!({ "open": "board" })).view()["unsaved"] == true {
            self.files.push(page.app.data_file());
        }
        *page = page.storage.open("");
    }

    /// Checks a device that has had every file, and returns all that it shows.
    fn check(&self, page: &mut Page) -> Value {
        let (mistakes, answers) = (mistakes(page), left(&self.answers));
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(mistakes.clone())), answers);
        if !answers.is_empty() {
            assert_has(&record(page, "lines")[0], &format!("0 of {} right", answers.len()));
        }

        let matches = matches(page);
        let mut states: Vec<&str> = matches.iter().map(|kept| text(&kept["scores"])).collect();
        states.sort_unstable();
        assert_eq!(states, left(&self.matches));

        let games = games(page);
        let keys: Vec<_> = list(&games["games"]).iter().map(|it| key(text(&it["key"]))).collect();
        assert!(left(&self.games).iter().all(|key| keys.contains(key)));
        let finished = list(&games["games"]).iter().filter(|game| is_finished(game));
        let mut endings: Vec<_> = finished.map(|game| ending(page, text(&game["key"]))).collect();
        endings.sort_unstable();
        assert_eq!(endings, left(&self.endings));
        let results = &games["figures"]["record"]["rows"][0];
        let count = |column: usize| text(&results[column]).parse::<usize>().unwrap_or(0);
        assert_eq!(count(1) + count(2), self.endings[0].len());
        json!([mistakes, matches, games])
    }
}

#[test]
fn nothing_saved_or_exported_is_lost_nothing_counts_twice_and_in_the_end_all_agree() {
    for seed in 0..6 {
        println!("seed {seed}");
        let (mut random, mut model) = (Rng::with_seed(seed), Model::default());
        let devices: [Storage; 3] = Default::default();
        let mut tabs = [0, 0, 1, 1, 2, 2].map(|device| devices[device].open(""));
        for turn in 0..200 {
            let page = &mut tabs[random.usize(..6)];
            // The devices' clocks do not agree.
            page.app.set_clock(NOON + 60_000 * (turn as u64 + random.u64(..30)));
            let (mut dice, refusals) = (random.fork(), [0, 0, 5, 10][random.usize(..4)]);
            page.storage.refuse(move |_| dice.u8(..10) < refusals);
            match random.u8(..40) {
                0..6 => model.answer(page),
                6 => model.reset(page),
                7..15 => model.peg(page, turn, &mut random),
                15 | 16 => model.delete_match(page, &mut random),
                17..23 => model.play(page, &mut random),
                23 => model.delete_game(page, &mut random),
                24..27 => model.close(page),
                27..32 => model.files.push(page.app.data_file()),
                _ => model.files.iter().rev().nth(random.usize(..4)).into_iter().for_each(|file| {
                    page.load(file);
                }),
            }
        }
        tabs.iter_mut().for_each(|page| model.close(page));
        devices.iter().for_each(|device| device.refuse(|_| false));
        model.files.extend(devices.iter().map(|device| device.open("").app.data_file()));
        let shown = devices.map(|device| {
            let mut page = device.open("");
            random.shuffle(&mut model.files);
            model.files.iter().for_each(|file| _ = page.load(file));
            model.check(&mut device.open(""))
        });
        assert!(shown.iter().all(|it| *it == shown[0]));
        assert!(!model.endings[0].is_empty() && !left(&model.matches).is_empty());
    }
}
