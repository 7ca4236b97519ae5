//! What a dispute's cards score, set beside what has been pegged for them.

use cribbage::{BySide, Side, Who};
use fifteen_two_link::TableRules;

use super::dispute::Dispute;
use super::game::{Entry, Peg, Subject};
use super::sheet::Sheet;
use crate::widgets::dispute::{Scored, Whose};

/// More than this is never pegged by one of the quick keys.
const AT_A_TAP: i8 = 4;
/// More entries than this are of several deals, between which nobody tapped Next deal.
const MOST_IN_A_DEAL: usize = 40;

pub struct Ruling<'a> {
    pub sheet: &'a Sheet,
    /// Each thing that has been scored, with who takes what, in order.
    pub due: Vec<(Subject, Vec<(Who, u8)>)>,
    /// This deal's entries, each for what it is now taken to be for.
    pub pegs: Vec<(usize, Peg)>,
    is_play_over: bool,
}

impl<'a> Ruling<'a> {
    /// Cards score nothing if they are laid out for another game than the board's.
    pub fn new(dispute: &Dispute, scored: &Scored, table: TableRules, sheet: &'a Sheet) -> Self {
        let seated = |&(player, points): &(_, u8)| Some((sheet.seat_of(player)?, points));
        let play = (!scored.play.is_empty()).then(|| (Subject::Play, scored.play.clone()));
        let hands = scored.hands.iter().map(|&(it, n)| (Subject::Show(it), vec![(it.player(), n)]));
        let due = play.into_iter().chain(hands).filter_map(|(subject, points)| {
            Some((subject, points.iter().map(seated).collect::<Option<_>>()?))
        });
        let due = due.filter(|_| table.variant == sheet.seating.variant);
        let mut ruling = Self {
            sheet,
            due: due.collect(),
            pegs: sheet.game.this_deal(),
            is_play_over: scored.is_play_over,
        };
        // The crib is pegged last, so it has first call on the latest entries.
        for (subject, due) in ruling.due.clone().into_iter().rev() {
            let places = ruling.likely(subject, &due);
            let likely = ruling.pegs.iter_mut().filter(|(place, _)| places.contains(place));
            likely.for_each(|(_, peg)| peg.subject = Some(subject));
        }
        for &(place, subject) in &dispute.said {
            let said = ruling.pegs.iter_mut().filter(|it| it.0 == place);
            said.for_each(|(_, peg)| peg.subject = subject);
        }
        ruling
    }

    pub fn side(&self, who: Who) -> Side {
        self.sheet.seating.variant.side(who)
    }

    /// What a side has pegged for this, and what it should have.
    pub fn figures(&self, subject: Subject, side: Side) -> (i32, i32) {
        let pegs = self.pegs.iter().map(|it| it.1).filter(|peg| peg.subject == Some(subject));
        let due = self.due.iter().filter(|it| it.0 == subject).flat_map(|it| &it.1);
        (
            pegs.filter(|peg| self.side(peg.who) == side).map(|peg| i32::from(peg.points)).sum(),
            due.filter(|it| self.side(it.0) == side).map(|it| i32::from(it.1)).sum(),
        )
    }

    /// The entries that put the board right, in the order that they would have been pegged.
    pub fn corrections(&self) -> Vec<Peg> {
        let (variant, mut pegs) = (self.sheet.seating.variant, Vec::new());
        for &(subject, ref due) in &self.due {
            let mut add = |who, points: i32| {
                let peg = Peg { who, points: points as i8, subject: Some(subject), follows: true };
                pegs.extend((points != 0).then_some(peg));
            };
            let mut pegged = BySide::<i32>::default();
            for &side in variant.sides() {
                let (has, should) = self.figures(subject, side);
                add(variant.seat_on(side), (should - has).min(0));
                pegged[side] = has;
            }
            for &(who, points) in due {
                let paid = pegged[self.side(who)].min(points.into());
                add(who, i32::from(points) - paid);
                pegged[self.side(who)] -= paid;
            }
        }
        pegs.iter_mut().take(1).for_each(|first| first.follows = false);
        pegs
    }

    /// The board once it is put right. Whatever comes after the winning point is not counted.
    pub fn applied(&self) -> Sheet {
        let mut sheet = self.sheet.clone();
        self.pegs.iter().for_each(|&(place, peg)| sheet.game.attribute(place, peg.subject));
        self.corrections().into_iter().for_each(|peg| _ = sheet.game.push(Entry::Peg(peg)));
        sheet
    }

