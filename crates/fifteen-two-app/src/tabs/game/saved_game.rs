//! A game as it is stored, or what is left of it once it has been deleted.

use std::cmp::Ordering;

use cribbage::{Awaited, Format, Match, Who};
use fifteen_two_store::{Record, digest};

use super::fields::joined;
use super::keys::{compare, load, save};
use super::outcome::Outcome;
use super::state::Game;
use super::summary::Summary;
use super::terms::Terms;

const DELETED: &str = "deleted";

/// The game itself is read only when it is opened, since a device may hold 1,500.
#[derive(Default)]
pub struct SavedGame {
    text: String,
    /// None if it was deleted and left no result.
    pub summary: Option<Summary>,
    /// Which cards it dealt me, if it got so far. Deleting it does not unsee them.
    pub cards: Option<String>,
    /// Its match as it stood before it, if it is in one.
    pub series: Option<Match>,
    pub is_followed: bool,
    pub friend: Option<Outcome>,
    /// The digest of its events. A result from an earlier release has none.
    events: Option<String>,
    is_deleted: bool,
}

impl SavedGame {
    pub fn new(game: &Game) -> Self {
        Self::of(game, save(game))
    }

    pub fn game(&self) -> Option<Game> {
        (!self.is_deleted).then(|| load(&self.text))?
    }

    /// How it ended, if it counts in the player's record.
    pub fn result(&self) -> Option<Summary> {
        self.summary.filter(|summary| summary.winner().is_some() && !summary.is_part)
    }

    /// What deleting it leaves.
    pub fn deleted(&self) -> Self {
        let (summary, events, cards) = (self.result(), self.events.clone(), self.cards.clone());
        let text = match (summary.zip(events.as_ref()), &cards) {
            (Some((result, events)), _) => format!("{DELETED} {events} {}", result.save()),
            (None, Some(cards)) => format!("{DELETED} {cards}"),
            (None, None) => DELETED.into(),
        };
        Self { text, summary, cards, events, is_deleted: true, ..Self::default() }
    }

    fn of(game: &Game, text: String) -> Self {
        Self {
            text,
            summary: Summary::of(game),
            cards: Terms::of(game).filter(|_| game.state().deal_number() > 0).map(Terms::cards),
            series: Some(game.series.clone()).filter(|it| it.format() != Format::Open),
            is_followed: game.is_followed,
            friend: game.friend,
            events: Some(digest(&[&joined(game.record.events())])),
            is_deleted: false,
        }
    }

    fn has_ending_of(&self, other: &Self) -> bool {
        let Some((one, another)) = self.result().zip(other.result()) else { return false };
        // A version 1 result has only its scores.
        let has_takings = [one, another].iter().all(|it| it.takings != <[_; 2]>::default());
        match self.events.as_ref().zip(other.events.as_ref()) {
            Some((events, others)) => events == others,
            None => {
                one.scores == another.scores && (!has_takings || one.takings == another.takings)
            }
        }
    }
}

impl Record for SavedGame {
    const PREFIX: &str = "game.";

    fn read(text: &str) -> Option<Self> {
        let left = Self { text: text.into(), is_deleted: true, ..Self::default() };
        let (events, result) = match text.split(' ').collect::<Vec<_>>()[..] {
            [DELETED] => return Some(left),
            [DELETED, cards] => return Some(Self { cards: Some(cards.into()), ..left }),
            [DELETED, events, result] => (Some(events.into()), Summary::load(result)?),
            [_] if text.contains("&play=") => return Some(Self::of(&load(text)?, left.text)),
            [result] => (None, Summary::load(result)?),
            _ => return None,
        };
        Some(Self { summary: Some(result), cards: result.terms.map(Terms::cards), events, ..left })
    }

    fn write(&self) -> String {
        self.text.clone()
    }

    fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// Of two copies that have gone the same way, the further covers the other. But one that has
    /// had help may be shorter because a move was taken back.
    fn covers(&self, other: &Self) -> bool {
        if self.is_deleted || other.is_deleted {
            return self.has_ending_of(other);
        }
        self.game().zip(other.game()).is_some_and(|(one, other)| {
            compare(&one, &other).is_some_and(Ordering::is_ge)
                && (!other.helped || my_moves(&one) == my_moves(&other))
        })
    }

    /// The computer's moves follow from mine.
    fn steps(&self) -> Option<Vec<String>> {
        let game = self.game()?;
        let end = game.state().winner().and(self.events.clone());
        Some(my_moves(&game).into_iter().chain(end).collect())
    }
}

fn my_moves(game: &Game) -> Vec<String> {
    let mine = game.record.replay().filter(|(state, _)| {
        matches!(
            state.awaited(),
            Awaited::Throw(Who::Me) | Awaited::Move(Who::Me) | Awaited::Count(Who::Me, _)
        )
    });
    mine.map(|(_, event)| event.to_string()).collect()
}
