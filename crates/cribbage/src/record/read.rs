//! A record from text: each line's cards and moves, made into events.

use alloc::vec::Vec;

use super::error::Flaw;
use super::lines;
use super::moves::Moves;
use super::suits::{Shows, Suiting};
use super::written_line::{Score, WrittenLine, score_of};
use crate::{
    Awaited, Event, GameState, Hand, HouseRules, Move, Record, RecordError, Rules, Setup, Side,
    Target, Variant, Who,
};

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
        let lines = lines::read(text)?;
        let rules = lines.rules.unwrap_or(rules);
        let (number, first) = lines.deals.first().ok_or(Flaw::NoStart.on_line(1))?;
        let mut record = start(first, rules).map_err(|flaw| flaw.on_line(*number))?;
        for (place, (number, line)) in lines.deals.iter().enumerate() {
            let next = lines.deals.get(place + 1).map(|(_, next)| &**next);
            record.add_line(line, next).map_err(|flaw| flaw.on_line(*number))?;
        }
        Ok(record)
    }

    fn add_line(&mut self, line: &str, next: Option<&str>) -> Result<(), Flaw> {
        let variant = self.setup().rules.variant;
        let line = WrittenLine::read(line, variant)?;
        line.score.into_iter().try_for_each(|score| self.add_score(score))?;
        if let Awaited::Deal(dealer) = self.state.awaited()
            && (line.dealer.is_some_and(|starred| starred != dealer)
                || line.score.and_then(|it| it.star).is_some_and(|it| it != variant.side(dealer)))
        {
            return Err(Flaw::Dealer);
        }
        let deal = read_deal(&self.state, &line, next.and_then(|next| score_of(next, variant)))?;
        deal.events.into_iter().try_for_each(|event| self.push(event))?;
        match (self.state.awaited(), next) {
            (Awaited::Deal(_) | Awaited::Over(_), _) | (_, None) => Ok(()),
            (Awaited::Count(..), Some(_)) => Err(Flaw::NeedsScore),
            (_, Some(next)) if line.is_partial && line.play.moves.is_empty() => {
                score_of(next, variant).ok_or(Flaw::NeedsScore)?;
                Ok(self.push(Event::Pass)?)
            }
            _ => Err(Flaw::Unfinished),
        }
    }

    fn add_score(&mut self, score: Score) -> Result<(), Flaw> {
        let Rules { variant, target, .. } = self.setup().rules;
        let is_unrecorded = self.events.last() == Some(&Event::Pass);
        // Whoever is out pegs last.
        let is_out = |side: &&Side| score.points[**side] >= target.points();
        let sides = variant.sides().iter();
        for &side in sides.clone().filter(|side| !is_out(side)).chain(sides.filter(is_out)) {
            let who = variant.seat_on(side);
            let (written, counted) =
                (score.points[side].min(target.points()), self.state.score(who));
            let event = match written.checked_sub(counted) {
                Some(0) => continue,
                Some(points) if is_unrecorded => Event::Peg(who, points),
                _ => Event::Adjust(who, written),
            };
            self.push(event).or(Err(Flaw::Over))?;
            if matches!(event, Event::Adjust(..))
                && written.abs_diff(counted) > LIKELY_MISCOUNT
                && !score.insists
            {
                return Err(Flaw::FarOff { written, counted });
            }
        }
        Ok(())
    }
}

fn start(line: &str, rules: Rules) -> Result<Record, Flaw> {
    let (variant, score) = (rules.variant, score_of(line, rules.variant).ok_or(Flaw::NoStart)?);
    let dealer = match variant {
        Variant::FourPlayer => WrittenLine::read(line, variant)?.dealer.ok_or(Flaw::NoDealer)?,
        _ => variant.seat_on(score.star.ok_or(Flaw::NoStart)?),
    };
    let scores: Vec<u32> = variant.sides().iter().map(|&side| score.points[side].into()).collect();
    Ok(Record::new(Setup::start(rules, dealer).with_scores(&scores)?))
}

/// One deal's events, and where they lead.
#[derive(Clone)]
struct Deal {
    events: Vec<Event>,
    state: GameState,
}

