//! Lists of numbers, as the value of one key.

use std::fmt::Display;

use cribbage::{BySide, Side, Variant};
use fifteen_two_link::score_number;

/// "12-0-7".
pub fn joined<T: Display>(parts: impl IntoIterator<Item = T>) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join("-")
}

pub fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split('-').map(|number| number.parse().ok()).collect()
}

/// One for each of two sides or three, mine first.
pub fn scores(text: &str) -> Option<BySide<u8>> {
    let all: Vec<u8> =
        text.split('-').map(|it| score_number(it)?.try_into().ok()).collect::<Option<_>>()?;
    let sides: &[Side] = Variant::ThreePlayer.sides();
    (2..=sides.len()).contains(&all.len()).then(|| sides.iter().copied().zip(all).collect())
}

pub fn accuracy(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&accuracy| accuracy <= 100)
}
