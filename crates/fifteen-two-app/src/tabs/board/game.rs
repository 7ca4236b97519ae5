//! One game on the board: a list of entries, any of which can be taken back.

use std::fmt;

use cribbage::{Event, GameState, Record, Setup, Who};
use fifteen_two_link::Keyword;

use crate::widgets::dispute::Whose;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    entries: Vec<Entry>,
    /// Where they lead.
    record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Peg(Peg),
    /// The deal passes.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peg {
    pub who: Who,
    /// Below zero if a dispute found that too many had been pegged.
    pub points: i8,
    /// What it was for, if a dispute has shown that.
    pub subject: Option<Subject>,
    /// Whether one dispute pegged it together with the entry before.
    pub follows: bool,
}

/// A part of a deal that scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Play,
    Show(Whose),
}

impl Subject {
    pub fn word(self) -> &'static str {
        if let Self::Show(whose) = self { whose.word() } else { "play" }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Whose::from_word(word).map(Self::Show).or((word == "play").then_some(Self::Play))
    }
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { entries: Vec::new(), record: Record::new(setup) }
    }

    pub fn setup(&self) -> Setup {
        self.record.setup()
    }

    pub fn state(&self) -> &GameState {
        self.record.state()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// What has been pegged in the deal under way, each with its place among the entries.
    pub fn this_deal(&self) -> Vec<(usize, Peg)> {
        let pegs = self.entries.iter().enumerate().rev();
        let pegs = pegs.map_while(|(place, entry)| Some((place, entry.peg()?)));
        pegs.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Adds an entry and returns true, unless the game is over or has no such seat.
    pub fn push(&mut self, entry: Entry) -> bool {
        let is_made = match entry {
            Entry::Pass => self.record.push(Event::Pass).is_ok(),
            Entry::Peg(Peg { who, points: points @ 0.., .. }) => {
                self.record.push(Event::Peg(who, points.unsigned_abs())).is_ok()
            }
            Entry::Peg(Peg { who, points, .. }) => self.move_back(who, points.unsigned_abs()),
        };
        self.entries.extend(is_made.then_some(entry));
        is_made
    }

    /// Takes back some entries, however long ago. Whatever can then no longer follow goes too.
    pub fn remove(&mut self, places: std::ops::Range<usize>) {
        let mut entries = std::mem::replace(self, Self::new(self.setup())).entries;
        if let Some(Entry::Peg(first)) = entries.get(places.start).copied()
            && let Some(Entry::Peg(next)) = entries.get_mut(places.end)
        {
            next.follows &= first.follows;
        }
        entries.drain(places);
        entries.into_iter().for_each(|entry| _ = self.push(entry));
    }

    /// Notes what an entry was for.
    pub fn attribute(&mut self, place: usize, subject: Option<Subject>) {
        if let Some(Entry::Peg(peg)) = self.entries.get_mut(place) {
            peg.subject = subject;
        }
    }

    /// The places of the last entry, and of any others that the same dispute pegged.
    pub fn last_step(&self) -> std::ops::Range<usize> {
        let starts = |entry: &Entry| !entry.peg().is_some_and(|peg| peg.follows);
        self.entries.iter().rposition(starts).unwrap_or(0)..self.entries.len()
    }

    /// A record has no step backwards, so the points come off this side's latest pegs.
    fn move_back(&mut self, who: Who, mut points: u8) -> bool {
        let variant = self.setup().rules.variant;
        if self.state().winner().is_some() || !variant.seats().contains(&who) {
            return false;
        }
        let mut events = self.record.events().to_vec();
        for event in events.iter_mut().rev() {
            if let Event::Peg(pegger, pegged) = event
                && variant.side(*pegger) == variant.side(who)
            {
                let less = points.min(*pegged);
                (*pegged, points) = (*pegged - less, points - less);
            }
        }
        self.record = Record::new(self.setup());
        events
            .into_iter()
            .filter(|it| !matches!(it, Event::Peg(_, 0)))
            .all(|it| self.record.push(it).is_ok())
    }
}

impl Entry {
    /// Points pegged by a tap.
    pub fn tapped(who: Who, points: u8) -> Self {
        Self::Peg(Peg { who, points: points as i8, subject: None, follows: false })
    }

    pub fn peg(self) -> Option<Peg> {
        if let Self::Peg(peg) = self { Some(peg) } else { None }
    }

    /// Takes back what it prints as.
    pub fn read(token: &str) -> Option<Self> {
        let mut words = token.split('.');
        let mut peg = match words.next()?.parse().ok()? {
            Event::Pass => return words.next().is_none().then_some(Self::Pass),
            Event::Peg(who, points @ ..128) => Self::tapped(who, points).peg()?,
            _ => return None,
        };
        for word in words {
            match word {
                "back" => peg.points = -peg.points,
                "too" => peg.follows = true,
                _ => peg.subject = Some(Subject::from_word(word)?),
            }
        }
        Some(Self::Peg(peg))
    }
}

/// An event's token, and then words such as `.back.pone.too`.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Peg(Peg { who, points, subject, follows }) = *self else {
            return Event::Pass.fmt(f);
        };
        Event::Peg(who, points.unsigned_abs()).fmt(f)?;
        let words =
            [(points < 0).then_some("back"), subject.map(Subject::word), follows.then_some("too")];
        words.into_iter().flatten().try_for_each(|word| write!(f, ".{word}"))
    }
}
