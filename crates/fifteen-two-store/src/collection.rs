//! Reading and changing the records of one kind.

use std::marker::PhantomData;
use std::rc::Rc;

use crate::clock::{Clock, Run};
use crate::database::Database;
use crate::digest::digest;
use crate::record::{Kind, Record};
use crate::set::{Set, id_of, key_of};
use crate::version::Version;
use crate::versions::{Branch, Versions};

/// So many facts share a key. A key for each would take more room than the fact.
const BATCH: usize = 50;

impl Database {
    /// What is under a key.
    pub fn versions<R: Record>(&self, key: &str) -> Versions<R> {
        Versions(self.read(Kind::of::<R>(), key), PhantomData)
    }

    /// What is under each key of a kind, the last key first.
    pub fn all<R: Record>(&self) -> impl Iterator<Item = Versions<R>> {
        // A key that looks like an id is an old one, which is waiting to be removed.
        let keys = self.keys(R::PREFIX).into_iter().filter(|key| key_of(key) == key);
        keys.rev().map(|key| self.versions(&key))
    }

    /// The branch with this id, or the one that has gone on from it.
    pub fn find<R: Record>(&self, id: &str) -> Option<Branch<R>> {
        let versions = self.versions(key_of(id));
        versions.0.find(id).map(|head| versions.branch(head))
    }

    /// Takes a branch one step on, or starts one under a new key. Returns its id.
    pub fn put<R: Record>(&mut self, id: &str, record: R) -> String {
        let set = self.read(Kind::of::<R>(), key_of(id));
        let mut clock = set.find(id).map(|head| head.clock.clone()).unwrap_or_default();
        let step = if record.is_deleted() { self.new_run() } else { self.next_step(&clock) };
        clock.add(&step);
        self.replace(set.with(Version::new(&set.key, clock, record)));
        id_of(&set.key, &step)
    }

    /// Adds a fact, under a key that no other tab adds to. `new_key` is used if one is needed.
    pub fn add<R: Record>(&mut self, fact: R, new_key: String) {
        if !(1..BATCH).contains(&self.read(Kind::of::<R>(), &self.batch).versions.len()) {
            self.batch = new_key;
        }
        let set = self.read(Kind::of::<R>(), &self.batch);
        self.replace(set.with(Version::new(&set.key, Clock::default(), fact)));
    }

    /// Deletes everything under a key, read or not, in one step that leaves `deleted`.
    pub fn clear<R: Record>(&mut self, key: &str, deleted: R) {
        let mut clock = Clock::default();
        self.read(Kind::of::<R>(), key).heads.iter().for_each(|head| clock.merge(&head.clock));
        clock.add(&self.new_run());
        self.replace(Set::new(key, vec![Version::new(key, clock, deleted).into()], Vec::new()));
    }

    /// Adds these lines to those under a key.
    pub fn merge<R: Record>(&mut self, key: &str, lines: &str) {
        self.merge_lines(Kind::of::<R>(), key, lines);
    }

    pub(crate) fn merge_lines(&mut self, kind: Kind, key: &str, lines: &str) {
        self.replace(self.read(kind, key).union(&Set::read(
            kind,
            key,
            lines.split('\n').collect(),
        )));
    }

    /// It is parsed again only if its text has changed.
    pub(crate) fn read(&self, kind: Kind, key: &str) -> Rc<Set> {
        let text = self.get(key).filter(|_| key.starts_with(kind.prefix));
        let cached = self.cache.borrow().get(key).filter(|it| it.0 == text).map(|it| it.1.clone());
        cached.unwrap_or_else(|| {
            let lines = text.iter().flat_map(|text| text.split('\n')).collect();
            let set = Rc::new(Set::read(kind, key, lines));
            self.cache.borrow_mut().insert(key.into(), (text, set.clone()));
            set
        })
    }

    pub(crate) fn replace(&mut self, set: Set) {
        let Some(text) = set.write() else { return };
        self.write(&set.key, text.clone(), true);
        self.cache.get_mut().insert(set.key.clone(), (Some(text), set.into()));
    }

    /// This tab's run goes on only from its last step, so that no run ever forks.
    fn next_step(&mut self, clock: &Clock) -> Run {
        let step = match self.last_step.take().filter(|last| clock.has(last)) {
            Some(last) => Run { steps: last.steps + 1, ..last },
            None => self.new_run(),
        };
        self.last_step.insert(step).clone()
    }

    /// A deletion always has one of its own, for whatever undoes it to name.
    pub(crate) fn new_run(&mut self) -> Run {
        self.seed.1 += 1;
        Run { name: digest(&[&self.seed.1.to_string(), &self.seed.0.to_string()]), steps: 1 }
    }
}
