//! Records as they are published and remembered: without suits, with cards unseen, and among other text.

use cribbage::{Awaited, Event, GameCode, Record, Rules, Who};
use fastrand::Rng;

use crate::random::{self, game, reloaded, reread};
use crate::{DEAL, read, scores};

pub fn refusal(text: &str) -> String {
    Record::read_under(text, Rules::default()).unwrap_err().to_string()
}

pub fn miscounts(record: &Record) -> usize {
    record.events().iter().filter(|event| matches!(event, Event::Adjust(..))).count()
}

/// Games with every count right, as text that `change` has been at, field by field.
fn retold(
    seed: u64,
    change: impl Fn(usize, usize, &str) -> String,
    check: impl Fn(&Record, &Record),
) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..120 {
        let setup = random::setup(&mut rng);
        let mut whole = Record::new(setup);
        for &event in game(setup, GameCode::from_random(rng.u64(..)), &mut rng).events() {
            whole.push(if let Event::Count(_) = event { Event::Count(None) } else { event }).ok();
        }
        // It stops after a deal, with the score that the deal led to.
        let deals = whole.events().iter().rposition(|event| matches!(event, Event::Deal { .. }));
        whole.truncate(deals.unwrap() + 1);
        let text = whole.to_string();
        let (text, seats) =
            (text.rsplit_once('\n').map_or("", |it| it.0), setup.rules.variant.seats().len());
        let last_score =
            whole.to_string().lines().last().unwrap().split('|').next().unwrap().to_owned();
        let line = |line: &str| {
            let fields =
                line.split('|').enumerate().map(|(place, field)| change(place, seats, field));
            fields.collect::<Vec<_>>().join("|") + "\n"
        };
        if whole.state().deal_number() > 1 {
            let text = text.lines().map(line).collect::<String>() + &last_score;
            let told = Record::read_under(&text, Rules::default())
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(random::scores(&told), random::scores(&whole), "{text}");
            assert_eq!(reloaded(&told), told);
            assert_eq!(reread(&told).to_string(), told.to_string());
            check(&told, &whole);
        }
    }
}

#[test]
fn a_published_deal_needs_no_suits() {
    let record =
        read("112-106* | 4-4-7-8 (Q-K) | 6-9-J-J (2-3) | 7 | 4 J 7 9 (30-1) 8 6 4 J (28-1)");
    // I hold 4-4-7-8 and a 7: four fifteens and two pairs.
    assert_eq!(scores(&record), [121, 108]);
}

#[test]
fn a_next_score_that_suits_would_explain_is_no_miscount() {
    let deal = "0*-0 | 5 10 10 J (4 6) | 3 7 8 9 (2 K) | 5 | 7 10 8 5 3 10 9 J";
    assert_eq!(scores(&read(deal)), [25, 8]);
    for (next, slips) in
        [("26-8", 0), ("25-12", 0), ("26-13", 0), ("30-8", 0), ("25-9", 1), ("27-12", 1)]
    {
        assert_eq!(miscounts(&read(&format!("{deal}\n{next}"))), slips, "{next}");
    }
    let bare = |place, _, field: &str| {
        if place == 0 { field.into() } else { field.replace(['C', 'D', 'H', 'S'], "") }
    };
    retold(1, bare, |told, _| {
        assert_eq!(miscounts(told), 0, "{told}");
        assert!(!told.to_string().contains(['C', 'D', 'H', 'S']), "{told}");
    });
}

#[test]
fn other_hands_may_be_unseen_until_they_are_laid() {
    let record = read("0*-0 | 5D TH TC JD (4C 6S) | 7-?-?-? (?-?) | 5S | 7 10 8 5 3 10 9 J\n25-8");
    assert_eq!((scores(&record), miscounts(&record)), ([25, 8], 0));
    assert!(!record.is_fully_known() && read(&format!("0*-0 | {DEAL}")).is_fully_known());
    let last = read("0*-0 | 5D TH TC JD (4C 6S) | ? | 5S | 7 10 8 5 3 10 9 J");
    assert_eq!(
        (scores(&last), matches!(last.state().awaited(), Awaited::Count(Who::Me, _))),
        ([18, 8], true)
    );

    let unseen = |place, seats, field: &str| match (2..=seats).contains(&place) {
        true => format!(" {}? ", if field.contains('*') { "*" } else { "" }),
        false => field.into(),
    };
    retold(2, unseen, |told, whole| {
        let laid = |record: &Record| {
            record.events().iter().filter(|it| matches!(it, Event::Move(_))).count()
        };
        assert_eq!((miscounts(told), laid(told)), (0, laid(whole)), "{told}");
    });
}

#[test]
fn a_deal_may_be_remembered_only_as_far_as_my_throw() {
    let forgotten =
        |place, seats, field: &str| if place > seats { " ? ".into() } else { field.to_owned() };
    retold(3, forgotten, |told, _| assert_eq!(miscounts(told), 0, "{told}"));
    assert!(
        refusal("0*-0 | 5D TH TC JD (4C 6S) | ? | ?\n| AC AD AH AS 2C 2D")
            .contains("needs its score")
    );
}

#[test]
fn what_is_round_a_record_makes_no_difference() {
    let clean = format!("0*-0 | {DEAL}\n25-8* | AC AD AH AS 2C 2D");
    let each_line =
        |form: &str| clean.lines().map(|line| form.replace('@', line)).collect::<String>();
    for text in [
        format!(
            "Club night 3-12, game 2\nScore | Me | Them | Cut | Play\n{clean}\nWhat went wrong?"
        ),
        format!("| Score | Me |\n| --- | --- |\n{}", each_line("| @ |\n")),
        each_line("> > @\r\n"),
        each_line("“@”\n"),
        each_line("7 | @\r"),
        format!("\u{200B}{}", clean.replace(" | ", "\t")),
    ] {
        assert_eq!(read(&text), read(&clean), "{text}");
    }
    assert!(refusal(&format!("Title\r{clean} 2D")).starts_with("Line 3: "));
}

#[test]
fn a_score_that_is_far_out_is_named_on_its_own_line_unless_it_is_meant() {
    for slip in ["52-8", "2-8"] {
        let refusal = refusal(&format!("0*-0 | {DEAL}\n{slip} | AC AD AH AS 2C 2D"));
        assert!(refusal.starts_with("Line 2: ") && refusal.contains("comes to 25"), "{refusal}");
    }
    let meant = read(&format!("0*-0 | {DEAL}\n52-8!"));
    assert_eq!((scores(&meant), reread(&meant)), ([52, 8], meant));
}

#[test]
fn a_records_rules_outrank_the_readers_and_may_come_in_any_order() {
    let record =
        read(&format!("Rules: Club stakes; muggins, to 61, four-card flush\n0*-0 | {DEAL}"));
    assert!(record.to_string().starts_with("rules: to 61, muggins, four-card flush, club\n0*-0 |"));
    for (rules, word) in [("three, four", "“four”"), ("lowball", "“lowball”")] {
        assert!(refusal(&format!("rules: {rules}\n0*-0")).contains(word));
    }
}
