//! Deals a problem for each drill.

use cribbage::{Board, Card, Combination, Show, Target, Wording};
use cribbage_advisor::Crib;
use fastrand::Rng;
use fifteen_two_link::CountedAs;

use super::problem::{Drill, Problem, Task};
use crate::parts::shuffle::shuffled;
use crate::words::lowest_first;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

impl Problem {
    pub fn deal(drill: Drill, random: &mut Rng) -> Self {
        let task = match drill {
            Drill::Hands => to_count(&shuffled(random), CountedAs::Hand),
            Drill::Tricky => tricky(random),
            Drill::Basic | Drill::Expert | Drill::Board => Task::Throw {
                deal: lowest_first(&shuffled(random)[..6]),
                crib: if random.bool() { Crib::Mine } else { Crib::Theirs },
            },
        };
        Self { drill, task, board: late_score(random).filter(|_| drill == Drill::Board) }
    }

    /// Days are counted in UTC, so that everyone has the same cards.
    pub fn of_the_day(drill: Drill, now: u64) -> Self {
        Self::deal(drill, &mut Rng::with_seed(now / DAY_MS))
    }

    /// Today's number, if this is the deal of the day.
    pub fn day(&self, now: u64) -> Option<u64> {
        (*self == Self::of_the_day(self.drill, now)).then_some(now / DAY_MS)
    }
}

fn to_count(deck: &[Card], counted_as: CountedAs) -> Task {
    Task::Count { hand: lowest_first(&deck[..4]), starter: deck[4], counted_as }
}

/// Deals until a hand has one of the things that players miscount.
fn tricky(random: &mut Rng) -> Task {
    use Combination::*;
    let traps: [&[Combination]; 4] =
        [&[DoubleRun], &[TripleRun, DoubleDoubleRun], &[Flush], &[Nobs]];
    let trap = traps[usize::from(random.u8(..4))];
    let counted_as = if random.u8(..3) == 0 { CountedAs::Crib } else { CountedAs::Hand };
    loop {
        let deck = shuffled(random);
        // Judged as a hand, so that the crib's four-card non-flush comes up too.
        let show = Show::hand(lowest_first(&deck[..4]), deck[4]).ok();
        let lines = show.filter(|show| show.total() >= 5).map(|show| show.lines(Wording::Club));
        if lines.unwrap_or_default().iter().any(|line| trap.contains(&line.combination)) {
            return to_count(&deck, counted_as);
        }
    }
}

/// A close game in its second half, where the score starts to change the choice.
fn late_score(random: &mut Rng) -> Option<Board> {
    let mine = random.u32(60..=118);
    Board::new(mine, random.u32(mine - 15..=(mine + 15).min(118)), Target::Long).ok()
}
