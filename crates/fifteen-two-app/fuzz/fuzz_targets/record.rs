//! No text panics the parsers of a game. A record that is taken reads back as itself, as text and
//! as tokens, and one that is refused is blamed on a line of the text.

#![no_main]

use cribbage::{CribFlush, Event, GameCode, HouseRules, Record, Target, Who};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let club = HouseRules::new(CribFlush::FourCards, true);
    for (target, house) in [(Target::Long, HouseRules::default()), (Target::Short, club)] {
        match Record::read(text, target, house) {
            Ok(record) => {
                let again = Record::read(&record.to_string(), target, house).unwrap();
                let scores = |record: &Record| Who::BOTH.map(|who| record.state().score(who));
                assert_eq!(scores(&again), scores(&record));
                assert_eq!(again.state().deal_number(), record.state().deal_number());
                for &event in record.events() {
                    assert_eq!(event.to_string().parse(), Ok(event));
                }
            }
            Err(error) => {
                assert!((1..=text.split('\n').count()).contains(&error.line()), "{error}")
            }
        }
    }
    if let Ok(event) = text.parse::<Event>() {
        assert_eq!(event.to_string().parse(), Ok(event));
    }
    if let Ok(code) = text.parse::<GameCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
});
