//! Everything that a table agrees on before a game.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{CribFlush, HouseRules, Skunk, Stakes, Target, Variant};

/// The rules of a game. They print and parse as a list of whatever is not usual.
///
/// ```
/// use cribbage::{Rules, Target, Variant};
///
/// let rules: Rules = "Muggins, five-card".parse()?;
/// assert_eq!((rules.variant, rules.target), (Variant::FiveCard, Target::Short));
/// assert_eq!(rules.to_string(), "five-card, muggins");
/// # Ok::<(), cribbage::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The form of the game.
    pub variant: Variant,
    /// The hole that wins.
    pub target: Target,
    /// The crib flush and muggins.
    pub house: HouseRules,
    /// What a win and a skunk are worth.
    pub stakes: Stakes,
}

/// This word is not a rule, or goes against another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "“{0}” does not fit among the rules. They are two, three, four or five-card; to 61 or to 121; \
     muggins; four-card flush; and club or home."
)]
pub struct ParseRulesError(String);

const GAMES: [(Variant, &str); 4] = [
    (Variant::TwoPlayer, "two"),
    (Variant::ThreePlayer, "three"),
    (Variant::FourPlayer, "four"),
    (Variant::FiveCard, "five-card"),
];
const TARGETS: [(Target, &str); 2] = [(Target::Long, "to 121"), (Target::Short, "to 61")];
const STAKES: [(Stakes, &str); 2] = [(Stakes::Club, "club"), (Stakes::Home, "home")];
const MUGGINS: &str = "muggins";
const FLUSH: &str = "four-card flush";

impl Rules {
    /// The usual rules for a form of the game.
    pub fn of(variant: Variant) -> Self {
        let target = if variant == Variant::FiveCard { Target::Short } else { Target::Long };
        Self { variant, target, ..Self::default() }
    }

    /// The skunk that a loser with this score suffers, if any.
    pub fn skunk(self, score: u8) -> Option<Skunk> {
        [Skunk::Double, Skunk::Single].into_iter().find(|&skunk| score < self.target.line(skunk))
    }
}

/// The usual game for two, to this target.
impl From<Target> for Rules {
    fn from(target: Target) -> Self {
        Self { target, ..Self::default() }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            word(&GAMES[1..], self.variant),
            word(&TARGETS, self.target).filter(|_| self.target != Self::of(self.variant).target),
            self.house.muggins.then_some(MUGGINS),
            (self.house.crib_flush == CribFlush::FourCards).then_some(FLUSH),
            word(&STAKES, self.stakes),
        ];
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    /// Takes the words in any order, with any marks between them.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = words(&text).collect();
        let (mut variant, mut target, mut stakes, mut house) =
            (None, None, None, HouseRules::default());
        let mut rest = &words[..];
        while let Some(&first) = rest.first() {
            let fits = match () {
                () if take(&mut rest, FLUSH) => {
                    house.crib_flush = CribFlush::FourCards;
                    true
                }
                () if take(&mut rest, MUGGINS) => {
                    house.muggins = true;
                    true
                }
                () => {
                    choose(&mut rest, &GAMES, &mut variant)
                        || choose(&mut rest, &TARGETS, &mut target)
                        || choose(&mut rest, &STAKES, &mut stakes)
                }
            };
            if !fits {
                return Err(ParseRulesError(first.to_string()));
            }
        }
        let usual = Self::of(variant.unwrap_or_default());
        let (target, stakes) = (target.unwrap_or(usual.target), stakes.unwrap_or_default());
        Ok(Self { target, house, stakes, ..usual })
    }
}

fn word<T: PartialEq>(words: &[(T, &'static str)], value: T) -> Option<&'static str> {
    words.iter().find(|(other, _)| *other == value).map(|&(_, word)| word)
}

/// The words that matter: "three players" is "three", and "club stakes" is "club".
fn words(text: &str) -> impl Iterator<Item = &str> {
    const PLAIN: [&str; 9] =
        ["", "to", "and", "with", "player", "players", "handed", "stakes", "crib"];
    text.split(|mark: char| !mark.is_ascii_alphanumeric()).filter(|word| !PLAIN.contains(word))
}

/// Takes a rule from the front of the words, if it is there.
fn take(rest: &mut &[&str], rule: &str) -> bool {
    let length = words(rule).count();
    let is_there = words(rule).eq(rest.iter().copied().take(length));
    *rest = &rest[if is_there { length } else { 0 }..];
    is_there
}

/// Takes one of these rules, unless one has been chosen already.
fn choose<T: Copy>(rest: &mut &[&str], rules: &[(T, &str)], chosen: &mut Option<T>) -> bool {
    chosen.is_none() && {
        *chosen = rules.iter().find(|(_, rule)| take(rest, rule)).map(|&(value, _)| value);
        chosen.is_some()
    }
}
