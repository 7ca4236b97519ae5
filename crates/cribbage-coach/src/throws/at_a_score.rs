//! Expert's reasons, in which the pegging and the score have a say.

use std::ops::RangeInclusive;

use cribbage::{Board, Hand, Rank, Show, SuitFacts};
use cribbage_advisor::{Crib, ThrowGap};

use super::advised::Comparison;
use super::hand::sure_count;
use crate::reason::Reason;

/// Averages nearer than this look alike in the table, so they cannot stand as a reason.
const PLAIN_TO_SEE: f64 = 0.025;
/// A player may well peg this many.
const PEGGING_REACH: u8 = 4;
/// And may possibly peg this many.
const PEGGING_OUT: u8 = 7;
/// Pone may well count out from this far, with a little pegging.
const PONE_REACH: u8 = 16;

/// How often the best keep makes a count.
struct Cuts {
    count: u8,
    /// Of the 46.
    cuts: usize,
}

impl Comparison<'_> {
    /// For whichever of hand, crib and pegging accounts for most of the gap.
    pub(super) fn for_any_factor(&self) -> Reason {
        let (deal, best, rival) = (self.advised.deal, self.best.discard, self.rival.discard);
        match self.advised.board.and_then(|at| Some((at, deal.gap(at, best, rival).ok()?))) {
            Some((board, shares)) => self.at(board, shares),
            None if self.pegging_gain() > self.hand_gain().max(self.crib_gain()) => {
                self.for_the_pegging()
            }
            None => self.for_hand_or_crib(),
        }
    }

    fn at(&self, board: Board, ThrowGap { hand, crib, pegging, .. }: ThrowGap) -> Reason {
        // Counting out takes the pegging too, so that is not the whole story if the hand has a share.
        let is_the_hand = hand >= crib.max(pegging) || pegging > crib && hand > pegging / 2.0;
        if let Some(reason) = self.counting_out(board).filter(|_| is_the_hand) {
            return reason;
        }
        let reason = if pegging > hand.max(crib) {
            self.pegging_at(board)
        } else if crib > hand {
            if self.crib_gain() > PLAIN_TO_SEE { self.for_the_crib() } else { self.crib_at() }
        } else if self.hand_gain() > PLAIN_TO_SEE {
            self.for_the_hand()
        } else {
            self.hand_at()
        };
        reason.aimed(&self.gap())
    }

    /// Pone, within reach, wants the hand that gets there most often.
    fn counting_out(&self, board: Board) -> Option<Reason> {
        let need = Some(board.i_need())
            .filter(|&need| need <= PONE_REACH && self.advised.crib == Crib::Theirs)?;
        let cuts = self.best_cuts(need.saturating_sub(PEGGING_REACH).max(1)..=need)?;
        let advice = format!("you need {need} and count first, so {}", self.keeping());
        Some(Reason::new(advice, self.in_words(cuts)))
    }

    /// For a keep that counts no more on average.
    fn hand_at(&self) -> Reason {
        let Some(cuts) = self.best_cuts(1..=29) else {
            return Reason::new(self.keeping(), "its good cuts come when they are most needed");
        };
        let advice = match f64::from(cuts.count) > self.best.hand {
            true => format!("{} and hope for a big hand", self.keeping()),
            false => format!("play safe and {}", self.keeping()),
        };
        Reason::new(advice, self.in_words(cuts))
    }

    /// For a throw that does no better by the crib on average: the count that it does best by.
    fn crib_at(&self) -> Reason {
        let (advised, is_mine) = (self.advised, self.advised.crib == Crib::Mine);
        let [best, rival] =
            [self.best, self.rival].map(|it| advised.deal.explain_expert(it.discard));
        let gain = |count: &u8| match (&best, &rival) {
            (Ok(best), Ok(rival)) => {
                let more = best.crib.at_least(*count) - rival.crib.at_least(*count);
                if is_mine { more } else { -more }
            }
            _ => 0.0,
        };
        let count = (1..=29).max_by(|one, other| gain(one).total_cmp(&gain(other))).unwrap_or(1);
        let (whose, how) = if is_mine { ("your", "more") } else { ("their", "less") };
        let advice = format!("{}, not {}", self.throwing(), self.name(self.rival));
        Reason::new(advice, format!("{whose} crib is then {how} likely to reach {count}"))
    }

    fn pegging_at(&self, board: Board) -> Reason {
        let (mine, theirs, keeping) = (board.i_need(), board.they_need(), self.keeping());
        let [ours, other] = self.swapped();
        let counts_first = self.advised.crib == Crib::Theirs;
        let is_enough = |cut| sure_count(self.best.keep, cut) >= mine;
        let because = match (mine <= PEGGING_OUT, theirs <= PEGGING_OUT) {
            _ if counts_first && theirs == 1 => {
                format!("the dealer is sure to peg 1, so you must peg {mine} first")
            }
            _ if counts_first && Rank::ALL.into_iter().all(is_enough) => {
                format!("it will count you out, so just stop them pegging {theirs}")
            }
            (true, true) => format!("you need {mine}, and must stop them pegging {theirs}"),
            (true, false) if counts_first => format!("you need {mine}, and may have to peg for it"),
            (true, false) => format!("you need {mine}, and want to peg out before they count"),
            (false, true) => format!("you must stop them pegging the {theirs} that they need"),
            _ if self.pegging_gain() > PLAIN_TO_SEE => return self.for_the_pegging(),
            _ => format!("with them needing {theirs}, {ours} will serve better than {other}"),
        };
        Reason::new(keeping + " for the pegging", because)
    }

    /// Of these counts, the one that the best keep reaches most often beyond the rival.
    fn best_cuts(&self, counts: RangeInclusive<u8>) -> Option<Cuts> {
        let totals = [self.best, self.rival].map(|it| self.counts(it.keep).collect::<Vec<_>>());
        let cuts = |count| {
            totals.each_ref().map(|all| all.iter().filter(|&&total| total >= count).count())
        };
        let ahead =
            counts.map(|count| (count, cuts(count))).filter(|(_, [best, rival])| best > rival);
        let (count, [cuts, _]) = ahead.max_by_key(|(_, [best, rival])| best - rival)?;
        Some(Cuts { count, cuts })
    }

    /// With each starter, whose suit adds nothing unless every suit in the deal is known.
    fn counts(&self, keep: Hand) -> impl Iterator<Item = u8> {
        self.advised.cards.set().rest().iter().map(move |starter| {
            let show =
                Show::hand(keep, starter).ok().filter(|_| self.advised.suitless.count() == 0);
            show.map_or_else(|| sure_count(keep, starter.rank), |show| show.total())
        })
    }

    fn in_words(&self, Cuts { count, cuts }: Cuts) -> String {
        let keep = self.best.keep;
        let heeds_suit = keep.set().of_rank(Rank::Jack) > 0 || SuitFacts::of(&keep, None).flush;
        let at_least =
            if heeds_suit && self.advised.suitless.count() > 0 { "at least " } else { "" };
        match cuts {
            46 => format!(
                "it is worth at least {} whatever is cut",
                self.counts(keep).min().unwrap_or(count)
            ),
            _ => format!("it makes {count} or more on {at_least}{cuts} of the 46 cuts"),
        }
    }
}
