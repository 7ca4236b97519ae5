//! The keys that earlier releases kept practice under. All of one device's now share a key.

use fifteen_two_store::{Entry, Record, Refused};

use super::attempt::Tally;
use super::fact::{Fact, Totals};
use crate::device::Device;

/// The device's own totals, and how the other keys start.
pub const PREFIX: &str = "progress";
/// Followed by the time and a random number.
const ATTEMPT: &str = "progress.";

/// Each of these keys, which are in order, with the entry that it becomes. Totals that cannot be
/// read have nowhere to go.
pub fn moves(entries: &[Entry]) -> Vec<(&str, Entry)> {
    let first_attempt = || entries.iter().find_map(|(key, _)| key.strip_prefix(ATTEMPT));
    let origin = own_totals(entries).map(|it| it.origin).or(first_attempt().map(Into::into));
    let moved = |(key, text): &Entry| {
        let (origin, text) = match key.strip_prefix(ATTEMPT) {
            Some(id) => (origin.clone()?, format!("{text}&time={}", id.split('-').next()?)),
            None => (Totals::read(text)?.origin, text.clone()),
        };
        Some((format!("{}{}", Fact::PREFIX, origin.replace('~', "-")), text))
    };
    entries.iter().filter_map(|entry| Some((entry.0.as_str(), moved(entry)?))).collect()
}

/// Whether totals on the device could have grown from those among these entries. The first files
/// had no origins to go by, so one that could be an earlier copy is taken for one.
pub fn could_be_here(entries: &[Entry], device: &Device) -> bool {
    let Some(then) = own_totals(entries) else { return false };
    let has_grown = |(now, then): (&Tally, &Tally)| {
        now.right >= then.right
            && now.tried - now.right >= then.tried - then.right
            && now.lost_thousandths >= then.lost_thousandths
    };
    let could_follow = |fact: &Fact| match fact {
        Fact::Totals(now) if now.origin != then.origin && now.until >= then.until => {
            now.tallies.0.iter().zip(&then.tallies.0).all(has_grown)
        }
        _ => false,
    };
    device.all::<Fact>().any(|facts| facts.live().any(|fact| could_follow(fact.record())))
}

/// Whether any have had to stay where they were, because they cannot be read.
pub fn has_unread(device: &Device) -> bool {
    let entries = device.entries(PREFIX);
    moves(&entries).len() < entries.len()
}

pub fn forget(device: &mut Device) -> Result<(), Refused> {
    device.keys(PREFIX).iter().rev().try_for_each(|key| device.save(key, None))
}

fn own_totals(entries: &[Entry]) -> Option<Totals> {
    Totals::read(&entries.iter().find(|(key, _)| key == PREFIX)?.1)
}
