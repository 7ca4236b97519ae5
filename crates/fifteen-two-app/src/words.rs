//! Small pieces of English and of number formatting.

use cribbage::{Card, Combination};

/// Rounded by hand, because Rust's float formatting would add 8 KB to the download.
fn decimal(number: f64, places: u32) -> String {
    let unit = 10_u32.pow(places);
    let units = (number.abs() * f64::from(unit) + 0.5) as u32;
    let sign = if number < 0.0 && units > 0 { "-" } else { "" };
    format!("{sign}{}.{:02$}", units / unit, units % unit, places as usize)
}

pub fn two_places(number: f64) -> String {
    decimal(number, 2)
}

/// A chance in percent, without the sign. Only a certainty is rounded to 0 or 100.
pub fn in_hundred(chance: f64) -> String {
    match chance * 1000.0 {
        tenths if tenths > 0.0 && tenths < 0.5 => "<0.1".into(),
        tenths if (999.5..1000.0).contains(&tenths) => ">99.9".into(),
        _ => decimal(chance * 100.0, 1),
    }
}

pub fn percent(chance: f64) -> String {
    in_hundred(chance) + "%"
}

/// "1 point", "2 points".
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "12,994,800".
pub fn thousands(number: u32) -> String {
    match number {
        ..1000 => format!("{number}"),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// Adds `part` to `text`, after `between` unless it is the first.
pub fn append(text: &mut String, between: &str, part: &str) {
    if !text.is_empty() {
        text.push_str(between);
    }
    text.push_str(part);
}

fn joined(cards: &[Card], between: &str, name: fn(Card) -> String) -> String {
    let mut text = String::new();
    cards.iter().for_each(|&card| append(&mut text, between, &name(card)));
    text
}

/// "4-6", as players name a throw.
pub fn ranks(cards: &[Card]) -> String {
    joined(cards, "-", |card| card.rank.corner().into())
}

/// "4 of clubs and 6 of spades".
pub fn names(cards: &[Card]) -> String {
    joined(cards, " and ", Card::name)
}

/// The two-letter codes by which JavaScript knows cards.
pub fn codes(cards: &[Card]) -> Vec<String> {
    cards.iter().map(Card::to_string).collect()
}

/// The five headings of a count.
pub fn kind(combination: Combination) -> &'static str {
    match combination {
        Combination::Fifteen => "fifteen",
        Combination::Pair | Combination::PairRoyal | Combination::DoublePairRoyal => "pair",
        Combination::Flush => "flush",
        Combination::Nobs => "nobs",
        _ => "run",
    }
}
