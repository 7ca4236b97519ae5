//! The player's record and their habits.

use cribbage::{
    Awaited, Event, GameCode, GameState, Hand, Move, Rank, Record, Rules, Setup, Variant, Who,
};
use cribbage_advisor::{Crib, Deal, Level};
use fifteen_two_app::Store;
use serde_json::{Value, json};

use crate::game_saving::{FINISHED, holding};
use crate::page::{Storage, assert_has, list, open, text};

/// What a player does in place of Expert's choice, if their habit applies.
type Habit = fn(&GameState) -> Option<Event>;

/// Saves a game that a player with this habit has played against Beginner, and never reviewed.
fn play(habit: Habit, number: u64, storage: &Storage) -> Record {
    let code = GameCode::from_random(number);
    let shuffle = code.shuffle(Variant::TwoPlayer, Who::Me);
    let mut record = Record::new(Setup::start(Rules::default(), shuffle.first_dealer()));
    loop {
        let state = record.state();
        let event = match state.awaited() {
            Awaited::Deal(_) => shuffle.deal(state.deal_number() + 1),
            Awaited::Starter => Event::Starter(shuffle.starter(state.deal_number())),
            Awaited::Throw(Who::Me) | Awaited::Move(Who::Me) => {
                habit(state).or_else(|| Level::Expert.choose(state, Who::Me, 0)).unwrap()
            }
            Awaited::Throw(who) | Awaited::Move(who) => {
                Level::Beginner.choose(state, who, number).unwrap()
            }
            Awaited::Count(..) => Event::Count(None),
            Awaited::Over(_) => break,
        };
        record.push(event).unwrap();
    }
    let [mine, theirs] = Who::BOTH.map(|who| record.state().score(who));
    let mut saved = format!("version=2&play={code}&level=beginner&score={mine}-{theirs}");
    for (deal, events) in
        (1..).zip(record.events().chunk_by(|_, next| !matches!(next, Event::Deal { .. })))
    {
        saved += &format!(
            "&deal{deal}={}",
            events.iter().map(Event::to_string).collect::<Vec<_>>().join("-")
        );
    }
    storage.set(&format!("fifteen-two.game.{number:015}-0"), Some(&saved)).unwrap();
    record
}

fn gone_over(storage: &Storage) -> Value {
    let mut page = storage.open("?play=");
    assert_has(text(&page.on(json!({ "yourGames": 0 })).table()["unmarked"]), "not reviewed");
    while page.table()["unmarked"].is_string() {
        (0..10).for_each(|_| _ = page.on(json!("mark")));
    }
    page.table()
}

fn told(habit: Habit) -> Vec<Value> {
    let storage = Storage::default();
    (0..10).for_each(|game| _ = play(habit, game, &storage));
    let named = list(&gone_over(&storage)["habits"]["named"]).to_vec();
    for link in named.iter().flat_map(|habit| list(&habit["examples"])).map(|it| &it[1]) {
        let mut page = storage.open("?play=");
        page.on(json!({ "yourGames": 0 })).act(json!({ "follow": link }));
        assert_eq!(page.view()["way_back"], "Back to your games");
        assert_eq!(page.act(json!({ "open": "play" })).tab()["name"], "yourGames");
    }
    named
}

#[track_caller]
fn assert_told(habit: Habit, title: &str) {
    let named = told(habit);
    assert_eq!(named.iter().map(|habit| text(&habit["title"])).collect::<Vec<_>>(), [title]);
    assert!(open(text(&named[0]["examples"][0][1])).view()["screen"]["complete"].is_boolean());
    assert_eq!(open(text(&named[0]["drill"])).tab()["heading"], title);
}

/// The best of the throws that pass this test of the throw and the keep.
fn best_throw(state: &GameState, test: impl Fn(Hand, Hand) -> bool) -> Option<Event> {
    let deal = Deal::new(state.keep(Who::Me), Crib::of(state, Who::Me), Variant::TwoPlayer).ok()?;
    deal.basic()
        .iter()
        .find(|it| test(it.discard, it.keep))
        .map(|it| Event::Throw(Who::Me, it.discard))
}

