//! Everything that TypeScript draws, already decided and worded.

use cribbage::{CribFlush, Variant, Wording};
use fifteen_two_link::{Keyword, TabName, TableRules, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::IS_WHOLE;
use crate::read_back::ReadBack;
use crate::state::{State, link_to};
use crate::tab::{Context, Screen};
use crate::tabs::TabView;
use crate::tabs::board::Offer;
use crate::welcome::Welcome;
use crate::words::{capitalised, listed, sentences, with_pip};

const UNREAD_OPTIONS: &str = "Your earlier options are damaged or from a later release. They are \
    left as they are, and new ones are saved beside them.";

/// The whole page.
#[derive(Serialize, TS)]
pub struct View {
    title: String,
    /// The query to share.
    link: String,
    /// What was wrong with a link, or what has become of some cards.
    pub(crate) notice: Option<String>,
    /// Why the last action did nothing.
    pub(crate) objection: Option<String>,
    pub(crate) read_back: Vec<ReadBack>,
    /// Whether the open tab has work to save, and the browser is not saving.
    unsaved: bool,
    pub(crate) undoable: bool,
    /// The words for a way back to Play, if that sent the player here.
    way_back: Option<&'static str>,
    pub(crate) options: Options,
    /// The ways in, while Count has no answer to show.
    pub(crate) welcome: Option<Welcome>,
    /// What can be pegged, while a dispute on the board is being settled.
    dispute: Option<Offer>,
    screen: Screen,
    tab: TabView,
}

#[derive(Serialize, TS)]
pub(crate) struct Options {
    game: Word<Variant>,
    flush: Word<CribFlush>,
    wording: Word<Wording>,
    /// The game and rule in force, unless they are both standard and the player's own.
    rules: String,
    /// Whether they are a link's, and not the player's own.
    borrowed: bool,
    /// What came of loading a file, or else what is wrong with the stored options.
    pub data: Option<String>,
    /// Whether that names something deleted, which can be brought back.
    pub has_deleted: bool,
}

impl View {
    pub(crate) fn new(state: &State, context: &Context, undoable: bool) -> Self {
        let (open, table, device) = (state.open, state.table, &context.device);
        let mut screen = Screen::default();
        let tab = state.tabs.view(open, table, context, &mut screen);
        let dispute = state.tabs.offer(open, table, device);
        let is_welcome =
            open == TabName::Count && state.tabs.count.is_picking() && dispute.is_none();
        let welcome = || if IS_WHOLE { Welcome::new(context) } else { Welcome::default() };
        let cards = state.tabs.get(open).cards();
        let title = match cards[..] {
            [] => "Fifteen Two: cribbage hand calculator and discard advisor".into(),
            _ => format!(
                "{} {} · Fifteen Two",
                capitalised(open.word()),
                listed(&cards, " ", with_pip)
            ),
        };
        let mut remembered = device.remembered();
        if matches!(open, TabName::Count | TabName::Throw) {
            (screen.keys.0, screen.has_other_keys) = (remembered.word("keys"), true);
        }
        let own = TableRules::read(&mut remembered);
        let options = Options {
            game: Word(table.variant),
            flush: Word(table.flush),
            wording: Word(table.wording),
            rules: rules(table, own, open),
            borrowed: (table.variant, table.flush) != (own.variant, own.flush) && dispute.is_none(),
            data: device.has_unread_options().then(|| UNREAD_OPTIONS.into()),
            has_deleted: false,
        };
        Self {
            title,
            link: link_to([state.tabs.get(open)], table),
            notice: None,
            objection: None,
            unsaved: matches!(open, TabName::Practice | TabName::Play | TabName::Board)
                && !device.is_saving(),
            read_back: Vec::new(),
            undoable: undoable || !cards.is_empty(),
            way_back: IS_WHOLE.then(|| state.way_back()).flatten(),
            options,
            welcome: is_welcome.then(welcome),
            dispute,
            screen,
            tab,
        }
    }
}

fn rules(table: TableRules, own: TableRules, open: TabName) -> String {
    // A match on the board has its own.
    if open == TabName::Board {
        return String::new();
    }
    let has_games = open != TabName::Practice;
    let game = match table.variant {
        // Play has a choice of table of its own.
        _ if open == TabName::Play => "",
        Variant::TwoPlayer if own.variant == table.variant => "",
        Variant::TwoPlayer => "Two players, six cards.",
        Variant::ThreePlayer if has_games => "Three players.",
        Variant::FourPlayer if has_games => "Four players. Your partner’s crib is yours.",
        Variant::FiveCard if has_games => "Five-card cribbage.",
        _ => "This tab covers the two-player, six-card game only.",
    };
    let flush = match table.flush {
        CribFlush::FourCards => "House rule: a four-card flush counts in the crib.",
        CribFlush::FiveCards if own.flush == table.flush => "",
        CribFlush::FiveCards => "Standard rule: a crib flush needs all five.",
    };
    sentences(&[game, flush])
}
