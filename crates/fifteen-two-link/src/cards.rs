//! Cards in a link. Unlike typed text, a damaged list is read as far as it can be.

use cribbage::{Card, Move, PartialCard, Rank, Suit};

/// An empty place on the felt.
const GAP: char = '_';
const GO: char = 'G';

/// `4C5D`, or without suits `45`.
pub fn compact(cards: &[impl Copy + Into<PartialCard>]) -> String {
    cards.iter().map(|&card| card.into().to_string()).collect()
}

/// `4C_5H`, without the empty places at the end.
pub fn compact_places(places: &[Option<Card>]) -> String {
    let codes = places.iter().map(|place| place.map_or(GAP.into(), |card| card.to_string()));
    codes.collect::<String>().trim_end_matches(GAP).into()
}

/// `KHQH5SG`.
pub fn compact_moves(moves: &[Move]) -> String {
    let code = |action: &Move| match action {
        Move::Lay(card) => card.to_string(),
        Move::Go => GO.into(),
    };
    moves.iter().map(code).collect()
}

#[derive(Debug, PartialEq)]
pub enum Item<'a> {
    Card(Card),
    Gap,
    Go,
    Unreadable(&'a str),
}

/// Cuts the text into items. Spaces and punctuation are passed over.
pub fn items(mut text: &str) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    while !text.is_empty() {
        let (item, rest) = readable(text).unwrap_or_else(|| {
            let mut starts = text.char_indices().skip(1).map(|(start, _)| start);
            let end = starts.find(|&start| readable(&text[start..]).is_some());
            let (unreadable, rest) = text.split_at(end.unwrap_or(text.len()));
            (Some(Item::Unreadable(unreadable)), rest)
        });
        items.extend(item);
        text = rest;
    }
    items
}

/// The item or separator that `text` starts with, and the text after it.
fn readable(text: &str) -> Option<(Option<Item<'_>>, &str)> {
    let mut letters = text.chars();
    let item = match letters.next()?.to_ascii_uppercase() {
        GAP => Some(Item::Gap),
        GO => Some(Item::Go),
        separator if separator == ' ' || separator.is_ascii_punctuation() => None,
        letter => {
            let ten = text.starts_with("10").then(|| letters.next());
            let rank = if ten.is_some() { Rank::Ten } else { Rank::from_letter(letter)? };
            Some(Item::Card(Card::new(rank, Suit::from_letter(letters.next()?)?)))
        }
    };
    Some((item, letters.as_str()))
}
