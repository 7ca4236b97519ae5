//! What the seats and sides are called. They are places at the table, and never people.

use cribbage::{BySide, Side, Variant, Who};

/// As a label.
pub fn name(who: Who) -> &'static str {
    match who {
        Who::Me => "You",
        Who::Them => "Them",
        Who::Left => "Left",
        Who::Partner => "Partner",
        Who::Right => "Right",
    }
}

/// To start a sentence.
pub fn subject(who: Who) -> &'static str {
    match who {
        Who::Them => "They",
        Who::Partner => "Your partner",
        _ => name(who),
    }
}

/// "You deal", "Left deals".
pub fn does(who: Who, verb: &str) -> String {
    format!("{} {verb}{}", subject(who), if Who::BOTH.contains(&who) { "" } else { "s" })
}

/// Within a sentence: "your", "Left’s".
pub fn whose(who: Who) -> &'static str {
    match who {
        Who::Me => "your",
        Who::Them => "their",
        Who::Left => "Left’s",
        Who::Partner => "Partner’s",
        Who::Right => "Right’s",
    }
}

pub fn side_name(variant: Variant, side: Side) -> &'static str {
    match (variant, side) {
        (Variant::FourPlayer, Side::First) => "Us",
        (Variant::FourPlayer, _) => "Them",
        _ => name(variant.seat_on(side)),
    }
}

/// "You 12, Them 9".
pub fn each_side(variant: Variant, points: BySide<u8>) -> String {
    let side = |&side: &Side| format!("{} {}", side_name(variant, side), points[side]);
    variant.sides().iter().map(side).collect::<Vec<_>>().join(", ")
}

pub fn table_name(variant: Variant) -> &'static str {
    match variant {
        Variant::TwoPlayer => "Two players",
        Variant::ThreePlayer => "Three players",
        Variant::FourPlayer => "Four players",
        Variant::FiveCard => "Five-card",
    }
}
