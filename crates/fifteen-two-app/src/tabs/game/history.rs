//! Every game that the device knows of, and which of them count.

use cribbage::Match;
use fifteen_two_store::{Branch, Record, digest, key_of};

use super::ending::standing;
use super::outcome::Outcome;
use super::saved_game::SavedGame;
use super::saved_games;
use super::seats::Names;
use super::summary::Summary;
use super::terms::Terms;
use crate::device::Device;
use crate::tab::Context;
use crate::words;

/// The latest first, deleted or not.
pub struct History(Vec<Attempt>);

pub struct Attempt {
    saved: Branch<SavedGame>,
    pub summary: Summary,
    /// Whether an earlier game had dealt me these cards.
    pub is_replay: bool,
}

impl History {
    pub fn of(device: &Device) -> Self {
        let (mut attempts, mut seen) = (Vec::new(), Vec::<String>::new());
        for games in device.all::<SavedGame>().collect::<Vec<_>>().iter().rev() {
            let cards = games.branches().find_map(|it| it.record().cards.clone());
            let is_replay = cards.is_some_and(|cards| {
                seen.binary_search(&cards).map_err(|place| seen.insert(place, cards)).is_ok()
            });
            let branches = games.branches().collect::<Vec<_>>().into_iter().rev();
            attempts.extend(branches.filter_map(|saved| {
                Some(Attempt { summary: saved.record().summary?, saved, is_replay })
            }));
        }
        attempts.reverse();
        Self(attempts)
    }

    pub fn find(&self, id: &str) -> Option<&Attempt> {
        self.0.iter().find(|it| it.id() == id)
    }

    /// The player's record: first attempts that were played from start to finish.
    pub fn results(&self) -> Vec<Summary> {
        self.0.iter().filter(|it| !it.is_replay).filter_map(|it| it.record().result()).collect()
    }

    /// The oldest first.
    pub fn on(&self, terms: Terms) -> impl Iterator<Item = &Attempt> {
        self.0.iter().rev().filter(move |it| it.summary.terms == Some(terms))
    }

    /// The game to open for these terms, unless one has to be started.
    pub fn first_on(&self, terms: Terms) -> Option<&Attempt> {
        self.on(terms).find(|it| it.is_live())
    }

    /// For how many days running the day's game has been played on its day. Today may be to come.
    pub fn streak(&self, today: u64) -> usize {
        let finished = self.0.iter().filter(|it| it.is_finished() && !it.is_replay);
        let days = finished.filter_map(|it| {
            it.summary.terms?.day().filter(|&day| it.began().map(Context::day_of) == Some(day))
        });
        let days: Vec<u64> = days.collect();
        let earlier = (0..today).rev().take_while(|day| days.contains(day)).count();
        earlier + usize::from(days.contains(&today))
    }

    /// The saved games, with those of one match together, the latest first.
    pub fn grouped(&self) -> Vec<Vec<&Attempt>> {
        let mut groups: Vec<Vec<&Attempt>> = Vec::new();
        for game in self.0.iter().filter(|it| it.is_live()) {
            let later = groups.iter_mut().rev().take_while(|_| game.record().is_followed);
            match later.into_iter().find(|it| it.last().is_some_and(|next| game.led_to(next))) {
                Some(group) => group.push(game),
                None => groups.push(vec![game]),
            }
        }
        groups
    }

    /// The last game of the latest match that is not over.
    pub fn open_match(&self) -> Option<&Attempt> {
        self.0.iter().find(|it| {
            !it.record().is_followed && it.series_now().is_some_and(|series| !series.is_over())
        })
    }
}

impl Attempt {
    pub fn id(&self) -> String {
        self.saved.id()
    }

    pub fn record(&self) -> &SavedGame {
        self.saved.record()
    }

    /// Milliseconds since 1970.
    pub fn began(&self) -> Option<u64> {
        saved_games::began(&self.id())
    }

    pub fn is_finished(&self) -> bool {
        self.summary.winner().is_some()
    }

    pub fn outcome(&self) -> Outcome {
        let Summary { scores, accuracy, helped, .. } = self.summary;
        Outcome { scores, accuracy, errors: None, helped, is_replay: self.is_replay }
    }

    /// What a challenge from this game is known by.
    pub fn challenge_id(&self) -> String {
        digest(&[
            key_of(&self.id()),
            &words::score(self.summary.rules.variant, self.summary.scores),
        ])
    }

    /// How its match stands, if it is in one.
    pub fn standing(&self) -> Option<String> {
        let names = Names { variant: self.summary.rules.variant, level: Some(self.summary.level) };
        Some(standing(&self.series_now()?, names))
    }

    fn is_live(&self) -> bool {
        !self.record().is_deleted()
    }

    fn series_now(&self) -> Option<Match> {
        let mut series = self.record().series.clone()?;
        series.add(self.summary.scores);
        Some(series)
    }

    /// Whether a later game is of the same match, by the scores that it carries.
    fn led_to(&self, later: &Self) -> bool {
        self.series_now().zip(later.record().series.as_ref()).is_some_and(|(ours, theirs)| {
            (ours.format(), self.summary.level) == (theirs.format(), later.summary.level)
                && theirs.games().starts_with(ours.games())
        })
    }
}
