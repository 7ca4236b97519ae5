//! What every starter would give.

use cribbage::Card;
use serde::Serialize;

use crate::words::{append, codes, plural, two_places};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cuts {
    caption: String,
    groups: Vec<CutGroup>,
}

/// Starters of one rank that give the hand the same count.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CutGroup {
    cards: Vec<String>,
    /// Whether other suits of this rank give a different count.
    split: bool,
    points: u8,
    /// How many cards there are, and their mean crib.
    note: String,
    /// All of it in words.
    name: String,
}

/// A starter, the hand's count, and the crib's mean if there is a crib.
type Cut = (Card, u8, Option<f64>);

impl Cuts {
    /// The cuts come in order of rank.
    pub(super) fn new(cuts: &[Cut], caption: String) -> Self {
        let mut groups = Vec::new();
        for rank in cuts.chunk_by(|a, b| a.0.rank == b.0.rank) {
            for (place, &(_, points, _)) in rank.iter().enumerate() {
                if rank[..place].iter().all(|earlier| earlier.1 != points) {
                    let alike: Vec<Cut> =
                        rank.iter().copied().filter(|cut| cut.1 == points).collect();
                    groups.push(CutGroup::new(&alike, alike.len() < rank.len()));
                }
            }
        }
        Self { caption, groups }
    }
}

impl CutGroup {
    fn new(cuts: &[Cut], split: bool) -> Self {
        let cards: Vec<Card> = cuts.iter().map(|cut| cut.0).collect();
        let (rank, points) = (cards[0].rank.name(), cuts[0].1);
        let left = plural(cards.len(), "card");
        let crib = cuts.iter().map(|cut| cut.2).sum::<Option<f64>>();
        let crib = crib
            .map_or(String::new(), |sum| format!(", crib {}", two_places(sum / cuts.len() as f64)));
        let note = if crib.is_empty() { left.clone() } else { format!("×{}{crib}", cards.len()) };
        let mut suits = String::new();
        cards.iter().for_each(|card| append(&mut suits, " or ", card.suit.name()));
        let which = if split { format!("{rank} of {suits}") } else { format!("any {rank}") };
        let name = format!("Cut {which}: {}, {left}{crib}", plural(points.into(), "point"));
        Self { cards: codes(&cards), split, points, note, name }
    }
}
