//! What the page asks about suits that were not given, when the answer could change a count.

use cribbage::{CribFlush, PartialCard, Rank, SuitFacts};
use fifteen_two_link::{CountedAs, Held, TableRules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum About {
    Flush,
    /// Whether the starter is of the flush's suit.
    Starter,
    /// Both at once, in a crib that needs both.
    AllFive,
    Nobs,
}

#[derive(Serialize, TS)]
pub struct Question {
    pub about: About,
    pub words: String,
    /// What a yes adds.
    pub points: u8,
    pub yes: bool,
}

impl About {
    pub fn is_said(self, facts: SuitFacts) -> bool {
        match self {
            Self::Flush => facts.flush,
            Self::Starter | Self::AllFive => facts.starter_in_flush,
            Self::Nobs => facts.nobs,
        }
    }

    /// The hand once the player has answered.
    pub fn answered(self, held: &Held, yes: bool) -> Held {
        let mut facts = held.facts;
        match self {
            Self::Flush => (facts.flush, facts.starter_in_flush) = (yes, false),
            Self::Starter => facts.starter_in_flush = yes,
            Self::AllFive => (facts.flush, facts.starter_in_flush) = (yes, yes),
            Self::Nobs => facts.nobs = yes,
        }
        Held { facts, ..held.clone() }
    }
}

/// The questions whose answers change this hand's count, answered or not.
pub fn questions(
    held: &Held,
    starter: PartialCard,
    counted_as: CountedAs,
    table: TableRules,
) -> Vec<Question> {
    let whole = held.whole(Some(starter), &[]).unwrap_or_default();
    let is_flush = SuitFacts::of(&whole.hand, None).flush;
    let is_crib = counted_as == CountedAs::Crib;
    let needs_five = is_crib && table.flush == CribFlush::FiveCards;
    let jacks = held.cards().iter().filter(|card| card.rank == Rank::Jack).count();
    let asked = [
        (
            About::Flush,
            !needs_five,
            if is_crib { "Is the crib one suit?" } else { "Is the hand one suit?" },
        ),
        (About::Starter, !needs_five && is_flush, "Is the starter that suit?"),
        (About::AllFive, needs_five, "Are all five one suit?"),
        // In a flush, that is the question about the starter again.
        (
            About::Nobs,
            !is_flush || held.facts.nobs,
            match jacks {
                _ if is_flush => "His nobs, so all five one suit?",
                0 | 1 => "Is the Jack his nobs?",
                _ => "Is a Jack his nobs?",
            },
        ),
    ];
    let question = |(about, is_asked, words): (About, bool, &str)| {
        let total = |yes| about.answered(held, yes).total(starter, counted_as, table);
        let points = is_asked.then(|| total(true)?.checked_sub(total(false)?))??;
        (points > 0).then_some(Question {
            about,
            words: words.into(),
            points,
            yes: about.is_said(held.facts),
        })
    };
    asked.into_iter().filter_map(question).collect()
}
