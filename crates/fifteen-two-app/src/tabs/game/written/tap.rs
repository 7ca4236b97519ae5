//! One step in entering a deal, and its token.

use std::fmt;

use cribbage::Who;
use fifteen_two_link::{Keyword, Word};
use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use crate::card_code::Code;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tap {
    /// The scores, or a hand's total.
    Numbers(
        #[serde(deserialize_with = "numbers")]
        #[ts(type = "string[]")]
        Vec<u8>,
    ),
    Dealer(Word<Who>),
    Card(Code),
    Go,
    Forgotten,
}

/// Whatever is no number is more than any score, and is refused as that.
fn numbers<'de, D: Deserializer<'de>>(typed: D) -> Result<Vec<u8>, D::Error> {
    let typed = Vec::<String>::deserialize(typed)?;
    Ok(typed.iter().map(|number| number.trim().parse().unwrap_or(u8::MAX)).collect())
}

impl Tap {
    pub fn read(token: &str) -> Option<Self> {
        match token {
            "go" => Some(Self::Go),
            "forgotten" => Some(Self::Forgotten),
            _ if let Some(numbers) = token.strip_prefix('n') => numbers
                .split('n')
                .map(|it| it.parse().ok())
                .collect::<Option<_>>()
                .map(Self::Numbers),
            _ => token
                .parse()
                .ok()
                .map(Self::Card)
                .or(Who::from_word(token).map(Word).map(Self::Dealer)),
        }
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) => numbers.iter().try_for_each(|number| write!(f, "n{number}")),
            Self::Dealer(Word(who)) => f.write_str(who.word()),
            Self::Card(card) => card.fmt(f),
            Self::Go => f.write_str("go"),
            Self::Forgotten => f.write_str("forgotten"),
        }
    }
}
