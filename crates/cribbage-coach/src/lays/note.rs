//! What one card scores, what it risks and what it sets up.

use cribbage::{Pile, Rank};
use cribbage_advisor::Lay;

use super::advised::AdvisedTurn;
use crate::words::{any_of, capitalised, sentences};

impl AdvisedTurn {
    /// What a card scores, what it risks and what it sets up.
    pub fn note(&self, lay: &Lay) -> String {
        let (ahead, card) = (self.lookahead(), lay.card.rank);
        let count = ahead.after(card).pile.count();
        let makes = match lay.scores {
            0 => format!("Makes {count}."),
            points if self.goes_out(lay) => {
                return format!("Makes {count} and scores {points}, which wins the game.");
            }
            points => format!("Makes {count} and scores {points}."),
        };
        let scoring = ahead.replies(card).filter(|(_, count)| count.pile.points() > 0);
        let scoring: Vec<Rank> = scoring.map(|(rank, _)| rank).collect();
        let set_up =
            ahead.answer(card, None).map(|it| ahead.set_up(card, &it.replies, it.mine, &it.makes));
        let risk = match ahead.replies(card).count() {
            0 if set_up.is_some() || count == Pile::LIMIT => String::new(),
            0 => "They cannot play on it.".into(),
            _ if scoring.is_empty() => "They cannot score on it.".into(),
            _ => format!("They can score with {}.", any_of(&scoring)),
        };
        sentences(&[&makes, &risk, &set_up.map_or(String::new(), |it| capitalised(&it) + ".")])
    }
}
