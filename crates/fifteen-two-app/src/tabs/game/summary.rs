//! How a game stands: all that Your games shows of it, and all that is kept of a deleted one.

use cribbage::{Awaited, BySide, Card, Hand, Record, Rules, Show, Side, Skunk, Stage, Who};
use cribbage_advisor::{Level, Takings};
use fifteen_two_link::{Keyword, Reader, Writer};

use super::fields::{self, joined, numbers};
use super::keys;
use super::state::Game;
use super::terms::Terms;
use crate::words;

const ROLES: [&str; 2] = ["dealer", "pone"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub rules: Rules,
    pub level: Level,
    /// An earlier release did not keep them for a deleted game.
    pub terms: Option<Terms>,
    pub scores: BySide<u8>,
    /// Whether it began at some other score than a game does.
    pub is_part: bool,
    pub helped: bool,
    pub accuracy: Option<u8>,
    /// Whether all that a review can tell has been kept.
    pub is_reviewed: bool,
    /// Mine as dealer, and as pone.
    pub takings: [Takings; 2],
    /// My best hand, and then its starter.
    pub best: Hand,
}

impl Summary {
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rules: game.rules(),
            level: game.computer?.level,
            terms: Terms::of(game),
            scores: game.state().scores(),
            is_part: !game.record.setup().is_whole(),
            helped: game.helped,
            accuracy: game.reviewed.as_ref().and_then(|reviewed| reviewed.accuracy),
            is_reviewed: game.is_reviewed(),
            takings: Takings::of(&game.record, Who::Me),
            best: best_hand(&game.record),
        })
    }

    pub fn save(&self) -> String {
        let mut keys = Writer::default();
        keys.text("score", &words::score(self.rules.variant, self.scores))
            .word("part", self.is_part)
            .word("helped", self.helped)
            .cards("best", &self.best);
        self.accuracy.iter().for_each(|it| _ = keys.text("accuracy", &it.to_string()));
        for (role, it) in ROLES.into_iter().zip(self.takings) {
            keys.text(role, &joined([it.deals, it.hand, it.crib, it.pegging]));
        }
        self.terms.iter().for_each(|terms| terms.write(&mut keys));
        keys::versioned(keys)
    }

    pub fn load(saved: &str) -> Option<Self> {
        let keys = &mut keys::unversioned(saved)?;
        let summary = Self {
            rules: keys::read_rules(keys),
            level: keys.value("level", Level::from_word)?,
            terms: Terms::read(keys),
            scores: keys.value("score", fields::scores)?,
            is_part: keys.word("part"),
            helped: keys.word("helped"),
            accuracy: keys.value("accuracy", fields::accuracy),
            is_reviewed: true,
            takings: ROLES.map(|role| read_takings(keys, role)),
            best: keys.cards("best", 5, Default::default()),
        };
        keys.damage().is_none().then_some(summary)
    }

    pub fn winner(&self) -> Option<Side> {
        self.sides().find(|&side| self.scores[side] >= self.rules.target.points())
    }

    pub fn is_won(&self) -> bool {
        self.winner() == Some(Side::First)
    }

    /// The worst that I gave, or else the one that I took.
    pub fn skunk(&self) -> Option<Skunk> {
        let losers = self.sides().filter(|&side| self.is_won() || side == Side::First);
        self.winner().and(self.rules.skunk(losers.map(|side| self.scores[side]).min()?))
    }

    /// What my best hand counts.
    pub fn best_total(&self) -> Option<u8> {
        let (&starter, keep) = self.best.split_last()?;
        Some(Show::hand(Hand::new(keep).ok()?, starter).ok()?.total())
    }

    fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        self.rules.variant.sides().iter().copied()
    }
}

fn best_hand(record: &Record) -> Hand {
    let (mut state, mut best) = (record.state_after(0), (0, Hand::default()));
    for &event in record.events() {
        if state.awaited() == Awaited::Count(Who::Me, Stage::Hand)
            && let Some(total) = state.show().map(|show| show.total()).filter(|&it| it > best.0)
        {
            let cards: Vec<Card> =
                state.keep(Who::Me).iter().copied().chain(state.starter()).collect();
            best = (total, Hand::new(&cards).unwrap_or_default());
        }
        state.apply(event).ok();
    }
    best.1
}

fn read_takings(keys: &mut Reader, role: &str) -> Takings {
    let figures = keys.value(role, |text| <[u32; 4]>::try_from(numbers(text)?).ok());
    let [deals, hand, crib, pegging] =
        figures.unwrap_or_default().map(|it| it.min(u16::MAX.into()));
    Takings { deals, hand, crib, pegging }
}
