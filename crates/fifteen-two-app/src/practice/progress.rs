//! The player's record, and keeping it safe in storage. `docs/progress.md` gives the format.

use super::Verdict;
use crate::words::append;
use fifteen_two_link::Keyword;

const VERSION: &str = "1";
const MISTAKES_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Counting,
    Throwing,
    /// Throwing at a score, where a mistake costs games, not points.
    Board,
}

impl Keyword for Skill {
    const WORDS: &[(Self, &str)] =
        &[(Self::Counting, "count"), (Self::Throwing, "throw"), (Self::Board, "board")];
}

/// One answered problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub verdict: Verdict,
    /// The problem's link.
    pub link: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub tried: u32,
    pub right: u32,
    pub lost_thousandths: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Indexed by [`Skill`].
    pub tallies: [Tally; 3],
    /// Links to problems last answered wrongly, the latest first.
    pub mistakes: Vec<String>,
}

impl Progress {
    fn add(&mut self, Attempt { verdict, link }: &Attempt) {
        let tally = &mut self.tallies[verdict.skill as usize];
        tally.tried = tally.tried.saturating_add(1);
        tally.right = tally.right.saturating_add(verdict.right.into());
        tally.lost_thousandths =
            tally.lost_thousandths.saturating_add((verdict.lost * 1000.0 + 0.5) as u32);
        let problem = |link: &'_ str| link.split('&').next().map(str::to_owned);
        self.mistakes.retain(|mistake| problem(mistake) != problem(link));
        if !verdict.right {
            self.mistakes.insert(0, link.clone());
            self.mistakes.truncate(MISTAKES_KEPT);
        }
    }

    /// `None` unless all of it is understood, since writing back a part would lose the rest.
    pub fn read(record: &str) -> Option<Self> {
        let mut pairs = form_urlencoded::parse(record.as_bytes());
        pairs.next().filter(|(key, version)| key == "version" && version == VERSION)?;
        let mut progress = Self::default();
        for (key, value) in pairs {
            if key == "mistake" && value.starts_with("?practice=") {
                progress.mistakes.push(value.into_owned());
                continue;
            }
            let numbers: Option<Vec<u32>> =
                value.split('-').map(|number| number.parse().ok()).collect();
            let [tried, right, lost_thousandths] = numbers?[..] else { return None };
            progress.tallies[Skill::from_word(&key)? as usize] =
                Tally { tried, right, lost_thousandths };
        }
        progress.tallies.iter().all(|tally| tally.right <= tally.tried).then_some(progress)
    }

    pub fn write(&self) -> String {
        let mut record = format!("version={VERSION}");
        for (&(_, skill), Tally { tried, right, lost_thousandths }) in
            Skill::WORDS.iter().zip(self.tallies)
        {
            append(&mut record, "&", &format!("{skill}={tried}-{right}-{lost_thousandths}"));
        }
        for link in &self.mistakes {
            record += "&mistake=";
            record.extend(form_urlencoded::byte_serialize(link.as_bytes()));
        }
        record
    }
}

/// Why progress is not being saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Storage is blocked or full.
    Refused,
    /// The record there is damaged, or from a later release.
    Unreadable,
}

/// A place for one record, which other tabs may be using too.
pub trait Store {
    fn load(&self) -> Result<Option<String>, Trouble>;
    /// `None` removes the record.
    fn save(&self, record: Option<&str>) -> Result<(), Trouble>;
}

/// Adds answers to the stored record. It keeps no copy of the record, only the answers it could not
/// save, so it never writes back anything older than what another tab has saved.
#[derive(Default)]
pub struct Ledger {
    unsaved: Vec<Attempt>,
}

impl Ledger {
    pub fn record(&mut self, attempt: Attempt, store: &impl Store) {
        self.unsaved.push(attempt);
        if let Ok(stored) = stored(store)
            && store.save(Some(&self.added_to(stored).write())).is_ok()
        {
            self.unsaved.clear();
        }
    }

    /// Everything known, saved or not.
    pub fn progress(&self, store: &impl Store) -> (Progress, Option<Trouble>) {
        let stored = stored(store);
        let refused = (!self.unsaved.is_empty()).then_some(Trouble::Refused);
        let trouble = stored.as_ref().err().copied().or(refused);
        (self.added_to(stored.unwrap_or_default()), trouble)
    }

    pub fn reset(&mut self, store: &impl Store) -> Result<(), Trouble> {
        self.unsaved.clear();
        store.save(None)
    }

    fn added_to(&self, mut progress: Progress) -> Progress {
        self.unsaved.iter().for_each(|attempt| progress.add(attempt));
        progress
    }
}

fn stored(store: &impl Store) -> Result<Progress, Trouble> {
    match store.load()? {
        Some(record) => Progress::read(&record).ok_or(Trouble::Unreadable),
        None => Ok(Progress::default()),
    }
}
