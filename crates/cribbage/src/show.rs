//! The show: a hand or a crib counted with the starter.

use alloc::vec::Vec;

use crate::{Card, CribFlush, Hand, Rank, rank_points};

/// A hand or a crib with its starter, ready to count.
///
/// ```
/// use cribbage::{Show, Wording};
///
/// let show = Show::hand("2C 2D 5H KS".parse()?, "QC".parse()?)?;
/// assert_eq!(show.total(), 6);
/// assert_eq!(show.spoken(Wording::Full), "Fifteen two, fifteen four, and a pair is six.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show {
    hand: Hand,
    starter: Card,
    flush_needs_starter: bool,
}

/// Why some cards cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShowError {
    /// The hand has this many cards.
    #[error("A hand has 4 cards, or 3 in five-card cribbage, not {0}.")]
    HandSize(usize),
    /// The crib has this many cards.
    #[error("A crib has 4 cards, not {0}.")]
    CribSize(usize),
    /// The starter is also one of the cards held.
    #[error("The {} cannot be both in the hand and the starter.", .0.name())]
    StarterInHand(Card),
}

/// Something that scores, in the show or in the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combination {
    /// Cards worth 15.
    Fifteen,
    /// Two of a rank.
    Pair,
    /// Three of a rank.
    PairRoyal,
    /// Four of a rank.
    DoublePairRoyal,
    /// Three or more consecutive ranks.
    Run,
    /// Two runs and the pair in them. Club wording only.
    DoubleRun,
    /// Three runs and the pair royal in them. Club wording only.
    TripleRun,
    /// Four runs and the two pairs in them. Club wording only.
    DoubleDoubleRun,
    /// Every card held is of one suit.
    Flush,
    /// The Jack of the starter's suit.
    Nobs,
}

impl Combination {
    /// The combination and points for this many cards of one rank.
    pub(crate) fn of_a_kind(cards: usize) -> Option<(Self, u8)> {
        match cards {
            2 => Some((Self::Pair, 2)),
            3 => Some((Self::PairRoyal, 6)),
            4 => Some((Self::DoublePairRoyal, 12)),
            _ => None,
        }
    }
}

/// One line of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What scored.
    pub combination: Combination,
    /// The cards that make it, lowest first.
    pub cards: Hand,
    /// What it is worth.
    pub points: u8,
}

impl Show {
    /// A player's hand: four cards, or three in five-card cribbage.
    pub fn hand(hand: Hand, starter: Card) -> Result<Self, ShowError> {
        if !matches!(hand.len(), 3 | 4) {
            return Err(ShowError::HandSize(hand.len()));
        }
        if hand.contains(&starter) {
            return Err(ShowError::StarterInHand(starter));
        }
        Ok(Self { hand, starter, flush_needs_starter: false })
    }

    /// The crib, which has a flush rule of its own.
    pub fn crib(crib: Hand, starter: Card, flush: CribFlush) -> Result<Self, ShowError> {
        if crib.len() != 4 {
            return Err(ShowError::CribSize(crib.len()));
        }
        let flush_needs_starter = flush == CribFlush::FiveCards;
        Ok(Self { flush_needs_starter, ..Self::hand(crib, starter)? })
    }

    /// The points, without the lines that make them. This is the fast way to count.
    pub fn total(&self) -> u8 {
        let ranks = self.hand.iter().chain([&self.starter]).map(|card| card.rank);
        rank_points(ranks) + self.flush() + u8::from(self.nobs().is_some())
    }

    /// Every combination, in the order it is said.
    pub(crate) fn combinations(&self) -> Vec<Line> {
        let all = Hand::of_distinct(self.hand.set().with(self.starter).iter());
        let sets_of = |size: u32| {
            let places = (0..1_u8 << all.len()).filter(move |places| places.count_ones() == size);
            places.map(move |places| all.select(places))
        };
        let mut lines = Vec::new();
        let mut add = |combination, cards, points| lines.push(Line { combination, cards, points });

        for cards in (2..=5).flat_map(sets_of) {
            if cards.iter().map(|card| card.rank.value()).sum::<u8>() == 15 {
                add(Combination::Fifteen, cards, 2);
            }
        }
        for rank in Rank::ALL {
            let cards = all.filter(|card| card.rank == rank);
            if let Some((combination, points)) = Combination::of_a_kind(cards.len()) {
                add(combination, cards, points);
            }
        }
        let longest = (3..=5).rfind(|&size| sets_of(size).any(|cards| is_run(&cards)));
        for cards in longest.into_iter().flat_map(sets_of).filter(is_run) {
            add(Combination::Run, cards, cards.len() as u8);
        }
        if self.flush() > 0 {
            let cards = all.filter(|card| card.suit == self.hand[0].suit);
            add(Combination::Flush, cards, self.flush());
        }
        if let Some(jack) = self.nobs() {
            add(Combination::Nobs, all.filter(|card| card == jack), 1);
        }
        lines
    }

    fn flush(&self) -> u8 {
        let suit = self.hand[0].suit;
        let with_starter = self.starter.suit == suit;
        let held = self.hand.iter().all(|card| card.suit == suit);
        if held && (with_starter || !self.flush_needs_starter) {
            self.hand.len() as u8 + u8::from(with_starter)
        } else {
            0
        }
    }

    fn nobs(&self) -> Option<Card> {
        Some(Card::new(Rank::Jack, self.starter.suit)).filter(|jack| self.hand.contains(jack))
    }
}

fn is_run(sorted: &Hand) -> bool {
    sorted.windows(2).all(|two| two[0].rank.index() + 1 == two[1].rank.index())
}
