//! One sentence on why one throw beats another, made from their figures.

use cribbage::{Board, Hand, Show};
use cribbage_advisor::{Crib, Throw};

use crate::words::{names, percent, ranks, two_places};

/// A smaller gap in points is not worth a player's thought.
pub const CLOSE_IN_POINTS: f64 = 0.1;
/// The same, as a chance of winning.
const CLOSE_IN_GAMES: f64 = 0.002;
/// A player who needs no more than this may well peg out.
const PEGGING_REACH: u8 = 4;
/// The dealer usually pegs this many, before pone can count.
const DEALERS_PEGGING: u8 = 2;
/// Pone makes about this much in a deal.
const PONE_REACH: u8 = 10;
/// The dealer makes this much in a very good deal.
const DEALER_REACH: u8 = 26;

pub struct Comparison<'a> {
    pub best: &'a Throw,
    pub rival: &'a Throw,
    pub crib: Crib,
    pub board: Option<Board>,
}

impl Comparison<'_> {
    pub fn sentence(&self) -> String {
        let (best, rival) = self.names();
        if self.best.rank == self.rival.rank {
            return format!("Throwing {rival} is exactly as good as throwing {best}.");
        }
        let all_but = match self.best.win.zip(self.rival.win) {
            Some((best, _)) if best < CLOSE_IN_GAMES => Some("lost"),
            Some((_, rival)) if rival > 1.0 - CLOSE_IN_GAMES => Some("won"),
            _ => None,
        };
        if let Some(end) = all_but {
            return format!("The game is all but {end}, whether you throw {best} or {rival}.");
        }
        let wins = self.best.win.zip(self.rival.win).filter(|(best, rival)| best != rival);
        let (margin, close, reason) = match wins.zip(self.board) {
            Some(((ours, theirs), board)) => {
                let (gap, chance) = (ours - theirs, percent(ours));
                let margin =
                    format!("{} games in 100 ({chance} to win)", gap_in_words(gap * 100.0));
                (margin, gap < CLOSE_IN_GAMES, self.board_reason(board))
            }
            None => {
                let gap = self.best.net - self.rival.net;
                (
                    format!("{} points", gap_in_words(gap)),
                    gap < CLOSE_IN_POINTS,
                    self.points_reason(),
                )
            }
        };
        let reason = if close { "the two are too close to matter" } else { &reason };
        format!("Throwing {best} beats {rival} by {margin}: {reason}.")
    }

    /// Ranks, as players say them, unless only suits tell the two throws apart.
    fn names(&self) -> (String, String) {
        let (best, rival) = (&self.best.discard, &self.rival.discard);
        match (same_ranks(best, rival), best.len()) {
            (false, 2) => (ranks(best), ranks(rival)),
            _ => (format!("the {}", names(best)), format!("the {}", names(rival))),
        }
    }

    /// The part of the net in which the best throw gains most.
    fn points_reason(&self) -> String {
        let (best, rival) = (self.best, self.rival);
        let (crib_sign, crib_words) = match self.crib {
            Crib::Mine => (1.0, "it feeds your crib more"),
            Crib::Theirs => (-1.0, "it starves their crib"),
        };
        let parts = [
            (1.0, "it keeps a better hand", best.hand, rival.hand),
            (crib_sign, crib_words, best.crib, rival.crib),
            (
                1.0,
                "this keep pegs better",
                best.pegging.unwrap_or(0.0),
                rival.pegging.unwrap_or(0.0),
            ),
        ];
        let gain = |(sign, _, best, rival): (f64, &str, f64, f64)| sign * (best - rival);
        let (_, words, best, rival) = parts
            .into_iter()
            .fold(parts[0], |most, part| if gain(part) > gain(most) { part } else { most });
        format!("{words}, {}", against(best, rival))
    }

    fn board_reason(&self, board: Board) -> String {
        let (i_need, they_need) = (board.i_need(), board.they_need());
        let pone = self.crib == Crib::Theirs;
        let gets_there = self.gets_there(i_need);
        let may_count_out =
            pone && i_need <= PONE_REACH + PEGGING_REACH && they_need > DEALERS_PEGGING;
        if let Some(words) = gets_there.as_ref().filter(|_| may_count_out) {
            format!("you count first and need {i_need}, and {words}")
        } else if i_need <= PEGGING_REACH {
            format!("you need only {i_need}, and this keep is likelier to peg that in time")
        } else if they_need <= PEGGING_REACH {
            format!("they need only {they_need}, so it comes down to the pegging")
        } else if pone
            && they_need <= DEALER_REACH
            && self.best.crib + CLOSE_IN_POINTS < self.rival.crib
        {
            let cribs = against(self.best.crib, self.rival.crib);
            format!("the dealer is close, needing {they_need}, so starve the crib, {cribs}")
        } else if !pone && they_need <= PONE_REACH {
            let hope = match self.best.net > self.rival.net {
                true => format!("but if they fall short {}", self.points_reason()),
                false => "so pegging matters more than your hand".into(),
            };
            format!("they count first and need {they_need}, {hope}")
        } else if self.best.net > self.rival.net {
            self.points_reason()
        } else if let Some(words) = gets_there {
            format!("you need {i_need}, and {words}")
        } else {
            let cost = gap_in_words(self.rival.net - self.best.net);
            format!(
                "it gives up {cost} points on average, for scores that suit this position better"
            )
        }
    }

    /// How the best keep goes out more often, with as little pegging as shows it.
    fn gets_there(&self, need: u8) -> Option<String> {
        (0..need.min(PEGGING_REACH)).find_map(|pegged| {
            let (best, rival) = (outs(self.best, need - pegged), outs(self.rival, need - pegged));
            let given = if pegged == 0 { String::new() } else { format!("if you peg {pegged} ") };
            (best > rival).then(|| {
                format!("{given}this keep gets there on {best} of 46 cuts, against {rival}")
            })
        })
    }
}

pub fn same_ranks(one: &Hand, other: &Hand) -> bool {
    one.iter().all(|card| one.set().of_rank(card.rank) == other.set().of_rank(card.rank))
}

/// How many starters give the keep this many points.
fn outs(throw: &Throw, points: u8) -> usize {
    let unseen = throw.discard.iter().fold(throw.keep.set(), |seen, &card| seen.with(card)).rest();
    let enough =
        |&starter: &_| Show::hand(throw.keep, starter).is_ok_and(|show| show.total() >= points);
    unseen.iter().filter(enough).count()
}

fn against(best: f64, rival: f64) -> String {
    format!("{} against {}", two_places(best), two_places(rival))
}

pub fn gap_in_words(gap: f64) -> String {
    if gap < 0.005 { "less than 0.01".into() } else { two_places(gap) }
}
