//! No text panics the parsers of a game. A record that is taken reads back as itself, as text and
//! as tokens, and one that is refused is blamed on a line of the text.

#![no_main]

use cribbage::{Event, GameCode, Record, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in ["", "to 61, muggins, four-card flush", "three", "four", "five-card"] {
        match Record::read_under(text, rules.parse().unwrap()) {
            Ok(record) => {
                let again = Record::read_under(&record.to_string(), Rules::default()).unwrap();
                assert_eq!(again.state().scores(), record.state().scores());
                assert_eq!(again.state().deal_number(), record.state().deal_number());
                for &event in record.events() {
                    assert_eq!(event.to_string().parse(), Ok(event));
                }
            }
            Err(error) => {
                assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line()), "{error}")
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
