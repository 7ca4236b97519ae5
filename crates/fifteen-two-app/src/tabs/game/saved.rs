//! A game as the keys of a link, to save it or to share it. `docs/progress.md` gives the format.

use std::cmp::Ordering;

use cribbage::{Event, GameCode, HouseRules, Record, Skunk, Target, Who};
use cribbage_advisor::Level;
use fifteen_two_link::{Keyword, Reader, Writer};

use super::terms::{FirstDealer, Terms};
use super::turns::Game;

const VERSION: &str = "version=1";
/// More deals than the longest record can hold.
const MOST_DEALS: usize = 600;

/// How a game stands: all that the list of games shows, and all that is kept of a deleted one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub level: Level,
    pub score: [u32; 2],
    pub target: Target,
    pub skunk: Option<Skunk>,
    pub helped: bool,
    pub errors: Option<[u32; 2]>,
}

impl Summary {
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            level: game.opponent?.level,
            score: Who::BOTH.map(|who| game.state().score(who).into()),
            target: game.record.setup().rules.target,
            skunk: game.state().skunk(),
            helped: game.helped,
            errors: game.errors,
        })
    }

    pub fn save(&self) -> String {
        let mut keys = Writer::default();
        // The level comes last, so that a result that is cut short cannot pass for a whole one.
        keys.word("holes", self.target)
            .score("score", Some(self.score))
            .text("skunk", self.skunk.map_or("", Keyword::word))
            .score("errors", self.errors)
            .word("helped", self.helped)
            .text("level", self.level.word());
        versioned(keys)
    }

    pub fn load(saved: &str) -> Option<Self> {
        let keys = &mut keys(saved)?;
        let summary = Self {
            level: keys.value("level", Level::from_word)?,
            score: keys.score("score")?,
            target: keys.word("holes"),
            skunk: keys.value("skunk", Skunk::from_word),
            helped: keys.word("helped"),
            errors: errors(keys),
        };
        keys.damage().is_none().then_some(summary)
    }

    pub fn winner(&self) -> Option<Who> {
        Who::BOTH.into_iter().find(|&who| self.score[who as usize] >= self.target.points().into())
    }
}

impl Game {
    /// Which of two copies has got further, unless they have gone different ways.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let (ours, theirs) = (self.record.events(), other.record.events());
        let is_same_game = (self.opponent, self.record.setup())
            == (other.opponent, other.record.setup())
            && ours.iter().zip(theirs).all(|(one, other)| one == other);
        let reach = |it: &Self| (it.record.events().len(), it.seen, it.errors.is_some(), it.helped);
        is_same_game.then(|| reach(self).cmp(&reach(other)))
    }

    pub fn save(&self) -> String {
        let mut keys = Writer::default();
        Terms::of(self).write(&mut keys);
        keys.score("score", Some(Who::BOTH.map(|who| self.state().score(who).into())))
            .text("skunk", self.state().skunk().map_or("", Keyword::word))
            .score("errors", self.errors)
            .word("helped", self.helped)
            .word("learning", self.learning)
            .word("seen", self.seen);
        self.write_record(&mut keys);
        versioned(keys)
    }

    /// `None` unless all of it is understood.
    pub fn load(saved: &str) -> Option<Self> {
        let keys = &mut keys(saved)?;
        let terms = Terms::read(keys);
        let code: GameCode = terms.code.parse().ok()?;
        let opponent = terms.opponent(code, keys.value("level", Level::from_word)?);
        let game = Self {
            errors: errors(keys),
            helped: keys.word("helped"),
            learning: keys.word("learning"),
            seen: keys.word("seen"),
            ..Self::new(read_record(keys, &terms)?, Some(opponent))
        };
        let score = Who::BOTH.map(|who| game.state().score(who).into());
        (keys.score("score") == Some(score) && keys.damage().is_none()).then_some(game)
    }

    /// A link that holds the cards and moves themselves, for anyone to review.
    pub fn write_shared(&self, link: &mut Writer) {
        let mut terms = Terms::of(&Self::to_review(self.record.clone()));
        terms.dealer = FirstDealer::Chosen(self.record.setup().dealer);
        terms.write(link);
        self.write_record(link);
    }

    /// The game in such a link, as far as it can be read.
    pub fn read_shared(link: &mut Reader) -> Option<Self> {
        let terms = link.has("deal1").then(|| Terms::read(link))?;
        read_record(link, &terms).map(Self::to_review)
    }

    fn write_record(&self, keys: &mut Writer) {
        let house = self.record.setup().rules.house;
        keys.word("house", house.crib_flush).word("muggins", house.muggins);
        let deals = self.record.events().chunk_by(|_, next| !matches!(next, Event::Deal { .. }));
        for (number, events) in (1..).zip(deals) {
            keys.text(
                &format!("deal{number}"),
                &events.iter().map(Event::to_string).collect::<Vec<_>>().join("-"),
            );
        }
    }
}

fn versioned(mut keys: Writer) -> String {
    keys.finish().replacen('?', &format!("{VERSION}&"), 1)
}

fn keys(saved: &str) -> Option<Reader> {
    saved.strip_prefix(VERSION)?.strip_prefix('&').map(Reader::new)
}

fn errors(keys: &mut Reader) -> Option<[u32; 2]> {
    keys.value("errors", |text| {
        let (throws, pegging) = text.split_once('-')?;
        Some([throws.parse().ok()?, pegging.parse().ok()?])
    })
}

/// Every event depends on those before it, so the record stops at the first fault.
fn read_record(keys: &mut Reader, terms: &Terms) -> Option<Record> {
    let house = HouseRules::new(keys.word("house"), keys.word("muggins"));
    let setup = terms.setup(terms.code.parse().ok(), keys.word("holes"), house);
    let mut record = Record::new(setup.map_err(|fault| keys.fault(fault)).ok()?);
    for number in 1..=MOST_DEALS {
        let deal = keys.text(&format!("deal{number}"));
        if deal.is_empty() {
            break;
        }
        if !deal.split('-').all(|token| token.parse().is_ok_and(|event| record.push(event).is_ok()))
        {
            keys.fault(format!("Its game could be read only as far as deal {number}."));
            break;
        }
    }
    Some(record)
}
