//! A game at any table, as a list of events. `docs/game.md` describes it.

mod caveat;
mod counts;
mod deal;
mod error;
mod event;
mod lines;
mod moves;
mod read;
mod setup;
mod state;
mod write;
mod written_line;

use alloc::vec::Vec;

use crate::GameError;
pub use caveat::Caveat;
pub use error::{LONGEST_RECORD, RecordError};
pub use event::{Event, ParseEventError};
pub use setup::Setup;
pub use state::{Awaited, GameState};

/// A game as a [`Setup`] and a list of legal [`Event`]s, which can be replayed to any point.
/// It prints as text, one line a deal, and [`Record::read`] takes that back.
///
/// ```
/// use cribbage::{Awaited, Board, Event, HouseRules, Record, Setup, Target, Who};
///
/// let board = Board::new(119, 88, Target::Long)?;
/// let mut record = Record::new(Setup::new(board, Who::Me, HouseRules::default()));
/// let (mine, theirs) = ("5D TH TC JD 4C 6S".parse()?, "3H 7S 8S 9D 2H KC".parse()?);
/// record.push(Event::deal([(Who::Me, mine), (Who::Them, theirs)]))?;
/// record.push(Event::Throw(Who::Me, "4C 6S".parse()?))?;
/// record.push(Event::Throw(Who::Them, "2H KC".parse()?))?;
/// record.push(Event::Starter("JS".parse()?))?;
/// assert_eq!(record.state().winner(), Some(Who::Me));
/// assert_eq!(record.to_string(), "119*-88 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | JS");
///
/// record.truncate(3);
/// assert_eq!(record.state().awaited(), Awaited::Starter);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    events: Vec<Event>,
    /// Where the events lead.
    state: GameState,
}

impl Record {
    /// A game before its first deal.
    pub fn new(setup: Setup) -> Self {
        Self { events: Vec::new(), state: GameState::new(setup) }
    }

    /// How the game started.
    pub fn setup(&self) -> Setup {
        self.state.setup()
    }

    /// Everything that has happened.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Where the game stands now.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Where the game stood after this many events, or after them all if there are fewer.
    pub fn state_after(&self, events: usize) -> GameState {
        if events >= self.events.len() {
            return self.state.clone();
        }
        let mut state = GameState::new(self.setup());
        // Each was legal when it was pushed.
        self.events[..events].iter().try_for_each(|&event| state.apply(event)).ok();
        state
    }

    /// Each event, with the state just before it.
    pub fn replay(&self) -> impl Iterator<Item = (GameState, Event)> {
        let mut state = GameState::new(self.setup());
        self.events.iter().map_while(move |&event| {
            let before = state.clone();
            state.apply(event).ok().map(|()| (before, event))
        })
    }

    /// Adds an event, if it is legal now. A refused event changes nothing.
    pub fn push(&mut self, event: Event) -> Result<(), GameError> {
        self.state.apply(event)?;
        self.events.push(event);
        Ok(())
    }

    /// Undoes one event, however long ago. Whatever can then no longer follow goes with it.
    pub fn remove(&mut self, event: usize) {
        let later = self.events.iter().skip(event + 1).copied().collect::<Vec<_>>();
        self.truncate(event);
        later.into_iter().try_for_each(|event| self.push(event)).ok();
    }

    /// Undoes all but this many events.
    pub fn truncate(&mut self, events: usize) {
        self.state = self.state_after(events);
        self.events.truncate(events);
    }
}
