//! What has been tapped of a deal, as the line of a record that says it.

use std::fmt;

use cribbage::{BySeat, BySide, PartialCard, Variant, Who};

const UNKNOWN: &str = "?";

#[derive(Clone)]
pub struct TappedDeal {
    pub variant: Variant,
    pub scores: BySide<u8>,
    pub dealer: Who,
    /// Mine are all that I was dealt, until I throw them. The others' are those they have laid.
    pub keeps: BySeat<Vec<PartialCard>>,
    pub throws: BySeat<Vec<PartialCard>>,
    pub starter: Option<PartialCard>,
    pub to_crib: Option<PartialCard>,
    /// `None` is a go.
    pub moves: Vec<Option<PartialCard>>,
    pub is_played_out: bool,
    /// `None` is a count that the cards give.
    pub claims: Vec<Option<u8>>,
}

impl TappedDeal {
    pub fn new(variant: Variant) -> Self {
        let (scores, keeps, throws, starter, to_crib, moves, claims) = Default::default();
        let (dealer, is_played_out) = (Who::Me, false);
        Self {
            variant,
            scores,
            dealer,
            keeps,
            throws,
            starter,
            to_crib,
            moves,
            is_played_out,
            claims,
        }
    }

    pub fn score(&self) -> String {
        let score = |&side| {
            let star = if side == self.variant.side(self.dealer) { "*" } else { "" };
            format!("{}{star}", self.scores[side])
        };
        self.variant.sides().iter().map(score).collect::<Vec<_>>().join("-")
    }

    pub fn has_thrown(&self) -> bool {
        self.throws[Who::Me].len() == self.variant.thrown()
    }

    fn hand(&self, who: Who) -> String {
        let (variant, keep, thrown) = (self.variant, &self.keeps[who], &self.throws[who]);
        let star = if variant == Variant::FourPlayer && who == self.dealer { "*" } else { "" };
        let cards = match who {
            Who::Me if !self.has_thrown() => places(&[&keep[..], thrown].concat(), variant.dealt()),
            _ if keep.is_empty() && thrown.is_empty() => UNKNOWN.into(),
            _ => format!("{} ({})", places(keep, variant.kept()), places(thrown, variant.thrown())),
        };
        format!("{star}{cards}")
    }
}

impl fmt::Display for TappedDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.score())?;
        self.variant.seats().iter().try_for_each(|&who| write!(f, " | {}", self.hand(who)))?;
        write!(f, " | {}", or(self.starter, UNKNOWN))?;
        self.to_crib.iter().try_for_each(|card| write!(f, " ({card})"))?;
        f.write_str(" |")?;
        self.moves.iter().try_for_each(|&card| write!(f, " {}", or(card, "go")))?;
        if !self.is_played_out {
            write!(f, " {UNKNOWN}")?;
        }
        if !self.claims.is_empty() {
            f.write_str(" | counted")?;
        }
        self.claims.iter().try_for_each(|&claim| write!(f, " {}", or(claim, UNKNOWN)))
    }
}

fn or(known: Option<impl fmt::Display>, otherwise: &str) -> String {
    known.map_or(otherwise.into(), |known| known.to_string())
}

/// These cards, made up to so many with unknown ones.
fn places(cards: &[PartialCard], count: usize) -> String {
    (0..count).map(|place| or(cards.get(place), UNKNOWN)).collect::<Vec<_>>().join(" ")
}