fn read_deal(state: &GameState, line: &WrittenLine, next: Option<Score>) -> Result<Deal, Flaw> {
    let before = Deal { events: Vec::new(), state: state.clone() };
    let mut played = before.clone();
    played.add_cards(line)?;
    let moves = Moves { play: &line.play, suited: line.suited };
    let moves = moves.from(&played.state, &line.play.with_gos()?)?;
    moves.into_iter().try_for_each(|event| played.push(event))?;

    let is_suited = |&card: &_| {
        line.suited.contains(card)
            || (line.play.moves.contains(&Move::Lay(card)) && !line.play.guessed.contains(card))
    };
    let shows = Shows::new(&played.state, played.state.seen().iter().filter(is_suited).collect());
    let Some(plainest) = shows.plainest().filter(|_| !played.events.is_empty()) else {
        return played.counted(&line.claims, next);
    };
    let counted = |suiting: &Suiting| {
        let mut deal = before.clone();
        played
            .events
            .iter()
            .try_for_each(|&it| deal.push(suiting.applied_to(it, &played.state)))?;
        deal.counted(&line.claims, next)
    };
    let plain = counted(&plainest)?;
    let Some(next) = next.filter(|next| plain.miscounts(next) > 0) else { return Ok(plain) };
    let lacks = |side, more: u8| {
        let (written, target) = (next.points[side], state.rules().target.points());
        written.min(target) == (plain.state.scores()[side] + more).min(target)
    };
    let others = shows.making_up(&plainest, lacks);
    let all = [plain.clone()].into_iter().chain(others.iter().filter_map(|it| counted(it).ok()));
    Ok(all.min_by_key(|deal| deal.miscounts(&next)).unwrap_or(plain))
}

impl Deal {
    fn push(&mut self, event: Event) -> Result<(), Flaw> {
        self.state.apply(event)?;
        self.events.push(event);
        Ok(())
    }

    fn add_cards(&mut self, line: &WrittenLine) -> Result<(), Flaw> {
        let (seats, has_play) = (self.state.rules().variant.seats(), !line.play.moves.is_empty());
        let hands = || seats.iter().filter_map(|&who| Some((who, line.hands[who]?)));
        if line.hands[Who::Me].is_none() {
            let has_more = hands().count() > 0 || line.starter.is_some() || has_play;
            return if has_more { Err(Flaw::Hand) } else { Ok(()) };
        }
        if self.state.winner().is_some() {
            return Err(Flaw::Over);
        }
        let mut dealt = crate::BySeat::default();
        for (who, hand) in hands() {
            dealt[who] = Hand::new(&[&*hand.keep, &*hand.thrown.unwrap_or_default()].concat())?;
        }
        self.push(Event::Deal { hands: dealt, to_crib: line.to_crib })?;
        for (who, thrown) in hands().filter_map(|(who, hand)| Some((who, hand.thrown?))) {
            self.push(Event::Throw(who, thrown)).or(Err(Flaw::Hand))?;
        }
        match line.starter {
            Some(_) if self.state.awaited() != Awaited::Starter => Err(Flaw::Hand),
            Some(card) => self.push(Event::Starter(card)),
            None if has_play => Err(Flaw::Starter),
            None => Ok(()),
        }
    }

    /// The deal with its show, as far as that can be known from these claims and the next score.
    fn counted(mut self, claims: &[u8], next: Option<Score>) -> Result<Self, Flaw> {
        for &claim in claims {
            if self.state.winner().is_none() {
                self.push(Event::Count(Some(claim))).or(Err(Flaw::Claims))?;
            }
        }
        let Rules { variant, target, .. } = self.state.rules();
        while let Awaited::Count(who, _) = self.state.awaited() {
            let (score, target) = (self.state.score(who), target.points());
            let written = next.map(|next| next.points[variant.side(who)]);
            let claim = match (self.state.show(), written) {
                // A true count would go out, but the next line shows that the player did not.
                (Some(show), Some(written))
                    if written < target && score + show.total() >= target =>
                {
                    written.checked_sub(score)
                }
                (Some(_), _) => None,
                (None, Some(written)) => {
                    Some(written.saturating_sub(self.score_from_seen_cards(who)).min(29))
                }
                (None, None) => break,
            };
            self.push(Event::Count(claim))?;
        }
        Ok(self)
    }

    /// Where this seat's peg ends if the cards that were not seen are worth nothing.
    fn score_from_seen_cards(&self, who: Who) -> u8 {
        let mut state = self.state.clone();
        while state.apply(Event::Count(None)).is_ok() {}
        state.score(who)
    }

    /// How many of the written scores are not where the deal leaves the pegs.
    fn miscounts(&self, next: &Score) -> usize {
        let Rules { variant, target, .. } = self.state.rules();
        let is_out =
            |&&side: &&Side| next.points[side].min(target.points()) != self.state.scores()[side];
        variant.sides().iter().filter(is_out).count()
    }
}