#[test]
fn a_player_who_leads_fives_is_told_so() {
    let habit: Habit = |state| {
        let view = state.view().filter(|view| view.play.pile().count() == 0)?;
        view.held()
            .iter()
            .find(|card| card.rank == Rank::Five)
            .map(|&five| Event::Move(Move::Lay(five)))
    };
    assert_told(habit, "Leading fives");
}

#[test]
fn a_player_who_throws_fives_to_their_crib_is_told_so() {
    let habit: Habit = |state| {
        let is_theirs = Crib::of(state, Who::Me) == Crib::Theirs;
        best_throw(state, |thrown, _| {
            is_theirs && thrown.iter().any(|card| card.rank == Rank::Five)
        })
    };
    assert_told(habit, "Feeding their crib");
}

#[test]
fn a_player_who_never_keeps_a_run_is_told_so() {
    let habit: Habit = |state| {
        let has_run = |cards: Hand| {
            let has = |rank: usize| cards.iter().any(|card| card.rank.index() == rank);
            (0..11).any(|low| (low..low + 3).all(has))
        };
        best_throw(state, |_, keep| has_run(state.keep(Who::Me)) && !has_run(keep))
    };
    assert_told(habit, "Breaking up runs");
}

#[test]
fn expert_is_told_no_habit_and_its_record_is_as_the_games_went() {
    let storage = Storage::default();
    let records: Vec<Record> = (0..6).map(|game| play(|_| None, game, &storage)).collect();
    let games = gone_over(&storage);
    assert_eq!(games["habits"]["named"], json!([]));
    assert_eq!(games["figures"]["accuracy"]["games"], json!(vec![100; 6]));

    let count = |winner, is_skunk: bool| {
        let fits = |it: &&Record| {
            it.state().winner() == Some(winner) && (!is_skunk || it.state().skunk().is_some())
        };
        records.iter().filter(fits).count().to_string()
    };
    let row = [
        "Beginner".into(),
        count(Who::Me, false),
        count(Who::Them, false),
        count(Who::Me, true),
        count(Who::Them, true),
    ];
    assert_eq!(games["figures"]["record"]["rows"], json!([row]));
    let mine = records
        .iter()
        .flat_map(Record::replay)
        .filter(|(it, _)| it.awaited() == Awaited::Count(Who::Me, cribbage::Stage::Hand));
    let best = mine.map(|(state, _)| state.show().unwrap().total()).max().unwrap();
    assert_has(&games["figures"]["facts"].to_string(), &format!("best hand is {best}:"));
}

#[test]
fn a_game_reviewed_by_version_1_is_gone_over_again_for_its_habits() {
    assert_has(text(&gone_over(&holding(FINISHED))["habits"]["basis"]), "None so far");
}

#[test]
fn every_habit_has_a_drill_of_fresh_problems() {
    let habits = "fives high-leads twenty-one playing-on inviting-runs passing-up breaking-runs feeding starving breaking-points miscounting";
    for habit in habits.split(' ') {
        let mut page = open(&format!("?practice=&leak={habit}"));
        let first = page.link();
        assert_ne!(page.on(json!("next")).link(), first);
        assert_has(&page.link(), &format!("leak={habit}"));
        assert_eq!(page.reload().view(), page.view());
        let has_five = page.slots("card").iter().any(|card| text(card).starts_with('5'));
        assert!(habit != "fives" || has_five);
    }
}

#[test]
fn saved_games_are_read_in_steps_while_the_page_is_at_rest() {
    let storage = Storage::default();
    for game in 0..45 {
        storage.set(&format!("fifteen-two.game.{game:015}-0"), Some(FINISHED)).unwrap();
    }
    let (mut rested, stored) = (storage.open(""), storage.records.borrow().clone());
    assert_eq!((0..100).take_while(|_| rested.app.warm_up()).count(), 3);
    assert_eq!(*storage.records.borrow(), stored);
    let [rested, hurried] = [rested, storage.open("")]
        .map(|mut page| page.act(json!({ "open": "play" })).on(json!({ "yourGames": 0 })).table());
    assert_eq!(rested, hurried);
}
