//! Expert's reasons, in which the pegging and the score have a say.

use std::ops::RangeInclusive;

use cribbage::{Board, Hand, Rank, Show, SuitFacts};
use cribbage_advisor::{Crib, ThrowGap};

use super::advised::Comparison;
use super::hand::sure_count;
use super::pegging::low_cards;
use crate::endings::{Ending, EndingGap};
use crate::reason::Reason;

/// Averages nearer than this look alike in the table, so they cannot stand as a reason.
const PLAIN_TO_SEE: f64 = 0.025;
/// A player may well peg this many.
const PEGGING_REACH: u8 = 4;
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
        let is_pone = self.advised.crib == Crib::Theirs;
        let gap = self.gap();
        let endings =
            self.advised.endings().and(EndingGap::new(self.best.endings, self.rival.endings, &gap));
        let if_it_decides = |ending| endings.as_ref()?.accounts(ending).then_some(ending);

        if let Some(reason) = self.counting_out(board).filter(|_| is_the_hand) {
            return reason;
        }
        let (reason, ending) = if pegging > hand.max(crib) {
            match endings.as_ref().and_then(|it| it.pegging_out().or(it.counting_out(is_pone))) {
                Some(ending) => (self.pegging_for(ending, board), Some(ending)),
                None => (self.pegging_at(board), None),
            }
        } else if crib > hand {
            let reason =
                if self.crib_gain() > PLAIN_TO_SEE { self.for_the_crib() } else { self.crib_at() };
            (reason, if_it_decides(if is_pone { Ending::TheyCountOut } else { Ending::ICountOut }))
        } else {
            let reason =
                if self.hand_gain() > PLAIN_TO_SEE { self.for_the_hand() } else { self.hand_at() };
            (reason, if_it_decides(Ending::ICountOut))
        };
        match ending {
            Some(ending) => reason.after(ending.purpose()),
            None => reason.aimed(&gap),
        }
    }

    /// Pone, within reach, wants the hand that gets there most often.
    fn counting_out(&self, board: Board) -> Option<Reason> {
        let need = Some(board.i_need())
            .filter(|&need| need <= PONE_REACH && self.advised.crib == Crib::Theirs)?;
        let cuts = self.best_cuts(need.saturating_sub(PEGGING_REACH).max(1)..=need)?;
        let because = format!("you need {need}, and {}", self.in_words(cuts));
        Some(Reason::new(self.keeping(), because).after("to count out first,"))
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

    /// For a keep whose pegging brings about this ending, or prevents it.
    fn pegging_for(&self, ending: Ending, board: Board) -> Reason {
        let (mine, theirs) = (board.i_need(), board.they_need());
        let is_pone = self.advised.crib == Crib::Theirs;
        let is_enough = |cut| sure_count(self.best.keep, cut) >= mine;
        let because = match ending {
            Ending::IPegOut if is_pone && theirs == 1 => {
                "the dealer is sure to peg 1, so you must get there first".into()
            }
            Ending::TheyPegOut if is_pone && Rank::ALL.into_iter().all(is_enough) => {
                format!("they need {theirs}, and if they fall short this hand counts you out")
            }
            Ending::IPegOut | Ending::ICountOut => {
                format!("you need {mine}, and {}", self.in_the_play(true))
            }
            _ => format!("they need {theirs}, and {}", self.in_the_play(false)),
        };
        Reason::new(self.keeping(), because)
    }

    /// For one whose pegging matters, though no one ending accounts for that.
    fn pegging_at(&self, board: Board) -> Reason {
        if self.pegging_gain() > PLAIN_TO_SEE {
            return self.for_the_pegging();
        }
        let because = format!("they need {}, and {}", board.they_need(), self.in_the_play(false));
        Reason::new(self.keeping() + " for the pegging", because)
    }

    /// What the best keep has that the rival lacks, for scoring or for giving nothing away.
    fn in_the_play(&self, to_score: bool) -> String {
        let more = |count: fn(Hand) -> usize| count(self.best.keep) > count(self.rival.keep);
        let ranks = |keep: Hand| Rank::ALL.iter().filter(|&&it| keep.set().of_rank(it) > 0).count();
        match (to_score, more(low_cards), more(ranks)) {
            (true, true, _) => "low cards pick up gos and 31s".into(),
            (false, true, _) => "low cards let you play on when the count is high".into(),
            (true, _, true) => "different ranks give you more ways to score".into(),
            (false, _, true) => "different ranks give you more safe cards".into(),
            _ => {
                let [ours, other] = self.swapped();
                format!("{ours} will serve better than {other} in the play")
            }
        }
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