    /// The entries that look as if they were for this. The players see which, and can say otherwise.
    fn likely(&self, subject: Subject, due: &[(Who, u8)]) -> Vec<usize> {
        let is_known = self.pegs.iter().any(|(_, peg)| peg.subject == Some(subject));
        let likely = match subject {
            Subject::Play => self.likely_play(due),
            Subject::Show(_) if is_known => Vec::new(),
            Subject::Show(whose) => self.likely_count(whose, due[0]),
        };
        likely.iter().filter(|(_, peg)| peg.subject.is_none()).map(|it| it.0).collect()
    }

    /// The stretch of the deal's entries that comes nearest to what the play scores.
    fn likely_play(&self, due: &[(Who, u8)]) -> Vec<(usize, Peg)> {
        let could_be = |it: &&(usize, Peg)| it.1.subject.is_none_or(|it| it == Subject::Play);
        let pegs: Vec<_> = self.pegs.iter().filter(could_be).copied().collect();
        let pegs = &pegs[pegs.len().saturating_sub(MOST_IN_A_DEAL)..];
        let gap = |stretch: &&[(usize, Peg)]| {
            let mut gaps = BySide::<i32>::default();
            due.iter().for_each(|&(who, points)| gaps[self.side(who)] += i32::from(points));
            stretch.iter().for_each(|(_, it)| gaps[self.side(it.who)] -= i32::from(it.points));
            self.sheet.seating.variant.sides().iter().map(|&side| gaps[side].abs()).sum::<i32>()
        };
        // Until the play is over, a peg by whoever laid the last card is the very claim in dispute.
        let is_claim =
            |(it, last): (&(_, Peg), &(Who, _))| self.side(it.1.who) == self.side(last.0);
        let has_claim = !self.is_play_over && pegs.last().zip(due.last()).is_some_and(is_claim);
        let ends = (if has_claim { pegs.len() } else { 0 }..=pegs.len()).rev();
        let stretches = ends.flat_map(|end| (0..end).map(move |start| &pegs[start..end]));
        let none = (!has_claim).then_some(&[][..]);
        stretches.chain(none).min_by_key(gap).unwrap_or_default().to_vec()
    }

    /// A count is one entry from the pad, or a row of quick taps. The dealer's hand and crib are
    /// the two that their side has last pegged without a break.
    fn likely_count(&self, whose: Whose, (who, total): (Who, u8)) -> Vec<(usize, Peg)> {
        let is_own = |it: &(usize, Peg)| self.side(it.1.who) == self.side(who);
        let end = self.pegs.iter().rposition(is_own).map_or(0, |last| last + 1);
        let start =
            self.pegs[..end].iter().rposition(|it| !is_own(it)).map_or(0, |other| other + 1);
        // No count starts with 1, but the last card of the play does end with it.
        let start = start + self.pegs[start..end].iter().take_while(|it| it.1.points == 1).count();
        let is_one = |one: &(_, Peg), next: &(_, Peg)| {
            one.1.subject == next.1.subject
                && (one.1.subject.is_some() || one.1.points.max(next.1.points) <= AT_A_TAP)
        };
        let mut counts: Vec<_> = self.pegs[start..end].chunk_by(is_one).collect();
        counts.retain(|it| it[0].1.subject != Some(Subject::Play));
        let count = match (whose, &counts[..]) {
            (Whose::Crib, [.., _, count]) | (Whose::Dealer, [.., count, _]) => count,
            (Whose::Crib, _) | (_, []) => return Vec::new(),
            (_, [.., count]) => count,
        };
        // A few points are as likely to be from the play.
        let sum: i32 = count.iter().map(|it| i32::from(it.1.points)).sum();
        // Quick taps that reach the total and go on are the hand, and then the crib.
        let reached = |&taps: &usize| {
            count[..taps].iter().map(|it| i32::from(it.1.points)).sum::<i32>() == total.into()
        };
        let taps = (1..count.len()).find(reached).filter(|_| whose == Whose::Dealer);
        if sum > AT_A_TAP.into() {
            count[..taps.unwrap_or(count.len())].to_vec()
        } else {
            Vec::new()
        }
    }
}
