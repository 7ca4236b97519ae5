//! How the player likes to play. These are remembered on the device, and are in no link.

use cribbage::Rules;
use fifteen_two_link::{Word, keywords};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::device::Device;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub pace: Pace,
    pub coaching: Coaching,
    pub counting: Counting,
    muted: bool,
}

/// As their controls show them.
#[derive(Serialize, TS)]
pub struct PreferencesView {
    pace: Word<Pace>,
    /// How long one line of a count stays lit.
    line_milliseconds: u32,
    coach: Word<Coaching>,
    /// The ways of counting that are open, and the one in force.
    countings: Vec<(Word<Counting>, &'static str)>,
    counting: Word<Counting>,
    muted: bool,
}

keywords! {
    #[derive(Default)]
    pub enum Pace {
        Slow = "slow",
        #[default]
        Steady = "steady",
        Quick = "quick",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Coaching {
        Off = "off",
        #[default]
        AfterDeal = "after",
        Warns = "before",
    }
}

keywords! {
    /// Who counts the player's hands.
    #[derive(Default)]
    pub enum Counting {
        #[default]
        Computer = "auto",
        Player = "self",
        /// The player, and the computer takes what they miss.
        Muggins = "muggins",
    }
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Preference {
    Pace(Word<Pace>),
    Coach(Word<Coaching>),
    Counting(Word<Counting>),
    Muted(bool),
}

impl Preference {
    pub fn remember(self, device: &mut Device) {
        match self {
            Self::Pace(Word(pace)) => _ = device.remember("pace", pace),
            Self::Coach(Word(coach)) => _ = device.remember("coach", coach),
            Self::Counting(Word(counting)) => _ = device.remember("counting", counting),
            Self::Muted(muted) => _ = device.remember("muted", muted),
        }
    }
}

impl Preferences {
    pub fn of(device: &Device) -> Self {
        let mut options = device.remembered();
        Self {
            pace: options.word("pace"),
            coaching: options.word("coach"),
            counting: options.word("counting"),
            muted: options.word("muted"),
        }
    }

    pub fn counts_own(self) -> bool {
        self.counting != Counting::Computer
    }

    /// Muggins is a rule, so a game that is `under_way` can neither take it up nor drop it.
    pub fn view(self, under_way: Option<Rules>) -> PreferencesView {
        let all = [
            (Counting::Computer, "Counted for me"),
            (Counting::Player, "I count them"),
            (Counting::Muggins, "I count, with muggins"),
        ];
        let (open, counting) = match under_way.map(|rules| rules.house.muggins) {
            None => (&all[..], self.counting),
            Some(true) => (&all[2..], Counting::Muggins),
            Some(false) if self.counts_own() => (&all[..2], Counting::Player),
            Some(false) => (&all[..2], Counting::Computer),
        };
        PreferencesView {
            pace: Word(self.pace),
            line_milliseconds: self.pace.milliseconds() * 2 / 3,
            coach: Word(self.coaching),
            countings: open.iter().map(|&(counting, title)| (Word(counting), title)).collect(),
            counting: Word(counting),
            muted: self.muted,
        }
    }
}

impl Pace {
    /// How long the computer waits before each move.
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Slow => 1800,
            Self::Steady => 900,
            Self::Quick => 350,
        }
    }
}
