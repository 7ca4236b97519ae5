//! The cards, the rules and the opponent: what two games must share to be compared.

use cribbage::{Format, GameCode, HouseRules, Record, Rules, Setup, Variant};
use cribbage_advisor::Level;
use fifteen_two_link::{Keyword, Reader, Writer};
use fifteen_two_store::digest;

use super::keys;
use super::state::{Computer, Game};

/// Followed by the days since 1970, it is the code of that day's game.
const DAILY: &str = "DAY";

/// The day before game number 1, which was 1 January 2024.
const EVE: i64 = 19_722;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub computer: Computer,
    pub setup: Setup,
}

impl Terms {
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self { computer: game.computer?, setup: game.record.setup() })
    }

    pub fn of_day(day: u64) -> Option<Self> {
        let code: GameCode = format!("{DAILY}{day}").parse().ok()?;
        let computer = Computer { code, swapped: false, level: Level::Expert };
        Self::of(&Game::cut_for(Rules::default(), computer))
    }

    /// The day whose game this is.
    pub fn day(self) -> Option<u64> {
        let day = self.computer.code.to_string().strip_prefix(DAILY)?.parse().ok()?;
        (Self::of_day(day) == Some(self)).then_some(day)
    }

    /// "Daily game #1098", or else "Game code LEARN5".
    pub fn title(self) -> String {
        self.day().map_or(format!("Game code {}", self.computer.code), |day| {
            format!("Daily game {}", number(day))
        })
    }

    /// It is the same for any two games that deal me the same hands.
    pub fn cards(self) -> String {
        let Computer { code, swapped, .. } = self.computer;
        digest(&[&code.to_string(), swapped.word(), self.setup.rules.variant.word()])
    }

    /// One game, though it may be at a match's stakes.
    pub fn game(self) -> Game {
        Game::new(Record::new(self.setup), Some(self.computer))
    }

    pub fn read(link: &mut Reader) -> Option<Self> {
        let computer = keys::read_computer(link)?;
        let rules = match link.has("erred") && !link.has("rules") {
            true => rules_beside_erred(link),
            false => keys::read_rules(link),
        };
        Some(Self { computer, setup: keys::read_setup(rules, link)? })
    }

    pub fn write(self, link: &mut Writer) {
        keys::write_computer(self.computer, link);
        keys::write_setup(self.setup, link);
    }
}

/// "#1098".
pub fn number(day: u64) -> String {
    format!("#{}", day as i64 - EVE)
}

/// A challenge from an earlier release has the keys of a new game.
fn rules_beside_erred(link: &mut Reader) -> Rules {
    let (usual, target) = (Rules::of(link.word("table")), link.word("holes"));
    Rules {
        target: if usual.variant == Variant::FiveCard { usual.target } else { target },
        house: HouseRules::new(link.word("flush"), false),
        stakes: link.word::<Format>("match").stakes(),
        ..usual
    }
}
