//! No text panics the card parsers. What they take is consistent and reads back as itself, and what
//! they refuse is blamed on a part of the text.

#![no_main]

use cribbage::{Card, CardSet, Hand, Move, NotationError, Play, Written, WrittenPlay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let check_blame = |error: NotationError| {
        assert!(text.get(error.span()).is_some(), "{error}");
    };
    text.parse().map_or_else(check_blame, check_hand);
    text.parse::<Hand>().err().map(check_blame);
    text.parse().and_then(check_play).unwrap_or_else(check_blame);
});

fn check_hand(written: Written) {
    let Written { cards, starter, thrown, guessed, .. } = written;
    assert_eq!(cards.to_string().parse(), Ok(cards));
    assert!(starter.is_none_or(|starter| !cards.contains(&starter)));
    assert!(thrown.len() <= 2 && thrown.iter().all(|card| cards.contains(card)));
    assert!(guessed.iter().all(|card| cards.contains(&card) || starter == Some(card)));
    assert_eq!(written.suits_assumed, guessed != CardSet::default());
    assert!(!written.crib || (thrown.is_empty() && cards.len() < 6));
}

/// Inferring gos makes a legal play, and changes nothing but the gos.
fn check_play(written: WrittenPlay) -> Result<(), NotationError> {
    let laid = cards(&written.moves);
    assert!(written.guessed.iter().chain(written.any_tens.iter()).all(|card| laid.contains(&card)));
    let legal = written.with_gos()?;
    assert_eq!(cards(&legal), laid);
    let mut play = Play::default();
    assert!(legal.iter().all(|&action| play.make(action).is_ok()));
    Ok(())
}

fn cards(moves: &[Move]) -> Vec<Card> {
    moves.iter().filter_map(|action| action.card()).collect()
}
