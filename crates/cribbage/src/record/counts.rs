//! The show of one written line. Points that its cards cannot tell come from the next line's score,
//! and are given to a side, never to one hand.

use super::deal::Deal;
use super::error::Flaw;
use super::written_line::{Score, WrittenLine};
use crate::{Awaited, BySide, Event, Player, Side, Stage};

/// How many more points a side may have made than are pegged: one bit for each number from 1.
#[derive(Clone, Copy, Default)]
struct Leeway(u128);

impl Leeway {
    const ANY: Self = Self(!0);

    /// With any one of these points as well.
    fn plus(self, points: &[u8]) -> Self {
        Self(points.iter().fold(self.0, |all, points| all | (self.0 | 1) << points))
    }

    fn points(self) -> impl Iterator<Item = u8> {
        (1..128).filter(move |points| self.0 >> points & 1 == 1)
    }
}

impl Deal {
    /// The deal with its show, as far as that can be known from its line and the next score.
    pub fn counted(self, line: &WrittenLine, next: Option<Score>) -> Result<Self, Flaw> {
        let mut leeway = BySide::<Leeway>::default();
        if self.events.contains(&Event::UnseenStarter) {
            // It may have been his heels.
            leeway[self.side(Player::Dealer)] = Leeway::default().plus(&[2]);
        }
        self.count(line, &line.claims, next, leeway)
    }

    /// The deal with what is left of it unrecorded, and the pegs moved on to the next score.
    pub fn passed(self, next: &Score) -> Self {
        let sides = self.state.rules().variant.sides();
        self.passed_by(sides.iter().map(|&side| (side, Leeway::ANY)).collect(), next)
    }

    fn count(
        mut self,
        line: &WrittenLine,
        claims: &[Option<u8>],
        next: Option<Score>,
        mut leeway: BySide<Leeway>,
    ) -> Result<Self, Flaw> {
        let Awaited::Count(who, stage) = self.state.awaited() else {
            if !claims.is_empty() && self.state.winner().is_none() {
                return Err(Flaw::Claims);
            }
            next.inspect(|next| self.peg_up_to(next, leeway));
            return Ok(self);
        };
        let (&claim, claims) = claims.split_first().unwrap_or((&None, &[]));
        let side = self.state.rules().variant.side(who);
        let is_flush = stage == Stage::Hand && line.hands[who].is_some_and(|hand| hand.is_flush);
        let claim = claim.or_else(|| self.short_of_out(side, next?));
        let claim = claim.or_else(|| is_flush.then(|| self.with_a_flush())?);
        match (claim, self.state.show(), next) {
            (Some(_), ..) | (None, Some(_), None) => {}
            (None, Some(_), Some(_)) => leeway[side] = leeway[side].plus(&self.state.suit_points()),
            (None, None, Some(next)) => return Ok(self.passed_in_the_show(leeway, &next)),
            (None, None, None) => return Ok(self),
        }
        self.push(Event::Count(claim))?;
        let later = self.clone().count(line, claims, next, leeway)?;
        let Some(next) = next.filter(|next| self.ends_with(next) && later.miscounts(next) > 0)
        else {
            return Ok(later);
        };
        // Nothing is pegged once someone is out, so in the last deal a flush cannot wait.
        let sooner = core::mem::take(&mut leeway[side]).points().filter_map(|points| {
            let mut deal = self.clone();
            deal.peg(side, points).ok()?;
            deal.count(line, claims, Some(next), leeway).ok()
        });
        let fewer = |best: Self, deal: Self| {
            if deal.miscounts(&next) < best.miscounts(&next) { deal } else { best }
        };
        Ok(sooner.fold(later, fewer))
    }

    /// The claim that reaches the next score, if a true count would go out and that score does not.
    fn short_of_out(&self, side: Side, next: Score) -> Option<u8> {
        let (score, written) = (self.state.scores()[side], next.points[side]);
        let goes_out = score + self.state.show()?.total() >= self.target();
        written.checked_sub(score).filter(|_| goes_out && written < self.target())
    }

    /// The least that the next hand counts as a flush, unless its own suits already make one.
    fn with_a_flush(&self) -> Option<u8> {
        let kept = self.state.rules().variant.kept() as u8;
        let flush = self.state.suit_points().into_iter().filter(|&points| points >= kept).min()?;
        Some(self.state.show()?.total() + flush)
    }

    /// Passes at a count whose cards were not all seen. A side that has had its counts is still
    /// held to them.
    fn passed_in_the_show(mut self, mut leeway: BySide<Leeway>, next: &Score) -> Self {
        let counts = self.events.iter().filter(|event| matches!(event, Event::Count(_))).count();
        let mut unrecorded = BySide::default();
        let players = self.state.rules().variant.players().iter().skip(counts);
        for side in players.chain([&Player::Dealer]).map(|&player| self.side(player)) {
            (leeway[side], unrecorded[side]) = (Leeway::default(), Leeway::ANY);
        }
        self.peg_up_to(next, leeway);
        self.passed_by(unrecorded, next)
    }

    fn passed_by(mut self, leeway: BySide<Leeway>, next: &Score) -> Self {
        if self.push(Event::Pass).is_ok() {
            self.peg_up_to(next, leeway);
        }
        self
    }

    /// Moves each peg to the next score, if it has the leeway.
    fn peg_up_to(&mut self, next: &Score, leeway: BySide<Leeway>) {
        for (side, written) in next.in_order(self.state.rules()) {
            let score = self.state.scores()[side];
            let reaches = |points: &u8| (score + points).min(self.target()) == written;
            if let Some(points) = leeway[side].points().find(reaches) {
                // It is refused once the game is over, and is then a miscount.
                self.peg(side, points).ok();
            }
        }
    }

    fn peg(&mut self, side: Side, points: u8) -> Result<(), Flaw> {
        let to_go = self.target() - self.state.scores()[side];
        self.push(Event::Peg(self.state.rules().variant.seat_on(side), points.min(to_go)))
    }

    fn ends_with(&self, next: &Score) -> bool {
        next.in_order(self.state.rules()).any(|(_, written)| written == self.target())
    }

    /// How many of the written scores are not where the deal leaves the pegs.
    fn miscounts(&self, next: &Score) -> usize {
        let scores = next.in_order(self.state.rules());
        scores.filter(|&(side, written)| written != self.state.scores()[side]).count()
    }

    fn side(&self, player: Player) -> Side {
        self.state.rules().variant.side(self.state.who(player))
    }

    fn target(&self) -> u8 {
        self.state.rules().target.points()
    }
}
