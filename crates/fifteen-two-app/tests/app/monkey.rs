//! Random taps on every tab, with Back, files and storage that fills up.

use std::collections::BTreeSet;

use cribbage::Card;
use fastrand::Rng;
use fifteen_two_app::Address;
use serde_json::{Value, json};

use crate::page::{Page, list, open, text};

const TYPED: &str = "555J5|456TTJ|94-86*|130*-2|KQ5gg|A|cut 9|5 10 10 J (4 6)|go|2345|7 8|9 K 6 4 A A|x 5|2 6 9 Q flush|crib: 2 3 J Q|?play=X";
const LINKS: &str = "?count=2H4H6H8H&cut=QS&as=crib|?throw=4C5D6STHTCJD&crib=mine|?peg=4C6D5H|\
    ?count=4C5D5H6S&showing=pone&dealer=7C8C9DTD&box=KCKD";

struct Monkey {
    page: Page,
    random: Rng,
    history: Vec<Address>,
}

impl Monkey {
    fn word(&mut self, words: &'static str) -> &'static str {
        self.random.choice(words.split('|').collect::<Vec<_>>()).unwrap()
    }

    fn any(&mut self, values: &[Value]) -> Value {
        self.random.choice(values).cloned().unwrap_or_default()
    }

    fn step(&mut self, view: &Value) {
        let before = self.page.app.address();
        let action = match self.random.u8(..40) {
            0 => json!({ "open": self.word("count|throw|peg|practice|play|board") }),
            1 => json!("undo"),
            2 => {
                let actions = [
                    json!({ "game": self.word("two|two|two|three|four|five-card") }),
                    json!({ "flush": self.word("four|five") }),
                    json!({ "wording": self.word("club|full") }),
                    json!({ "stakes": self.word("win|club|home") }),
                    json!({ "load": self.page.app.data_file() }),
                    json!({ "follow": self.word(LINKS) }),
                    json!({ "keys": self.word("deck|ranks") }),
                    json!({ "swap": self.word("score|crib") }),
                    json!("ownOptions"),
                ];
                self.any(&actions)
            }
            3 | 4 if view["tab"]["name"] != "play" => {
                let typed = self.word(TYPED);
                self.page.try_enter(typed);
                json!("dismiss")
            }
            5 if self.random.u8(..4) == 0 => {
                return self.history.pop().iter().for_each(|back| self.page.app.visit(back));
            }
            6..12 if view["dispute"].is_object() => {
                let said =
                    json!({ "peggedFor": [self.random.u8(..4), self.word("play|pone|box|")] });
                let settle = json!({ "settle": { "accept": self.random.u8(..4) > 0 } });
                json!({ "on": { "board": { "score": self.any(&[said, settle.clone(), settle]) } } })
            }
            _ => {
                let actions = self.actions(view);
                json!({ "on": { text(&view["tab"]["name"]): self.any(&actions) } })
            }
        };
        // Storage is full for one step now and then, and the next must save what that one could not.
        self.page.storage.full.set(self.random.u8(..20) == 0);
        self.page.act(action).storage.full.set(false);
        self.history.extend(self.page.act(json!("dismiss")).adds_to_history().then_some(before));
    }

    fn actions(&mut self, view: &Value) -> Vec<Value> {
        let card = self.random.choice(Card::deck()).unwrap().to_string();
        let on_felt = self.any(list(&view["screen"]["felt"]["slots"]));
        let held = on_felt["card"].as_str().unwrap_or(&card);
        let score =
            json!({ "score": { self.word("mine|theirs"): self.word("94|118|130|50-40*|7") } });
        let picks = vec![json!({ "pick": &card[..self.random.usize(1..3)] }); 5];
        let others = match text(&view["tab"]["name"]) {
            "count" => vec![
                json!({ "takeBack": held }),
                json!({ "cut": card }),
                json!({ "answer": [self.word("flush|starter|allFive|nobs"), self.random.bool()] }),
                json!({ "as": self.word("hand|crib") }),
                json!({ "show": self.word("pone|second|third|dealer|box") }),
                json!(self.word("deal|clear|nextHand|addPlayer")),
            ],
            "throw" => vec![
                json!({ "touch": held }),
                json!({ "row": [held, card] }),
                json!({ "flush": self.random.bool() }),
                score,
                json!({ "crib": self.word("mine|theirs") }),
                json!({ "advice": self.word("basic|expert") }),
                json!({ "sort": self.word("rank|hand|crib") }),
                json!(self.word("deal|deal|clear|change")),
            ],
            "peg" => vec![
                json!("go"),
                json!({ "takeBack": held }),
                json!({ "way": self.random.u8(..3) }),
                json!({ "name": self.word("keep|thrown|starter") }),
                json!("done"),
                json!("done"),
                json!({ "seat": self.word("pone|dealer|dealer|second") }),
                json!({ "turn": self.word("pone|second|third|dealer") }),
                score,
                json!(self.word("countHands|clear|go")),
            ],
            "board" => return self.board(&view["tab"]["view"]),
            "play" => return self.play(&view["tab"]["view"], &card),
            _ => {
                return vec![
                    json!({ "touch": held }),
                    json!({ "touch": held }),
                    json!("confirm"),
                    json!({ "claim": self.word("0|8|19|40") }),
                    json!(self.word("next|daily")),
                    json!({ "drill": self.word("hands|tricky|basic|expert|board|lay|lay-board") }),
                ];
            }
        };
        [picks, others].concat()
    }

    fn board(&mut self, screen: &Value) -> Vec<Value> {
        let who = self.word("me|them|left|partner|right");
        if screen["name"] == "lobby" {
            let key = text(&self.any(list(&screen["view"]["matches"]))["key"]).to_owned();
            return vec![
                json!({ "choose": { "game": self.word("two|three|four|five-card") } }),
                json!({ "choose": { "match": self.word("open|best-of-3|home|club") } }),
                json!({ "choose": { "to": self.word("121|61") } }),
                json!({ "choose": { "name": [self.random.u8(..5), self.word("Jo.|a&b=c|%|")] } }),
                json!({ self.word("resume|delete"): key }),
                json!(self.word("start|start|return")),
            ];
        }
        let rare = [
            json!({ "dealer": who }),
            json!({ "takeBack": self.random.u8(..9) }),
            json!({ "countHand": who }),
            json!({ "settle": { "accept": true } }),
            json!(self.word("undo|putBack|checkPlay")),
        ];
        let pegs = vec![json!({ "peg": [who, self.random.u8(..32)] }); 8];
        let actions = [pegs, vec![json!("next"), self.any(&rare), self.any(&rare)]].concat();
        actions.into_iter().map(|it| json!({ "score": it })).chain([json!("lobby")]).collect()
    }

    fn play(&mut self, room: &Value, card: &str) -> Vec<Value> {
        let (view, in_game) = (&room["view"], |action| json!({ "game": action }));
        let saved = text(&self.any(list(&view["games"]))["key"]).to_owned();
        let step = view["step"].as_u64().or(view["findings"]["view"]["step"].as_u64());
        let next = in_game(json!({ "next": step.unwrap_or(0) }));
        let wake = in_game(json!({ "wake": step.unwrap_or(0) }));
        match text(&room["name"]) {
            "lobby" => vec![
                json!({ "choose": { "from": [self.random.u8(..3), self.word("94|130|50-40*|")] } }),
                json!({ "choose": { "from": [0, self.word("112-114|55-57-56")] } }),
                json!({ "choose": { "level": self.word("beginner|intermediate|expert") } }),
                json!({ "choose": { "table": self.word("two|three|four|five-card") } }),
                json!({ "choose": { "match": self.word("open|best-of-3|home|club") } }),
                json!({ "preference": { "coach": self.word("off|after|before") } }),
                json!({ "preference": { "counting": self.word("auto|self|muggins") } }),
                json!({ "open": text(&view["resumes"][0][1]) }),
                json!({ "yourGames": 0 }),
                json!(self.word("start|start|start|learn|today|write")),
            ],
            "writing" => {
                let taps = [
                    json!({ "dealer": self.word("me|them|left") }),
                    json!("forgotten"),
                    json!({ "numbers": [self.word("4|40")] }),
                ];
                let actions = [
                    json!({ "type": self.word("|0*-0|0*-0 ?|12-9*") }),
                    json!(self.word("begin|begin|undo|cancel")),
                    json!({ "tap": self.any(&taps) }),
                    json!({ "tap": { "card": card } }),
                    json!({ "tap": { "card": card } }),
                ];
                let leave =
                    self.any(&[json!("leave"), json!({ "review": text(&view["view"]["text"]) })]);
                actions.into_iter().map(|it| json!({ "writing": it })).chain([leave]).collect()
            }
            "yourGames" => {
                let leave = json!(self.word("leave|deleteFinished|mark"));
                vec![json!({ "open": saved }), json!({ "delete": saved }), leave]
            }
            "review" => vec![
                wake,
                in_game(json!({ "replay": self.random.usize(..40) })),
                json!(self.word("leave|swapSeats|again")),
                json!({ "yourGames": 0 }),
            ],
            _ => {
                let card = self.any(list(&view["seats"][0]["cards"]))["card"].take();
                let touch = in_game(json!({ "touch": card.as_str().unwrap_or("AC") }));
                let rare = [
                    in_game(json!(self.word("hint|undo|thinkAgain"))),
                    in_game(json!({ "replay": null })),
                    json!("leave"),
                ];
                let others = vec![in_game(json!({ "claim": "4" })), self.any(&rare)];
                [vec![touch; 6], vec![next; 8], vec![wake; 2], others].concat()
            }
        }
    }
}

/// Whether the screen is one that a reload is meant to leave: a half-made choice.
fn is_passing(view: &Value) -> bool {
    let tab = &view["tab"]["view"];
    let is_half_scored =
        tab["view"]["scores"]["lacking"].is_string() || tab["view"]["scores"]["fault"].is_string();
    tab["stage"]["view"]["changing"] == true || (view["tab"]["name"] == "peg" && is_half_scored)
}

#[test]
fn every_state_survives_a_reload() {
    let mut screens = BTreeSet::new();
    let mut monkey = Monkey { page: open(""), random: Rng::with_seed(1), history: Vec::new() };
    let mut view = monkey.page.view();
    for step in 0..30_000 {
        // Which screens it has seen by then depends on the advice.
        if step >= 6000 && screens.len() == 12 {
            break;
        }
        monkey.step(&view);
        view = monkey.page.view();
        let (address, reloaded) = (monkey.page.app.address(), monkey.page.reload());
        let again = reloaded.view();
        screens.insert(format!(
            "{} {}",
            text(&view["tab"]["name"]),
            text(&view["tab"]["view"]["name"])
        ));
        // A game that the monkey has deleted is rightly missed after Back.
        assert!(again["notice"].is_null() || address.private.contains("game="), "{address:?}");
        if again["notice"].is_null() && !is_passing(&view) {
            assert_eq!(reloaded.app.address().query, address.query);
            assert_eq!(again["screen"]["felt"], view["screen"]["felt"], "{address:?}");
            assert_eq!(again["tab"]["view"]["view"]["board"], view["tab"]["view"]["view"]["board"]);
        }
    }
    assert_eq!(screens.len(), 12, "{screens:?}");
}
