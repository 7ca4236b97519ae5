//! What the board offers to peg for a dispute, in words.

use cribbage::Side;
use fifteen_two_link::Keyword;
use serde::Serialize;
use ts_rs::TS;

use super::game::{Peg, Subject};
use super::ruling::Ruling;
use crate::widgets::dispute::Whose;

/// Enough for the pegs of a long play.
const MOST_LISTED: usize = 8;

#[derive(Serialize, TS)]
pub struct Offer {
    /// What each side has pegged, and should have. There are none until something is scored.
    findings: Vec<String>,
    /// The words of the button that puts the board right, unless it is.
    accept: Option<String>,
    /// For each thing scored, the entries that could have been for it.
    pegged: Vec<PeggedFor>,
}

#[derive(Serialize, TS)]
struct PeggedFor {
    title: String,
    subject: &'static str,
    /// Each one's place, its words, and whether it is taken to be for this.
    entries: Vec<(usize, String, bool)>,
}

impl Offer {
    pub fn new(ruling: &Ruling) -> Self {
        let subjects = || ruling.due.iter().map(|it| it.0);
        let finding =
            |subject| sides(ruling, subject).filter_map(move |it| finding(ruling, subject, it));
        let mut findings: Vec<String> = subjects().flat_map(finding).collect();
        if findings.is_empty() && !ruling.due.is_empty() {
            findings.push("There is nothing to peg.".into());
        }
        let pegged = subjects().map(|subject| PeggedFor::new(ruling, subject));
        Self {
            findings,
            accept: accept(ruling),
            pegged: pegged.filter(|it| !it.entries.is_empty()).collect(),
        }
    }
}

impl PeggedFor {
    fn new(ruling: &Ruling, subject: Subject) -> Self {
        let seating = &ruling.sheet.seating;
        let pegs =
            ruling.pegs.iter().zip(ruling.sheet.game.this_deal()).filter(|(_, (_, known))| {
                let is_own = sides(ruling, subject).any(|side| side == ruling.side(known.who));
                is_own && known.subject.is_none_or(|other| other == subject)
            });
        let entry = |((place, peg), _): (&(usize, Peg), _)| {
            (*place, peg.words(seating), peg.subject == Some(subject))
        };
        let mut entries: Vec<_> = pegs.map(entry).collect();
        let first = entries.iter().position(|entry| entry.2).unwrap_or(usize::MAX);
        entries.drain(..entries.len().saturating_sub(MOST_LISTED).min(first));
        let title = match subject {
            Subject::Play => "Tick what was pegged in this play".into(),
            Subject::Show(whose) => format!("Tick what was pegged for {}", owned(ruling, whose)),
        };
        Self { title, subject: subject.word(), entries }
    }
}

/// Those who can score by it.
fn sides(ruling: &Ruling, subject: Subject) -> impl Iterator<Item = Side> {
    let owner = |whose: Whose| ruling.sheet.seat_of(whose.player()).map(|who| ruling.side(who));
    let has_part =
        move |&side: &Side| !matches!(subject, Subject::Show(it) if owner(it) != Some(side));
    ruling.sheet.seating.variant.sides().iter().copied().filter(has_part)
}

/// "Ann’s crib".
fn owned(ruling: &Ruling, whose: Whose) -> String {
    let name =
        ruling.sheet.seat_of(whose.player()).map_or("", |who| ruling.sheet.seating.name(who));
    format!("{name}’s {}", whose.counted_as().word())
}

fn finding(ruling: &Ruling, subject: Subject, side: Side) -> Option<String> {
    let (seating, (pegged, due)) = (&ruling.sheet.seating, ruling.figures(subject, side));
    let (name, what) = match subject {
        Subject::Play => (seating.side_name(side), " in the play".into()),
        Subject::Show(whose) if pegged == 0 => {
            return Some(format!(
                "{} is {due}, and nothing is pegged for it.",
                owned(ruling, whose)
            ));
        }
        Subject::Show(_) if ruling.due.len() == 1 => (seating.side_name(side), String::new()),
        Subject::Show(whose) => (seating.side_name(side), format!(" for {}", owned(ruling, whose))),
    };
    Some(match due - pegged {
        0 if due == 0 => return None,
        0 => format!("{name} pegged {due}{what}, which is right."),
        _ if pegged == 0 => {
            format!("{} {due} to peg{what}.", seating.side_does(side, "has", "have"))
        }
        more @ 1.. => format!("{name} pegged {pegged}{what}. It is {due}: peg {more} more."),
        less => format!("{name} pegged {pegged}{what}. It is {due}: take back {}.", -less),
    })
}

fn accept(ruling: &Ruling) -> Option<String> {
    let (seating, corrections) = (&ruling.sheet.seating, ruling.corrections());
    let net = |&side: &Side| {
        let own = corrections.iter().filter(|peg| ruling.side(peg.who) == side);
        Some((side, own.map(|peg| i32::from(peg.points)).sum::<i32>())).filter(|it| it.1 != 0)
    };
    let nets: Vec<_> = seating.variant.sides().iter().filter_map(net).collect();
    let has_pegged = |side| ruling.due.iter().any(|it| ruling.figures(it.0, side).0 > 0);
    Some(match nets[..] {
        _ if corrections.is_empty() => return None,
        [(side, more @ 1..)] if has_pegged(side) => format!("Peg {more} more"),
        [(side, points @ 1..)] => format!("Peg {points} for {}", seating.side_name(side)),
        [(_, less)] => format!("Take back {}", -less),
        _ if corrections.iter().all(|peg| peg.points > 0) => "Peg these points".into(),
        _ => "Put the board right".into(),
    })
}
