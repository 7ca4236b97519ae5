//! What one keep counts that another does not, before the cut or with it.

use cribbage::{Hand, Rank, rank_points};
use cribbage_advisor::Crib;

use super::advised::Comparison;
use crate::reason::Reason;
use crate::words::{any_of, plural};

/// A gift of this many points to their crib is worth a word.
const GIFT: f64 = 0.75;

/// What a keep holds before the cut.
#[derive(Clone, Copy)]
struct Holds {
    fifteens: u8,
    pairs: u8,
    /// The points for runs, and then for a flush.
    runs: u8,
    flush: u8,
}

impl Comparison<'_> {
    /// Basic advice has these two factors only.
    pub(super) fn for_hand_or_crib(&self) -> Reason {
        if self.crib_gain() > self.hand_gain() { self.for_the_crib() } else { self.for_the_hand() }
    }

    /// For the keep that counts more on average.
    pub(super) fn for_the_hand(&self) -> Reason {
        let [best, rival] = [self.best, self.rival].map(|throw| Holds::new(throw.keep));
        if best.total() <= rival.total() {
            return self.for_the_cut();
        }
        let is_a_gift = self.advised.crib == Crib::Theirs && self.crib_gain() < -GIFT;
        let because = match self.gift().filter(|_| is_a_gift) {
            Some(gift) => format!("it is worth giving their crib {gift}"),
            None => format!("that is {} before the cut", plural(best.total().into(), "point")),
        };
        Reason::new(format!("{}{}", self.keeping(), self.what_it_holds(best, rival)), because)
    }

    /// " for the run": whatever it has most of beyond the rival.
    fn what_it_holds(&self, best: Holds, rival: Holds) -> String {
        let (keep, ours, theirs) = (self.best.keep, best.points(), rival.points());
        let paired = keep.iter().find(|card| keep.set().of_rank(card.rank) > 1);
        let paired = paired.map_or("", |card| card.rank.name());
        // The last of equals is taken, and a run is what a player sees first.
        let most = (0..4).max_by_key(|&at| ours[at].saturating_sub(theirs[at]));
        let what = match (most, best) {
            (Some(2), _) if keep.iter().all(|&card| !self.advised.suitless.contains(card)) => {
                return format!(" of {} for the flush", keep[0].suit.name());
            }
            (Some(2), _) => "the flush".into(),
            (_, Holds { runs: 6, .. }) if rival.runs < 6 => "the double run".into(),
            (Some(3), Holds { runs: 4, .. }) => "the run of four".into(),
            (Some(3), _) => "the run".into(),
            (Some(1), Holds { pairs: 1, .. }) => format!("the pair of {paired}s"),
            (Some(1), Holds { pairs: 2, .. }) => "the two pairs".into(),
            (Some(1), Holds { pairs: 3, .. }) => format!("the three {paired}s"),
            (Some(1), _) => format!("the four {paired}s"),
            (_, Holds { fifteens: 1, .. }) => "the fifteen".into(),
            (_, Holds { fifteens, .. }) => {
                format!("the {} fifteens", ["two", "three", "four"][usize::from(fifteens) - 2])
            }
        };
        let has_a_run_too = most == Some(0) && best.runs > 0 && !what.ends_with("run");
        format!(" for {}{what}", if has_a_run_too { "the run and " } else { "" })
    }

    /// For a keep that is no better until the starter is cut. It names the cuts that gain most.
    fn for_the_cut(&self) -> Reason {
        let (keep, unseen) = (self.best.keep, self.advised.cards.set().rest());
        let gain = |rank| {
            let more = sure_count(keep, rank) as i8 - sure_count(self.rival.keep, rank) as i8;
            i32::from(more) * unseen.of_rank(rank) as i32
        };
        let by_rank =
            f64::from(Rank::ALL.map(gain).iter().sum::<i32>()) / f64::from(unseen.count());
        let jacks = |keep: Hand| keep.set().of_rank(Rank::Jack);
        let making = |count| {
            Rank::ALL.into_iter().filter(move |&it| gain(it) > 0 && sure_count(keep, it) == count)
        };
        let count = (0..=29).max_by_key(|&count| making(count).map(gain).sum::<i32>()).unwrap_or(0);
        let mut cuts: Vec<Rank> = making(count).collect();
        if cuts.is_empty()
            || jacks(keep) > jacks(self.rival.keep) && by_rank < self.hand_gain() / 2.0
        {
            return Reason::new(self.keeping(), "the Jack has a chance of his nobs");
        }
        if cuts.len() > 3 {
            let tens = cuts.iter().filter(|rank| rank.value() == 10).count();
            cuts.drain(..cuts.len() - if tens == 4 { 4 } else { 3 });
        }
        let may_be_more = jacks(keep) > 0 || Holds::new(keep).flush > 0;
        let at_least = if may_be_more { "at least " } else { "" };
        let because = format!("cut {} and you have {at_least}{count}", any_of(&cuts));
        Reason::new(self.keeping(), because)
    }
}

/// What a keep counts with a starter of this rank, whatever its suit.
pub(super) fn sure_count(keep: Hand, starter: Rank) -> u8 {
    rank_points(keep.iter().map(|card| card.rank).chain([starter])) + flush(keep)
}

fn flush(keep: Hand) -> u8 {
    if keep.iter().all(|card| card.suit == keep[0].suit) { keep.len() as u8 } else { 0 }
}

impl Holds {
    fn new(keep: Hand) -> Self {
        let sets = || (0..1 << keep.len()).map(|places| keep.select(places));
        let sum = |set: &Hand| set.iter().map(|card| card.rank.value()).sum::<u8>();
        let fifteens = sets().filter(|set| sum(set) == 15).count() as u8;
        let pairs = sets().filter(|set| set.len() == 2 && set[0].rank == set[1].rank).count() as u8;
        let runs = rank_points(keep.iter().map(|card| card.rank)) - 2 * (fifteens + pairs);
        Self { fifteens, pairs, runs, flush: flush(keep) }
    }

    /// What its fifteens, pairs, flush and runs count.
    fn points(self) -> [u8; 4] {
        [2 * self.fifteens, 2 * self.pairs, self.flush, self.runs]
    }

    fn total(self) -> u8 {
        self.points().iter().sum()
    }
}
