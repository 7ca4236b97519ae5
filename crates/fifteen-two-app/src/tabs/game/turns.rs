//! One game, and what each tap does to its list of events. The rules are all `cribbage`'s.

use cribbage::{Awaited, Card, Event, GameCode, GameState, Hand, Move, Record, Setup, Who};
use cribbage_advisor::Level;
use serde::Deserialize;
use ts_rs::TS;

use super::habits::{Coach, Counting, Habits};
use super::review::Reviewing;
use crate::code::Code;
use crate::parts::counted::claimed;
use crate::tab::{Context, Effect, Objection};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Where it is saved. A game from a link or from pasted text is not.
    pub key: Option<String>,
    pub record: Record,
    /// None if the game was played elsewhere.
    pub opponent: Option<Opponent>,
    /// Whether the player has moved on from the last event, to a screen that has none of its own.
    pub seen: bool,
    /// Whether the player has had a hint, an undo or a second thought.
    pub helped: bool,
    /// Whether the first deal is guided.
    pub learning: bool,
    /// My errors in throwing and in pegging, in thousandths of a game, once it has been reviewed.
    pub errors: Option<[u32; 2]>,
    pub passing: Passing,
    pub review: Reviewing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponent {
    pub code: GameCode,
    /// Who has the code's first seat.
    pub first: Who,
    pub level: Level,
}

/// What lasts only until the next event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Passing {
    /// The cards chosen so far for the throw.
    pub pick: Hand,
    pub hinted: bool,
    /// A move of mine that the coach has queried.
    pub queried: Option<Event>,
}

/// What is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    CutForDeal,
    Throw,
    /// From the starter to the last card.
    Play,
    /// The player is asked for their own total.
    Claim,
    /// The count that has just been made.
    Show,
    EndOfDeal,
    Review,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    /// Tapped a card in their hand.
    Touch(Code),
    /// Moved the game on from this step. A tap and a timer may both ask, and only one is heeded.
    Next(usize),
    /// Gave their own total.
    Claim(String),
    Hint,
    Undo,
    ThinkAgain,
    /// Asked for the table after this many events, or with none for the review.
    Replay(Option<usize>),
}

impl Game {
    pub fn new(record: Record, opponent: Option<Opponent>) -> Self {
        let (key, errors, passing, review) = Default::default();
        Self {
            key,
            record,
            opponent,
            seen: false,
            helped: false,
            learning: false,
            errors,
            passing,
            review,
        }
    }

    /// A game that was played elsewhere.
    pub fn to_review(record: Record) -> Self {
        Self::new(record, None)
    }

    pub fn with_seats_swapped(&self) -> Option<Self> {
        let (opponent, Setup { dealer, rules: cribbage::Rules { house, .. }, .. }) =
            (self.opponent?, self.record.setup());
        let board = self.record.state_after(0).board(Who::Me)?;
        let board =
            cribbage::Board::new(board.theirs().into(), board.mine().into(), board.target())
                .ok()?;
        let record = Record::new(Setup::new(board, dealer.other(), house));
        Some(Self::new(record, Some(Opponent { first: opponent.first.other(), ..opponent })))
    }

    pub fn state(&self) -> &GameState {
        self.record.state()
    }

    pub fn was_cut_for(&self) -> bool {
        self.opponent.is_some_and(|it| it.shuffle().first_dealer() == self.record.setup().dealer)
    }

    /// It differs after every tap that moves the game on.
    pub fn step(&self) -> usize {
        2 * self.record.events().len() + usize::from(self.seen) + self.review.done()
    }

    pub fn is_reviewed(&self) -> bool {
        self.scene() == Scene::Review && self.review.replay.is_none()
    }

    pub fn scene(&self) -> Scene {
        match self.state().awaited() {
            _ if self.opponent.is_none() => Scene::Review,
            Awaited::Over(_) if self.seen => Scene::Review,
            Awaited::Count(..) if self.seen => Scene::Claim,
            Awaited::Deal(_) if self.seen => Scene::EndOfDeal,
            _ => Scene::after(self.record.events().last(), self.state()),
        }
    }

    pub fn act(&mut self, action: GameAction, context: &mut Context) -> Result<Effect, Objection> {
        match (action, self.scene()) {
            (GameAction::Next(step), _) if step != self.step() => {}
            (GameAction::Next(_), Scene::Review) => return Ok(self.review_more()),
            (GameAction::Replay(events), Scene::Review) => self.review.replay = events,
            // Nothing else can change a game that is over, or a replay one that is not.
            (GameAction::Replay(_), _) | (_, Scene::Review) => {}
            (GameAction::Next(_), _) => self.next(context)?,
            (GameAction::Touch(Code(card)), _) => self.touch(card, context)?,
            (GameAction::Claim(text), Scene::Claim) => {
                let (claim, total) =
                    (claimed(&text)?, self.state().show().map(|show| show.total()));
                self.push(Event::Count(Some(if (claim, total) == (19, Some(0)) {
                    0
                } else {
                    claim
                })))?;
            }
            (GameAction::Claim(_), _) => {}
            (GameAction::Hint, _) => (self.passing.hinted, self.helped) = (true, true),
            (GameAction::ThinkAgain, _) => (self.passing, self.helped) = (Passing::default(), true),
            (GameAction::Undo, _) => {
                if let Some(events) = self.last_choice() {
                    self.record.truncate(events);
                    (self.seen, self.passing, self.helped) = (false, Passing::default(), true);
                }
            }
        }
        Ok(Effect::Looked)
    }

