//! What every tab does, and what it is given to do it with.

use cribbage::{Event, GameState, PartialCard, Who};
use cribbage_advisor::{Decision, Judgement, Level};
use cribbage_coach::LayCache;
use fastrand::Rng;
use fifteen_two_link::{Reader, TableRules, Word, Writer, keywords};
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::Code;
use crate::device::Device;
use crate::memo::Memo;
use crate::widgets::felt::Felt;
use crate::widgets::scores::Setting;

/// A tab's state. Its `Action` and `View` are its own types, and `tabs` lists them.
pub trait Tab {
    /// Becomes what a link says.
    fn read(&mut self, link: &mut Reader, table: TableRules);

    /// Adds its keys to a link.
    fn write(&self, link: &mut Writer);

    /// The cards on its felt, from left to right.
    fn cards(&self) -> Vec<PartialCard> {
        Vec::new()
    }

    /// Takes back the last card, when there is nothing else to undo.
    fn take_back(&mut self) {}

    /// Suits itself to the game being played, and returns the cards that have no place in it.
    fn fit(&mut self, _: TableRules) -> Vec<PartialCard> {
        Vec::new()
    }

    /// The score and who dealt, if it goes by them.
    fn setting(&self) -> Setting {
        Setting::default()
    }

    /// Takes whichever of those are given.
    fn take_setting(&mut self, _: Setting) {}

    /// Takes up whichever of these options are its own.
    fn take_options(&mut self, _: &mut Reader) {}

    /// Gets ready to be shown.
    fn arrive(&mut self, _: &mut Context) -> Result<(), Objection> {
        Ok(())
    }

    /// Adds what must survive a reload, and yet be in no link.
    fn write_private(&self, _: &mut Writer) {}

    /// Takes back what [`Tab::write_private`] wrote.
    fn read_private(&mut self, _: &mut Reader) {}
}

/// The world outside a tab.
pub struct Context {
    pub random: Rng,
    /// Milliseconds since 1970.
    pub now: u64,
    pub device: Device,
    pub pegger: LayCache,
    pub judgements: Memo<Decision, Judgement>,
    /// What a level does in a seat, with a seed.
    pub replies: Memo<(Level, Who, u64, GameState), Option<Event>>,
}

impl Context {
    pub fn new(random: Rng, device: Device) -> Self {
        let (pegger, judgements, replies) = Default::default();
        Self { random, now: 0, device, pegger, judgements, replies }
    }

    /// [`Decision::judge`], which is a search, done once.
    pub fn judge(&self, decision: &Decision) -> Judgement {
        self.judgements.get(decision, Decision::judge)
    }

    /// A key that no other tab or device will choose, and that sorts by time.
    pub fn new_key(&mut self, start: &str) -> String {
        format!("{start}{:015}-{:08x}", self.now, self.random.u32(..))
    }

    /// Today's number. Days are counted in UTC, so that everyone has the same cards.
    pub fn day(&self) -> u64 {
        Self::day_of(self.now)
    }

    pub fn day_of(milliseconds: u64) -> u64 {
        milliseconds / (24 * 60 * 60 * 1000)
    }
}

/// What came of an action.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The cards are as they were.
    Unchanged,
    /// Another screen is showing, and the browser's Back returns to this one.
    NewScreen,
    /// A card came or went, which Undo reverses.
    Moved,
    /// The cards were swept away, which Undo and the browser's Back reverse.
    Replaced,
    /// Another tab is to be opened with this link.
    Opens(String),
    /// The same, at the link's game whatever the player's own, to settle a dispute on the board.
    OpensDispute(String),
    /// The problems at these links are to join the mistakes in Practice.
    Missed(Vec<String>),
}

/// Why an action did nothing, and what to do instead.
pub type Objection = String;

keywords! {
    /// What cards are tapped on: the 52 cards, or the 13 ranks.
    #[derive(Default)]
    pub enum Keys {
        #[default]
        Deck = "deck",
        Ranks = "ranks",
    }
}

/// What every tab shows, besides its own view.
#[derive(Default, Serialize, TS)]
pub struct Screen {
    pub felt: Felt,
    /// The deck's pressed cards.
    pub picked: Vec<Code>,
    pub keys: Word<Keys>,
    /// Whether the player can turn to the other keys.
    pub has_other_keys: bool,
    /// Whether no card is wanted, so that on a phone the deck gives way to the answer.
    pub complete: bool,
    /// The answer in a sentence, for a listener.
    pub said: String,
}

/// Reverses what a step did to one choice, unless the player has chosen otherwise since.
pub fn put_back<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) {
    if now == after {
        now.clone_from(before);
    }
}
