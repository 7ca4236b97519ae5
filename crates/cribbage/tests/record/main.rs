//! A game as a list of events: its rules, its text and its code.

mod code;
mod random;
mod referee;
mod remembered;
mod rules;
mod tables;
mod text;
mod unknown;

use cribbage::{HouseRules, Record, Target, Who};

/// I deal. The play gives me 2 and them 1. They hold 7, I hold 16, and the crib is 7.
const DEAL: &str =
    "5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7S TH 8S 5D go go 3H TC 9D go JD";

fn read(text: &str) -> Record {
    Record::read(text, Target::Long, HouseRules::default()).unwrap()
}

fn scores(record: &Record) -> [u8; 2] {
    Who::BOTH.map(|who| record.state().score(who))
}
