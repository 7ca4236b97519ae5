//! Everything that TypeScript draws, already decided and worded. Cards are two-letter codes.

mod count;
mod cuts;
mod detail;
mod felt;
mod peg;
mod practice;
mod ranking;
mod throw;
mod why;

use cribbage::{Card, CribFlush, Rank, Suit, Variant};
use serde::Serialize;

use crate::link;
use crate::practice::{Progress, Trouble};
use crate::refusal::Refusal;
use crate::state::{Chance, State, Tab};
use crate::words::{append, capitalised, codes};
use felt::Felt;
use fifteen_two_link::Keyword;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    tab: &'static str,
    title: String,
    /// The query to share.
    link: String,
    /// For the live region.
    announcement: String,
    /// A hint, or what was wrong with a link.
    notice: Option<String>,
    /// The name and value of each control.
    settings: Vec<[&'static str; 2]>,
    /// Any game or rule in force that is not the standard one.
    rules: String,
    /// The deck's pressed cards.
    picked: Vec<String>,
    /// Says that suits were chosen for the player, if they were.
    assumed: Option<&'static str>,
    felt: Felt,
    panel: Panel,
}

/// The results, of which one tab's are present.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    /// What to do next, while there is nothing to show.
    prompt: Option<Prompt>,
    counted: Option<count::Counted>,
    cuts: Option<cuts::Cuts>,
    ranking: Option<ranking::Ranking>,
    position: Option<throw::Position>,
    play: Option<peg::Play>,
    practice: Option<practice::Practice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    text: String,
    example: &'static str,
    link: String,
}

/// One tab's part of the view.
struct Screen {
    felt: Felt,
    panel: Panel,
    /// The answer in a sentence, for a listener.
    said: String,
}

impl View {
    pub fn new(
        state: &State,
        notice: Option<String>,
        chance: &Chance,
        progress: &dyn Fn() -> (Progress, Option<Trouble>),
    ) -> Self {
        let Screen { felt, panel, said } = match state.tab {
            Tab::Count => count::screen(state),
            Tab::Throw => throw::screen(state),
            Tab::Peg => peg::screen(state),
            Tab::Practice => practice::screen(state, chance, progress()),
        };
        let mut settings = state.settings;
        let chosen = settings.each().map(|setting| [setting.key, setting.choice.chosen()]);
        let cards = state.cards(state.tab);
        let mut announcement = notice.clone().unwrap_or_default();
        append(&mut announcement, " ", &said);
        Self {
            tab: state.tab.word(),
            title: title(state.tab, &cards),
            link: link::share(state),
            announcement,
            notice,
            settings: [&chosen[..], &[["drill", state.practice.drill.word()]]].concat(),
            rules: rules(state),
            picked: codes(&cards),
            assumed: state.assumed[state.tab as usize].then_some(match state.tab {
                Tab::Peg => "You gave no suits, so they were chosen for you. They never score in the play.",
                _ => "Missing suits were chosen for you, avoiding a flush and nobs. Change any that are wrong:",
            }),
            felt,
            panel,
        }
    }
}

fn rules(state: &State) -> String {
    let has_games = matches!(state.tab, Tab::Count | Tab::Throw);
    let mut rules = String::from(match state.settings.variant {
        Variant::ThreePlayer if has_games => "Three players.",
        Variant::FourPlayer if has_games => "Four players. Your partner’s crib is yours.",
        Variant::FiveCard if has_games => "Five-card cribbage.",
        Variant::TwoPlayer => "",
        _ => "This tab covers the two-player, six-card game only.",
    });
    if state.settings.flush == CribFlush::FourCards && state.tab != Tab::Peg {
        append(&mut rules, " ", "House rule: a four-card flush counts in the crib.");
    }
    rules
}

fn title(tab: Tab, cards: &[Card]) -> String {
    if cards.is_empty() {
        return "Fifteen Two: cribbage hand calculator and discard advisor".into();
    }
    let mut title = capitalised(tab.word());
    for card in cards {
        title += &format!(" {}{}", card.rank.corner(), ['♣', '♦', '♥', '♠'][card.suit as usize]);
    }
    title + " · Fifteen Two"
}

/// How one card is drawn and named.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    code: String,
    name: String,
    corner: &'static str,
    suit: &'static str,
}

pub fn deck() -> Vec<Face> {
    // Black and red alternate.
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let cards = suits.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Card::new(rank, suit)));
    let face = |card: Card| Face {
        code: card.to_string(),
        name: card.name(),
        corner: card.rank.corner(),
        suit: card.suit.name(),
    };
    cards.map(face).collect()
}

/// What is wrong with typed text, and the part to select, as JavaScript counts characters.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Complaint {
    message: String,
    start: u32,
    end: u32,
}

impl Complaint {
    pub fn new(refusal: Refusal, text: &str) -> Self {
        let span = refusal.span.unwrap_or(text.len()..text.len());
        let units = |bytes| text.get(..bytes).unwrap_or(text).encode_utf16().count() as u32;
        Self { message: refusal.message, start: units(span.start), end: units(span.end) }
    }
}
