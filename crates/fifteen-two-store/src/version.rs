//! One version of a record, as a line: its checksum, its clock and its text, with spaces between.

use crate::clock::Clock;
use crate::digest::{digest, trail};
use crate::record::{AnyRecord, Kind, Record};

/// How every record began before there were checksums and clocks.
const OLD_FORMAT: &str = "version=";

pub struct Version {
    pub line: String,
    pub clock: Clock,
    pub record: Box<dyn AnyRecord>,
}

impl Version {
    /// A fact has an empty clock.
    pub fn new(key: &str, clock: Clock, record: impl Record) -> Self {
        let line = line(key, &clock, &record.write());
        Self { clock: clock_of(&line, None).unwrap_or(clock), line, record: Box::new(record) }
    }

    pub fn read(kind: Kind, key: &str, line: &str) -> Option<Self> {
        let record = (kind.read)(parts(line).filter(|_| is_whole(key, line))?.1)?;
        let steps = is_old(line).then(|| record.steps()).flatten();
        Some(Self { line: line.into(), clock: clock_of(line, steps)?, record })
    }

    pub fn text(&self) -> &str {
        parts(&self.line).map_or("", |(_, text)| text)
    }

    /// Whether the other need not be shown beside this. A deletion does not hide what was brought
    /// back after it, and one with no clock cannot tell what was.
    pub fn hides(&self, other: &Self) -> bool {
        let is_spared = self.record.is_deleted()
            && !other.record.is_deleted()
            && self.clock.last_step().is_none_or(|deletion| other.clock.has(deletion));
        !is_spared && self.record.covers(&*other.record)
    }
}

pub fn line(key: &str, clock: &Clock, text: &str) -> String {
    let rest = format!("{} {text}", clock.write());
    format!("{} {rest}", digest(&[key, &rest]))
}

pub fn is_old(line: &str) -> bool {
    line.starts_with(OLD_FORMAT)
}

/// Whether the line is as it was written under this key, as far as can be told without reading it.
pub fn is_whole(key: &str, line: &str) -> bool {
    is_old(line) || line.split_once(' ').is_some_and(|(sum, rest)| sum == digest(&[key, rest]))
}

/// The clock and the text.
fn parts(line: &str) -> Option<(&str, &str)> {
    if is_old(line) { Some(("", line)) } else { line.split_once(' ')?.1.split_once(' ') }
}

/// The line's own clock, or else one that starts at its old record's `steps` or at its fact.
fn clock_of(line: &str, steps: Option<Vec<String>>) -> Option<Clock> {
    match (parts(line)?, steps) {
        (_, Some(steps)) => Some(Clock::starting_at(format!("_{}", trail(&steps)))),
        (("", fact), None) => Some(Clock::starting_at(digest(&[fact]))),
        ((clock, _), None) => Clock::read(clock),
    }
}
