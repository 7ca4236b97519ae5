//! A record as text.

use alloc::vec::Vec;
use core::fmt;

use super::lines::RULES;
use super::read::LIKELY_MISCOUNT;
use super::written_line::{COUNTED, INSISTS, UNSEEN};
use crate::{Awaited, Card, Event, GameState, Move, Player, Record, Rules, Variant, Who};

/// What a line says beyond the cards.
#[derive(Default)]
struct Notes {
    claims: Vec<u8>,
    /// Whether any of them could not be told from the cards.
    needs_claims: bool,
    /// Whether the rest of the deal is not recorded.
    is_passed: bool,
    /// Whether the next score would be taken for a slip of the pen.
    is_far_off: bool,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.setup().rules != Rules::default() {
            writeln!(f, "{RULES} {}", self.setup().rules)?;
        }
        let mut notes = Notes::default();
        for (state, event) in self.replay() {
            let total = state.show().map(|show| show.total());
            match event {
                Event::Deal { .. } => {
                    write_deal(f, &state, &notes)?;
                    write_score(f, &state, &core::mem::take(&mut notes))?;
                }
                Event::Count(claim) => notes.claim(claim, total),
                Event::Excused(claim) if state.rules().house.muggins => {
                    notes.claim(Some(claim.min(total.unwrap_or(claim))), total)
                }
                Event::Excused(claim) => notes.claim(Some(claim), total),
                Event::Adjust(who, score) => {
                    notes.is_far_off |= score.abs_diff(state.score(who)) > LIKELY_MISCOUNT
                }
                Event::Peg(..) => notes.is_far_off |= !notes.is_passed,
                Event::Pass => notes.is_passed = true,
                Event::Throw(..) | Event::Starter(_) | Event::Move(_) => {}
            }
        }
        write_deal(f, self.state(), &notes)?;
        // A score with no deal after it has a line to itself.
        if let None | Some(Event::Adjust(..) | Event::Peg(..) | Event::Pass) = self.events().last()
        {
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
    fn claim(&mut self, claim: Option<u8>, total: Option<u8>) {
        let claim = claim.or(total).unwrap_or(0);
        self.needs_claims |= Some(claim) != total;
        self.claims.push(claim);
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
    if notes.is_far_off { write!(f, "{INSISTS}") } else { Ok(()) }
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
    match (state.starter(), state.to_crib()) {
        (Some(starter), _) => write!(f, " | {starter}")?,
        (None, _) if notes.is_passed => write!(f, " | {UNSEEN}")?,
        (None, Some(_)) => f.write_str(" |")?,
        (None, None) => {}
    }
    state.to_crib().iter().try_for_each(|card| write!(f, " ({card})"))?;
    if notes.is_passed {
        return write!(f, " | {UNSEEN}");
    }
    for (place, &(_, action)) in state.moves().iter().enumerate() {
        f.write_str(if place == 0 { " | " } else { " " })?;
        match action {
            Move::Lay(card) => write!(f, "{card}"),
            Move::Go => f.write_str("go"),
        }?;
    }
    if notes.needs_claims {
        write!(f, " | {COUNTED}")?;
        notes.claims.iter().try_for_each(|claim| write!(f, " {claim}"))?;
    }
    Ok(())
}

fn write_hand(f: &mut fmt::Formatter<'_>, state: &GameState, who: Who) -> fmt::Result {
    let variant = state.rules().variant;
    let deals = variant == Variant::FourPlayer && state.player(who) == Player::Dealer;
    f.write_str(if deals { " | *" } else { " | " })?;
    match (state.has_thrown(who), &*state.keep(who)) {
        (true, keep) => write!(
            f,
            "{} ({})",
            Places(keep, variant.kept()),
            Places(&state.thrown(who), variant.thrown())
        ),
        (false, []) => Ok(()),
        (false, dealt) => write!(f, "{}", Places(dealt, variant.dealt())),
    }
}

/// Cards, made up to this many with unseen ones.
struct Places<'a>(&'a [Card], usize);

impl fmt::Display for Places<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.1).try_for_each(|place| {
            f.write_str(if place == 0 { "" } else { " " })?;
            self.0.get(place).map_or(Ok(()), |card| card.fmt(f))?;
            if place < self.0.len() { Ok(()) } else { write!(f, "{UNSEEN}") }
        })
    }
}
