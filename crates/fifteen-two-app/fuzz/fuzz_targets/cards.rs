//! No text panics the card parsers. What they take reads back as itself, and what they refuse is
//! blamed on a part of the text.

#![no_main]

use cribbage::{Hand, NotationError, Written, WrittenPlay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let check_blame = |error: NotationError| {
        assert!(text.get(error.span()).is_some(), "{error}");
    };
    match text.parse::<Written>() {
        Ok(Written { cards, starter, .. }) => {
            assert_eq!(cards.to_string().parse(), Ok(cards));
            assert!(starter.is_none_or(|starter| !cards.contains(&starter)));
        }
        Err(error) => check_blame(error),
    }
    text.parse::<Hand>().err().map(check_blame);
    text.parse::<WrittenPlay>().err().map(check_blame);
});
