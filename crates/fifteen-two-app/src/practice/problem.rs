//! The kinds of practice, and dealing a problem for each.

use cribbage::{Board, Card, CardSet, Combination, Hand, Show, Target, Variant, Wording};
use cribbage_advisor::{Crib, Throw};
use fastrand::Rng;

use crate::state::{Advice, CountedAs, Settings};
use fifteen_two_link::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drill {
    #[default]
    Hands,
    Tricky,
    Basic,
    Expert,
    /// Expert advice at a score.
    Board,
}

impl Keyword for Drill {
    const WORDS: &[(Self, &str)] = &[
        (Self::Hands, "hands"),
        (Self::Tricky, "tricky"),
        (Self::Basic, "basic"),
        (Self::Expert, "expert"),
        (Self::Board, "board"),
    ];
}

impl Drill {
    /// Whether it asks for a total, not a throw.
    pub fn counts(self) -> bool {
        matches!(self, Self::Hands | Self::Tricky)
    }
}

/// What the cards are: a hand or a crib to count, or a deal with one or other player's crib.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Count(CountedAs),
    Throw(Crib),
}

impl Keyword for Role {
    const WORDS: &[(Self, &str)] = &[
        (Self::Count(CountedAs::Hand), "hand"),
        (Self::Count(CountedAs::Crib), "crib"),
        (Self::Throw(Crib::Mine), "mine"),
        (Self::Throw(Crib::Theirs), "theirs"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// Four cards and then the starter, or a deal of six.
    pub cards: Hand,
    pub role: Role,
    pub board: Option<Board>,
}

impl Problem {
    /// The problem, if these parts make one for this drill.
    pub fn new(
        drill: Drill,
        cards: Hand,
        role: Option<Role>,
        board: Option<Board>,
    ) -> Option<Self> {
        let role = role.unwrap_or(Role::Count(CountedAs::Hand));
        let whole = match role {
            Role::Count(_) => drill.counts() && cards.len() == 5,
            Role::Throw(_) => !drill.counts() && cards.len() == 6,
        };
        (whole && board.is_some() == (drill == Drill::Board)).then_some(Self { cards, role, board })
    }

    pub fn deal(drill: Drill, random: &mut Rng) -> Self {
        match drill {
            Drill::Hands => Self::to_count(&shuffled(random), CountedAs::Hand),
            Drill::Tricky => Self::tricky(random),
            Drill::Basic | Drill::Expert | Drill::Board => Self {
                cards: sorted(&shuffled(random)[..6]),
                role: Role::Throw(if random.bool() { Crib::Mine } else { Crib::Theirs }),
                board: late_score(random).filter(|_| drill == Drill::Board),
            },
        }
    }

    fn to_count(deck: &[Card], counted_as: CountedAs) -> Self {
        let cards = [&sorted(&deck[..4])[..], &deck[4..5]].concat();
        Self {
            cards: Hand::new(&cards).unwrap_or_default(),
            role: Role::Count(counted_as),
            board: None,
        }
    }

    /// Deals until a hand has one of the things that players miscount.
    fn tricky(random: &mut Rng) -> Self {
        use Combination::*;
        let traps: [&[Combination]; 4] =
            [&[DoubleRun], &[TripleRun, DoubleDoubleRun], &[Flush], &[Nobs]];
        let trap = traps[usize::from(random.u8(..4))];
        let counted_as = if random.u8(..3) == 0 { CountedAs::Crib } else { CountedAs::Hand };
        loop {
            let deck = shuffled(random);
            // Judged as a hand, so that the crib's four-card non-flush comes up too.
            let show = Self::to_count(&deck, CountedAs::Hand).show(Settings::default());
            let lines = show.filter(|show| show.total() >= 5).map(|show| show.lines(Wording::Club));
            if lines.unwrap_or_default().iter().any(|line| trap.contains(&line.combination)) {
                return Self::to_count(&deck, counted_as);
            }
        }
    }

    /// The table's house rule and wording, in the standard game as this problem sets it.
    pub fn settings(&self, drill: Drill, table: Settings) -> Settings {
        let advice = if matches!(drill, Drill::Expert | Drill::Board) {
            Advice::Expert
        } else {
            Advice::Basic
        };
        let standard = Settings {
            variant: Variant::TwoPlayer,
            flush: table.flush,
            wording: table.wording,
            advice,
            ..Settings::default()
        };
        match self.role {
            Role::Count(counted_as) => Settings { counted_as, ..standard },
            Role::Throw(crib) => Settings { crib, ..standard },
        }
    }

    pub fn show(&self, table: Settings) -> Option<Show> {
        self.settings(Drill::Hands, table).show(self.cards.select(0b1111), *self.cards.get(4)?).ok()
    }

    pub fn throws(&self, drill: Drill, table: Settings) -> Option<Vec<Throw>> {
        self.settings(drill, table).throws(self.cards, self.board).ok()
    }
}

/// A close game in its second half, where the score starts to change the throw.
fn late_score(random: &mut Rng) -> Option<Board> {
    let mine = random.u32(60..=118);
    Board::new(mine, random.u32(mine - 15..=(mine + 15).min(118)), Target::Long).ok()
}

/// Draws are bytes, not `usize`, so that a seed deals the same cards on every machine.
pub fn shuffled(random: &mut Rng) -> [Card; 52] {
    let mut deck = Card::deck();
    for last in 1..52 {
        deck.swap(last.into(), random.u8(..=last).into());
    }
    deck
}

pub fn sorted(cards: &[Card]) -> Hand {
    let lowest_first: Vec<Card> = cards.iter().copied().collect::<CardSet>().iter().collect();
    Hand::new(&lowest_first).unwrap_or_default()
}
