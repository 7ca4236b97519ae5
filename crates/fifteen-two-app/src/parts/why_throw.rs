//! Why one throw beats another: the factor that accounts for most of the gap, in cards and figures.

use cribbage::{Board, Show};
use cribbage_advisor::{Crib, Throw, lab};

use super::gap::{Gap, PLAIN_TO_SEE};
use super::ranking::Advised;
use crate::words::two_places;

/// Pone may well peg this many.
const PEGGING_REACH: u8 = 4;
/// Pone may well count out from this far, with a little pegging.
const PONE_REACH: u8 = 16;

pub struct Comparison<'a> {
    pub advised: &'a Advised,
    pub best: &'a Throw,
    pub rival: &'a Throw,
}

#[derive(Clone, Copy)]
enum Factor {
    Hand,
    Crib,
    Pegging,
}

impl Comparison<'_> {
    pub fn gap(&self) -> Gap {
        Gap {
            points: [self.best.net, self.rival.net],
            wins: self.best.win.zip(self.rival.win).map(Into::into),
        }
    }

    pub fn sentence(&self) -> String {
        let ([best, rival], gap) =
            ([self.best, self.rival].map(|throw| self.advised.name(throw.discard)), self.gap());
        if self.best.rank == self.rival.rank {
            format!("Throwing {rival} is exactly as good as throwing {best}.")
        } else if let Some(end) = gap.all_but() {
            format!("The game is all but {end}, whether you throw {best} or {rival}.")
        } else if gap.is_close() {
            format!("{best} and {rival} are too close to matter. {}", gap.margin(&best))
        } else {
            format!("{best} beats {rival} because {}. {}", self.reason(), gap.margin("It"))
        }
    }

    fn reason(&self) -> String {
        let Some(board) = self.advised.board else {
            return self.on_average(largest(|factor| self.gain(factor)));
        };
        let gap = lab::win_gap(&self.advised.deal, board, self.best.discard, self.rival.discard);
        let factor = largest(|factor| match factor {
            Factor::Hand => gap.hand,
            Factor::Crib => gap.crib,
            Factor::Pegging => gap.pegging,
        });
        let (keep, shows) = (self.advised.name(self.best.keep), self.gain(factor) > PLAIN_TO_SEE);
        let needs = format!("you need {} and they need {}", board.i_need(), board.they_need());
        match factor {
            Factor::Hand if let Some(words) = self.counting_out(board) => words,
            // Counting out takes both, so the pegging is not the whole story if the hand has a share.
            Factor::Pegging
                if shows
                    && gap.hand > gap.pegging / 2.0
                    && let Some(words) =
                        self.counting_out(board).or_else(|| self.better_hand()) =>
            {
                format!("{words}, and pegs better too")
            }
            _ if shows => self.on_average(factor),
            Factor::Hand => match self.best_cuts(1..=29) {
                Some(cuts) => {
                    format!("{cuts}, and at this score that matters more than the average")
                }
                None => format!("{needs}, and the good cuts for {keep} come when they are needed"),
            },
            Factor::Crib => {
                format!("{needs}, and its crib suits that score, though not on average")
            }
            Factor::Pegging => {
                format!("{needs}, and {keep} pegs better for that score, though not on average")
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

    fn on_average(&self, factor: Factor) -> String {
        let keep = self.advised.name(self.best.keep);
        let [best, rival] = self.averages(factor).map(two_places);
        let words = match (factor, self.advised.crib) {
            (Factor::Hand, _) => format!("{keep} is the better hand"),
            (Factor::Crib, Crib::Mine) => "it gives your crib more".into(),
            (Factor::Crib, Crib::Theirs) => "it gives their crib less".into(),
            (Factor::Pegging, _) => format!("{keep} pegs better"),
        };
        format!("{words}: {best} against {rival}")
    }

    fn better_hand(&self) -> Option<String> {
        (self.gain(Factor::Hand) > PLAIN_TO_SEE).then(|| self.on_average(Factor::Hand))
    }

    /// Pone, within reach, wants the hand that gets there most often.
    fn counting_out(&self, board: Board) -> Option<String> {
        let need = Some(board.i_need())
            .filter(|&need| need <= PONE_REACH && self.advised.crib == Crib::Theirs)?;
        let cuts = self.best_cuts(need.saturating_sub(PEGGING_REACH).max(1)..=need)?;
        Some(format!("you count first and need {need}, and {cuts}"))
    }

    /// Of these counts, the one that the best keep reaches most often beyond the rival.
    fn best_cuts(&self, counts: std::ops::RangeInclusive<u8>) -> Option<String> {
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
        let keep = self.advised.name(self.best.keep);
        Some(format!("{keep} counts {count} or more on {best} of 46 cuts, against {rival}"))
    }
}

fn largest(part: impl Fn(Factor) -> f64) -> Factor {
    let larger = |most, next| if part(next) > part(most) { next } else { most };
    [Factor::Crib, Factor::Pegging].into_iter().fold(Factor::Hand, larger)
}
