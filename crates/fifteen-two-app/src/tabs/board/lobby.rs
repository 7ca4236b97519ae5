//! What the board shows before a match: the players, the terms, and the matches already kept.

use cribbage::{Format, Record, Setup, Target, Variant, Who};
use fifteen_two_link::Word;
use serde::Serialize;
use ts_rs::TS;

use super::seating::{LONGEST_NAME, Seating};
use super::sheet::Sheet;
use super::{saved, standing};
use crate::device::Device;
use crate::tab::Screen;
use crate::widgets::menu::{Menu, menu};
use crate::widgets::pegboard::Pegboard;
use crate::words::sentences;

/// Older ones come into the list as these are deleted.
const MOST_LISTED: usize = 20;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardLobby {
    board: Pegboard,
    game: Word<Variant>,
    to: Word<Target>,
    format: Menu<Format>,
    rule: &'static str,
    seats: Vec<NameField>,
    longest_name: usize,
    /// The words of the button that returns to the match on the board, if there is one.
    back: Option<&'static str>,
    /// Why that match cannot take these terms.
    obstacle: Option<String>,
    matches: Vec<KeptMatch>,
    warning: Option<&'static str>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct NameField {
    label: &'static str,
    side: u8,
    name: String,
    stand_in: &'static str,
}

#[derive(Serialize, TS)]
struct KeptMatch {
    key: String,
    scores: String,
    about: String,
}

impl BoardLobby {
    pub fn new(
        draft: &Seating,
        changed: Option<Result<Sheet, &str>>,
        device: &Device,
        screen: &mut Screen,
    ) -> Self {
        screen.felt.say("Keep score for real cards", "Lay this in the middle of the table.");
        screen.said = screen.felt.sentence();
        let field = |(place, &who): (usize, &Who)| NameField {
            label: match who {
                Who::Me => "Your name",
                Who::Them => "Opposite you",
                Who::Left => "On your left",
                Who::Partner => "Your partner",
                Who::Right => "On your right",
            },
            side: draft.variant.side(who) as u8,
            name: draft.names[place].clone(),
            stand_in: draft.stand_in(place),
        };
        let (back, obstacle) = match changed {
            None => ("Back to the game", None),
            Some(Ok(_)) => ("Change this match", None),
            Some(Err(why)) => {
                ("Back, unchanged", Some(format!("The match on the board cannot change: {why}.")))
            }
        };
        let unplayed = Record::new(Setup::start(draft.rules(), Who::Me));
        let played = saved::all(device).filter(|sheet| !sheet.is_blank());
        Self {
            board: Pegboard::of_game(unplayed.state(), |_| String::new()),
            game: Word(draft.variant),
            to: Word(draft.target),
            format: menu(draft.format, standing::title),
            rule: crate::widgets::matches::rule(draft.format),
            seats: draft.variant.seats().iter().enumerate().map(field).collect(),
            longest_name: LONGEST_NAME,
            back: saved::latest(device).map(|_| back),
            obstacle,
            matches: played.take(MOST_LISTED).map(KeptMatch::new).collect(),
            warning: saved::unreadable(device),
        }
    }
}

impl KeptMatch {
    fn new(sheet: Sheet) -> Self {
        let game = sheet.earlier.len() + 1;
        let about = sentences(&[
            &format!("{}, game {game}.", standing::title(sheet.seating.format)),
            &standing::sentence(&sheet.standing(), &sheet.seating),
        ]);
        Self { scores: standing::scores(&sheet), about, key: sheet.id }
    }
}
