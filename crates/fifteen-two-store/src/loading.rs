//! Merging a file's records into a device's, and bringing back what was deleted.

use std::rc::Rc;

use crate::clock::Run;
use crate::database::{Database, Entry};
use crate::record::{Kind, Record};
use crate::set::{Head, Set};
use crate::version::{Version, is_old, is_whole, line};

/// What came of loading the records of one kind.
#[derive(Debug, Default)]
pub struct Loaded {
    /// How many are new here.
    pub added: usize,
    /// How many have moved on.
    pub updated: usize,
    /// What is left of those that were deleted before this device knew of them, as text.
    pub remains: Vec<String>,
    /// The file's versions that had been deleted here, for [`Database::restore`].
    pub deleted_here: Vec<Entry>,
    /// This device's versions that the file has deleted, for the same.
    pub deleted_there: Vec<Entry>,
    /// How many there was no room for.
    pub left_out: usize,
    /// How many fail their checksum, and were not taken.
    pub damaged: usize,
    /// How many cannot be read, and are kept for the next file.
    pub unread: usize,
}

impl Database {
    /// Merges the entries of one kind. Of those that are new it takes the latest, while there is
    /// `room` for more.
    pub fn load<R: Record>(&mut self, entries: &[Entry], room: usize) -> Loaded {
        self.load_kind(Kind::of::<R>(), entries, room)
    }

    fn load_kind(&mut self, kind: Kind, entries: &[Entry], room: usize) -> Loaded {
        let mut loaded = Loaded::default();
        for (key, lines) in by_key(entries, kind.prefix) {
            let ours = self.read(kind, key);
            let theirs = Set::read(kind, key, loaded.whole(key, lines));
            loaded.unread += theirs.unread.len();
            let (theirs, withheld) = settle_old_copies(&ours, theirs);
            let both = ours.union(&theirs);

            let (lost, mut refused) = (deleted(&ours, &both), deleted(&theirs, &both));
            refused.retain(|version| !lost.iter().any(|own| own.clock.includes(&version.clock)));
            let new = only_in(&both, &ours);
            let updated = new.min(only_in(&ours, &both).saturating_sub(lost.len()));
            if loaded.added + new - updated > room {
                loaded.left_out += new - updated;
                continue;
            }
            loaded.added += new - updated;
            loaded.updated += updated;
            let entry = |version: &Rc<Version>| (key.to_owned(), version.line.clone());
            loaded.deleted_here.extend(refused.iter().chain(&withheld).map(entry));
            loaded.deleted_there.extend(lost.iter().map(entry));
            let is_known = |it: &Head| {
                ours.heads.iter().any(|own| own.version.record.covers(&*it.version.record))
            };
            let remains = both.heads.iter().filter(|it| it.version.record.is_deleted());
            let remains = remains.filter(|it| !is_known(it));
            loaded.remains.extend(remains.map(|it| it.version.text().into()));
            self.replace(both);
        }
        loaded
    }

    /// Keeps entries of no kind that this release knows, for the next file.
    pub fn carry(&mut self, entries: &[Entry]) -> Loaded {
        let mut loaded = Loaded::default();
        for (key, lines) in by_key(entries, "") {
            for line in loaded.whole(key, lines) {
                loaded.unread += 1;
                match self.get(key) {
                    Some(ours) if ours.split('\n').any(|own| own == line) => {}
                    Some(ours) => self.write(key, ours + "\n" + line, true),
                    None => self.write(key, line.into(), true),
                }
            }
        }
        loaded
    }

    /// Brings back the deleted versions of one kind, each as a step of its own. That step names
    /// the deletions and does not replace them, so a later copy can still be brought back too.
    pub fn restore<R: Record>(&mut self, entries: &[Entry]) {
        self.restore_kind(Kind::of::<R>(), entries);
    }

    fn restore_kind(&mut self, kind: Kind, entries: &[Entry]) {
        for (key, lines) in by_key(entries, kind.prefix) {
            let ours = self.read(kind, key);
            let deleted = ours.versions.iter().filter(|it| it.record.is_deleted());
            let deletions: Vec<&Run> = deleted.filter_map(|it| it.clock.last_step()).collect();
            let step = |version: Version| {
                let mut clock = version.clock.clone();
                deletions.iter().for_each(|deletion| clock.add(deletion));
                clock.add(&self.new_run());
                line(key, &clock, version.text())
            };
            let versions = lines.into_iter().filter_map(|line| Version::read(kind, key, line));
            let lines: Vec<String> = versions.map(step).collect();
            self.merge_lines(kind, key, &lines.join("\n"));
        }
    }
}

impl Loaded {
    fn whole<'a>(&mut self, key: &str, mut lines: Vec<&'a str>) -> Vec<&'a str> {
        self.damaged += lines.extract_if(.., |line| !is_whole(key, line)).count();
        lines
    }
}

/// The lines under each key that starts so, the last key first.
fn by_key<'a>(entries: &'a [Entry], start: &str) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut keys: Vec<(&str, Vec<&str>)> = Vec::new();
    for (key, text) in entries.iter().filter(|(key, _)| key.starts_with(start)) {
        match keys.binary_search_by_key(&key.as_str(), |it| it.0) {
            Ok(place) => keys[place].1.extend(text.split('\n')),
            Err(place) => keys.insert(place, (key, text.split('\n').collect())),
        }
    }
    keys.reverse();
    keys
}

/// How many of one set's live branches the other does not have.
fn only_in(one: &Set, other: &Set) -> usize {
    let is_shared = |it: &Head| other.live().any(|by| by.version.text() == it.version.text());
    one.live().filter(|head| !is_shared(head)).count()
}

/// The versions that were live `before`, and from which only deletions have gone on `after`.
fn deleted(before: &Set, after: &Set) -> Vec<Rc<Version>> {
    let versions = before.live().map(|head| head.version.clone());
    versions.filter(|version| !lives_on(version, after)).collect()
}

fn lives_on(version: &Version, among: &Set) -> bool {
    among.live().any(|head| head.clock.includes(&version.clock))
}

/// Takes out of a file the copies with no clock that cannot be put in order with this device's.
/// Beside a copy with the same trail, the device's own stands. Beside a deletion with no clock, the
/// file's are handed back, to be offered to the player.
fn settle_old_copies(ours: &Set, theirs: Set) -> (Set, Vec<Rc<Version>>) {
    let own = || ours.heads.iter().map(|it| &it.version).filter(|own| is_old(&own.line));
    let is_tied = |it: &Version| {
        own().any(|own| own.clock.runs() == it.clock.runs() && !it.record.covers(&*own.record))
    };
    let is_withheld = |it: &Rc<Version>| {
        own().any(|own| own.record.is_deleted())
            && is_old(&it.line)
            && !it.record.is_deleted()
            && !lives_on(it, ours)
    };
    let untied = theirs.versions.iter().filter(|it| !is_tied(it)).cloned();
    let (withheld, rest) = untied.partition(is_withheld);
    (Set::new(&theirs.key, rest, theirs.unread.clone()), withheld)
}
