//! What the review of a game from elsewhere has had to take on trust.

use cribbage::{Caveat, Record, Side, Stage, Variant};
use serde::Serialize;
use ts_rs::TS;

use crate::tabs::game::seats::{side_name, whose};

const CHECK: &str = "If nobody miscounted, a card or the starter may be mistyped.";

#[derive(Default, Serialize, TS)]
pub struct Caveats {
    /// Each score that the cards do not come to, and then what to do about it.
    pub miscounts: Vec<String>,
    unknowns: Vec<String>,
}

impl Caveats {
    pub fn new(record: &Record) -> Self {
        let mut all = Self::default();
        for (deal, caveat) in record.caveats() {
            let Some(words) = in_words(deal, caveat, record.setup().rules.variant) else {
                continue;
            };
            match caveat {
                Caveat::Claim { .. } | Caveat::Score { .. } => all.miscounts.push(words),
                _ if all.unknowns.contains(&words) => {}
                _ => all.unknowns.push(words),
            }
        }
        if !all.miscounts.is_empty() {
            all.miscounts.push(CHECK.into());
        }
        all
    }
}

fn in_words(deal: u32, caveat: Caveat, variant: Variant) -> Option<String> {
    let name = |side: Side| match side_name(variant, side) {
        name @ ("You" | "Us") => name.to_ascii_lowercase(),
        "Opponent" | "Opponents" => "them".into(),
        name => name.into(),
    };
    Some(match caveat {
        Caveat::Score { who, written, counted } => format!(
            "After deal {deal} the score has {} on {written}, but the cards come to {counted}. \
             That is taken as a miscount.",
            name(variant.side(who))
        ),
        Caveat::Claim { who, stage, claimed, total } => format!(
            "In deal {deal} {} {} holds {total}, and is taken as miscounted for {claimed}.",
            whose(who),
            if stage == Stage::Crib { "crib" } else { "hand" }
        ),
        Caveat::NoSuits => "A card with no suit is taken to make no flush and no nobs.".into(),
        Caveat::UnseenCards => "Not every card is known. A play is judged only as far as it is \
            known who laid what."
            .into(),
        Caveat::Flush(side) => format!(
            "The score in deal {deal} is taken to show a flush for {}. Without the suits, that \
             side’s choices there are not judged.",
            name(side)
        ),
        Caveat::UnseenStarter => {
            format!("The starter in deal {deal} is not known, and is taken not to be a Jack.")
        }
        Caveat::Unrecorded => {
            format!("Deal {deal} is known in part. Its other points come from the next score.")
        }
        _ => return None,
    })
}
