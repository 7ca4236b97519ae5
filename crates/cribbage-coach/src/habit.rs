//! Habits that cost games, as a player would recognise them. Your games finds them, and Practice
//! drills them.

use cribbage::{Board, Card, Hand, Move, Pegging, Pile, Rank, Variant, rank_points};
use cribbage_advisor::{Chosen, Crib, Decision};
use fifteen_two_link::{Keyword, keywords};

/// A lead of this many holes is worth defending.
pub const WELL_AHEAD: u8 = 10;

keywords! {
    /// Of two that explain the same mistakes, the earlier says more.
    pub enum Habit {
        LeadingFives = "fives",
        LeadingHigh = "high-leads",
        MakingFiveOrTwentyOne = "twenty-one",
        PlayingOnWhenAhead = "playing-on",
        InvitingRuns = "inviting-runs",
        PassingUpPoints = "passing-up",
        BreakingUpRuns = "breaking-runs",
        FeedingTheirCrib = "feeding",
        StarvingMyCrib = "starving",
        BreakingUpPoints = "breaking-points",
        Miscounting = "miscounting",
    }
}

/// Where a choice is made.
pub enum Spot {
    Throw { dealt: Hand, crib: Crib },
    Lay { pile: Pile, last: Option<Card>, is_ahead: bool },
    Count,
}

impl Habit {
    pub fn title(self) -> &'static str {
        match self {
            Self::LeadingFives => "Leading fives",
            Self::LeadingHigh => "Leading high cards",
            Self::MakingFiveOrTwentyOne => "Making the count 5 or 21",
            Self::PlayingOnWhenAhead => "Playing on when ahead",
            Self::InvitingRuns => "Inviting runs",
            Self::PassingUpPoints => "Passing up points in the play",
            Self::BreakingUpRuns => "Breaking up runs",
            Self::FeedingTheirCrib => "Feeding their crib",
            Self::StarvingMyCrib => "Starving your own crib",
            Self::BreakingUpPoints => "Breaking up fifteens and pairs",
            Self::Miscounting => "Miscounting",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::LeadingFives => "Any of 16 ten-cards makes fifteen on a 5.",
            Self::LeadingHigh => "No card can make fifteen on a lead under 5.",
            Self::MakingFiveOrTwentyOne => "Any of 16 ten-cards then makes 15 or 31.",
            Self::PlayingOnWhenAhead => "With a lead, trading points helps them more than you.",
            Self::InvitingRuns => "A card within two ranks of theirs lets them peg a run first.",
            Self::PassingUpPoints => "Look for a fifteen, a pair or a run before you lay.",
            Self::BreakingUpRuns => "Many starters double a run or lengthen it.",
            Self::FeedingTheirCrib => "Fives, pairs, fifteens and touching cards all help a crib.",
            Self::StarvingMyCrib => "Points thrown to your own crib are still yours.",
            Self::BreakingUpPoints => "Count what each keep holds before you throw.",
            Self::Miscounting => "Go in order: fifteens, pairs, runs, flush and nobs.",
        }
    }
}

impl Spot {
    pub fn of(decision: &Decision) -> Self {
        match &decision.chosen {
            Chosen::Throw { dealt, .. } => Self::Throw { dealt: *dealt, crib: decision.crib },
            Chosen::Peg { moves, .. } => Self::after(moves, Some(decision.board)),
            Chosen::Claim { .. } | Chosen::Score { .. } => Self::Count,
        }
    }

    /// In a play for two.
    pub fn after(moves: &[Move], board: Option<Board>) -> Self {
        let pegging = Pegging::after(Variant::TwoPlayer, moves);
        let pile = pegging.play().pile();
        Self::Lay {
            pile,
            last: pegging.laid().last().copied().filter(|_| pile.count() > 0),
            is_ahead: board.is_some_and(|board| board.mine() >= board.theirs() + WELL_AHEAD),
        }
    }

    /// The habits that would explain choosing these cards in place of the best.
    pub fn habits(&self, chosen: &[Card], best: &[Card]) -> impl Iterator<Item = Habit> {
        let all = Habit::WORDS.iter().map(|&(habit, _)| habit);
        all.filter(move |&habit| match (self, chosen, best) {
            (Self::Throw { dealt, crib }, ..) => in_throwing(habit, *dealt, *crib, [chosen, best]),
            (&Self::Lay { pile, last, is_ahead }, [chosen], [best]) => {
                in_laying(habit, pile, last, is_ahead, [chosen.rank, best.rank])
            }
            _ => habit == Habit::Miscounting,
        })
    }
}

/// Each pair has what was chosen first, and then the best.
fn in_throwing(habit: Habit, dealt: Hand, crib: Crib, throws: [&[Card]; 2]) -> bool {
    let keeps = throws.map(|thrown| dealt.filter(|card| !thrown.contains(&card)));
    let (runs, points) = (keeps.map(|keep| longest_run(&keep)), keeps.map(|keep| points(&keep)));
    let gifts = throws.map(gift);
    match habit {
        Habit::BreakingUpRuns => runs[0] < runs[1],
        Habit::BreakingUpPoints => points[0] < points[1] && runs[0] >= runs[1],
        // A gift is not the fault when far more went out of the hand.
        Habit::FeedingTheirCrib => {
            crib == Crib::Theirs && gifts[0] > gifts[1] && points[1] <= points[0] + 2 * gifts[0]
        }
        Habit::StarvingMyCrib => {
            crib == Crib::Mine && gifts[0] < gifts[1] && points[0] >= points[1]
        }
        _ => false,
    }
}

fn in_laying(
    habit: Habit,
    pile: Pile,
    last: Option<Card>,
    is_ahead: bool,
    ranks: [Rank; 2],
) -> bool {
    let piles = ranks.map(|rank| pile.with(rank).unwrap_or(pile));
    let scores = piles.map(Pile::points);
    let sets_up = piles.map(|pile| matches!(pile.count(), 5 | 21));
    let is_near =
        |rank: Rank| last.is_some_and(|it| matches!(it.rank.index().abs_diff(rank.index()), 1 | 2));
    let invites = is_near(ranks[0]) && !is_near(ranks[1]) && scores[0] == 0;
    match habit {
        Habit::LeadingFives => last.is_none() && sets_up[0],
        Habit::LeadingHigh => last.is_none() && ranks[0] > Rank::Five && ranks[1] < Rank::Five,
        Habit::MakingFiveOrTwentyOne => last.is_some() && sets_up[0] && !sets_up[1],
        Habit::PlayingOnWhenAhead => is_ahead && (invites || scores[0] > scores[1]),
        Habit::InvitingRuns => invites,
        Habit::PassingUpPoints => scores[0] < scores[1],
        _ => false,
    }
}

fn points(cards: &[Card]) -> u8 {
    rank_points(cards.iter().map(|card| card.rank))
}

/// Nothing, unless it is three or more.
fn longest_run(cards: &[Card]) -> u32 {
    let ranks = cards.iter().fold(0_u16, |ranks, card| ranks | 1 << card.rank.index());
    (0..13).map(|low| (ranks >> low).trailing_ones()).filter(|&run| run >= 3).max().unwrap_or(0)
}

/// What a throw does for a crib, by the rules of thumb that players use.
fn gift(thrown: &[Card]) -> u8 {
    let fives = thrown.iter().filter(|card| card.rank == Rank::Five).count() as u8;
    let touch = thrown.windows(2).any(|two| two[0].rank.index().abs_diff(two[1].rank.index()) == 1);
    points(thrown) + 2 * fives + u8::from(touch)
}
