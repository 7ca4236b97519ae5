//! One line of a record, read but not yet checked against the game.

use alloc::vec::Vec;

use super::error::Flaw;
use crate::{Card, Hand, Variant, Who, Written, WrittenPlay};

/// The word before the totals that were claimed in the show.
pub(super) const COUNTED: &str = "counted";

/// Whatever the line leaves out is `None` or empty.
pub(super) struct WrittenLine {
    pub score: Option<Score>,
    pub dealt: [Hand; 2],
    pub thrown: [Hand; 2],
    pub starter: Option<Card>,
    pub play: WrittenPlay,
    pub claims: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    pub points: [u8; 2],
    pub dealer: Option<Who>,
}

impl WrittenLine {
    pub fn read(line: &str) -> Result<Self, Flaw> {
        let (score, rest) = field(line);
        let (mine, rest) = field(rest);
        let (theirs, rest) = field(rest);
        let (starter, rest) = field(rest);
        // A play may have bars of its own, between its counts.
        let is_counted = |word: &[u8]| word.eq_ignore_ascii_case(COUNTED.as_bytes());
        let (play, claims) = match rest.as_bytes().windows(COUNTED.len()).position(is_counted) {
            Some(start) => (&rest[..start], &rest[start + COUNTED.len()..]),
            None => (rest, ""),
        };
        let score = read_score(score)?;
        let (mine, theirs) = (read_hand(mine)?, read_hand(theirs)?);
        Ok(Self {
            score,
            dealt: [mine.cards, theirs.cards],
            thrown: [mine.thrown, theirs.thrown],
            starter: read_starter(starter)?,
            play: play.parse()?,
            claims: read_claims(claims)?,
        })
    }
}

/// The score that a line starts with, if it has one that can be read.
pub(super) fn score_of(line: &str) -> Option<Score> {
    read_score(field(line).0).ok()?
}

/// The first field, and the rest.
fn field(text: &str) -> (&str, &str) {
    text.split_once('|').unwrap_or((text, ""))
}

fn read_score(text: &str) -> Result<Option<Score>, Flaw> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let is_dash = |character| matches!(character, '-' | '‐'..='―' | '−');
    let (mine, theirs) = text.split_once(is_dash).ok_or(Flaw::Score)?;
    let dealer = match (mine.contains('*'), theirs.contains('*')) {
        (true, true) => return Err(Flaw::Score),
        (true, false) => Some(Who::Me),
        (false, true) => Some(Who::Them),
        (false, false) => None,
    };
    let points = number(mine).zip(number(theirs)).ok_or(Flaw::Score)?;
    Ok(Some(Score { points: points.into(), dealer }))
}

fn number(text: &str) -> Option<u8> {
    text.trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, '*' | ',')).parse().ok()
}

fn read_cards(text: &str) -> Result<Written, Flaw> {
    let written: Written = text.parse()?;
    if written.suits_assumed { Err(Flaw::NoSuit) } else { Ok(written) }
}

fn read_hand(text: &str) -> Result<Written, Flaw> {
    let written = read_cards(text)?;
    let is_whole = [0, Variant::TwoPlayer.dealt()].contains(&written.cards.len());
    if is_whole && written.starter.is_none() { Ok(written) } else { Err(Flaw::Hand) }
}

fn read_starter(text: &str) -> Result<Option<Card>, Flaw> {
    let written = read_cards(text)?;
    match (&*written.cards, written.starter) {
        ([], starter) => Ok(starter),
        (&[card], None) => Ok(Some(card)),
        _ => Err(Flaw::Starter),
    }
}

fn read_claims(text: &str) -> Result<Vec<u8>, Flaw> {
    text.split_whitespace().map(|word| number(word).ok_or(Flaw::Claims)).collect()
}
