//! A record as text.

use alloc::vec::Vec;
use core::fmt;

use super::lines::RULES;
use super::read::LIKELY_MISCOUNT;
use super::written_line::{COUNTED, INSISTS, UNSEEN};
use crate::{
    Awaited, Card, CardSet, Event, GameState, Move, Player, Record, Rules, Variant, View, Who,
};

/// What a line says beyond the cards.
#[derive(Default)]
struct Notes {
    /// One is `None` if nobody gave it, and suits that were not said could change it.
    claims: Vec<Option<u8>>,
    /// Whether any of them could not be told from the cards.
    needs_claims: bool,
    /// Whether the rest of the deal is not recorded.
    is_passed: bool,
    /// Whether the next score would be taken for a slip of the pen.
    is_far_off: bool,
    /// Whether the next score could not be told from the cards.
    needs_score: bool,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.setup().rules != Rules::default() {
            writeln!(f, "{RULES} {}", self.setup().rules)?;
        }
        let mut notes = Notes::default();
        for (state, event) in self.replay() {
            notes.needs_score |= matches!(event, Event::Adjust(..) | Event::Peg(..) | Event::Pass);
            match event {
                Event::Deal { .. } => {
                    write_deal(f, &state, &notes)?;
                    write_score(f, &state, &core::mem::take(&mut notes))?;
                }
                Event::Count(claim) => notes.claim(claim, &state),
                Event::Excused(claim) if state.rules().house.muggins => {
                    notes.claim(Some(claim.min(state.total(claim).unwrap_or(claim))), &state)
                }
                Event::Excused(claim) => notes.claim(Some(claim), &state),
                Event::Adjust(who, score) => {
                    notes.is_far_off |= score.abs_diff(state.score(who)) > LIKELY_MISCOUNT
                }
                Event::Peg(_, points) => {
                    notes.is_far_off |= !notes.is_passed && points > LIKELY_MISCOUNT
                }
                Event::Pass => notes.is_passed = true,
                Event::Throw(..) | Event::Starter(_) | Event::UnseenStarter | Event::Move(_) => {}
            }
        }
        write_deal(f, self.state(), &notes)?;
        // A score with no deal after it has a line to itself.
        if notes.needs_score || self.events().is_empty() {
            write_score(f, self.state(), &notes)?;
            if self.events().is_empty() && self.setup().rules.variant == Variant::FourPlayer {
                let before =
                    Variant::FourPlayer.seats().iter().take_while(|&&it| it != self.setup().dealer);
                write!(f, "{} | *", " |".repeat(before.count()))?;
            }
        }
        Ok(())
    }
}

impl Notes {
    fn claim(&mut self, claim: Option<u8>, state: &GameState) {
        let total = state.show().map(|show| show.total());
        let claim = claim.or(total).unwrap_or(0);
        let is_sure = Some(claim) != total || state.suit_points().iter().all(|&it| it == 0);
        self.needs_claims |= Some(claim) != total;
        self.claims.push(is_sure.then_some(claim));
    }
}

/// Starts a line.
fn write_score(f: &mut fmt::Formatter<'_>, state: &GameState, notes: &Notes) -> fmt::Result {
    let (variant, mut before) =
        (state.rules().variant, if state.deal_number() > 0 { "\n" } else { "" });
    for &side in variant.sides() {
        let deals = matches!(state.awaited(), Awaited::Deal(who) if variant.side(who) == side);
        write!(f, "{before}{}{}", state.scores()[side], if deals { "*" } else { "" })?;
        before = "-";
    }
    let lacks_three = state.deal_number() == 0 && state.setup().lacks_three_for_last();
    if notes.is_far_off || lacks_three { write!(f, "{INSISTS}") } else { Ok(()) }
}

/// The deal on the table, as far as it has got.
fn write_deal(f: &mut fmt::Formatter<'_>, state: &GameState, notes: &Notes) -> fmt::Result {
    let variant = state.rules().variant;
    let is_written = |who| state.has_thrown(who) || !state.keep(who).is_empty();
    let Some(last) = variant.seats().iter().rposition(|&who| is_written(who)) else {
        return if state.deal_number() > 0 { write!(f, " | {UNSEEN}") } else { Ok(()) };
    };
    let has_more = notes.is_passed || state.to_crib().is_some() || variant == Variant::FourPlayer;
    for &who in if has_more { variant.seats() } else { &variant.seats()[..=last] } {
        write_hand(f, state, who)?;
    }
    let known = |card: Card| card.partial(state.suitless());
    match (state.starter(), state.to_crib()) {
        (Some(starter), _) => write!(f, " | {}", known(starter))?,
        (None, _) if notes.is_passed || !state.moves().is_empty() => write!(f, " | {UNSEEN}")?,
        (None, Some(_)) => f.write_str(" |")?,
        (None, None) => {}
    }
    state.to_crib().iter().try_for_each(|&card| write!(f, " ({})", known(card)))?;
    // In five-card cribbage an unseen hand would be taken to have said go.
    let is_open = |view: View| variant == Variant::FiveCard && view.keep.len() < variant.kept();
    let stops_short = (notes.is_passed && state.pegging().play().turn().is_some())
        || (state.view().is_some_and(is_open) && !state.moves().is_empty());
    if stops_short || !state.moves().is_empty() {
        f.write_str(" |")?;
    }
    for &(_, action) in state.moves() {
        match action {
            Move::Lay(card) => write!(f, " {}", known(card)),
            Move::Go => f.write_str(" go"),
        }?;
    }
    if stops_short {
        write!(f, " {UNSEEN}")?;
    }
    if notes.needs_claims {
        write!(f, " | {COUNTED}")?;
        for claim in &notes.claims {
            match claim {
                Some(claim) => write!(f, " {claim}"),
                None => write!(f, " {UNSEEN}"),
            }?;
        }
    }
    Ok(())
}

fn write_hand(f: &mut fmt::Formatter<'_>, state: &GameState, who: Who) -> fmt::Result {
    let variant = state.rules().variant;
    let deals = variant == Variant::FourPlayer && state.player(who) == Player::Dealer;
    f.write_str(if deals { " | *" } else { " | " })?;
    let suitless = state.suitless();
    match (state.has_thrown(who), &*state.keep(who)) {
        (true, keep) => write!(
            f,
            "{} ({})",
            Places(keep, variant.kept(), suitless),
            Places(&state.thrown(who), variant.thrown(), suitless)
        ),
        (false, []) => Ok(()),
        (false, dealt) => write!(f, "{}", Places(dealt, variant.dealt(), suitless)),
    }
}

/// Cards, made up to this many with unseen ones. Those in the set have no suits.
struct Places<'a>(&'a [Card], usize, CardSet);

impl fmt::Display for Places<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.1).try_for_each(|place| {
            f.write_str(if place == 0 { "" } else { " " })?;
            self.0.get(place).map_or(Ok(()), |card| card.partial(self.2).fmt(f))?;
            if place < self.0.len() { Ok(()) } else { write!(f, "{UNSEEN}") }
        })
    }
}
