//! What is kept of a solved last deal.

use cribbage::{Player, Rank};
use cribbage_advisor::lab::{ByRole, KEEPS};
use serde::{Deserialize, Serialize};

/// The lead, and the reply to each rank.
pub(super) const OPENINGS: usize = 14;

/// How a last deal ends when both players throw and lay as well as they can.
#[derive(Serialize, Deserialize)]
pub struct Solution {
    /// What pone and the dealer need, after any heels.
    pub needs: [u8; 2],
    /// By the starter's rank, then any rank led, and then the keep.
    pub(super) first_cards: Vec<FirstCards<u16>>,
    /// Some of the deals that the two played against each other.
    pub deals: Vec<PlayedDeal>,
}

/// One keep's choice of first card, with the chance of each of the six outcomes.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct FirstCards<T> {
    /// How often the starter and any lead come with this keep.
    pub weight: f32,
    /// After each card, lowest first.
    pub cards: [[T; 6]; 4],
    /// After the card that was chosen.
    pub chosen: [T; 6],
}

/// One deal, by ranks.
#[derive(Serialize, Deserialize)]
pub struct PlayedDeal {
    /// The place of pone's keep, and of the dealer's.
    pub(super) keeps: [u16; 2],
    /// What they count.
    pub(super) hands: [u8; 2],
    /// The place of each rank that was laid, or none for a go, until no choice was left.
    pub(super) moves: Vec<Option<u8>>,
}

impl PlayedDeal {
    /// The place of this player's keep.
    pub fn keep(&self, player: Player) -> usize {
        ByRole::from(self.keeps)[player].into()
    }

    /// What it counts.
    pub fn hand(&self, player: Player) -> u8 {
        ByRole::from(self.hands)[player]
    }

    /// Each rank that was laid, or none for a go.
    pub fn moves(&self) -> impl Iterator<Item = Option<Rank>> {
        self.moves.iter().map(|laid| laid.map(|place| Rank::ALL[usize::from(place)]))
    }
}

impl Solution {
    /// What each player needs.
    pub fn needs(&self) -> ByRole<usize> {
        self.needs.map(usize::from).into()
    }

    /// The outcomes of the keep at this place, unless it never met this starter.
    pub fn keep(&self, holder: Player, starter: Rank, keep: usize) -> Option<[f32; 6]> {
        let leads = if holder == Player::Pone { &[None][..] } else { &Rank::ALL.map(Some) };
        let (mut sums, mut total) = ([0.0; 6], 0.0);
        for FirstCards { weight, chosen, .. } in
            leads.iter().map(|&led| self.first_cards(starter, led, keep))
        {
            sums.iter_mut().zip(chosen).for_each(|(sum, chance)| *sum += weight * chance);
            total += weight;
        }
        (total > 0.0).then(|| sums.map(|sum| sum / total))
    }

    /// Pone's leads, or the dealer's replies to a lead, from the keep at this place.
    pub fn first_cards(&self, starter: Rank, led: Option<Rank>, keep: usize) -> FirstCards<f32> {
        self.first_cards[row(starter, led) + keep].map(|it| f32::from(it) / f32::from(u16::MAX))
    }
}

impl<T: Copy> FirstCards<T> {
    pub(super) fn map<U>(self, change: impl Fn(T) -> U) -> FirstCards<U> {
        let cards = self.cards.map(|outcomes| outcomes.map(&change));
        FirstCards { weight: self.weight, cards, chosen: self.chosen.map(change) }
    }
}

/// Where the keeps of this starter and lead begin.
pub(super) fn row(starter: Rank, led: Option<Rank>) -> usize {
    (starter.index() * OPENINGS + led.map_or(0, |rank| rank.index() + 1)) * KEEPS
}
