//! The list of everything pegged in the game, any of which can be taken back.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

use super::game::{Entry, Game, Peg};
use super::seating::Seating;
use super::sheet::Sheet;
use crate::words::listed;

#[derive(Serialize, TS)]
pub struct BoardEntry {
    /// Its place in the game. One that has just been taken back has none.
    place: Option<usize>,
    /// Who pegged, unless this is a new deal.
    side: Option<u8>,
    words: String,
    /// Where that left their peg.
    score: Option<u8>,
}

/// The entries that were last taken back, which stay in the list until something else is done.
#[derive(Clone, Debug, PartialEq)]
pub struct TakenBack {
    places: Range<usize>,
    before: Game,
    /// The mark of the match without them.
    after: u32,
}

impl Peg {
    /// "8 for Ann", or "2 back for Ann".
    pub fn words(self, seating: &Seating) -> String {
        let (back, side) =
            (if self.points < 0 { " back" } else { "" }, seating.variant.side(self.who));
        format!("{}{back} for {}", self.points.abs(), seating.side_name(side))
    }
}

impl TakenBack {
    pub fn take(places: Range<usize>, sheet: &mut Sheet) -> Option<Self> {
        let before = sheet.game.clone();
        if before.entries().get(places.clone())?.contains(&Entry::Pass) {
            sheet.starter = None;
        }
        sheet.game.remove(places.clone());
        Some(Self { places, before, after: sheet.mark() })
    }

    pub fn led_to(&self, sheet: &Sheet) -> bool {
        self.after == sheet.mark()
    }

    pub fn put_back(&self, sheet: &mut Sheet) {
        if self.led_to(sheet) {
            sheet.game = self.before.clone();
        }
    }

    /// "Took back 8 for Ann."
    pub fn sentence(&self, seating: &Seating) -> String {
        let words = |entry: Entry| entry.peg().map_or("a deal".into(), |peg| peg.words(seating));
        format!("Took back {}.", listed(&self.before.entries()[self.places.clone()], ", ", words))
    }
}

/// The latest first.
pub fn entries(sheet: &Sheet, taken_back: Option<&TakenBack>) -> Vec<BoardEntry> {
    let mut entries = rows(&sheet.game, &sheet.seating);
    if let Some(TakenBack { places, before, .. }) = taken_back {
        let gone = rows(before, &sheet.seating).into_iter().take(places.end).skip(places.start);
        let gone = gone.map(|entry| BoardEntry { place: None, score: None, ..entry });
        entries.splice(places.start..places.start, gone);
    }
    entries.reverse();
    entries
}

fn rows(game: &Game, seating: &Seating) -> Vec<BoardEntry> {
    let (mut so_far, mut dealer, mut deal) = (Game::new(game.setup()), game.setup().dealer, 1);
    let row = |(place, &entry): (usize, &Entry)| {
        so_far.push(entry);
        let words = entry.peg().map_or_else(
            || {
                (dealer, deal) = (seating.variant.left_of(dealer), deal + 1);
                format!("Deal {deal}: {}’s crib", seating.name(dealer))
            },
            |peg| peg.words(seating),
        );
        let side = entry.peg().map(|peg| seating.variant.side(peg.who) as u8);
        let score = entry.peg().map(|peg| so_far.state().score(peg.who));
        BoardEntry { place: Some(place), side, words, score }
    };
    game.entries().iter().enumerate().map(row).collect()
}
