//! What is under one key, as records of its kind.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use crate::record::Record;
use crate::set::{Head, Set};
use crate::version::{Version, is_old};

/// All that is under one key.
pub struct Versions<R>(pub(crate) Rc<Set>, pub(crate) PhantomData<R>);

/// One way that a thing has gone, or one fact.
pub struct Branch<R> {
    set: Rc<Set>,
    version: Rc<Version>,
    kind: PhantomData<R>,
}

impl<R: Record> Versions<R> {
    /// What they are under.
    pub fn key(&self) -> &str {
        &self.0.key
    }

    /// Whether nothing here can be read.
    pub fn is_empty(&self) -> bool {
        self.0.heads.is_empty()
    }

    /// Every branch, deleted or not.
    pub fn branches(&self) -> impl Iterator<Item = Branch<R>> {
        self.0.heads.iter().map(|head| self.branch(head))
    }

    /// The branches that have not been deleted.
    pub fn live(&self) -> impl Iterator<Item = Branch<R>> {
        self.0.live().map(|head| self.branch(head))
    }

    /// Whether something here cannot be read, other than an old record beside a whole one.
    pub fn has_unread(&self) -> bool {
        self.0.unread.iter().any(|line| self.is_empty() || !is_old(line))
    }

    pub(crate) fn branch(&self, head: &Head) -> Branch<R> {
        Branch { set: self.0.clone(), version: head.version.clone(), kind: PhantomData }
    }
}

impl<R: Record> Branch<R> {
    /// Its key, and which branch it is. Every device that has it gives it the same id, and an id
    /// still finds it after further steps.
    pub fn id(&self) -> String {
        self.set.id(&self.version)
    }

    /// How it stands.
    pub fn record(&self) -> &R {
        let record: &dyn Any = &*self.version.record;
        record.downcast_ref().expect("no two kinds share a key")
    }
}