    /// How many events came before my last throw or card.
    pub fn last_choice(&self) -> Option<usize> {
        let mine = self.record.replay().enumerate().filter(|(_, (state, event))| match event {
            Event::Move(Move::Lay(_)) => state.awaited() == Awaited::Move(Who::Me),
            _ => matches!(event, Event::Throw(Who::Me, _)),
        });
        mine.last().map(|(events, _)| events)
    }

    /// Whether the next event needs nothing from the player, and so comes by itself.
    pub fn is_waiting(&self) -> bool {
        match self.state().awaited() {
            Awaited::Throw(Who::Them | Who::Left | Who::Partner | Who::Right)
            | Awaited::Starter
            | Awaited::Move(Who::Them | Who::Left | Who::Partner | Who::Right) => true,
            Awaited::Move(Who::Me) => {
                self.state().view().is_some_and(|view| view.playable().is_empty())
            }
            Awaited::Deal(_) | Awaited::Throw(Who::Me) | Awaited::Count(..) | Awaited::Over(_) => {
                false
            }
        }
    }

    fn touch(&mut self, tapped: Card, context: &Context) -> Result<(), Objection> {
        match self.state().awaited() {
            Awaited::Throw(Who::Me) => {
                // A third card takes the place of the first.
                let mut pick = self.passing.pick.to_vec();
                match pick.iter().position(|&card| card == tapped) {
                    Some(place) => _ = pick.remove(place),
                    None if self.state().dealt(Who::Me).contains(&tapped) => pick.push(tapped),
                    None => {}
                }
                let pick = Hand::new(&pick[pick.len().saturating_sub(2)..]).unwrap_or_default();
                self.passing = Passing { pick, queried: None, ..self.passing };
                Ok(())
            }
            Awaited::Move(Who::Me) if !self.is_waiting() => {
                self.choose(Event::Move(Move::Lay(tapped)), context)
            }
            _ => Ok(()),
        }
    }

    /// Makes my move, unless the coach would have a word first.
    fn choose(&mut self, event: Event, context: &Context) -> Result<(), Objection> {
        let warns = Habits::of(&context.device).coach == Coach::Warns
            && self.passing.queried != Some(event);
        if warns && self.is_costly(event, context) {
            self.passing.queried = Some(event);
            return Ok(());
        }
        self.push(event)?;
        // Their throw is face down, so there is nothing to wait for.
        if self.state().awaited() == Awaited::Throw(Who::Them) {
            self.next(context)
        } else {
            Ok(())
        }
    }

    fn next(&mut self, context: &Context) -> Result<(), Objection> {
        let (Some(opponent), state) = (self.opponent, self.state()) else { return Ok(()) };
        let counts_own = state.rules().house.muggins
            || Habits::of(&context.device).counting != Counting::Computer;
        let event = match state.awaited() {
            _ if let Some(queried) = self.passing.queried => return self.choose(queried, context),
            Awaited::Deal(_) if self.seen || state.deal_number() == 0 => {
                opponent.shuffle().deal(state.deal_number() + 1)
            }
            Awaited::Throw(Who::Me) if self.passing.pick.len() == 2 => {
                let throw = state.dealt(Who::Me).filter(|card| self.passing.pick.contains(&card));
                return self.choose(Event::Throw(Who::Me, throw), context);
            }
            Awaited::Starter => Event::Starter(opponent.shuffle().starter(state.deal_number())),
            Awaited::Throw(Who::Them | Who::Left | Who::Partner | Who::Right)
            | Awaited::Move(Who::Them | Who::Left | Who::Partner | Who::Right) => {
                opponent.choose(state).ok_or("The computer cannot move.")?
            }
            Awaited::Move(Who::Me) if self.is_waiting() => Event::Move(Move::Go),
            Awaited::Throw(Who::Me) | Awaited::Move(Who::Me) => return Ok(()),
            Awaited::Count(who, _) if who == Who::Them || !counts_own || self.is_guided() => {
                Event::Count(None)
            }
            Awaited::Count(..) | Awaited::Deal(_) | Awaited::Over(_) => {
                self.seen = true;
                return Ok(());
            }
        };
        self.push(event)
    }

    fn push(&mut self, event: Event) -> Result<(), Objection> {
        self.record.push(event).map_err(|error| error.to_string())?;
        (self.seen, self.passing) = (false, Passing::default());
        Ok(())
    }
}

impl Opponent {
    pub fn shuffle(self) -> cribbage::Shuffle {
        self.code.shuffle(cribbage::Variant::TwoPlayer, self.first)
    }

    /// The code seeds its slips too, so neither Undo nor a reload gives it another roll.
    fn choose(self, state: &GameState) -> Option<Event> {
        let seed = self
            .code
            .to_string()
            .bytes()
            .fold(0_u64, |seed, letter| seed.rotate_left(8) ^ u64::from(letter));
        self.level.choose(state, Who::Them, seed)
    }
}

impl Scene {
    /// The scene that shows an event and the state that it led to.
    pub fn after(event: Option<&Event>, state: &GameState) -> Self {
        match event {
            None => Self::CutForDeal,
            Some(Event::Count(_)) => Self::Show,
            Some(Event::Adjust(..)) => Self::EndOfDeal,
            Some(_) if matches!(state.awaited(), Awaited::Throw(_)) => Self::Throw,
            Some(_) => Self::Play,
        }
    }
}
