//! Why one throw beats another: the factor that accounts for most of the gap, in cards and figures.

use cribbage::{Board, Hand, Show};
use cribbage_advisor::{Crib, Throw};

use super::advised::{Advised, Comparison};
use super::ideas::{for_the_crib, for_the_hand, for_the_play};
use crate::gap::Gap;
use crate::precision::Precision;
use crate::reason::{Naming, Reason};
use crate::words::{ranks, two_places};

/// Averages nearer than this look alike in the table, so they cannot stand as a reason.
const PLAIN_TO_SEE: f64 = 0.025;

/// Pone may well peg this many.
const PEGGING_REACH: u8 = 4;
/// Pone may well count out from this far, with a little pegging.
const PONE_REACH: u8 = 16;

#[derive(Clone, Copy)]
enum Factor {
    Hand,
    Crib,
    Pegging,
}

impl Advised {
    /// "throw 4-6".
    pub fn throwing(&self, throw: &Throw) -> String {
        format!("throw {}", self.name(throw.discard))
    }

    /// Why the best throw beats `pick`, or else the next of other ranks. It is for a player who has
    /// just been told of that throw, or with none of the best, and so names only the other.
    pub fn why(&self, pick: Hand) -> String {
        let best = self.best();
        let chosen = self.find(pick).filter(|&throw| throw != best);
        if let Some(chosen) = chosen.filter(|throw| throw.rank > 1) {
            let naming = Naming { best: Some(self.throwing(best)), rival: Some("yours".into()) };
            return self.compare(chosen).explain(&naming);
        }
        // A pick that is equal best is set beside the first.
        let rival = chosen.map_or_else(|| self.next_best(), |_| best);
        let name = format!("throwing {}", self.name(rival.discard));
        self.compare(rival).explain(&Naming { best: None, rival: Some(name) })
    }

    /// The best throw and the idea behind it, with no figures.
    pub fn idea(&self, pick: Hand) -> String {
        let rival = self.find(pick).filter(|throw| throw.rank > 1).unwrap_or(self.next_best());
        self.compare(rival).explain(&Naming { best: Some(self.throwing(self.best())), rival: None })
    }

    fn next_best(&self) -> &Throw {
        let best = ranks(&self.best().discard);
        let differs = |throw: &&Throw| throw.rank > 1 && ranks(&throw.discard) != best;
        self.throws.iter().find(differs).unwrap_or(&self.throws[1])
    }
}

