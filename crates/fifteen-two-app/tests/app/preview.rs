//! The preview shows what the app will, once that has taken over.

use fastrand::Rng;
use fifteen_two_app::{Address, App, Preview};
use serde_json::{Value, from_value, json, to_value};

use crate::page::{Storage, shuffled};

const OPTIONS: &str = "fifteen-two.options";

fn random_action(random: &mut Rng, view: &Value) -> Value {
    let tab = view["tab"]["name"].as_str().unwrap();
    let card = shuffled(random)[0].to_string();
    let on_felt =
        random.choice(view["screen"]["picked"].as_array().unwrap()).unwrap_or(&json!("5H")).clone();
    let action = match (random.u8(..16), tab) {
        (0, _) => return json!({ "open": random.choice(["count", "throw"]) }),
        (1, _) => json!("deal"),
        (2, _) => json!("clear"),
        (3, "count") => json!({ "as": random.choice(["hand", "crib"]) }),
        (4, "count") => json!("nextHand"),
        (5 | 6, "count") => json!({ "takeBack": on_felt }),
        (3, _) => json!({ "crib": random.choice(["mine", "theirs"]) }),
        (4, _) => json!("change"),
        (5..=8, "throw") => json!({ "touch": on_felt }),
        _ => json!({ "pick": card }),
    };
    json!({ "on": { tab: action } })
}

/// A preview leaves Expert's dissent and the open row's detail out of Throw.
fn without_extras(mut view: Value) -> Value {
    view.pointer_mut("/tab/view/stage/view/detail").map(Value::take);
    if let Some(Value::String(dissent)) =
        view.pointer_mut("/tab/view/stage/view/dissent").map(Value::take)
    {
        let said = view["screen"]["said"].as_str().unwrap().replace(&format!(" {dissent}"), "");
        view["screen"]["said"] = said.into();
    }
    view
}

#[test]
fn the_app_takes_over_with_the_same_view() {
    let links = ["", "?count=4C5DXX&peg=KS", "?throw=4C5D6STHTCJD", "?throw=&game=five-card"];
    let (mut random, mut steps) = (Rng::with_seed(1), 0);
    for (seed, query) in (0..40).zip(links.into_iter().cycle()) {
        let options = ["version=1", "version=1&game=three&wording=club", "damaged"];
        let storage = Storage::holding(OPTIONS, options[seed as usize % 3]);
        let stored = storage.records.borrow().clone();
        let mut preview = Preview::open(Box::new(storage.clone()), seed, query).unwrap();
        let mut taken: Vec<Value> = Vec::new();
        while taken.len() < 20 {
            let (shown, mut app) =
                (to_value(preview.view()).unwrap(), App::new(Box::new(storage.clone()), seed));
            let address = Address { query: query.into(), private: String::new() };
            app.take_over(&address, from_value(taken.clone().into()).unwrap());
            assert_eq!(shown, without_extras(to_value(app.view()).unwrap()), "{query} {taken:?}");
            assert!(app.write_address(|_, has_jumped| !has_jumped));

            taken.push(random_action(&mut random, &shown));
            if !preview.act(from_value(taken[taken.len() - 1].clone()).unwrap()) {
                break;
            }
            steps += 1;
        }
        assert_eq!(*storage.records.borrow(), stored);
    }
    assert!(steps > 700, "the preview took only {steps} actions");
}

#[test]
fn it_declines_what_is_beyond_it() {
    let open =
        |options, query| Preview::open(Box::new(Storage::holding(OPTIONS, options)), 0, query);
    for query in ["?peg=KS&count=5H", "?play=", "?throw=5H&advice=expert"] {
        assert!(open("version=1", query).is_none(), "{query}");
    }
    let mut preview = open("version=1&advice=expert", "?count=5H").unwrap();
    assert!(!preview.act(from_value(json!({ "open": "throw" })).unwrap()));
    assert_eq!(preview.address().unwrap(), "?count=5H");
    assert_eq!(open("version=1", "?count=5H&peg=KS").unwrap().address(), None);
}
