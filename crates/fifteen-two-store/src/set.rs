//! A set of versions, and the union of two.

use std::rc::Rc;

use crate::clock::{Clock, Run};
use crate::digest::digest;
use crate::record::Kind;
use crate::version::Version;

/// Stands between a key and the name of one of its branches.
const BRANCH: char = '~';

/// All that is under one key. None of the versions has gone on from another.
pub struct Set {
    pub key: String,
    pub versions: Vec<Rc<Version>>,
    /// Lines that are damaged, or from a later release. They are kept as they are.
    pub unread: Vec<String>,
    pub heads: Vec<Head>,
}

/// The version that shows a branch.
pub struct Head {
    pub version: Rc<Version>,
    /// With the clocks of the versions that it hides, so that its next step goes on from them all.
    pub clock: Clock,
}

/// The key in a branch's id.
pub fn key_of(id: &str) -> &str {
    id.split(BRANCH).next().unwrap_or(id)
}

pub fn id_of(key: &str, run: &Run) -> String {
    format!("{key}{BRANCH}{}", digest(&[&run.name]))
}

impl Set {
    pub fn read(kind: Kind, key: &str, lines: Vec<&str>) -> Self {
        let (mut versions, mut unread) = (Vec::new(), Vec::new());
        for line in lines {
            match Version::read(kind, key, line) {
                Some(version) => versions.push(Rc::new(version)),
                None => unread.push(line.into()),
            }
        }
        Self::new(key, versions, unread)
    }

    /// The result depends on which versions are given, and not on their order or number.
    pub fn new(key: &str, given: Vec<Rc<Version>>, mut unread: Vec<String>) -> Self {
        // Deletions come first, so that they hide a copy which has nothing new.
        fn order(it: &Version) -> (bool, &str, &str) {
            (!it.record.is_deleted(), it.text(), &it.line)
        }
        let mut all: Vec<Rc<Version>> = Vec::new();
        for version in given {
            if let Err(place) = all.binary_search_by(|it| order(it).cmp(&order(&version))) {
                all.insert(place, version);
            }
        }
        unread.sort_unstable();
        unread.dedup();
        let is_latest = |it: &&Rc<Version>| !all.iter().any(|by| by.clock.is_after(&it.clock));
        let versions: Vec<_> = all.iter().filter(is_latest).cloned().collect();

        let (key, mut heads) = (key.to_owned(), Vec::<Head>::new());
        for version in &versions {
            if let Some(head) = heads.iter_mut().find(|it| it.version.hides(version)) {
                head.clock.merge(&version.clock);
                continue;
            }
            let mut clock = version.clock.clone();
            let hidden = heads.extract_if(.., |head| version.hides(&head.version));
            hidden.for_each(|head| clock.merge(&head.clock));
            heads.push(Head { version: version.clone(), clock });
        }
        Self { key, versions, unread, heads }
    }

    pub fn union(&self, other: &Self) -> Self {
        let versions = [&self.versions[..], &other.versions].concat();
        Self::new(&self.key, versions, [&self.unread[..], &other.unread].concat())
    }

    pub fn with(&self, version: Version) -> Self {
        let versions = [&self.versions[..], &[Rc::new(version)]].concat();
        Self::new(&self.key, versions, self.unread.clone())
    }

    pub fn write(&self) -> Option<String> {
        let lines = self.versions.iter().map(|version| &version.line).chain(&self.unread);
        let lines: Vec<&str> = lines.map(String::as_str).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The branches that have not been deleted.
    pub fn live(&self) -> impl Iterator<Item = &Head> {
        self.heads.iter().filter(|head| !head.version.record.is_deleted())
    }

    pub fn id(&self, version: &Version) -> String {
        version.clock.runs().last().map_or(self.key.clone(), |run| id_of(&self.key, run))
    }

    /// The branch that has gone on from the one with this id. Any will do for a bare key.
    pub fn find(&self, id: &str) -> Option<&Head> {
        if let [only] = &self.heads[..] {
            return Some(only);
        }
        self.heads.iter().max_by_key(|head| {
            let run = head.clock.runs().iter().find(|run| id_of(&self.key, run) == id);
            (
                self.id(&head.version) == id,
                run.map(|run| run.steps),
                !head.version.record.is_deleted(),
            )
        })
    }
}
