//! What the store asks of the things that it keeps.

use std::any::Any;

/// One kind of thing that is stored.
pub trait Record: Sized + 'static {
    /// What its keys start with. No other kind's may.
    const PREFIX: &str;

    /// Reads any format that it has ever had. `None` unless all of it is understood.
    fn read(text: &str) -> Option<Self>;

    /// One line of text.
    fn write(&self) -> String;

    /// Whether it is only what a deletion leaves.
    fn is_deleted(&self) -> bool;

    /// Whether this makes the other not worth showing, though neither went on from the other.
    /// Two devices may have done the same thing.
    fn covers(&self, other: &Self) -> bool;

    /// What led to it, in order, unless it is a fact. This stands in for the clock of a version
    /// that was stored before there were clocks.
    fn steps(&self) -> Option<Vec<String>>;
}

/// A record of any kind. Merging works on these, so the page downloads its code only once.
pub trait AnyRecord: Any {
    fn is_deleted(&self) -> bool;
    fn covers(&self, other: &dyn AnyRecord) -> bool;
    fn steps(&self) -> Option<Vec<String>>;
}

impl<R: Record> AnyRecord for R {
    fn is_deleted(&self) -> bool {
        Record::is_deleted(self)
    }

    fn covers(&self, other: &dyn AnyRecord) -> bool {
        (other as &dyn Any).downcast_ref().is_some_and(|other| Record::covers(self, other))
    }

    fn steps(&self) -> Option<Vec<String>> {
        Record::steps(self)
    }
}

/// Where the records of one kind are, and how to read them.
#[derive(Clone, Copy)]
pub struct Kind {
    pub prefix: &'static str,
    pub read: fn(&str) -> Option<Box<dyn AnyRecord>>,
}

impl Kind {
    pub fn of<R: Record>() -> Self {
        Self { prefix: R::PREFIX, read: |text| Some(Box::new(R::read(text)?)) }
    }
}