impl Comparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            places: 2,
            points: [self.best.net, self.rival.net],
            chances: self.best.chances().zip(self.rival.chances()).map(Into::into),
            stakes: self.advised.stakes,
            precision: Precision::at(self.advised.board),
        }
    }

    pub(super) fn explain(&self, naming: &Naming) -> String {
        let is_a_tie = self.best.rank == self.rival.rank;
        naming.explain(&self.gap(), is_a_tie, self.advised.outcomes().as_ref(), || {
            (self.advised.reason)(self)
        })
    }

    pub(super) fn reason_on_average(&self) -> Reason {
        self.on_average(largest(|factor| self.gain(factor)))
    }

    pub(super) fn reason_at_any_score(&self) -> Reason {
        let Advised { deal, board, .. } = self.advised;
        let split =
            |board| Some((board, deal.gap(board, self.best.discard, self.rival.discard).ok()?));
        let Some((board, gap)) = board.and_then(split) else {
            return self.reason_on_average();
        };
        let factor = largest(|factor| match factor {
            Factor::Hand => gap.hand,
            Factor::Crib => gap.crib,
            Factor::Pegging => gap.pegging,
        });
        let shows = self.gain(factor) > PLAIN_TO_SEE;
        let suits_the_score = |what: &str| {
            let (mine, theirs) = (board.i_need(), board.they_need());
            Reason::of_the_score(format!("You need {mine} and they need {theirs}, and {what}"))
        };
        match factor {
            Factor::Hand if let Some(reason) = self.counting_out(board) => reason,
            // Counting out takes both, so the pegging is not the whole story if the hand has a share.
            Factor::Pegging
                if shows
                    && gap.hand > gap.pegging / 2.0
                    && let Some(reason) =
                        self.counting_out(board).or_else(|| self.better_hand()) =>
            {
                Reason { idea: reason.idea + ", which pegs better too", ..reason }
            }
            _ if shows => self.on_average(factor),
            Factor::Hand => match self.best_cuts(1..=29) {
                Some((cuts, rival)) => Reason::new(
                    "Play to the score, not the average",
                    format!("The hand {cuts}"),
                    rival,
                ),
                None => suits_the_score("the hand’s good cuts come when they are needed"),
            },
            Factor::Crib => suits_the_score("the crib suits that better, though not on average"),
            Factor::Pegging => {
                suits_the_score("these cards peg better for that, though not on average")
            }
        }
    }

    fn averages(&self, factor: Factor) -> [f64; 2] {
        [self.best, self.rival].map(|throw| match factor {
            Factor::Hand => throw.hand,
            Factor::Crib => throw.crib,
            Factor::Pegging => throw.pegging.unwrap_or(0.0),
        })
    }

    /// The points that the best throw gains on the rival in one column.
    fn gain(&self, factor: Factor) -> f64 {
        let [best, rival] = self.averages(factor);
        if matches!((factor, self.advised.crib), (Factor::Crib, Crib::Theirs)) {
            rival - best
        } else {
            best - rival
        }
    }

    fn on_average(&self, factor: Factor) -> Reason {
        let (crib, both) = (self.advised.crib, [self.best, self.rival]);
        let (keeps, discards) = (both.map(|it| it.keep), both.map(|it| it.discard));
        let (idea, what): (String, _) = match (factor, crib) {
            (Factor::Hand, _) => (for_the_hand(keeps).into(), "The hand averages"),
            (Factor::Crib, Crib::Mine) => (for_the_crib(discards, crib), "Your crib averages"),
            (Factor::Crib, Crib::Theirs) => (for_the_crib(discards, crib), "Their crib averages"),
            (Factor::Pegging, _) => (for_the_play(keeps).into(), "The pegging nets"),
        };
        let [best, rival] = self.averages(factor).map(two_places);
        Reason::new(idea, format!("{what} {best}"), rival)
    }

    fn better_hand(&self) -> Option<Reason> {
        (self.gain(Factor::Hand) > PLAIN_TO_SEE).then(|| self.on_average(Factor::Hand))
    }

    /// Pone, within reach, wants the hand that gets there most often.
    fn counting_out(&self, board: Board) -> Option<Reason> {
        let need = Some(board.i_need())
            .filter(|&need| need <= PONE_REACH && self.advised.crib == Crib::Theirs)?;
        let (cuts, rival) = self.best_cuts(need.saturating_sub(PEGGING_REACH).max(1)..=need)?;
        let evidence = format!("You count first and need {need}, and it {cuts}");
        Some(Reason::new("Keep the hand to count out with", evidence, rival))
    }

    /// Of these counts, the one that the best keep reaches most often beyond the rival: in words, and
    /// with the rival's cuts.
    fn best_cuts(&self, counts: std::ops::RangeInclusive<u8>) -> Option<(String, usize)> {
        let starters = self.advised.cards.set().rest();
        let totals = [self.best, self.rival].map(|throw| {
            let shows = starters.iter().filter_map(|starter| Show::hand(throw.keep, starter).ok());
            shows.map(|show| show.total()).collect::<Vec<_>>()
        });
        let cuts = |count| {
            totals.each_ref().map(|all| all.iter().filter(|&&total| total >= count).count())
        };
        let ahead =
            counts.map(|count| (count, cuts(count))).filter(|(_, [best, rival])| best > rival);
        let (count, [best, rival]) = ahead.max_by_key(|(_, [best, rival])| best - rival)?;
        Some((format!("makes {count} or more on {best} of 46 cuts"), rival))
    }
}

fn largest(part: impl Fn(Factor) -> f64) -> Factor {
    let larger = |most, next| if part(next) > part(most) { next } else { most };
    [Factor::Crib, Factor::Pegging].into_iter().fold(Factor::Hand, larger)
}
