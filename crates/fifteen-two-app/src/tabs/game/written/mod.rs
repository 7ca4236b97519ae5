//! A game from elsewhere, typed, pasted or tapped in. Its text stays on the device.

mod tapping;

use cribbage::{Event, Record, RecordError, Rules, Variant};
use fifteen_two_link::{Reader, Writer, query_in};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::course::Game;
use super::keys;
use crate::device::Device;
use crate::tab::{Objection, Screen};
use tapping::{Tap, Tapped, TappingView};

/// The key of the text, which is kept just as it was typed.
pub const DRAFT: &str = "written-record";

#[derive(Clone, Debug, PartialEq)]
pub enum Writing {
    /// With what was wrong with it when it was last read.
    Typing(Option<Fault>),
    /// A further deal, as far as it has been tapped.
    Tapping(Vec<Tap>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RecordFault")]
pub struct Fault {
    message: String,
    /// The line that it blames.
    line: String,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum WritingAction {
    Type(String),
    /// Began to tap a deal in.
    Begin,
    Tap(Tap),
    Undo,
    Cancel,
}

#[derive(Serialize, TS)]
#[serde(tag = "name", content = "view", rename_all = "camelCase")]
pub enum WritingView {
    Typing { text: String, form: &'static str, fault: Option<Fault> },
    Tapping(TappingView),
}

impl Default for Writing {
    fn default() -> Self {
        Self::Typing(None)
    }
}

/// The game in a record or a link. Text that gives no rules has the `chosen` ones or the usual.
pub fn read(text: &str, chosen: Rules) -> Result<Game, Fault> {
    if let Some(mut link) = query_in(text).map(Reader::new) {
        let game = keys::read_shared(&mut link);
        let message = link.damage().unwrap_or("That link holds no game.".into());
        return game.ok_or(Fault { message, line: String::new() });
    }
    read_record(text, chosen).map(|record| Game::new(record, None)).map_err(|error| {
        let lines = text.replace("\r\n", "\n");
        let line = lines.split(['\n', '\r']).nth(error.line() - 1).unwrap_or_default();
        Fault { message: error.to_string(), line: line.chars().take(200).collect() }
    })
}

/// The page writes no rules for the usual game, so its own copy must read under any options.
fn read_record(text: &str, chosen: Rules) -> Result<Record, RecordError> {
    let misfits = |record: &Result<Record, _>| match record {
        Ok(record) => record.events().iter().filter(|it| matches!(it, Event::Adjust(..))).count(),
        Err(_) => usize::MAX,
    };
    let [chosen, usual] = [chosen, Rules::default()].map(|rules| Record::read_under(text, rules));
    if misfits(&usual) < misfits(&chosen) { usual } else { chosen }
}

pub fn is_draft(record: &Record, chosen: Rules, device: &Device) -> bool {
    device.get(DRAFT).is_some_and(|text| read_record(&text, chosen).as_ref() == Ok(record))
}

impl Writing {
    pub fn act(
        &mut self,
        action: WritingAction,
        rules: Rules,
        device: &mut Device,
    ) -> Result<(), Objection> {
        let text = device.get(DRAFT).unwrap_or_default();
        match (action, &mut *self) {
            (WritingAction::Type(text), _) if text.is_empty() => device.save(DRAFT, None)?,
            (WritingAction::Type(text), _) => {
                // What is longer is refused when it is read, and need not fill the storage.
                device.keep(DRAFT, text.chars().take(2 * cribbage::LONGEST_RECORD).collect())
            }
            (WritingAction::Begin, _) => {
                *self = match read(&text, rules) {
                    Err(fault) if !text.trim().is_empty() => Self::Typing(Some(fault)),
                    _ => {
                        Tapped::new(&text, rules, Vec::new()).map(|_| Self::Tapping(Vec::new()))?
                    }
                }
            }
            (WritingAction::Tap(tap), Self::Tapping(taps)) => {
                let tapped = Tapped::new(&text, rules, [&taps[..], &[tap]].concat())?;
                taps.push(tap);
                if let Some(longer) = tapped.added_to(&text) {
                    device.keep(DRAFT, longer);
                    *self = Self::default();
                }
            }
            (WritingAction::Undo, Self::Tapping(taps)) => _ = taps.pop(),
            _ => *self = Self::default(),
        }
        Ok(())
    }

    pub fn view(&self, rules: Rules, device: &Device, screen: &mut Screen) -> WritingView {
        let text = device.get(DRAFT).unwrap_or_default();
        let fault = match self {
            Self::Typing(fault) => fault.clone(),
            Self::Tapping(taps) => match Tapped::new(&text, rules, taps.clone()) {
                Ok(tapped) => return WritingView::Tapping(tapped.view(screen)),
                Err(_) => None,
            },
        };
        screen
            .felt
            .say("Review a game from elsewhere", "Paste its link or its record, or tap it in.");
        screen.said = fault.as_ref().map_or(String::new(), |fault| fault.message.clone());
        WritingView::Typing { text, form: form(rules.variant), fault }
    }

    pub fn write_private(&self, private: &mut Writer) {
        let taps = if let Self::Tapping(taps) = self { Some(keys::joined(taps)) } else { None };
        private.text("writing", if taps.is_some() { "taps" } else { "text" });
        private.text("taps", &taps.unwrap_or_default());
    }

    pub fn read_private(private: &mut Reader) -> Option<Self> {
        match private.text("writing").as_str() {
            "text" => Some(Self::default()),
            "taps" => {
                Some(Self::Tapping(private.text("taps").split('-').map_while(Tap::read).collect()))
            }
            _ => None,
        }
    }
}

/// What a deal's line holds.
fn form(variant: Variant) -> &'static str {
    match variant {
        Variant::TwoPlayer | Variant::FiveCard => {
            "score | my keep (throw) | theirs | starter | the play"
        }
        Variant::ThreePlayer => {
            "score | my keep (throw) | on my left | on my right | starter (the crib’s own card) | the play"
        }
        Variant::FourPlayer => {
            "score | my keep (throw) | on my left | my partner’s | on my right | starter | the play"
        }
    }
}
