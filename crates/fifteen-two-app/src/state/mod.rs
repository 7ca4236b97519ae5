//! Everything on the page that outlasts a moment.

mod actions;
mod settings;
mod slots;
mod typed;

use cribbage::{Board, BoardError, Card, Hand, Move, Pegging, PlayError};

pub use actions::{Action, Chance};
pub use settings::{Advice, CountedAs, Settings, Sort};
pub use slots::Slots;

use crate::practice::Practice;
use crate::words;
use fifteen_two_link::Keyword;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub tab: Tab,
    pub settings: Settings,
    pub hand: Slots,
    pub starter: Option<Card>,
    pub deal: Slots,
    /// The cards of the deal that the player is trying as a throw.
    pub pick: Hand,
    /// Mine, then theirs. It may lie outside the game, which the page then says.
    pub score: Option<[u32; 2]>,
    pub pegging: Pegging,
    pub practice: Practice,
    /// For each tab, whether its suits were chosen for a player who typed none.
    pub assumed: [bool; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Count,
    Throw,
    Peg,
    Practice,
}

impl Keyword for Tab {
    const WORDS: &[(Self, &str)] = &[
        (Self::Count, "count"),
        (Self::Throw, "throw"),
        (Self::Peg, "peg"),
        (Self::Practice, "practice"),
    ];
}

impl State {
    /// A tab's cards, from left to right.
    pub fn cards(&self, tab: Tab) -> Vec<Card> {
        match tab {
            Tab::Count => self.hand.cards().iter().copied().chain(self.starter).collect(),
            Tab::Throw => self.deal.cards().to_vec(),
            Tab::Peg => self.pegging.laid().to_vec(),
            Tab::Practice => {
                self.practice.problem.map_or(Vec::new(), |problem| problem.cards.to_vec())
            }
        }
    }

    pub fn board(&self) -> Result<Option<Board>, BoardError> {
        self.score.map(|[mine, theirs]| Board::new(mine, theirs, self.settings.target)).transpose()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.pegging.calls().iter().filter_map(|call| call.action).collect()
    }

    pub fn deal_is_whole(&self) -> bool {
        self.deal.cards().len() == self.settings.variant.dealt()
    }

    /// Restores what must hold after any change, and returns the cards that no longer fit the game.
    pub fn settle(&mut self) -> Vec<Card> {
        let mut left_out = self.hand.fit(self.settings.hand_size());
        left_out.extend(self.deal.fit(self.settings.variant.dealt()));
        let pick = self.deal.cards().filter(|card| self.pick.contains(&card));
        let sound = self.deal_is_whole() && pick.len() <= self.settings.variant.thrown();
        self.pick = if sound { pick } else { Hand::default() };
        for &(tab, _) in Tab::WORDS {
            self.assumed[tab as usize] &= tab != Tab::Practice && !self.cards(tab).is_empty();
        }
        left_out
    }
}

/// The play after these moves.
pub fn replay(moves: &[Move]) -> Result<Pegging, PlayError> {
    let mut pegging = Pegging::default();
    moves.iter().try_for_each(|&action| pegging.make(action))?;
    Ok(pegging)
}

/// The cards of `deal` being tried as a throw, after one more is tapped.
pub fn toggle(deal: Hand, pick: Hand, tapped: Card) -> Hand {
    deal.filter(|card| pick.contains(&card) != (card == tapped))
}

/// What to tell a player whose cards did not all fit another game.
fn no_place_for(cards: &[Card]) -> Option<String> {
    let names = words::names(cards);
    (!cards.is_empty()).then(|| {
        format!("This game has no place for the {names}. Your browser’s Back undoes this.")
    })
}
