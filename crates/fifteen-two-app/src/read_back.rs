//! The score and the crib that were read from typed text, said back so that either can be swapped.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::widgets::scores::Setting;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Swap {
    Score,
    Crib,
}

#[derive(Serialize, TS)]
pub struct ReadBack {
    words: String,
    swap: Swap,
    /// The name of its button, for a listener.
    name: &'static str,
}

impl Swap {
    /// The part of a setting that this turns round.
    pub fn of(self, setting: Setting) -> Setting {
        let Setting { score, i_deal } = setting;
        match self {
            Self::Score => Setting { score: score.map(|[me, them]| [them, me]), i_deal: None },
            Self::Crib => Setting { score: None, i_deal: i_deal.map(|i_deal| !i_deal) },
        }
    }
}

/// Whatever was `typed`, as it stands `now`.
pub fn read_back(typed: Setting, now: Setting) -> Vec<ReadBack> {
    let score = typed.score.and(now.score).map(|[mine, theirs]| ReadBack {
        words: format!("You have {mine}, they {theirs}."),
        swap: Swap::Score,
        name: "Swap the scores",
    });
    let crib = typed.i_deal.and(now.i_deal).map(|i_deal| ReadBack {
        words: if i_deal { "Your crib." } else { "Their crib." }.into(),
        swap: Swap::Crib,
        name: "Swap the crib",
    });
    score.into_iter().chain(crib).collect()
}
