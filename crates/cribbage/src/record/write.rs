//! A record as text.

use alloc::vec::Vec;
use core::fmt;

use super::written_line::COUNTED;
use crate::{Awaited, Event, GameState, Move, Record, Who};

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = Vec::new();
        for (state, event) in self.replay() {
            if let Event::Deal { .. } = event {
                write_deal(f, &state, &counts)?;
                write_score(f, &state)?;
                counts.clear();
            } else if let (Event::Count(claim), Some(show)) = (event, state.show()) {
                counts.push((claim.unwrap_or(show.total()), show.total()));
            }
        }
        write_deal(f, self.state(), &counts)?;
        // A score with no deal after it has a line to itself.
        if matches!(self.events().last(), None | Some(Event::Adjust(..))) {
            write_score(f, self.state())?;
        }
        Ok(())
    }
}

/// Starts a line.
fn write_score(f: &mut fmt::Formatter<'_>, state: &GameState) -> fmt::Result {
    let new_line = if state.deal_number() > 0 { "\n" } else { "" };
    let star = |who| if state.awaited() == Awaited::Deal(who) { "*" } else { "" };
    let (mine, theirs) = (state.score(Who::Me), state.score(Who::Them));
    write!(f, "{new_line}{mine}{}-{theirs}{}", star(Who::Me), star(Who::Them))
}

/// The deal on the table, as far as it has got. Each of `counts` is a claim and the true total.
fn write_deal(f: &mut fmt::Formatter<'_>, state: &GameState, counts: &[(u8, u8)]) -> fmt::Result {
    for who in Who::BOTH {
        if !state.keep(who).is_empty() {
            write!(f, " | {}", state.keep(who))?;
        }
        if !state.thrown(who).is_empty() {
            write!(f, " ({})", state.thrown(who))?;
        }
    }
    if let Some(starter) = state.starter() {
        write!(f, " | {starter}")?;
    }
    for (place, &(_, action)) in state.moves().iter().enumerate() {
        f.write_str(if place == 0 { " | " } else { " " })?;
        match action {
            Move::Lay(card) => write!(f, "{card}"),
            Move::Go => f.write_str("go"),
        }?;
    }
    if counts.iter().any(|(claim, total)| claim != total) {
        write!(f, " | {COUNTED}")?;
        counts.iter().try_for_each(|(claim, _)| write!(f, " {claim}"))?;
    }
    Ok(())
}
