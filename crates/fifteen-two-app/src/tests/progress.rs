//! The practice record and its storage.

use std::cell::{Cell, RefCell};

use crate::practice::{Attempt, Ledger, Progress, Skill, Store, Trouble, Verdict};

/// A record as version 1 wrote it. Every later release must open it whole.
const VERSION_1: &str = include_str!("progress-v1.txt").trim_ascii();

#[derive(Default)]
struct Memory {
    record: RefCell<Option<String>>,
    full: Cell<bool>,
}

impl Store for Memory {
    fn load(&self) -> Result<Option<String>, Trouble> {
        Ok(self.record.borrow().clone())
    }

    fn save(&self, record: Option<&str>) -> Result<(), Trouble> {
        if self.full.get() {
            return Err(Trouble::Refused);
        }
        self.record.replace(record.map(Into::into));
        Ok(())
    }
}

fn attempt(problem: usize, lost: f64) -> Attempt {
    let verdict = Verdict { skill: Skill::Counting, right: lost == 0.0, lost };
    Attempt { verdict, link: format!("?practice={problem}&for=hand") }
}

fn tried(ledger: &Ledger, store: &Memory) -> (u32, Option<Trouble>) {
    let (progress, trouble) = ledger.progress(store);
    (progress.tallies[0].tried, trouble)
}

#[test]
fn a_version_1_record_opens_whole() {
    let progress = Progress::read(VERSION_1).unwrap();
    let tallies = progress.tallies.map(|tally| (tally.tried, tally.right, tally.lost_thousandths));
    assert_eq!(tallies, [(12, 9, 7000), (5, 3, 1482), (2, 1, 2310)]);
    assert_eq!(progress.mistakes[1], "?practice=4C5D6STHTCJD&drill=board&for=theirs&at=94-86");
    assert_eq!(progress.write(), VERSION_1);
}

#[test]
fn a_record_that_cannot_be_read_is_never_overwritten() {
    for record in [
        "",
        "{}",
        "version=2&count=1-1-0",
        "version=1&count=1-1",
        "version=1&streak=1-1-1",
        "version=1&count=1-2-0",
    ] {
        let (store, mut ledger) = (Memory::default(), Ledger::default());
        store.save(Some(record)).unwrap();
        ledger.record(attempt(1, 2.0), &store);
        assert_eq!(store.load().unwrap().unwrap(), record);
        assert_eq!(tried(&ledger, &store), (1, Some(Trouble::Unreadable)));
    }
}

#[test]
fn answers_wait_while_storage_is_full_and_join_those_of_another_tab() {
    let (store, mut here, mut there) = (Memory::default(), Ledger::default(), Ledger::default());
    store.full.set(true);
    here.record(attempt(1, 0.0), &store);
    assert_eq!(tried(&here, &store), (1, Some(Trouble::Refused)));
    store.full.set(false);
    there.record(attempt(2, 0.0), &store);
    here.record(attempt(3, 0.0), &store);
    assert_eq!((tried(&here, &store), tried(&there, &store)), ((3, None), (3, None)));
}

#[test]
fn the_latest_ten_mistakes_are_kept_until_they_are_put_right() {
    let (store, mut ledger) = (Memory::default(), Ledger::default());
    (0..12).for_each(|problem| ledger.record(attempt(problem, 1.0), &store));
    ledger.record(attempt(10, 0.0), &store);
    let expected = [11, 9, 8, 7, 6, 5, 4, 3, 2].map(|problem| attempt(problem, 0.0).link);
    assert_eq!(ledger.progress(&store).0.mistakes, expected);
}
