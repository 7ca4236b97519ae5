//! What the seats and sides are called. They are places at the table, and never people.

use cribbage::{BySide, Side, Variant, Who};
use cribbage_advisor::Level;

/// The names in one game, where a lone opponent goes by its level.
#[derive(Clone, Copy)]
pub struct Names {
    pub variant: Variant,
    pub level: Option<Level>,
}

impl Names {
    /// As a label.
    pub fn seat(self, who: Who) -> &'static str {
        self.level.filter(|_| who == Who::Them).map_or(name(who), Level::name)
    }

    pub fn side(self, side: Side) -> &'static str {
        match self.variant.seat_on(side) {
            Who::Them => self.seat(Who::Them),
            _ => side_name(self.variant, side),
        }
    }

    /// To start a sentence.
    pub fn subject(self, who: Who) -> &'static str {
        match (who, self.level) {
            (Who::Them, None) => "Your opponent",
            (Who::Partner, _) => "Your partner",
            _ => self.seat(who),
        }
    }

    /// "You deal", "Expert deals".
    pub fn does(self, who: Who, verb: &str) -> String {
        format!("{} {verb}{}", self.subject(who), if who == Who::Me { "" } else { "s" })
    }

    /// "You 12, Expert 9".
    pub fn each_side(self, points: BySide<u8>) -> String {
        let side = |&side: &Side| format!("{} {}", self.side(side), points[side]);
        self.variant.sides().iter().map(side).collect::<Vec<_>>().join(", ")
    }
}

/// As a label.
pub fn name(who: Who) -> &'static str {
    match who {
        Who::Me => "You",
        Who::Them => "Opponent",
        Who::Left => "Left",
        Who::Partner => "Partner",
        Who::Right => "Right",
    }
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
        (Variant::FourPlayer, _) => "Opponents",
        _ => name(variant.seat_on(side)),
    }
}

pub fn table_name(variant: Variant) -> &'static str {
    match variant {
        Variant::TwoPlayer => "Two players",
        Variant::ThreePlayer => "Three players",
        Variant::FourPlayer => "Four players",
        Variant::FiveCard => "Five-card",
    }
}
