//! Small pieces of English, and how figures are rounded.

use cribbage::{BySide, Card, CardSet, Hand, PartialCard, Rank, Variant};

/// Points as they are shown. A gap is quoted between these, so that it agrees with its table.
pub fn rounded(points: f64) -> f64 {
    rounded_to(points, 2)
}

pub fn rounded_to(points: f64, places: usize) -> f64 {
    let unit = f64::from(10_u32.pow(places as u32));
    // Adding zero turns -0 into 0.
    (points * unit).round() / unit + 0.0
}

pub fn two_places(points: f64) -> String {
    to_places(points, 2)
}

pub fn one_place(points: f64) -> String {
    to_places(points, 1)
}

/// By whole numbers, since the code that prints a float would add a tenth to the first download.
pub fn to_places(number: f64, places: usize) -> String {
    let unit = 10_u32.pow(places as u32);
    let parts = (number * f64::from(unit)).round() as i32;
    let (sign, size) = (if parts < 0 { "-" } else { "" }, parts.unsigned_abs());
    format!("{sign}{}.{:0places$}", size / unit, size % unit)
}

/// A chance in percent, without the sign. Only a certainty is rounded to 0 or 100.
pub fn in_hundred(chance: f64) -> String {
    match chance * 1000.0 {
        tenths if tenths > 0.0 && tenths < 0.5 => "<0.1".into(),
        tenths if (999.5..1000.0).contains(&tenths) => ">99.9".into(),
        tenths => one_place(tenths.round() / 10.0),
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
        ..1000 => number.to_string(),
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

/// The sentences that are not empty, one after another.
pub fn sentences(all: &[&str]) -> String {
    all.iter().copied().filter(|one| !one.is_empty()).collect::<Vec<_>>().join(" ")
}

/// "5, 6 or 7".
pub fn either(words: &[&str]) -> String {
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// "a 5", "an Ace".
pub fn a_card(rank: Rank) -> String {
    format!("{} {}", if matches!(rank, Rank::Ace | Rank::Eight) { "an" } else { "a" }, rank.name())
}

/// "a 5 or a ten-card", "an Ace, 4 or 9". The ranks come lowest first.
pub fn any_of(ranks: &[Rank]) -> String {
    let (low, ten) = match ranks.strip_suffix(&[Rank::Ten, Rank::Jack, Rank::Queen, Rank::King]) {
        Some(low) => (low, true),
        None => (ranks, false),
    };
    let is_short = low.len() + usize::from(ten) <= 2;
    let name = |(place, &rank): (usize, &Rank)| match is_short || place == 0 {
        true => a_card(rank),
        false => rank.name().into(),
    };
    let names: Vec<String> = low.iter().enumerate().map(name).collect();
    let ten = ten.then_some(if is_short { "a ten-card" } else { "ten-card" });
    either(&names.iter().map(String::as_str).chain(ten).collect::<Vec<_>>())
}

/// Each card as `name` gives it, with `between` between them.
pub fn listed<C: Copy>(cards: &[C], between: &str, name: impl Fn(C) -> String) -> String {
    cards.iter().copied().map(name).collect::<Vec<_>>().join(between)
}

/// "10♥", or "10". In a sentence, the page draws the pip and a listener hears the card's name.
pub fn with_pip(card: impl Into<PartialCard>) -> String {
    let PartialCard { rank, suit } = card.into();
    format!("{}{}", rank.corner(), suit.map_or("", |suit| ["♣", "♦", "♥", "♠"][suit as usize]))
}

/// "4-6", lowest first.
pub fn ranks(cards: &[Card]) -> String {
    let set: CardSet = cards.iter().copied().collect();
    listed(&set.iter().collect::<Vec<_>>(), "-", |card| card.rank.corner().into())
}

/// Some of a deal as players name them: by rank, with suits where the deal has other cards that
/// the same ranks would name.
pub fn some_of(deal: &[Card], some: &[Card], suitless: CardSet) -> String {
    let has_twin = |card: &Card| {
        let is_twin = |one: &Card| one.rank == card.rank && !suitless.contains(*one);
        !some.contains(card) && some.iter().any(is_twin)
    };
    match deal.iter().any(has_twin) {
        true => listed(&lowest_first(some), " ", |card| with_pip(card.partial(suitless))),
        false => ranks(some),
    }
}

/// "4 of clubs and 6 of spades".
pub fn names(cards: &[impl Copy + Into<PartialCard>]) -> String {
    listed(cards, " and ", |card| card.into().name())
}

/// Six cards or fewer, in order.
pub fn lowest_first(cards: &[Card]) -> Hand {
    let set: CardSet = cards.iter().copied().collect();
    Hand::new(&set.iter().collect::<Vec<_>>()).unwrap_or_default()
}

/// The words with a full stop, unless they end in a mark of their own.
pub fn stopped(words: &str) -> String {
    if words.ends_with(['!', '?']) { words.into() } else { format!("{words}.") }
}

/// "94-86", mine first, as players and links both write it.
pub fn score(variant: Variant, scores: BySide<u8>) -> String {
    variant.sides().iter().map(|&side| scores[side].to_string()).collect::<Vec<_>>().join("-")
}
