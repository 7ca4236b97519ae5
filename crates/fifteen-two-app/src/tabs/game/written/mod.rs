//! A game from elsewhere, typed, pasted or tapped in. Its text stays on the device.

mod line;
mod tap;
mod tapping;
mod tapping_view;

use cribbage::{Record, RecordError, Rules, Variant};
use fifteen_two_link::{Reader, Writer, query_in};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::keys;
use super::state::Game;
use crate::device::Device;
use crate::tab::{Keys, Objection, Screen};
use tap::Tap;
use tapping::Tapped;
use tapping_view::TappingView;

/// The key of the text, which is kept just as it was typed.
pub const DRAFT: &str = "written-record";

#[derive(Clone, Debug, PartialEq)]
pub enum Writing {
    /// With what was wrong with it when it was last read.
    Typing(Option<Fault>),
    /// A further deal, as far as it has been tapped.
    Tapping { taps: Vec<Tap>, has_suits: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RecordFault")]
pub struct Fault {
    message: String,
    /// The line that it blames, from 1.
    line: Option<usize>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum WritingAction {
    Type(String),
    /// Began to tap a deal in.
    Begin,
    Tap(Tap),
    /// Asked for the whole deck to tap on, or for the ranks alone.
    Suits(bool),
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
        return game.ok_or(Fault { message, line: None });
    }
    let fault = |error: RecordError| Fault { message: error.to_string(), line: Some(error.line()) };
    read_record(text, chosen).map(|record| Game::new(record, None)).map_err(fault)
}

/// The page writes no rules for the usual game, so its own copy must read under any options.
fn read_record(text: &str, chosen: Rules) -> Result<Record, RecordError> {
    Record::better_fit(Record::read_under(text, chosen), Record::read_under(text, Rules::default()))
}

pub fn is_draft(record: &Record, chosen: Rules, device: &Device) -> bool {
    device.get(DRAFT).is_some_and(|text| read_record(&text, chosen).as_ref() == Ok(record))
}

impl Writing {
    /// Gives the text to review, once the last of a deal has been tapped.
    pub fn act(
        &mut self,
        action: WritingAction,
        rules: Rules,
        device: &mut Device,
    ) -> Result<Option<String>, Objection> {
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
                        Tapped::new(&text, rules, &[])?;
                        Self::Tapping { taps: Vec::new(), has_suits: false }
                    }
                }
            }
            (WritingAction::Tap(tap), Self::Tapping { taps, .. }) => {
                let more = [&taps[..], &[tap]].concat();
                if let Some(longer) = Tapped::new(&text, rules, &more)?.text() {
                    device.keep(DRAFT, longer.clone());
                    *self = Self::default();
                    return Ok(Some(longer));
                }
                *taps = more;
            }
            (WritingAction::Suits(wanted), Self::Tapping { has_suits, .. }) => *has_suits = wanted,
            (WritingAction::Undo, Self::Tapping { taps, .. }) => _ = taps.pop(),
            _ => *self = Self::default(),
        }
        Ok(None)
    }

    pub fn view(&self, rules: Rules, device: &Device, screen: &mut Screen) -> WritingView {
        let text = device.get(DRAFT).unwrap_or_default();
        let fault = match self {
            Self::Typing(fault) => fault.clone(),
            Self::Tapping { taps, has_suits } => match Tapped::new(&text, rules, taps) {
                Ok(tapped) => {
                    let keys = if *has_suits { Keys::Deck } else { Keys::Ranks };
                    let view = TappingView::new(&tapped, keys, !taps.is_empty(), screen);
                    return WritingView::Tapping(view);
                }
                Err(_) => None,
            },
        };
        screen.felt.say(
            "Review a game from elsewhere",
            "Tap in a deal that you remember, or paste a game.",
        );
        screen.said = fault.as_ref().map_or(String::new(), |fault| fault.message.clone());
        WritingView::Typing { text, form: form(rules.variant), fault }
    }

    pub fn write_private(&self, private: &mut Writer) {
        match self {
            Self::Typing(_) => private.text("writing", "text"),
            Self::Tapping { taps, has_suits } => private
                .text("writing", "taps")
                .text("taps", &super::fields::joined(taps))
                .word("with-suits", *has_suits),
        };
    }

    pub fn read_private(private: &mut Reader) -> Option<Self> {
        match private.text("writing").as_str() {
            "text" => Some(Self::default()),
            "taps" => Some(Self::Tapping {
                taps: private.text("taps").split('-').map_while(Tap::read).collect(),
                has_suits: private.word("with-suits"),
            }),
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
