//! Three opponents. The lower two misjudge each choice a little, and overlook what people do.

use cribbage::{
    Awaited, Board, Card, Event, GameState, Hand, Move, Rank, Variant, View, Who, rank_points,
};

use super::plain_lays::{PlainLay, goes_out};
use super::state::{is_a_choice, throw_view};
use crate::{Deal, Seat};

/// How well the computer plays.
///
/// ```
/// use cribbage::{Event, HouseRules, Record, Target, Who};
/// use cribbage_advisor::Level;
///
/// let text = "0*-0 | 5D TH TC JD 4C 6S | 5C 5H JS QS 2D 9H";
/// let record = Record::read(text, Target::Long, HouseRules::default())?;
/// let throw = Level::Expert.choose(record.state(), Who::Them, 7);
/// assert_eq!(throw, Some(Event::Throw(Who::Them, "2D 9H".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Goes by the points in plain sight, likes court cards, and forgets the crib and the reply.
    Beginner,
    /// Weighs the crib and the rest of the play, roughly, and plays for points, not the game.
    Intermediate,
    /// Always takes the advice with the best chance of winning.
    Expert,
}

// By how many points each lower level may overrate a throw, and a card in the play. They are
// tuned so that Expert wins about 60% against Intermediate, and over 80% against Beginner.
const BEGINNER_THROW_SLACK: f64 = 6.0;
const BEGINNER_CARD_SLACK: f64 = 6.0;
const INTERMEDIATE_THROW_SLACK: f64 = 2.5;
const INTERMEDIATE_CARD_SLACK: f64 = 1.75;

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// "Beginner", "Intermediate" or "Expert".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
        }
    }

    /// How many of 100 games to 121 Expert wins against this level, as `cribbage-lab luck`
    /// measures it. `docs/game.md` has the intervals.
    pub const fn losses_to_expert(self) -> u8 {
        match self {
            Self::Beginner => 82,
            Self::Intermediate => 59,
            Self::Expert => 50,
        }
    }

    /// Expert's [`Takings::means`](super::Takings::means) against itself, as dealer and as pone,
    /// from the same command.
    pub const EXPERT_MEANS: [[f64; 3]; 2] = [[7.9, 4.7, 3.5], [7.9, 0.0, 2.0]];

    /// This player's throw or move, if they have one to make. It depends only on what they can
    /// see and on the seed, and one seed serves for a whole game.
    pub fn choose(self, state: &GameState, who: Who, seed: u64) -> Option<Event> {
        if state.awaited() == Awaited::Move(who) {
            return Some(Event::Move(self.lay(&state.view()?, seed).map_or(Move::Go, Move::Lay)));
        }
        let (deal, board) = throw_view(state, who)?;
        Some(Event::Throw(who, self.throw(&deal, board, seed)?))
    }

    fn throw(self, deal: &Deal, board: Board, seed: u64) -> Option<Hand> {
        if self == Self::Expert {
            return Some(match deal.expert(Some(board)) {
                Ok(throws) => throws[0].discard,
                Err(_) => deal.best_to_go_out(&deal.basic(), board).discard,
            });
        }
        let (throws, mut pick) = (deal.basic(), Pick::new(seed, deal.cards));
        for (place, throw) in throws.iter().enumerate() {
            if self == Self::Beginner {
                pick.consider(place, looks_worth(throw.keep).into(), BEGINNER_THROW_SLACK);
            } else {
                pick.consider(place, throw.net, INTERMEDIATE_THROW_SLACK);
            }
        }
        Some(throws[pick.place].discard)
    }

    /// `None` is a go.
    fn lay(self, view: &View, seed: u64) -> Option<Card> {
        let playable = view.playable();
        let first = *playable.first()?;
        if !is_a_choice(view) {
            return Some(first);
        }
        if let Some(&card) = playable.iter().find(|&&card| goes_out(view, card)) {
            return Some(card);
        }
        if self == Self::Expert {
            return Some(ranked(view)?[0].0);
        }
        let mut pick = Pick::new(seed, view.held());
        if self == Self::Beginner {
            for (place, card) in playable.iter().enumerate() {
                let points = view.play.pile().with(card.rank)?.points();
                pick.consider(place, points.into(), BEGINNER_CARD_SLACK);
            }
            return Some(playable[pick.place]);
        }
        let lays = ranked(view)?;
        for (place, &(_, points)) in lays.iter().enumerate() {
            pick.consider(place, points, INTERMEDIATE_CARD_SLACK);
        }
        Some(lays[pick.place].0)
    }
}

/// The cards that fit and their net points, best first, by the best search for this table.
fn ranked(view: &View) -> Option<Vec<(Card, f64)>> {
    Some(match view.rules.variant {
        Variant::TwoPlayer => {
            Seat::from(view).lays().ok()?.iter().map(|lay| (lay.card, lay.points)).collect()
        }
        _ => PlainLay::all(view).iter().map(|lay| (lay.card, lay.points)).collect(),
    })
}

/// A keep as a beginner rates it: its points without a starter, and one for each court card.
fn looks_worth(keep: Hand) -> u8 {
    let court_cards = keep.filter(|card| card.rank >= Rank::Jack).len() as u8;
    rank_points(keep.iter().map(|card| card.rank)) + court_cards
}

/// A choice by someone who overrates each option by a different amount.
struct Pick {
    random: u64,
    /// The favourite so far, and its rating.
    place: usize,
    rating: f64,
}

impl Pick {
    /// The cards held make each choice of a game draw different numbers.
    fn new(seed: u64, held: Hand) -> Self {
        let cards: u64 = held.iter().map(|card| 1 << card.index()).sum();
        Self { random: scramble(scramble(seed) ^ cards), place: 0, rating: f64::MIN }
    }

    /// An option is overrated by less than `slack`, so none is picked that is that far behind.
    fn consider(&mut self, place: usize, points: f64, slack: f64) {
        self.random = scramble(self.random);
        let rating = points + slack * f64::from((self.random >> 48) as u16) / 65536.0;
        if rating > self.rating {
            (self.place, self.rating) = (place, rating);
        }
    }
}

/// The next of a run of numbers that pass for random.
fn scramble(number: u64) -> u64 {
    (0..3).fold(number, |it, _| (it ^ it >> 32).wrapping_add(1).wrapping_mul(0xD6E8_FEB8_6659_FD93))
}
