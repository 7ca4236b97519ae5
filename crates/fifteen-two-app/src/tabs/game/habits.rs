//! How the player likes to play. These are remembered on the device, and are in no link.

use fifteen_two_link::Keyword;
use fifteen_two_link::keywords;
use serde::Deserialize;
use ts_rs::TS;

use crate::code::word;
use crate::device::Device;

#[derive(Clone, Copy)]
pub struct Habits {
    pub pace: Pace,
    pub coach: Coach,
    pub counting: Counting,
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
    pub enum Coach {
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
pub enum Habit {
    Pace(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Pace,
    ),
    Coach(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Coach,
    ),
    Counting(
        #[serde(deserialize_with = "word")]
        #[ts(type = "string")]
        Counting,
    ),
}

impl Habit {
    pub fn remember(self, device: &mut Device) {
        match self {
            Self::Pace(pace) => _ = device.remember("pace", pace),
            Self::Coach(coach) => _ = device.remember("coach", coach),
            Self::Counting(counting) => _ = device.remember("counting", counting),
        }
    }
}

impl Habits {
    pub fn of(device: &Device) -> Self {
        let mut options = device.remembered();
        Self {
            pace: options.word("pace"),
            coach: options.word("coach"),
            counting: options.word("counting"),
        }
    }

    /// The pace, the coach and the counting, as their controls show them.
    pub fn words(self) -> [&'static str; 3] {
        [self.pace.word(), self.coach.word(), self.counting.word()]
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
