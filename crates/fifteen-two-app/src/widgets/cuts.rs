//! What every starter would give.

use cribbage::{Card, PartialCard};
use serde::Serialize;
use ts_rs::TS;

use crate::card_code::Code;
use crate::words::{listed, plural, two_places};

#[derive(Serialize, TS)]
pub struct Cuts {
    caption: String,
    groups: Vec<CutGroup>,
}

/// Starters of one rank that give the hand the same count.
#[derive(Serialize, TS)]
struct CutGroup {
    /// As much as they have in common, which counts just what each of them does.
    starter: Code,
    /// Their suits, if others of the rank give a different count.
    suits: Vec<&'static str>,
    points: u8,
    /// How many cards there are, and their mean crib.
    note: String,
    /// All of it in words.
    name: String,
}

#[derive(Clone, Copy)]
pub struct Cut {
    /// It has no suit if a card that is out of the deck has none.
    pub starter: PartialCard,
    /// The crib's mean, if there is a crib.
    pub crib: Option<f64>,
}

impl Cut {
    pub fn new(starter: Card, has_suits: bool, crib: Option<f64>) -> Self {
        Self { starter: if has_suits { starter.into() } else { starter.rank.into() }, crib }
    }
}

impl Cuts {
    /// The cuts come in order of rank, and `count` gives the hand's points with a starter. The
    /// `caption` is told their mean.
    pub fn new(
        cuts: &[Cut],
        count: impl Fn(PartialCard) -> Option<u8>,
        caption: impl FnOnce(f64) -> String,
    ) -> Self {
        let (mut groups, mut sum) = (Vec::new(), 0);
        for rank in cuts.chunk_by(|a, b| a.starter.rank == b.starter.rank) {
            let any = rank[0].starter.rank.into();
            let least = count(any).unwrap_or_default();
            let points = |cut: &Cut| cut.starter.suit.and_then(|_| count(cut.starter));
            let (plain, others): (Vec<Cut>, Vec<Cut>) =
                rank.iter().partition(|cut| points(cut).is_none_or(|points| points == least));
            let alone = others.iter().map(std::slice::from_ref);
            for alike in [&plain[..]].into_iter().filter(|it| !it.is_empty()).chain(alone) {
                let points = points(&alike[0]).unwrap_or(least);
                sum += usize::from(points) * alike.len();
                groups.push(CutGroup::new(alike, points, alike.len() < rank.len()));
            }
        }
        Self { caption: caption(sum as f64 / cuts.len() as f64), groups }
    }
}

impl CutGroup {
    fn new(cuts: &[Cut], points: u8, is_split: bool) -> Self {
        let rank = cuts[0].starter.rank;
        let left = plural(cuts.len(), "card");
        let crib = cuts.iter().map(|cut| cut.crib).sum::<Option<f64>>();
        let crib = crib
            .map_or(String::new(), |sum| format!(", crib {}", two_places(sum / cuts.len() as f64)));
        let note = if crib.is_empty() { left.clone() } else { format!("×{}{crib}", cuts.len()) };
        let suits = cuts.iter().filter_map(|cut| cut.starter.suit.filter(|_| is_split));
        let suits: Vec<_> = suits.map(|suit| suit.name()).collect();
        let which = match is_split {
            true => format!("{} of {}", rank.name(), listed(&suits, " or ", Into::into)),
            false => format!("any {}", rank.name()),
        };
        let name = format!("Cut {which}: {}, {left}{crib}", plural(points.into(), "point"));
        let starter = if let [only] = cuts { only.starter } else { rank.into() };
        Self { starter: starter.into(), suits, points, note, name }
    }
}
