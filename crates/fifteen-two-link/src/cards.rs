//! Cards in a link. Unlike typed text, a damaged list is read as far as it can be.

use cribbage::{Move, PartialCard, Rank, Suit, SuitFacts};

/// An empty place on the felt.
const GAP: char = '_';
const GO: char = 'G';
const ANY_TEN: char = 'X';

/// A move in the play, as far as it was said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartialMove {
    /// A card, with or without its suit.
    Lay(PartialCard),
    /// A 10, a Jack, a Queen or a King.
    AnyTen,
    /// A go.
    Go,
}

impl PartialMove {
    /// The card laid, if its rank is known.
    pub fn card(self) -> Option<PartialCard> {
        if let Self::Lay(card) = self { Some(card) } else { None }
    }
}

impl From<Move> for PartialMove {
    fn from(action: Move) -> Self {
        action.card().map_or(Self::Go, |card| Self::Lay(card.into()))
    }
}

/// `4C5D`, or without suits `45`.
pub fn compact(cards: &[impl Copy + Into<PartialCard>]) -> String {
    cards.iter().map(|&card| card.into().to_string()).collect()
}

/// `4C_5H`, without the empty places at the end.
pub fn compact_places(places: &[Option<PartialCard>]) -> String {
    let codes = places.iter().map(|place| place.map_or(GAP.into(), |card| card.to_string()));
    codes.collect::<String>().trim_end_matches(GAP).into()
}

/// `KHQH5SG`.
pub fn compact_moves(moves: &[impl Copy + Into<PartialMove>]) -> String {
    let code = |action| match action {
        PartialMove::Lay(card) => card.to_string(),
        PartialMove::AnyTen => ANY_TEN.into(),
        PartialMove::Go => GO.into(),
    };
    moves.iter().map(|&action| code(action.into())).collect()
}

/// Each fact with its word.
pub fn worded(facts: &mut SuitFacts) -> [(&'static str, &mut bool); 3] {
    let SuitFacts { flush, starter_in_flush, nobs } = facts;
    [("flush", flush), ("starter", starter_in_flush), ("nobs", nobs)]
}

#[derive(Debug, PartialEq)]
pub enum Item<'a> {
    Move(PartialMove),
    Gap,
    Unreadable(&'a str),
}

/// Cuts the text into items. Spaces and punctuation are passed over.
pub fn items(mut text: &str) -> Vec<Item<'_>> {
    // A lone letter is a card only among cards, or "banana" would hold three Aces.
    let is_sure = |text: &str| readable(text).is_some_and(|(item, _)| !is_one_letter(&item));
    let mut items = Vec::new();
    while !text.is_empty() {
        let read = readable(text).filter(|(item, rest)| {
            !is_one_letter(item) || rest.is_empty() || readable(rest).is_some()
        });
        let (item, rest) = read.unwrap_or_else(|| {
            let mut starts = text.char_indices().skip(1).map(|(start, _)| start);
            let end = starts.find(|&start| is_sure(&text[start..]));
            let (unreadable, rest) = text.split_at(end.unwrap_or(text.len()));
            (Some(Item::Unreadable(unreadable)), rest)
        });
        items.extend(item);
        text = rest;
    }
    items
}

fn is_one_letter(item: &Option<Item>) -> bool {
    matches!(item, Some(Item::Move(it)) if it.card().is_none_or(|card| card.suit.is_none()))
}

/// The item or separator that `text` starts with, and the text after it.
fn readable(text: &str) -> Option<(Option<Item<'_>>, &str)> {
    let mut letters = text.chars();
    let item = match letters.next()?.to_ascii_uppercase() {
        GAP => Some(Item::Gap),
        GO => Some(Item::Move(PartialMove::Go)),
        ANY_TEN => Some(Item::Move(PartialMove::AnyTen)),
        separator if separator == ' ' || separator.is_ascii_punctuation() => None,
        letter => {
            let ten = text.starts_with("10").then(|| letters.next());
            let rank = if ten.is_some() { Rank::Ten } else { Rank::from_letter(letter)? };
            let suit = letters.clone().next().and_then(Suit::from_letter);
            suit.inspect(|_| _ = letters.next());
            Some(Item::Move(PartialMove::Lay(PartialCard { rank, suit })))
        }
    };
    Some((item, letters.as_str()))
}
