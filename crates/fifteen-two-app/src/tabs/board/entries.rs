//! The list of everything pegged in the game, any of which can be taken back.

use cribbage::{Awaited, Event, Record};
use serde::Serialize;
use ts_rs::TS;

use super::seating::Seating;
use super::sheet::Sheet;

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

/// The entry that was last taken back, which stays in the list until something else is done.
#[derive(Clone, Debug, PartialEq)]
pub struct TakenBack {
    place: usize,
    before: Record,
    /// The mark of the match without it.
    after: u32,
}

impl TakenBack {
    pub fn take(place: usize, sheet: &mut Sheet) -> Option<Self> {
        let before = sheet.game.clone();
        if before.events().get(place)? == &Event::Pass {
            sheet.starter = None;
        }
        sheet.game.remove(place);
        Some(Self { place, before, after: sheet.mark() })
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
        match self.before.events()[self.place] {
            Event::Peg(who, points) => {
                format!("Took back {points} for {}.", seating.side_name(seating.variant.side(who)))
            }
            _ => "Took back a deal.".into(),
        }
    }
}

/// The latest first.
pub fn entries(sheet: &Sheet, taken_back: Option<&TakenBack>) -> Vec<BoardEntry> {
    let mut entries = listed(&sheet.game, &sheet.seating);
    if let Some(TakenBack { place, before, .. }) = taken_back {
        let entry = listed(before, &sheet.seating).swap_remove(*place);
        entries.insert(*place, BoardEntry { place: None, score: None, ..entry });
    }
    entries.reverse();
    entries
}

fn listed(game: &Record, seating: &Seating) -> Vec<BoardEntry> {
    let (mut state, mut deal) = (game.state_after(0), 1);
    let entry = |(place, &event): (usize, &Event)| {
        state.apply(event).ok()?;
        let (side, words, score) = match (event, state.awaited()) {
            (Event::Peg(who, points), _) => {
                let side = seating.variant.side(who);
                let words = format!("{points} for {}", seating.side_name(side));
                (Some(side as u8), words, Some(state.score(who)))
            }
            (_, Awaited::Deal(dealer)) => {
                deal += 1;
                (None, format!("Deal {deal}: {}’s crib", seating.name(dealer)), None)
            }
            _ => return None,
        };
        Some(BoardEntry { place: Some(place), side, words, score })
    };
    game.events().iter().enumerate().map_while(entry).collect()
}
