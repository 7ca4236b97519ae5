//! The game on the screen, and what each tap does to it.

use cribbage::{Card, Event, Hand, Move, Who};
use cribbage_coach::Accuracy;
use serde::Deserialize;
use ts_rs::TS;

use super::coach::Coach;
use super::judging::Judging;
use super::links::practice_link;
use super::preferences::{Coaching, Preferences};
use super::review_summary::ReviewSummary;
use super::state::{Game, Need, Scene};
use crate::card_code::Code;
use crate::tab::{Context, Effect, Objection};
use crate::widgets::counted::claimed;

#[derive(Clone, Debug, PartialEq)]
pub struct OpenGame {
    /// Its id on the device. A game from a link or from typed text is not.
    pub key: Option<String>,
    pub game: Game,
    pub choosing: Choosing,
    pub judging: Judging,
    /// How many events are on the table, during a replay.
    pub replay: Option<usize>,
}

/// A choice that has not been made yet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choosing {
    /// The cards picked so far for the throw.
    pub pick: Hand,
    pub hinted: bool,
    /// A move that the coach has queried.
    pub queried: Option<Event>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    /// Tapped a card in their hand.
    Touch(Code),
    /// Moved the game on from this step. Of a tap and a timer, only the first is heeded.
    Next(usize),
    /// The wait at this step is over.
    Wake(usize),
    /// Gave their own total.
    Claim(String),
    Hint,
    Undo,
    ThinkAgain,
    /// Asked for the table after this many events, or with none for the review.
    Replay(Option<usize>),
}

impl OpenGame {
    pub fn new(key: Option<String>, game: Game) -> Self {
        Self { key, game, choosing: Choosing::default(), judging: Judging::default(), replay: None }
    }

    pub fn replayed_to(self, replay: Option<usize>) -> Self {
        Self { replay: replay.filter(|_| self.game.is_done()), ..self }
    }

    /// It differs after whatever moves the game or its review on.
    pub fn step(&self) -> usize {
        2 * self.game.record.events().len() + usize::from(self.game.seen) + self.judging.steps()
    }

    pub fn shows_review(&self) -> bool {
        self.game.is_done() && self.replay.is_none()
    }

    pub fn act(&mut self, action: GameAction, context: &mut Context) -> Result<Effect, Objection> {
        if matches!(action, GameAction::Next(step) | GameAction::Wake(step) if step != self.step())
        {
            return Ok(Effect::Unchanged);
        }
        if self.game.is_done() {
            return Ok(self.look_back(action, context));
        }
        let preferences = Preferences::of(&context.device);
        match (action, self.game.need(preferences)) {
            (GameAction::Touch(Code::Card(card)), Need::Throw) => self.pick(card),
            (GameAction::Touch(Code::Card(card)), Need::Card) => {
                self.choose(Event::Move(Move::Lay(card)), context)?
            }
            (GameAction::Next(_), Need::Throw | Need::Card) => self.confirm(context)?,
            (GameAction::Next(_), Need::Time) if self.game.scene() == Scene::Show => {
                self.game.go_on(context)?;
                // A tap finishes the show, but a learner takes it a hand at a time.
                while self.game.need(preferences) == Need::Time && !self.game.is_guided() {
                    self.game.go_on(context)?;
                }
            }
            (GameAction::Next(_), Need::Deal | Need::Nothing)
            | (GameAction::Next(_) | GameAction::Wake(_), Need::Time) => {
                self.game.go_on(context)?
            }
            (GameAction::Claim(text), Need::Claim) => {
                let is_nothing = self.game.state().show().is_some_and(|show| show.total() == 0);
                let claim = Some(claimed(&text)?).filter(|&claim| !(is_nothing && claim == 19));
                self.game.push(Event::Count(claim.or(Some(0))))?;
            }
            (GameAction::Hint, Need::Throw | Need::Card) => {
                (self.choosing.hinted, self.game.helped) = (true, true)
            }
            (GameAction::ThinkAgain, _) => self.choosing = Choosing::default(),
            (GameAction::Undo, _) => self.undo(),
            _ => {}
        }
        Ok(Effect::Unchanged)
    }

    /// Does one search that will be wanted soon, and says whether there was one.
    pub fn think_ahead(&self, context: &Context) -> bool {
        let is_coached = Preferences::of(&context.device).coaching != Coaching::Off;
        !self.game.is_done()
            && (self.game.think_ahead(context)
                || (is_coached && Coach::new(&self.game, context).think_ahead()))
    }

    /// Nothing can change a game that is over.
    fn look_back(&mut self, action: GameAction, context: &Context) -> Effect {
        match action {
            GameAction::Wake(_) => self.review_more(context),
            GameAction::Replay(events) => {
                let was = std::mem::replace(&mut self.replay, events);
                if was.is_some() == events.is_some() {
                    Effect::Unchanged
                } else {
                    Effect::NewScreen
                }
            }
            _ => Effect::Unchanged,
        }
    }

    /// Judges a little more. When a game of mine is first done, its costliest choices are missed.
    pub fn review_more(&mut self, context: &Context) -> Effect {
        self.judging.judge_more(&self.game.record, context);
        let was_reviewed = self.game.reviewed.is_some();
        if !self.judging.is_done() || self.key.is_none() || self.game.is_reviewed() {
            return Effect::Unchanged;
        }
        let accuracy = Accuracy::of(Who::Me, &self.judging.judged).map(|it| it.score);
        self.game.reviewed = Some(ReviewSummary::new(self.judging.mine(), accuracy));
        let costly = self.judging.costly().filter(|_| !was_reviewed);
        Effect::Missed(costly.rev().filter_map(practice_link).collect())
    }

    /// Picks a card for the throw or puts it back. One too many takes the place of the first.
    fn pick(&mut self, tapped: Card) {
        let mut pick = self.choosing.pick.to_vec();
        match pick.iter().position(|&card| card == tapped) {
            Some(place) => _ = pick.remove(place),
            None if self.game.state().dealt(Who::Me).contains(&tapped) => pick.push(tapped),
            None => {}
        }
        let surplus = pick.len().saturating_sub(self.game.rules().variant.thrown());
        let pick = Hand::new(&pick[surplus..]).unwrap_or_default();
        self.choosing = Choosing { pick, queried: None, ..self.choosing };
    }

    pub fn has_picked(&self) -> bool {
        self.choosing.pick.len() == self.game.rules().variant.thrown()
    }

    fn confirm(&mut self, context: &Context) -> Result<(), Objection> {
        let picked = self.game.state().dealt(Who::Me).filter(|it| self.choosing.pick.contains(&it));
        let throw = self.has_picked().then_some(Event::Throw(Who::Me, picked));
        self.choosing.queried.or(throw).map_or(Ok(()), |event| self.choose(event, context))
    }

    /// Makes my move, unless the coach would have a word first.
    fn choose(&mut self, event: Event, context: &Context) -> Result<(), Objection> {
        let warns = Preferences::of(&context.device).coaching == Coaching::Warns
            && self.choosing.queried != Some(event);
        if warns && Coach::new(&self.game, context).warning(event).is_some() {
            (self.choosing.queried, self.game.helped) = (Some(event), true);
        } else {
            self.game.push(event)?;
            self.choosing = Choosing::default();
        }
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(events) = self.game.last_choice() {
            self.game.record.truncate(events);
            (self.game.seen, self.game.helped, self.choosing) = (false, true, Choosing::default());
        }
    }
}
