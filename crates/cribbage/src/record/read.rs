//! A record from text: each line's cards and moves, made into events.

use alloc::string::String;
use alloc::vec::Vec;

use super::deal::Deal;
use super::error::Flaw;
use super::lines;
use super::written_line::{Score, WrittenLine, score_of};
use crate::{Awaited, Event, HouseRules, Record, RecordError, Rules, Setup, Target, Variant};

/// A written score that is further than this from the true one is taken for a slip of the pen.
pub(super) const LIKELY_MISCOUNT: u8 = 12;

impl Record {
    /// Reads a game, one line a deal. It is a game for two to this target, under these house
    /// rules, unless its first line gives rules of its own.
    ///
    /// The last line may stop short. Whatever then needs no choice is added: any go, and the show.
    ///
    /// ```
    /// use cribbage::{HouseRules, Record, Target, Who};
    ///
    /// let text = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";
    /// let record = Record::read(text, Target::Long, HouseRules::default())?;
    /// assert_eq!(Who::BOTH.map(|who| record.state().score(who)), [25, 8]);
    /// # Ok::<(), cribbage::RecordError>(())
    /// ```
    pub fn read(text: &str, target: Target, house: HouseRules) -> Result<Self, RecordError> {
        Self::read_under(text, Rules { house, ..target.into() })
    }

    /// The same, with any rules for a text that gives none.
    pub fn read_under(text: &str, rules: Rules) -> Result<Self, RecordError> {
        let lines = lines::read(text, rules)?;
        let (number, first) = lines.deals.first().ok_or(Flaw::NoStart.on_line(1))?;
        let (written, insists) = start(first, lines.rules).map_err(|it| it.on_line(*number))?;
        let as_written = Self::from_lines(written, &lines.deals);
        if insists || !written.lacks_three_for_last() {
            return as_written;
        }
        // 0-0 is the start of a game, unless the later scores show that the three were not pegged.
        let whole = Self::from_lines(Setup::start(written.rules, written.dealer), &lines.deals);
        Self::better_fit(whole, as_written)
    }

    /// Of two readings of one text, the first, unless the other finds fewer scores wrong.
    pub fn better_fit(
        first: Result<Self, RecordError>,
        other: Result<Self, RecordError>,
    ) -> Result<Self, RecordError> {
        let is_wrong = |event: &&Event| matches!(event, Event::Adjust(..));
        let misfits = |record: &Result<Self, _>| {
            record.as_ref().map_or(usize::MAX, |it| it.events.iter().filter(is_wrong).count())
        };
        if misfits(&other) < misfits(&first) { other } else { first }
    }

    fn from_lines(setup: Setup, lines: &[(usize, String)]) -> Result<Self, RecordError> {
        let mut record = Self::new(setup);
        for (place, (number, line)) in lines.iter().enumerate() {
            let next = lines.get(place + 1).map(|(_, next)| &**next);
            record.add_line(line, place == 0, next).map_err(|flaw| flaw.on_line(*number))?;
        }
        Ok(record)
    }

    fn add_line(&mut self, line: &str, is_first: bool, next: Option<&str>) -> Result<(), Flaw> {
        let variant = self.setup().rules.variant;
        let line = WrittenLine::read(line, variant)?;
        line.score.filter(|_| !is_first).map_or(Ok(()), |score| self.add_score(score))?;
        if let Awaited::Deal(dealer) = self.state.awaited()
            && (line.dealer.is_some_and(|starred| starred != dealer)
                || line.score.and_then(|it| it.star).is_some_and(|it| it != variant.side(dealer)))
        {
            return Err(Flaw::Dealer);
        }
        let next_score = next.and_then(|next| score_of(next, variant));
        let mut deal = Deal::played(&self.state, &line)?.counted(&line, next_score)?;
        let may_stop = line.play_stops_short || line.play.moves.is_empty() || deal.is_cut_short;
        match (deal.state.awaited(), next) {
            (Awaited::Deal(_) | Awaited::Over(_), _) | (_, None) => {}
            (Awaited::Move(_), _) if !may_stop => return Err(Flaw::Unfinished),
            _ => deal = deal.passed(&next_score.ok_or(Flaw::NeedsScore)?),
        }
        Ok(deal.events.into_iter().try_for_each(|event| self.push(event))?)
    }

    /// Whatever the deal before leaves unexplained is a miscount.
    fn add_score(&mut self, score: Score) -> Result<(), Flaw> {
        let rules = self.setup().rules;
        for (side, written) in score.in_order(rules) {
            let who = rules.variant.seat_on(side);
            let counted = self.state.score(who);
            if written != counted {
                self.push(Event::Adjust(who, written)).or(Err(Flaw::Over))?;
            }
            if written.abs_diff(counted) > LIKELY_MISCOUNT && !score.insists {
                return Err(Flaw::FarOff { written, counted });
            }
        }
        Ok(())
    }
}

/// The start as it is written, and whether its score is insisted on.
fn start(line: &str, rules: Rules) -> Result<(Setup, bool), Flaw> {
    let (variant, score) = (rules.variant, score_of(line, rules.variant).ok_or(Flaw::NoStart)?);
    let dealer = match variant {
        Variant::FourPlayer => WrittenLine::read(line, variant)?.dealer.ok_or(Flaw::NoDealer)?,
        _ => variant.seat_on(score.star.ok_or(Flaw::NoStart)?),
    };
    let scores: Vec<u32> = variant.sides().iter().map(|&side| score.points[side].into()).collect();
    Ok((Setup::start(rules, dealer).with_scores(&scores)?, score.insists))
}
