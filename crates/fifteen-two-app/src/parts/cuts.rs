//! What every starter would give.

use cribbage::Card;
use serde::Serialize;
use ts_rs::TS;

use crate::code::{Code, codes};
use crate::words::{listed, plural, two_places};

#[derive(Serialize, TS)]
pub struct Cuts {
    caption: String,
    groups: Vec<CutGroup>,
}

/// Starters of one rank that give the hand the same count.
#[derive(Serialize, TS)]
struct CutGroup {
    cards: Vec<Code>,
    /// Whether other suits of this rank give a different count.
    split: bool,
    points: u8,
    /// How many cards there are, and their mean crib.
    note: String,
    /// All of it in words.
    name: String,
}

#[derive(Clone, Copy)]
pub struct Cut {
    pub starter: Card,
    pub hand: u8,
    /// The crib's mean, if there is a crib.
    pub crib: Option<f64>,
}

impl Cuts {
    /// The cuts come in order of rank.
    pub fn new(cuts: &[Cut], caption: String) -> Self {
        let mut groups = Vec::new();
        for rank in cuts.chunk_by(|a, b| a.starter.rank == b.starter.rank) {
            for (place, first) in rank.iter().enumerate() {
                if rank[..place].iter().all(|earlier| earlier.hand != first.hand) {
                    let alike: Vec<Cut> =
                        rank.iter().copied().filter(|cut| cut.hand == first.hand).collect();
                    groups.push(CutGroup::new(&alike, alike.len() < rank.len()));
                }
            }
        }
        Self { caption, groups }
    }
}

impl CutGroup {
    fn new(cuts: &[Cut], split: bool) -> Self {
        let cards: Vec<Card> = cuts.iter().map(|cut| cut.starter).collect();
        let (rank, points) = (cards[0].rank.name(), cuts[0].hand);
        let left = plural(cards.len(), "card");
        let crib = cuts.iter().map(|cut| cut.crib).sum::<Option<f64>>();
        let crib = crib
            .map_or(String::new(), |sum| format!(", crib {}", two_places(sum / cuts.len() as f64)));
        let note = if crib.is_empty() { left.clone() } else { format!("×{}{crib}", cards.len()) };
        let suits = listed(&cards, " or ", |card| card.suit.name().into());
        let which = if split { format!("{rank} of {suits}") } else { format!("any {rank}") };
        let name = format!("Cut {which}: {}, {left}{crib}", plural(points.into(), "point"));
        Self { cards: codes(&cards, Default::default()), split, points, note, name }
    }
}
