//! What each tap does.

use cribbage::{Card, Hand, Move, PlayError};
use fastrand::Rng;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{CountedAs, Slots, State, Tab, no_place_for, replay, toggle};
use crate::link;
use crate::practice::{Attempt, Drill, shuffled, sorted};
use fifteen_two_link::Keyword;

/// Something the player did. Most come with a value, such as a card.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Opened a tab.
    Tab = "tab",
    /// Tapped a card in the deck.
    Deck = "deck",
    /// Tapped a card on the felt.
    Felt = "felt",
    /// Changed a setting: `key=word`.
    Set = "set",
    /// Asked for random cards.
    Deal = "deal",
    /// Cleared the tab.
    Clear = "clear",
    /// Chose a row of the ranking, by its throw.
    Row = "row",
    /// Chose a starter from the list of cuts.
    Cut = "cut",
    /// Gave a card another suit: the old card, then the new.
    Suit = "suit",
    /// Said go.
    Go = "go",
    /// Took back a move.
    Undo = "undo",
    /// Followed one of the page's own links.
    Open = "open",
    /// Chose a kind of practice.
    Drill = "drill",
    /// Asked for the deal of the day.
    Daily = "daily",
    /// Gave a total in practice.
    Claim = "claim",
}

/// Where unplanned cards come from.
pub struct Chance {
    pub random: Rng,
    /// Days since 1970 in UTC, which is the same everywhere.
    pub today: u32,
}

/// What the page must do beyond drawing the new state.
#[derive(Debug, Default)]
pub struct Outcome {
    pub notice: Option<String>,
    /// Whether Back should undo this.
    pub is_a_jump: bool,
    /// A practice answer to record.
    pub attempt: Option<Attempt>,
}

type Hint = String;

impl State {
    pub fn act(&mut self, action: Action, value: &str, chance: &mut Chance) -> Outcome {
        let (tab, was_open) = (self.tab, self.practice.verdict(self.settings).is_none());
        let hint = self.apply(action, value, chance).err();
        let left_out = self.settle();
        self.set_problem_if_none(chance);
        let verdict = self.practice.verdict(self.settings).filter(|_| was_open);
        Outcome {
            notice: hint.or_else(|| no_place_for(&left_out)),
            is_a_jump: action == Action::Open
                || (action == Action::Cut && tab == Tab::Throw)
                || !left_out.is_empty(),
            attempt: verdict.map(|verdict| Attempt { verdict, link: link::share(self) }),
        }
    }

    /// The Practice tab is never shown empty.
    pub fn set_problem_if_none(&mut self, chance: &mut Chance) {
        if self.tab == Tab::Practice && self.practice.problem.is_none() {
            self.practice.deal(&mut chance.random);
        }
    }

    fn apply(&mut self, action: Action, value: &str, chance: &mut Chance) -> Result<(), Hint> {
        let cards = value.parse::<Hand>().unwrap_or_default();
        match (action, &cards[..]) {
            (Action::Tab, _) => self.tab = Tab::from_word(value).unwrap_or(self.tab),
            (Action::Felt, &[card]) if self.tab == Tab::Throw && self.deal_is_whole() => {
                self.try_card(card)
            }
            (Action::Deck | Action::Felt, &[card]) => self.tap(card)?,
            (Action::Set, _) => {
                let (key, word) = value.split_once('=').unwrap_or_default();
                self.settings.set(key, word);
            }
            (Action::Deal, _) => self.deal_at_random(&mut chance.random),
            (Action::Clear, _) => self.clear(),
            (Action::Row, _) => {
                self.pick = if self.pick == cards { Hand::default() } else { cards }
            }
            (Action::Cut, &[starter]) => self.cut(starter),
            (Action::Suit, &[old, new]) if old.rank == new.rank => self.swap(old, new),
            (Action::Go, _) => self.pegging.make(Move::Go).map_err(|error| error.to_string())?,
            (Action::Undo, _) => self.undo(),
            (Action::Open, _) => self.open(value).map_or(Ok(()), Err)?,
            (Action::Drill, _) => {
                self.practice.drill = Drill::from_word(value).unwrap_or_default();
                self.practice.deal(&mut chance.random);
            }
            (Action::Daily, _) => self.practice.deal(&mut chance.daily()),
            (Action::Claim, _) => self.practice.claim(value)?,
            _ => {}
        }
        Ok(())
    }

    fn tap(&mut self, card: Card) -> Result<(), Hint> {
        let placed = match self.tab {
            Tab::Count if self.starter == Some(card) => self.starter.take().is_some(),
            Tab::Count => {
                self.hand.take(card)
                    || self.hand.add(card, self.settings.hand_size())
                    || *self.starter.get_or_insert(card) == card
            }
            Tab::Throw => {
                self.deal.take(card) || self.deal.add(card, self.settings.variant.dealt())
            }
            Tab::Peg => return self.lay(card),
            Tab::Practice => {
                self.practice.tap(card);
                true
            }
        };
        let full = "Every place is taken. Tap a picked card in the deck to take it back first.";
        if placed { Ok(()) } else { Err(full.into()) }
    }

    /// Adds a card to the throw being tried. After a whole throw, another card starts a new one.
    fn try_card(&mut self, card: Card) {
        if self.pick.len() == self.settings.variant.thrown() && !self.pick.contains(&card) {
            self.pick = Hand::default();
        }
        self.pick = toggle(self.deal.cards(), self.pick, card);
    }

    fn lay(&mut self, card: Card) -> Result<(), Hint> {
        if self.moves().last() == Some(&Move::Lay(card)) {
            self.undo();
            return Ok(());
        }
        let advice = match self.pegging.make(Move::Lay(card)) {
            Ok(()) => return Ok(()),
            Err(error @ PlayError::PastThirtyOne { .. }) => (error, "Tap Go if no card fits."),
            Err(error) => (error, "Undo takes back one step."),
        };
        Err(format!("{} {}", advice.0, advice.1))
    }

    fn undo(&mut self) {
        let mut moves = self.moves();
        moves.pop();
        self.pegging = replay(&moves).unwrap_or_default();
    }

    fn clear(&mut self) {
        match self.tab {
            Tab::Count => (self.hand, self.starter) = Default::default(),
            Tab::Throw => (self.deal, self.pick) = Default::default(),
            Tab::Peg => self.pegging = Default::default(),
            Tab::Practice => {}
        }
        self.assumed[self.tab as usize] = false;
    }

    fn deal_at_random(&mut self, random: &mut Rng) {
        self.clear();
        let [starter, deck @ ..] = shuffled(random);
        let dealt = |size: usize| Slots::of(&sorted(&deck[..size]));
        match self.tab {
            Tab::Count => {
                (self.hand, self.starter) = (dealt(self.settings.hand_size()), Some(starter))
            }
            Tab::Throw => self.deal = dealt(self.settings.variant.dealt()),
            Tab::Peg => {}
            Tab::Practice => self.practice.deal(random),
        }
    }

    /// Counts the hand on show with this starter. From Throw, that is the keep of the open row.
    fn cut(&mut self, starter: Card) {
        if self.tab == Tab::Throw {
            self.hand = Slots::of(&self.deal.cards().filter(|card| !self.pick.contains(&card)));
            self.settings.counted_as = CountedAs::Hand;
            self.assumed[Tab::Count as usize] = self.assumed[Tab::Throw as usize];
            self.tab = Tab::Count;
        }
        self.hand.take(starter);
        self.starter = Some(starter);
    }

    /// Puts `new` where `old` is. If `new` is on the felt already, the two change places.
    fn swap(&mut self, old: Card, new: Card) {
        let swap = |card| match card {
            _ if card == old => new,
            _ if card == new => old,
            _ => card,
        };
        match self.tab {
            Tab::Count => {
                self.hand.map(swap);
                self.starter = self.starter.map(swap);
            }
            Tab::Throw => {
                self.deal.map(swap);
                self.pick = self.deal.cards().filter(|card| self.pick.contains(&swap(card)));
            }
            Tab::Peg => {
                let swapped = self.moves().into_iter().map(|action| match action {
                    Move::Lay(card) => Move::Lay(swap(card)),
                    Move::Go => Move::Go,
                });
                self.pegging = replay(&swapped.collect::<Vec<_>>()).unwrap_or_default();
            }
            Tab::Practice => {}
        }
    }

    /// Shows what a link shows, and keeps the other tabs. Returns what could not be read.
    pub(super) fn open(&mut self, query: &str) -> Option<String> {
        let link::Reading { state: linked, notice } = link::read(query);
        let mut settings = linked.settings;
        for (mine, theirs) in self.settings.each().into_iter().zip(settings.each()) {
            let keeps_own_wording = mine.key == "wording" && theirs.choice.is_default();
            if mine.tab.is_none_or(|tab| tab == linked.tab) && !keeps_own_wording {
                mine.choice.choose(theirs.choice.chosen());
            }
        }
        self.tab = linked.tab;
        self.assumed[self.tab as usize] = linked.assumed[self.tab as usize];
        match self.tab {
            Tab::Count => (self.hand, self.starter) = (linked.hand, linked.starter),
            Tab::Throw => {
                (self.deal, self.pick, self.score) = (linked.deal, linked.pick, linked.score)
            }
            Tab::Peg => self.pegging = linked.pegging,
            Tab::Practice => self.practice = linked.practice,
        }
        notice
    }
}

impl Chance {
    pub fn daily(&self) -> Rng {
        Rng::with_seed(self.today.into())
    }
}
